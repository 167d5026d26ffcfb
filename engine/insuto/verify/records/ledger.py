"""Holds each part to its record. When one of its languages or its engine moves, the rest must too.

A part that has changed throughout, or is new, passes. Its record must then be brought up to date,
or a later change on one side would pass too.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from insuto.pages.faults import Fault, Topic, Unreadable, short
from insuto.verify.links import Links
from insuto.verify.records import parts, store
from insuto.verify.records.parts import TOP, Part, Subject
from insuto.verify.records.sense import changes_of_sense
from insuto.verify.records.store import Entry, NewerRecord, Record
from insuto.verify.selection import Selection

Records: TypeAlias = Literal["renew", "lock", "leave"]
"""What a check does with the record of something that has changed throughout."""


class Ledger:
    """The records of all that is chosen."""

    def __init__(self, chosen: Selection, links: Links) -> None:
        self._chosen, self._project = chosen, chosen.project
        self.subjects = [each for each in map(self._shared, self._subjects(links)) if each.parts]
        self.written: list[Path] = []

    def check(self, records: Records, at_fault: Collection[Path]) -> Iterator[Fault]:
        """A file that is being mended is not recorded, or the mend would be a one-sided edit."""
        sound, has_moved = [], False
        for subject in self.subjects:
            try:
                record = store.read_record(self._path(subject.name))
                if record is None and subject.name in self._indexed:
                    yield self._lost(subject)
                    continue
            except Unreadable as error:
                yield error.fault
                continue
            record = record or Record()
            behind = {
                name: list(self._faults(name, part, record)) for name, part in subject.parts.items()
            }
            yield from (fault for faults in behind.values() for fault in faults)
            has_moved |= any(faults and name not in record.parts for name, faults in behind.items())
            is_failing = any(part.failing for part in subject.parts.values())
            if not (any(behind.values()) or is_failing or subject.is_in(at_fault)):
                sound.append((subject, record))
        for subject, record in sound:
            if records == "lock" and self._is_stale(subject, record):
                stale = "its record is out of date; run `insuto check`, and commit translations/"
                yield Fault(min(subject.paths), 1, Topic.TRANSLATION, stale)
            elif records == "renew":
                # A part that has moved is known by its old entry, until it has a new one.
                yield from self._write(subject, record, has_moved or not self._chosen.is_complete)

    def accept(self) -> Iterator[Fault]:
        for subject in self.subjects:
            try:
                record = store.read_record(self._path(subject.name))
            except NewerRecord as error:
                yield error.fault
                continue
            except Unreadable:
                record = None
            yield from self._write(subject, record or Record(), not self._chosen.is_complete)

    def _subjects(self, links: Links) -> Iterator[Subject]:
        chosen = self._chosen
        for name in () if chosen.unloaded else chosen.page_names:
            yield parts.of_page(chosen.pages.versions(name), chosen.game, links)
        for words in (each for each in chosen.words if chosen.is_editable(each.folder)):
            for subject in parts.of_words(words):
                if chosen.is_whole or any(map(chosen.scope.covers, subject.paths)):
                    yield subject

    def _shared(self, subject: Subject) -> Subject:
        """The parts that every language has. With one language, only the engine can disagree."""
        count = len(self._project.languages)
        kept = {
            name: part
            for name, part in subject.parts.items()
            if len(part.excused.union(part.places)) == count
            and (count > 1 or part.entry.examples or part.failing)
        }
        return replace(subject, parts=kept)

    def _path(self, name: str) -> Path:
        return self._project.translations / f"{name}.json"

    def _lost(self, subject: Subject) -> Fault:
        gone = f"its record, {short(self._path(subject.name))}, is gone"
        mend = "restore it, or compare the languages and the engine, and run `insuto accept`"
        return Fault(min(subject.paths), 1, Topic.TRANSLATION, f"{gone}; {mend}")

    def _faults(self, name: str, part: Part, record: Record) -> Iterator[Fault]:
        agreed = self._agreed(name, part, record)
        now, places = part.entry, part.places
        edited = [c for c, digest in now.digests.items() if agreed.digests.get(c, digest) != digest]
        shown = {c: digest for c, digest in now.digests.items() if c not in part.excused}
        behind = [c for c, digest in shown.items() if edited and agreed.digests.get(c) == digest]
        for code in behind:
            path, line = places[edited[0]]
            message = f"`{name}` was edited at {short(path)}:{line} but not here; revise it"
            if name != TOP and path.suffix != ".toml" and not part.excused:
                message += ", write `@untranslated` under that heading"
            yield self._fault(part, code, Topic.TRANSLATION, message, "they agree")
        for code in (c for c, digest in shown.items() if agreed.behind.get(c) == digest):
            message = f"`{name}` fell behind its original while that was marked; revise it"
            yield self._fault(part, code, Topic.TRANSLATION, message, "they agree")
        if not (behind or part.failing):
            yield from self._engine_faults(name, part, agreed, is_edited=bool(edited))

    def _engine_faults(
        self, name: str, part: Part, agreed: Entry, is_edited: bool
    ) -> Iterator[Fault]:
        now, game = part.entry, self._chosen.game
        pairs = {
            example: (agreed.examples[example].split(), digests.split())
            for example, digests in now.examples.items()
            if example in agreed.examples
        }
        changed = {
            example: old[:1] == new[:1]
            for example, (old, new) in pairs.items()
            if old[1:] != new[1:]
        }
        # An example whose statements were rewritten is a new one, and tells nothing by itself.
        turned = ", ".join(f"`{example}`" for example, is_same in changed.items() if is_same)
        # A rule is not revised by mending its examples' captions.
        is_revised = is_edited and (not agreed.text or _is_reworded(agreed.text, now.text))
        if turned and not is_revised:
            message = (
                f"`{name}` now plays out differently in {turned}, but reads as before; revise it"
            )
            for code in (each for each in part.places if each not in part.excused):
                yield self._fault(part, code, Topic.MEANING, message, "it is still true")
        elif is_revised and game and now.examples and not changed:
            for code, change in changes_of_sense(agreed.text, now.text, game).items():
                message = (
                    f"`{name}` has changed its sense, but its examples play out as before: "
                    f"{change}; make the engine follow"
                )
                yield self._fault(part, code, Topic.MEANING, message, "they still agree")

    def _fault(self, part: Part, code: str, topic: Topic, message: str, unless: str) -> Fault:
        path, line = part.places[code]
        return Fault(
            path, line, topic, f"{message}, or run `insuto accept {short(path)}` if {unless}"
        )

    def _agreed(self, name: str, part: Part, record: Record) -> Entry:
        """It is empty for a part that is new."""
        return record.parts.get(name) or self._former_entry(name, part) or Entry({})

    def _former_entry(self, name: str, part: Part) -> Entry | None:
        """What was recorded of it under another id or page, so that a rename wipes nothing out."""
        for file, former, entry in self._entries:
            same_words = (entry.digests | entry.behind).items() & part.entry.digests.items()
            same_rule = entry.text and former in (name, *part.former_ids)
            if (same_words or same_rule) and self._is_gone(file, former):
                return entry
        return None

    @cached_property
    def _entries(self) -> list[tuple[str, str, Entry]]:
        entries = []
        for name, path in store.records_of(self._project).items():
            with suppress(Unreadable):
                record = store.read_record(path) or Record()
                entries += [(name, part, entry) for part, entry in record.parts.items()]
        return entries

    def _is_gone(self, file: str, part: str) -> bool:
        for words in self._chosen.words:
            if file.startswith(f"words/{words.package}/"):
                homes = {each[part].path.name for each in words.messages.values() if part in each}
                return file.rpartition("/")[2] not in homes
        sections = (each for page in self._chosen.pages.versions(file) for each in page.sections)
        return not file.endswith(".toml") and all(part != (each.id or TOP) for each in sections)

    @cached_property
    def _indexed(self) -> set[str]:
        return store.indexed(self._project)

    def _is_stale(self, subject: Subject, record: Record) -> bool:
        """What version 1 did not record is not missed, so that upgrading fails no project's CI."""
        if len(self._project.languages) == 1 and not (record.parts or self._indexed):
            return False
        return any(
            name not in record.parts
            or part.to_record(record.parts[name]).digests != record.parts[name].digests
            or (record.version > 1 and part.entry.examples != record.parts[name].examples)
            for name, part in subject.parts.items()
        )

    def _write(self, subject: Subject, record: Record, keeps_former: bool) -> Iterator[Fault]:
        entries = dict(record.parts) if keeps_former else {}
        for name, part in subject.parts.items():
            entries[name] = part.to_record(self._agreed(name, part, record))
        try:
            if Record(entries) != record:
                store.write_record(self._path(subject.name), entries)
                self.written.append(self._path(subject.name))
        except Unreadable as error:
            yield error.fault


def _is_reworded(before: dict[str, str], after: dict[str, str]) -> bool:
    """In any language that is shown both times."""
    shared = before.keys() & after.keys()
    return any("".join(before[code].split()) != "".join(after[code].split()) for code in shared)
