"""Records that the languages and the engine agree as they stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from insuto.pages.faults import Fault, Topic
from insuto.pages.project import Project
from insuto.verify.links import Links
from insuto.verify.records import store
from insuto.verify.records.ledger import Ledger
from insuto.verify.selection import Selection, nothing_chosen, parts_of
from insuto.verify.workers import each_part


@dataclass
class Accepted:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    """Records of pages and words that no longer exist."""
    faults: list[Fault] = field(default_factory=list)
    """Why something could not be recorded."""
    recorded: set[str] = field(default_factory=set)
    """The names of all that has a record."""


def accept(project: Project, paths: Sequence[Path] = ()) -> Accepted:
    """Write the records that have changed. No other fault is excused."""
    parts = each_part(partial(_accept, paths=paths), project, parts_of(project, paths))
    if paths and not any(parts):
        raise nothing_chosen(paths)
    whole = Accepted()
    for part in filter(None, parts):
        whole.written += part.written
        whole.faults += part.faults
        whole.recorded |= part.recorded
    whole.removed = store.tidy(project, None if paths or whole.faults else whole.recorded)
    return whole


def _accept(project: Project, part: str | None, paths: Sequence[Path]) -> Accepted | None:
    if (chosen := Selection(project, part, paths)).is_empty:
        return None
    unread = [fault for page in chosen.versions() for fault in page.faults]
    unread += [fault for words in chosen.words for fault in words.faults]
    ledger = Ledger(chosen, Links(chosen.pages, chosen.game))
    faults = [
        *chosen.unloaded,
        *(f for f in unread if f.topic == Topic.UNREADABLE),
        *ledger.accept(),
    ]
    return Accepted(ledger.written, [], faults, {each.name for each in ledger.subjects})
