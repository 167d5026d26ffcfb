"""Finds each part's record, holds the part to it, and renews it.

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
from insuto.verify.records.agreement import disagreements
from insuto.verify.records.parts import TOP, Part, Subject
from insuto.verify.records.store import Entry, NewerRecord, Record, Sentence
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
            except Unreadable as error:
                yield error.fault
                continue
            faults = [] if record else list(self._lost(subject))
            record = record or Record()
            for name, part in () if faults else subject.parts.items():
                found = self._faults(name, part, record)
                has_moved |= bool(found and (name not in record.parts or self._moved))
                faults += found
            yield from faults
            is_failing = any(part.failing for part in subject.parts.values())
            if not (faults or is_failing or subject.is_in(at_fault)):
                sound.append((subject, record))
        for subject, record in sound:
            if records == "lock" and self._is_stale(subject, record):
                stale = "its record is out of date; run `insuto check`, and commit translations/"
                yield Fault(min(subject.paths), 1, Topic.TRANSLATION, stale)
            # What has moved is known by the record of its old place, until it has one of its own.
            elif records == "renew" and not has_moved:
                yield from self._write(subject, record)

    def accept(self) -> Iterator[Fault]:
        for subject in self.subjects:
            try:
                record = store.read_record(self._path(subject.name))
            except NewerRecord as error:
                yield error.fault
                continue
            except Unreadable:
                record = None
            yield from self._write(subject, record or Record())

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

    def _lost(self, subject: Subject) -> Iterator[Fault]:
        """Of one with no record. It may be a page whose record went under its former name."""
        former = filter(self._is_former_name, self._missing)
        if name := subject.name if subject.name in self._missing else next(former, None):
            lost = f"its record, {short(self._path(name))}, is gone"
            mend = "restore it, or compare the languages and the engine, and run `insuto accept`"
            yield Fault(min(subject.paths), 1, Topic.TRANSLATION, f"{lost}; {mend}")

    def _is_former_name(self, name: str) -> bool:
        return name.endswith(".md") and store.has_no_page(self._project, name)

    def _faults(self, name: str, part: Part, record: Record) -> list[Fault]:
        agreed = self._agreed(name, part, record)
        moved = set() if agreed.digests == part.entry.digests else self._moved
        return list(disagreements(name, part, agreed, moved, self._chosen.game))

    def _agreed(self, name: str, part: Part, record: Record) -> Entry:
        """It is empty for a part that is new."""
        return record.parts.get(name) or self._former_entry(name, part) or Entry({})

    def _former_entry(self, name: str, part: Part) -> Entry | None:
        """What was recorded of it under another id or page, so that a rename wipes nothing out."""
        now, found = part.entry, []
        clues = (name, *part.former_ids, *now.digests.items(), *now.said)
        for at in sorted({at for clue in clues for at in self._by_clue.get(clue, ())}):
            file, former, entry = self._entries[at]
            same_words = (entry.digests | entry.behind).items() & now.digests.items()
            same_id = former in (name, *part.former_ids)
            is_alike = len(entry.said & now.said) * 2 >= len(entry.said) > 0
            if (same_words or is_alike or (same_id and entry.text)) and self._is_gone(file, former):
                found.append(((len(same_words), same_id), entry))
        # Two parts may read the same in one language.
        return max(found, key=lambda each: each[0])[1] if found else None

    @cached_property
    def _moved(self) -> set[Sentence]:
        """The sentences that have left one part for another, as when a section is split."""
        files = {each.name: each.parts for each in self.subjects}
        now = {(f, name, s) for f in files for name, p in files[f].items() for s in p.entry.said}
        then = {
            (file, name, sentence)
            for file, name, entry in self._entries
            if file in files or self._is_former_name(file)
            for sentence in entry.said
        }
        return {each for *_, each in now - then} & {each for *_, each in then - now}

    @cached_property
    def _entries(self) -> list[tuple[str, str, Entry]]:
        entries = []
        for name, path in store.records_of(self._project).items():
            with suppress(Unreadable):
                record = store.read_record(path) or Record()
                entries += [(name, part, entry) for part, entry in record.parts.items()]
        return entries

    @cached_property
    def _by_clue(self) -> dict[object, list[int]]:
        """The places in `_entries` of each id, digest and sentence. A new game has many to seek."""
        places: dict[object, list[int]] = {}
        for at, (_, name, entry) in enumerate(self._entries):
            for clue in (name, *entry.digests.items(), *entry.behind.items(), *entry.said):
                places.setdefault(clue, []).append(at)
        return places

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

    @cached_property
    def _missing(self) -> list[str]:
        return sorted(self._indexed - store.records_of(self._project).keys())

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

    def _write(self, subject: Subject, record: Record) -> Iterator[Fault]:
        entries = {} if self._chosen.is_complete else dict(record.parts)
        for name, part in subject.parts.items():
            entries[name] = part.to_record(self._agreed(name, part, record))
        try:
            if Record(entries) != record:
                store.write_record(self._path(subject.name), entries)
                self.written.append(self._path(subject.name))
        except Unreadable as error:
            yield error.fault
