"""Shares work out among the processor's cores.

Each extra process is a fork, so it works on the very runs that were checked, which cannot be
pickled. Only its results are.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO, TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 4
"""Each costs memory, and the steps that cannot be shared out take most of the time by then."""


def spread(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """`[work(item) for item in items]`, for work that matters only for its result.

    What a fork fails to do is done again here, so an error is raised as if there were no forks.
    """
    count = min(_processes(), len(items))
    if count < 2:
        return [work(item) for item in items]
    with ExitStack() as stack:
        others = [stack.enter_context(_begun(work, items[at::count])) for at in range(1, count)]
        shares = [[work(item) for item in items[::count]], *(finish() for finish in others)]
    return [shares[at % count][at // count] for at in range(len(items))]


def _processes() -> int:
    """Forking is unsafe beside other threads, and on macOS. Windows cannot do it."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_PROCESSES)


@contextmanager
def _begun(work: Callable[[T], R], items: Sequence[T]) -> Iterator[Callable[[], list[R]]]:
    """Start the work in a fork, and give the function that waits for its results.

    They come through a file, where a pipe would fill and leave the fork waiting for its parent.
    """
    with ExitStack() as stack:
        try:
            file = stack.enter_context(TemporaryFile())
            running = [_fork(work, items, file)]
        except OSError:
            running = []

        def finish() -> list[R]:
            if not running or os.waitpid(running.pop(), 0)[1]:
                return [work(item) for item in items]
            file.seek(0)
            return [pickle.load(file) for _ in items]

        try:
            yield finish
        finally:
            for process in running:
                os.kill(process, signal.SIGKILL)
                os.waitpid(process, 0)


def _fork(work: Callable[[T], R], items: Sequence[T], file: IO[bytes]) -> int:
    parent = os.getpid()
    if process := os.fork():
        return process
    try:
        for item in items:
            if os.getppid() != parent:  # `insuto serve` kills a build that an edit has outdated.
                os._exit(1)
            pickle.dump(work(item), file)
        file.flush()
        os._exit(0)
    finally:
        os._exit(1)  # Whatever went wrong, a fork must never go on as its parent.
