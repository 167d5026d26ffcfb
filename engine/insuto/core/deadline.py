"""Stops code that runs too long, even code that catches everything."""

import signal
import sys
import threading
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")

_REPEAT = 0.01


class TimeIsUp(KeyboardInterrupt):
    """As an interrupt, it passes through doctest and through `except Exception`."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Do the work, or raise `TimeIsUp`."""
    has_alarm = hasattr(signal, "setitimer") and sys.platform != "emscripten"
    can_signal = has_alarm and threading.current_thread() is threading.main_thread()
    tracer = sys.gettrace()
    try:
        return (_by_signal if can_signal else _by_tracing)(seconds, work)
    finally:
        if sys.gettrace() is not tracer:
            sys.settrace(tracer)


def _by_signal(seconds: float, work: Callable[[], T]) -> T:
    """Costs nothing until the time is up, and also ends a sleep."""

    def ring(signum: int, frame: FrameType | None) -> None:
        guilty = []
        while frame and frame.f_code is not _call.__code__:
            guilty.append(frame)
            frame = frame.f_back
        if frame is None:
            return
        # Where the interrupt is caught, the handler's first line raises it again.
        for each in guilty:
            each.f_trace = _give_up
        sys.settrace(lambda frame, event, arg: None)
        raise TimeIsUp

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, _REPEAT)
    try:
        return _call(work)
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _by_tracing(seconds: float, work: Callable[[], T]) -> T:
    """Slower, for the browser, for Windows and for threads other than the main one."""
    deadline = monotonic() + seconds
    # A page can end its worker, so there the engine is spared most of the cost of being traced.
    watch_lines = sys.platform != "emscripten"

    def watch(frame: FrameType, event: str, arg: object) -> Any:
        if monotonic() > deadline:
            raise TimeIsUp
        if frame.f_globals.get("__name__") != "__main__":
            return watch if watch_lines else None
        frame.f_trace_opcodes = True  # A loop on one line never reaches a new line.
        return watch

    sys.settrace(watch)
    return work()


def _call(work: Callable[[], T]) -> T:
    return work()


def _give_up(frame: FrameType, event: str, arg: object) -> Any:
    if event == "line":
        raise TimeIsUp
    return _give_up
