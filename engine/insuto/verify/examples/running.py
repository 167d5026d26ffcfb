"""Runs an example through Sybil, and keeps what it did."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import Path

from sybil import Document, Example, Region

from insuto.browser.doctests import Session, Surprise
from insuto.core import Event, IllegalMove, Question, Refusal, Ruling, Table
from insuto.core.trace import Trace
from insuto.pages.faults import Fault, Topic
from insuto.pages.project import Project
from insuto.verify.crashes import describe

_PATIENCE = 3
"""After this many examples have run out of time, the engine is at fault: the rest get a moment."""


@dataclass(eq=False)
class Run:
    """An example file or a fence, once it has been run."""

    path: Path
    line: int
    """Of the first line of `source` in that file."""
    source: str
    session: Session
    cited: set[str] = field(default_factory=set)
    """The rules of the events and refusals that an assertion came at or after."""
    faults: list[Fault] = field(default_factory=list)

    @property
    def trace(self) -> Trace:
        return self.session.trace

    def story(self) -> Iterator[Event | Refusal]:
        """All that the engine told, in trying a question's options too."""
        trials = (trial for each in self.trace.all(Question) for trial in each.trials.values())
        for trace in (self.trace, *trials):
            for table in trace.all(Table):
                yield from table.story()
            for ruling in trace.all(Ruling):
                yield from ruling.refusals
        for question in self.trace.all(Question):
            yield from question.refusals.values()


class Runner:
    """Runs each example alone, in a fresh namespace and against the clock."""

    def __init__(self, project: Project) -> None:
        self._time_limit = project.time_limit
        self._language = project.languages[0]
        self._timeouts = 0

    def run(
        self,
        path: Path,
        source: str,
        line: int = 1,
        *,
        is_script: bool = False,
        must_assert: bool = True,
    ) -> Run:
        session = Session(source, is_script=is_script)
        run, limit = Run(path, line, source, session), self._time_limit
        limit /= 1 if self._timeouts < _PATIENCE else 100
        session.run(limit, partial(_evaluate, run), must_assert=must_assert)
        for surprise in session.surprises:
            self._timeouts += surprise.kind == "out-of-time"
            message = self._message(surprise, run, limit)
            run.faults.append(Fault(path, line + surprise.line - 1, Topic.CODE, message))
        return run

    def _message(self, surprise: Surprise, run: Run, limit: float) -> str:
        match surprise.kind, run.session.is_script:
            case "malformed", _:
                return surprise.got
            case "out-of-time", _:
                return f"this was stopped after {limit:g} seconds; it may never end"
            case "asserts-nothing", True:
                return "this block asserts nothing; add an `assert`, or mark it `not-run`"
            case "asserts-nothing", False:
                return "this example asserts nothing; show a result that the rules decide"
            case _, True:
                code = "".join(run.source.split("\n")[surprise.line - 1 : surprise.line])
                return f"`{code.strip()}`: {self._outcome(surprise, run)}"
        code = next(e.source for e in run.session.statements if e.lineno == surprise.line - 1)
        outcome = self._outcome(surprise, run)
        if surprise.expected or outcome.startswith("got"):
            outcome = f"expected {_result(surprise.expected)}, {outcome}"
        return f"`{' '.join(code.split())}`: {outcome}"

    def _outcome(self, surprise: Surprise, run: Run) -> str:
        error = run.session.error
        if surprise.kind == "differs" or error is None:
            return f"got {_result(surprise.got)}"
        if not isinstance(error, IllegalMove):
            return f"got {describe(error)}"
        refused = f"the engine refused the move under the rule `{error.refusal.rule}`"
        try:
            words = run.trace.all(Table)[-1].ruleset.words(self._language)
            return f"{refused}: {words.refusal(error.refusal)}"
        except (LookupError, ValueError):
            return f"{refused} ({error.refusal.kind})"


def _evaluate(run: Run) -> None:
    """Each statement is a region, and is judged just as the reader's browser judges it."""

    def evaluate(example: Example) -> None:
        if run.session.evaluate(example.parsed):
            run.cited.update(each.rule for each in run.story())

    document = Document(run.source, str(run.path))
    starts = [0, *accumulate(map(len, run.source.splitlines(keepends=True)))]
    for statement in run.session.statements:
        start = starts[statement.lineno]
        document.add(Region(start, start, statement, evaluate))
    for example in document.examples():
        example.evaluate()


def _result(output: str) -> str:
    lines = output.rstrip("\n").split("\n")
    if any(line.startswith("Traceback (most recent call last)") for line in lines):
        return lines[-1]
    return "".join(f"\n    {line}" for line in lines) if lines[1:] else lines[0] or "no result"
