"""Shares a project's games out among the processor's cores. Each is checked on its own."""

import gc
import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from threading import Thread
from typing import TypeVar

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
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, context, _start, (replace(project),)) as pool:
        results = dict(zip(ordered, pool.map(partial(_do, work), ordered), strict=True))
    return [results[part] for part in parts]


def _size(project: Project, part: str | None) -> int:
    return len(list((project.examples / part).rglob("*"))) if part else 0


_project: Project


def _start(project: Project) -> None:
    global _project
    _project = project
    gc.set_threshold(50_000)
    Thread(target=_end_with_parent, args=(os._exit,), daemon=True).start()


def _do(work: Callable[[Project, str | None], R], part: str | None) -> R:
    return work(_project, part)


def _end_with_parent(leave: Callable[[int], None]) -> None:
    """`insuto serve` kills a build that an edit has outdated."""
    if parent := multiprocessing.parent_process():
        parent.join()
        leave(1)
