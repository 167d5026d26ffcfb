"""Runs an example, for the check and the browser alike. Each line is run, compared or refused."""

import builtins
import doctest
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from typing import Any, Literal

from insuto.browser.asserts import Asserts
from insuto.core.deadline import TimeIsUp, within
from insuto.core.trace import Trace, tracing

_FILENAME = "<example>"
_HARMLESS_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
_FULL_WIDTH = {
    "＞＞＞": "a full-width `＞＞＞`; write `>>>`",
    "\u3000": "a full-width space; use plain spaces",
}
_MISTYPED = re.compile(r" *(?:(?:>>>|\.\.\.) *)?(＞＞＞|\u3000)")
_COMMENT = re.compile(r" *(?:$|#|(?:>>>|\.\.\.) *(?:#|$))")
_LITERAL = re.compile(r"""(?:True|False|None|-?[\d.]+|'[^']*'|"[^"]*")\s*(?:#.*)?""")


@dataclass(frozen=True)
class Surprise:
    """A line that did not do what the example says it does."""

    kind: Literal["differs", "raised", "out-of-time", "malformed", "asserts-nothing"]
    line: int
    expected: str = ""
    got: str = ""
    """For a malformed line, what is wrong with it."""


class Session:
    """A doctest, or with `is_script` plain Python, in a namespace of its own."""

    def __init__(self, source: str, *, is_script: bool = False) -> None:
        self.is_script = is_script
        self.trace = Trace()
        self.namespace: dict[str, Any] = {"__name__": "__main__"}
        self.assertions: list[str] = []
        """The source of each statement that made a claim."""
        self.printed = ""
        """What a script printed. A doctest's output is in the doctest."""
        self.error: BaseException | None = None
        """What ended it early."""
        self._line, self._output = 1, StringIO()
        self._asserts = Asserts(self.namespace)
        statements, defects = _parse(source, is_script)
        self.surprises = [Surprise("malformed", at + 1, got=wrong) for at, wrong in defects]
        self.statements = [] if defects else statements

    def run(self, seconds: float, work: Callable[[], object], *, must_assert: bool = True) -> None:
        """`work` is to `evaluate` each of the statements."""
        try:
            with _contained(), redirect_stdout(self._output), tracing(self.trace):
                within(seconds, work)
        except TimeIsUp:
            self.surprises.append(Surprise("out-of-time", self._line))
        if must_assert and not self.surprises:
            self._refuse(self._asserts.unreached())
        if must_assert and not (self.surprises or self.assertions):
            self.surprises.append(Surprise("asserts-nothing", 1))

    def evaluate(self, statement: doctest.Example) -> bool:
        """Whether it made a claim. A wrong result stops nothing, but an error stops the rest."""
        if self.error:
            return False
        self._line = line = statement.lineno + 1
        got, error = self._execute(statement)
        tested, empty = self._asserts.collect(has_raised=error is not None)
        self._refuse(empty)
        expected = statement.want
        if self.is_script:
            self.printed, got = got, ""
            line = _line_of(error) if error else line
        if error:
            got, expected = _describe(error), statement.exc_msg or expected
        if error and statement.exc_msg is None:
            self.error = error
            self.surprises.append(Surprise("raised", line, expected, got))
            return False
        if not _matches(expected, got, statement):
            self.surprises.append(Surprise("differs", line, statement.want, got))
        shows_result = bool(statement.want) and not _LITERAL.fullmatch(statement.source.strip())
        if is_claim := tested or shows_result:
            self.assertions.append(statement.source)
        return is_claim

    def _refuse(self, defects: dict[int, str]) -> None:
        self.surprises += [Surprise("malformed", at, got=wrong) for at, wrong in defects.items()]

    def _execute(self, statement: doctest.Example) -> tuple[str, BaseException | None]:
        source, start, raised = statement.source, self._output.tell(), None
        mode = "exec" if self.is_script else "single"
        try:
            exec(self._asserts.compile(source, _FILENAME, mode, statement.lineno), self.namespace)
        except TimeIsUp:
            raise
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and "KeyboardInterrupt" not in source:
                raise  # It came from the terminal.
            raised = error
        printed = self._output.getvalue()[start:]
        # A doctest has no way to say that a final newline is missing.
        return printed if printed.endswith("\n") or not printed else f"{printed}\n", raised


def _parse(source: str, is_script: bool) -> tuple[list[doctest.Example], list[tuple[int, str]]]:
    """The statements, and whatever would let a claim through untested, by lines counted from 0."""
    lines = source.split("\n")
    mistyped = [
        (at, f"this line starts with {_FULL_WIDTH[match[1]]}")
        for at, line in enumerate(lines)
        if (match := _MISTYPED.match(line))
    ]
    if is_script or mistyped:
        return [doctest.Example(source, "")], mistyped
    try:
        statements = doctest.DocTestParser().get_examples(source)
    except ValueError as error:
        match = re.match(r"line (\d+) of the .*? ((?:has|lacks) .*)", str(error), re.DOTALL)
        return [], [(int(match[1]) - 1, f"this line {match[2]}") if match else (0, str(error))]
    return statements, list(_loopholes(lines, statements))


def _loopholes(lines: list[str], statements: list[doctest.Example]) -> Iterator[tuple[int, str]]:
    untested = dict(enumerate(lines))
    for statement in statements:
        first = statement.lineno
        for at in range(first, first + (statement.source + statement.want).count("\n")):
            if untested.pop(at, "").lstrip().startswith("#"):
                yield at, "this comment would be read as a result; leave a blank line above it"
        yield from ((first, message) for message in _weakening(statement))
    for at, line in untested.items():
        if not _COMMENT.match(line):
            yield (
                at,
                "this line is neither run nor compared; start it with `>>> ` or `#`, "
                "or put it straight under the statement that gives it",
            )


def _weakening(statement: doctest.Example) -> Iterator[str]:
    for name, flag in doctest.OPTIONFLAGS_BY_NAME.items():
        if flag in statement.options and not flag & _HARMLESS_FLAGS:
            yield f"the doctest flag {name} would let a false claim through; remove it"
    expected = statement.exc_msg or statement.want
    if statement.options.get(doctest.ELLIPSIS) and not re.search(r"\w", expected):
        yield "with ELLIPSIS this result matches nearly anything; spell the result out"


def _matches(expected: str, got: str, statement: doctest.Example) -> bool:
    """Spaces at the end of a line do not count, since editors strip them."""
    flags = sum(flag for flag, is_on in statement.options.items() if is_on)
    expected, got = ("\n".join(map(str.rstrip, each.split("\n"))) for each in (expected, got))
    return doctest.OutputChecker().check_output(
        expected, got, flags | doctest.DONT_ACCEPT_TRUE_FOR_1
    )


def _describe(error: BaseException) -> str:
    """The end of a traceback, as a doctest spells it: without a syntax error's quoted source."""
    lines = traceback.format_exception_only(error)
    return "".join(line for line in lines if not line.startswith(" "))


def _line_of(error: BaseException) -> int:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == _FILENAME]
    return (lines[-1] if lines else getattr(error, "lineno", None)) or 1


@contextmanager
def _contained() -> Iterator[None]:
    """Keep an example from reading the terminal, writing to it, or ending the process."""
    stdin, hard_exit = sys.stdin, os._exit
    sys.stdin, os._exit = StringIO(), sys.exit  # type: ignore[assignment]
    try:
        with redirect_stderr(StringIO()):
            yield
    finally:
        sys.stdin, os._exit = stdin, hard_exit
        vars(builtins).pop("_", None)  # the last result, which the next example must not see
