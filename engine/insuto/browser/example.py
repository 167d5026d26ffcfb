"""Runs an example as the reader has left it: a doctest, or plain Python if it has no prompts."""

import doctest
import traceback
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from io import StringIO
from typing import Any, Literal

from insuto.browser.deadline import OutOfTime, deadline
from insuto.browser.story import Telling, tell_all
from insuto.core import Box, Words
from insuto.core.trace import Trace, tracing

__all__ = ["Report", "Surprise", "report"]

_SECONDS = 5
"""How long an example may run."""

_FILENAME = "<example>"
_LONGEST_OUTPUT = 4000


@dataclass(frozen=True)
class Surprise:
    """A statement that did not do what the example says it does."""

    kind: Literal["differs", "raised", "out-of-time"]
    line: int
    expected: str = ""
    got: str = ""


@dataclass
class _Run:
    trace: Trace = field(default_factory=Trace)
    surprises: list[Surprise] = field(default_factory=list)
    printed: str = ""
    """What plain Python printed. A doctest's output is in the doctest."""


@dataclass(frozen=True)
class Report:
    result: Literal["passed", "failed", "error"]
    surprises: list[Surprise]
    printed: str
    scenes: tuple[Telling, ...]


def report(source: str, box: Box[Any], words: Words, seconds: float = _SECONDS) -> Report:
    """Run an example, and tell what happened at its tables."""
    done = _run(source, seconds)
    kinds = {each.kind for each in done.surprises}
    # An endless loop may have made tables without number.
    scenes = () if "out-of-time" in kinds else tell_all(done.trace, box, words)
    if kinds - {"differs"}:
        return Report("error", done.surprises, done.printed, scenes)
    return Report("failed" if kinds else "passed", done.surprises, done.printed, scenes)


def _run(source: str, seconds: float) -> _Run:
    """Go on past a wrong result, so that the diagram follows an edit, but stop at an error."""
    done = _Run()
    try:
        statements = doctest.DocTestParser().get_examples(source, _FILENAME)
    except ValueError as error:
        done.surprises.append(Surprise("raised", 1, got=str(error)))
        return done
    variables: dict[str, Any] = {"__name__": "__main__"}
    line = 1
    try:
        with tracing(done.trace), deadline(seconds, _FILENAME):
            if not statements:
                _run_script(source, variables, done)
            for statement in statements:
                line = statement.lineno + 1
                if surprise := _run_statement(statement, variables):
                    done.surprises.append(surprise)
                    if surprise.kind == "raised":
                        break
    except OutOfTime:
        done.surprises.append(Surprise("out-of-time", line))
    return done


def _run_script(source: str, variables: dict[str, Any], done: _Run) -> None:
    printed, error = _execute(source, "exec", variables)
    done.printed = _shorten(printed)
    if error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == _FILENAME]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        done.surprises.append(Surprise("raised", line or 1, got=_shorten(_describe(error))))


def _run_statement(statement: doctest.Example, variables: dict[str, Any]) -> Surprise | None:
    flags = sum(flag for flag, is_on in statement.options.items() if is_on)
    got, error = _execute(statement.source, "single", variables)
    expected = statement.want
    if error:
        got, expected = _describe(error), statement.exc_msg or expected
    line = statement.lineno + 1
    if error and statement.exc_msg is None:
        return Surprise("raised", line, expected, _shorten(got))
    if doctest.OutputChecker().check_output(expected, got, flags):
        return None
    return Surprise("differs", line, expected, _shorten(got))


def _execute(source: str, mode: str, variables: dict[str, Any]) -> tuple[str, BaseException | None]:
    output, raised = StringIO(), None
    try:
        with redirect_stdout(output), redirect_stderr(StringIO()):
            exec(compile(source, _FILENAME, mode, dont_inherit=True), variables)
    except OutOfTime:
        raise
    except BaseException as error:
        raised = error
    printed = output.getvalue()
    # A doctest has no way to say that a final newline is missing.
    return printed if printed.endswith("\n") or not printed else f"{printed}\n", raised


def _describe(error: BaseException) -> str:
    """The end of a traceback, as a doctest spells it: without a syntax error's quoted source."""
    lines = traceback.format_exception_only(error)
    return "".join(line for line in lines if not line.startswith(" "))


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_OUTPUT else f"{text[:_LONGEST_OUTPUT]}…"
