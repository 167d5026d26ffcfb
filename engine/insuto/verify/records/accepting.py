"""Records that the languages agree as they stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from insuto.pages.faults import Fault, Topic, Unreadable
from insuto.pages.project import Project
from insuto.verify.selection import Selection, nothing_chosen, parts_of


@dataclass
class Accepted:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    """Records of pages that no longer exist."""
    faults: list[Fault] = field(default_factory=list)
    """Why something could not be recorded."""


def accept(project: Project, paths: Sequence[Path] = ()) -> Accepted:
    """Write the records that have changed. No example is run, and no other fault is excused."""
    parts = [Selection(project, part, paths) for part in parts_of(project, paths)]
    if paths and all(each.is_empty for each in parts):
        raise nothing_chosen(paths)
    result = Accepted()
    for chosen in parts:
        unread = [fault for page in chosen.versions() for fault in page.faults]
        unread += [fault for words in chosen.words for fault in words.faults]
        result.faults += chosen.unloaded + [f for f in unread if f.topic == Topic.UNREADABLE]
        for translation in chosen.translations():
            try:
                if not translation.is_recorded():
                    translation.record()
                    result.written.append(translation.record_path)
            except Unreadable as error:
                result.faults.append(error.fault)
    for path in () if paths else sorted(project.translations.rglob("*.md.json")):
        name = path.relative_to(project.translations).as_posix().removesuffix(".json")
        is_excluded = any((project.home(code) / name).exists() for code in project.languages)
        if not (parts[0].pages.versions(name) or is_excluded):
            path.unlink()
            result.removed.append(path)
    return result
