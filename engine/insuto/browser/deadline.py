"""Stops code that runs too long, in a runtime that has neither threads nor signals."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from types import FrameType
from typing import Any


class OutOfTime(BaseException):
    """Like `KeyboardInterrupt`, it passes through `except Exception`."""


@contextmanager
def deadline(seconds: float, filename: str) -> Iterator[None]:
    """Raise `OutOfTime` inside the code within, once `seconds` have passed.

    The clock is read at every step of code from `filename`, and elsewhere only at calls,
    which spares the engine most of the cost of being traced.
    """
    end = monotonic() + seconds

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        if monotonic() > end:
            raise OutOfTime
        if frame.f_code.co_filename != filename:
            return None
        # A loop that is a single instruction never starts a new line.
        frame.f_trace_opcodes = True
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(previous)
