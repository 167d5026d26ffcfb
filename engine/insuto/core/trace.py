"""Watches an example as it runs, so that what is shown and what is counted is what happened."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_current: ContextVar["Trace | None"] = ContextVar("trace", default=None)


class Trace:
    """The tables, exercises and questions that some code made, in order."""

    def __init__(self) -> None:
        self._made: list[object] = []

    def all(self, kind: type[T]) -> list[T]:
        return [thing for thing in self._made if isinstance(thing, kind)]


@contextmanager
def tracing(trace: Trace | None = None) -> Iterator[Trace]:
    """Note in a trace all that is made within. An inner trace hides it from an outer one."""
    trace = trace or Trace()
    token = _current.set(trace)
    try:
        yield trace
    finally:
        _current.reset(token)


def note(thing: object) -> None:
    if trace := _current.get():
        trace._made.append(thing)
