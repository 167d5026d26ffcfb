"""Runs an example through Sybil, and keeps what it did."""

import builtins
import doctest
import io
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sybil import Document, Lexeme, Region
from sybil.evaluators.doctest import DocTestEvaluator, DocTestRunner
from sybil.evaluators.python import PythonEvaluator
from sybil.parsers.abstract.doctest import DocTestStringParser

from insuto.core import Event, IllegalMove, Question, Refusal, Table
from insuto.core.trace import Trace, tracing
from insuto.verify import doctests
from insuto.verify.crashes import describe
from insuto.verify.deadline import TimeIsUp, within
from insuto.verify.faults import Fault, Topic
from insuto.verify.project import Project

_PATIENCE = 3
"""After this many examples have run out of time, the engine is at fault: the rest get a moment."""


@dataclass(eq=False)
class Run:
    """An example file or a fence, once it has been run."""

    path: Path
    line: int
    """Of the first line of `source` in that file."""
    source: str
    trace: Trace = field(default_factory=Trace)
    namespace: dict[str, Any] = field(default_factory=dict)
    assertions: list[str] = field(default_factory=list)
    """The source of each statement that made a claim."""
    cited: set[str] = field(default_factory=set)
    """The rules of the events and refusals that an assertion came at or after."""
    faults: list[Fault] = field(default_factory=list)

    def story(self) -> Iterator[Event | Refusal]:
        """All that the engine told, in trying a question's options too."""
        trials = (trial for each in self.trace.all(Question) for trial in each.trials.values())
        for trace in (self.trace, *trials):
            for table in trace.all(Table):
                yield from table.story()
        for question in self.trace.all(Question):
            yield from question.refusals.values()

    def fail(self, offset: int, message: str) -> None:
        self.faults.append(Fault(self.path, self.line + offset, Topic.CODE, message))


class Runner:
    """Runs each example alone, in a fresh namespace and against the clock."""

    def __init__(self, project: Project) -> None:
        self._time_limit = project.time_limit
        self._language = project.languages[0]
        self._timeouts = 0
        self._verdict = _Verdict()
        evaluator = DocTestEvaluator()
        evaluator.runner = self._verdict
        self._parser = DocTestStringParser(evaluator)
        self._offset = 0

    def doctest(self, path: Path, source: str, line: int = 1) -> Run:
        run = Run(path, line, source)
        regions: list[Region] = []
        defects = list(doctests.mistyped(source))
        if not defects:
            try:
                regions.extend(self._parser(source, path.name))
                defects.extend(doctests.loopholes(source, regions))
            except ValueError as error:
                defects.append(doctests.malformed(error))
        for offset, message in defects:
            run.fail(offset, message)
        if not defects:
            self._run(run, regions, self._statements)
        if not (run.faults or run.assertions):
            run.fail(0, "this example asserts nothing; show a result that the rules decide")
        return run

    def script(self, path: Path, source: str, line: int, must_assert: bool) -> Run:
        run = Run(path, line, source)
        for offset, message in doctests.mistyped(source):
            run.fail(offset, message)
        if not run.faults:
            # Sybil pads the code so that a traceback has the page's line numbers.
            code = Lexeme(source, offset=0, line_offset=line - 2)
            self._run(run, [Region(0, len(source), code, PythonEvaluator())], self._script)
        if must_assert and not (run.faults or run.assertions):
            run.fail(0, "this block asserts nothing; add an `assert`, or mark it `not-run`")
        return run

    def _run(self, run: Run, regions: list[Region], work: Callable[[Run, Document], None]) -> None:
        document = Document(run.source, str(run.path))
        document.namespace = run.namespace
        run.namespace["__name__"] = "__main__"
        for region in regions:
            document.add(region)
        limit = self._time_limit / (1 if self._timeouts < _PATIENCE else 100)
        self._offset = 0
        # Before each statement, doctest looks on disk for every file that a traceback has quoted.
        linecache.clearcache()
        try:
            with _contained(), tracing(run.trace):
                within(limit, lambda: work(run, document))
        except TimeIsUp:
            self._timeouts += 1
            run.fail(self._offset, f"this was stopped after {limit:g} seconds; it may never end")

    def _statements(self, run: Run, document: Document) -> None:
        for example in document.examples():
            statement: doctest.Example = example.parsed
            self._offset = statement.lineno
            self._verdict.got = self._verdict.error = None
            example.evaluate()
            if (error := self._verdict.error) is not None:
                # What follows would only fail for the same reason.
                run.fail(statement.lineno, _failure(statement, self._explain(error, run)))
                return
            if (got := self._verdict.got) is not None:
                run.fail(statement.lineno, _failure(statement, f"got {_result(got)}"))
            if doctests.asserts(statement.source, statement.want):
                _note_assertion(run, statement.source)

    def _script(self, run: Run, document: Document) -> None:
        try:
            for example in document.examples():
                example.evaluate()
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [each.lineno for each in frames if each.filename == str(run.path)]
            line = (lines[-1] if lines else getattr(error, "lineno", None)) or run.line
            code = "".join(run.source.split("\n")[line - run.line :][:1]).strip()
            run.fail(line - run.line, f"`{code}`: {self._explain(error, run)}")
        else:
            if doctests.asserts(run.source):
                _note_assertion(run, run.source)

    def _explain(self, error: BaseException, run: Run) -> str:
        if not isinstance(error, IllegalMove):
            return f"got {describe(error, ignore=run.path)}"
        refused = f"the engine refused the move under the rule `{error.refusal.rule}`"
        try:
            words = run.trace.all(Table)[-1].ruleset.words(self._language)
            return f"{refused}: {words.refusal(error.refusal)}"
        except (LookupError, ValueError):
            return f"{refused} ({error.refusal.kind})"


class _Verdict(DocTestRunner):
    """Keeps what went wrong with the last statement, instead of printing it."""

    got: str | None = None
    error: BaseException | None = None

    def __init__(self) -> None:
        super().__init__(doctest.DONT_ACCEPT_TRUE_FOR_1)

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.got = got

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        self.error = exc_info[1]


def _note_assertion(run: Run, source: str) -> None:
    run.assertions.append(source)
    run.cited.update(each.rule for each in run.story())


def _failure(statement: doctest.Example, outcome: str) -> str:
    code = " ".join(statement.source.split())
    expected = f"expected {_result(statement.want)}, " if statement.want else ""
    if not expected and outcome.startswith("got"):
        expected = "expected no result, "
    return f"`{code}`: {expected}{outcome}"


def _result(output: str) -> str:
    lines = output.rstrip("\n").split("\n")
    if any(line.startswith("Traceback (most recent call last)") for line in lines):
        return lines[-1]
    return "".join(f"\n    {line}" for line in lines) if lines[1:] else lines[0] or "no result"


@contextmanager
def _contained() -> Iterator[None]:
    """Keep an example from reading the terminal, writing to it, or ending the check."""
    stdin, hard_exit = sys.stdin, os._exit
    sys.stdin, os._exit = io.StringIO(), sys.exit  # type: ignore[assignment]
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        sys.stdin, os._exit = stdin, hard_exit
        vars(builtins).pop("_", None)  # the last result, which the next example must not see
