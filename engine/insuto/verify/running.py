"""Runs an example through Sybil, and keeps what it did."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from insuto.core.trace import Trace, tracing
from insuto.verify.faults import Fault, Topic


@dataclass(eq=False)
class Run:
    """An example file or a fence, once it has been run."""

    path: Path
    line: int
    """Of the first line of `source` in that file."""
    source: str
    trace: Trace = field(default_factory=Trace)
    namespace: dict[str, Any] = field(default_factory=dict)
    cited: set[str] = field(default_factory=set)
    """The rules of the events and refusals that an assertion came at or after."""
    faults: list[Fault] = field(default_factory=list)


def run_doctest(path: Path, source: str, line: int = 1) -> Run:
    from sybil import Document
    from sybil.example import SybilFailure
    from sybil.parsers.abstract.doctest import DocTestStringParser

    run = Run(path, line, source)
    document = Document(source, str(path))
    document.namespace = run.namespace
    for region in DocTestStringParser()(source, str(path)):
        document.add(region)
    with tracing(run.trace):
        for example in document.examples():
            try:
                example.evaluate()
            except SybilFailure as failure:
                run.faults.append(Fault(path, line + example.line - 1, Topic.CODE, failure.result))
    return run
