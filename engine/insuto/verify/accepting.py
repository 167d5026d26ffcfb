"""Records that the languages agree as they stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from insuto.verify.faults import Fault, Topic, Unreadable
from insuto.verify.project import Project
from insuto.verify.selection import Selection


@dataclass
class Accepted:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    """Records of pages that no longer exist."""
    faults: list[Fault] = field(default_factory=list)
    """Why something could not be recorded."""


def accept(project: Project, paths: Sequence[Path] = ()) -> Accepted:
    """Write the records that have changed. No example is run, and no other fault is excused."""
    chosen = Selection(project, paths)
    pages = chosen.versions()
    unread = [fault for page in pages for fault in page.faults]
    unread += [fault for words in chosen.words for fault in words.faults]
    result = Accepted(faults=chosen.unloaded + [f for f in unread if f.topic == Topic.UNREADABLE])
    for translation in chosen.translations():
        try:
            if not translation.is_recorded():
                translation.record()
                result.written.append(translation.record_path)
        except Unreadable as error:
            result.faults.append(error.fault)
    if not paths:
        for path in sorted(project.translations.rglob("*.md.json")):
            name = path.relative_to(project.translations).as_posix().removesuffix(".json")
            if not chosen.pages.versions(name):
                path.unlink()
                result.removed.append(path)
    return result
