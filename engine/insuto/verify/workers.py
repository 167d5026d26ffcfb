"""Shares a project's games out among the processor's cores. Each is checked on its own."""

import gc
import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from threading import Thread
from typing import Self, TypeVar

from insuto.pages.project import Project

R = TypeVar("R")

MOST_PROCESSES = 4
"""Each costs memory, and the steps that cannot be shared out take most of the time by then."""


def each_part(
    work: Callable[[Project, str | None], R], project: Project, parts: Sequence[str | None]
) -> list[R]:
    """The work's result for each part. With one game or one core, it is done in this process."""
    _ = project.mkdocs  # Bad settings are said once, and here.
    count = min(sum(map(bool, parts)), os.cpu_count() or 1, MOST_PROCESSES)
    if count < 2:
        return [work(project, part) for part in parts]
    # The largest go first, so that none is left to run alone at the end.
    ordered = sorted(parts, key=lambda part: -_size(project, part))
    with Workers(project, count) as workers:
        results = {part: workers.start(work, part) for part in ordered}
        return [results[part].result() for part in parts]


class Workers:
    """Processes that each have the project. Work not yet begun is dropped on leaving."""

    def __init__(self, project: Project, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(count, context, _start, (replace(project),))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def start(self, work: Callable[..., R], *arguments: object) -> Future[R]:
        """The work is given the project, and then the arguments."""
        return self._pool.submit(_do, work, *arguments)


def _size(project: Project, part: str | None) -> int:
    return len(list((project.examples / part).rglob("*"))) if part else 0


_project: Project


def _start(project: Project) -> None:
    global _project
    _project = project
    gc.set_threshold(50_000)
    Thread(target=_end_with_parent, args=(os._exit,), daemon=True).start()


def _do(work: Callable[..., R], *arguments: object) -> R:
    return work(_project, *arguments)


def _end_with_parent(leave: Callable[[int], None]) -> None:
    """`insuto serve` kills a build that an edit has outdated."""
    if parent := multiprocessing.parent_process():
        parent.join()
        leave(1)
