"""Each section and message as it stands now: in each language, and in the engine."""

import ast
import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from insuto.pages.blocks import Directive, Fence, Section, prose_of
from insuto.pages.page import Page
from insuto.pages.text import GAP
from insuto.pages.words import WordsFiles
from insuto.verify.examples.running import Run
from insuto.verify.game import Game
from insuto.verify.links import Links
from insuto.verify.records.sense import statement
from insuto.verify.records.store import Entry
from insuto.verify.rules import examples_of

TOP = "(top)"
_LAYOUT = re.compile(r"^[ >]+|\s+|(?<=-)-+", re.MULTILINE)
_SENTENCE = re.compile(f"[^.!?。{GAP}]+[.!?。]*")


class Location(NamedTuple):
    path: Path
    line: int


@dataclass(frozen=True)
class Part:
    entry: Entry = field(default_factory=lambda: Entry({}))
    places: dict[str, Location] = field(default_factory=dict)
    """By language."""
    former_ids: set[str] = field(default_factory=set)
    failing: set[str] = field(default_factory=set)
    """Its examples that have faults, and so show nothing of how it behaves."""
    excused: set[str] = field(default_factory=set)
    """The languages that a mark lets lag, or do without it."""

    def add(self, language: str, place: Location, written: str) -> None:
        """The digest is the same however the text is wrapped, and in either width of digits."""
        self.places[language] = place
        self.entry.digests[language] = _digest(_LAYOUT.sub("", normalize("NFKC", written)))

    def to_record(self, agreed: Entry) -> Entry:
        """A language that is excused keeps its debt, so that taking the mark off clears nothing."""
        examples = {each: agreed.examples[each] for each in self.failing & agreed.examples.keys()}
        digests, behind = dict(self.entry.digests), {}
        is_edited = any(agreed.digests.get(c) != digests[c] for c in digests.keys() - self.excused)
        for code in self.excused:
            last = digests.pop(code, "") or (agreed.digests | agreed.behind).get(code, "")
            if is_edited or code not in agreed.digests:
                behind[code] = last if is_edited else agreed.behind.get(code, last)
            else:
                digests[code] = last
        examples |= self.entry.examples
        return replace(self.entry, digests=digests, examples=examples, behind=behind)


@dataclass(frozen=True)
class Subject:
    """What one record is of: a page or a words file, in every language."""

    name: str
    parts: dict[str, Part]
    sources: frozenset[Path] = frozenset()
    """The files that a page is made of, snippets included."""

    @property
    def paths(self) -> set[Path]:
        return {place.path for part in self.parts.values() for place in part.places.values()}

    def is_in(self, files: Collection[Path]) -> bool:
        return not (self.paths | self.sources).isdisjoint(files)


def of_page(versions: Sequence[Page], game: Game | None, links: Links) -> Subject:
    parts: dict[str, Part] = {}
    has_top = any(not section.heading for page in versions for section in page.sections)
    for page in (each for each in versions if each.is_readable):
        for section in (each for each in page.sections if each.id or not each.heading):
            part = parts.setdefault(section.id or TOP, Part())
            if page.original_of(section):
                part.excused.add(page.language)
                continue
            if page.is_local(section.id):
                part.excused.update(each.language for each in versions if each is not page)
            part.entry.sentences[page.language] = _sentences(page, section)
            if game:
                _add_behaviour(part, page, section, game, links)
        if page.as_written:
            _add_words(parts, page.as_written, has_top)
    sources = frozenset(line.path for page in versions for line in page.lines)
    return Subject(versions[0].name, parts, sources)


def of_words(words: WordsFiles) -> Iterator[Subject]:
    files: dict[str, dict[str, Part]] = {}
    homes: dict[str, str] = {}
    for code, messages in words.messages.items():
        for key, message in messages.items():
            if message.is_shared:
                parts = files.setdefault(homes.setdefault(key, message.path.name), {})
                place = Location(message.path, message.line)
                parts.setdefault(key, Part()).add(code, place, str(message.value))
    return (Subject(f"words/{words.package}/{name}", parts) for name, parts in files.items())


def _add_words(parts: dict[str, Part], page: Page, has_top: bool) -> None:
    if has_top:
        written = "".join(_written(each) for each in page.sections if not each.heading)
        parts.setdefault(TOP, Part()).add(page.language, Location(page.path, 1), written)
    for section in page.sections:
        if section.id and section.heading:
            part = parts.setdefault(section.id, Part())
            place = Location(page.path, page.origin(section.line).in_page)
            part.add(page.language, place, _written(section))
            part.former_ids.update(section.heading.former_ids)


def _add_behaviour(part: Part, page: Page, section: Section, game: Game, links: Links) -> None:
    """A rule answers for the examples that it links to as well. Any other section, for its own."""
    if section.is_rule:
        part.entry.text[page.language] = statement(page, section)
        names = list(examples_of(page, section, links))
    else:
        names = [each.example for each in section.all(Directive) if each.example]
    for name in (each for each in names if each not in part.entry.examples):
        if name not in game.examples or game.run(name).faults:
            part.failing.add(name)
        else:
            part.entry.examples[name] = _behaviour(game.run(name), section.id)


def _behaviour(run: Run, rule: str) -> str:
    """Its statements, and then what the engine told under the rule and the results it gave.

    Layout and comments are no part of either, nor are the engine's own names and structure.
    """
    statements = [
        (ast.unparse(code), sorted(each.options), each.exc_msg or each.want)
        for each in run.session.statements
        for code in ast.parse(each.source).body
        if not isinstance(code, ast.Assert | ast.Import | ast.ImportFrom)
    ]
    told = [(each.kind, sorted(each.values.items())) for each in run.story() if each.rule == rule]
    results = [result.split() for *_, result in statements]
    return (
        f"{_digest(_plain([each[:2] for each in statements]))} {_digest(_plain([told, results]))}"
    )


def _plain(value: object) -> str:
    """An enum is its value, whatever its class is called."""
    return json.dumps(value, default=str)


def _sentences(page: Page, section: Section) -> str:
    """They outlast a change of markup, and can be known again in another section."""
    seen = GAP.join(each.content for each in page.texts(section))
    seen = "".join(normalize("NFKC", seen).split()).lstrip(GAP)
    heading, _, body = seen.partition(GAP) if section.heading else ("", "", seen)
    return " ".join([_digest(heading, 4), "|", *(_digest(s, 4) for s in _SENTENCE.findall(body))])


def _written(section: Section) -> str:
    prose = [*section.front_matter.values(), *(e for b in section.blocks for e in prose_of(b))]
    code = [fence.code for fence in section.all(Fence)]
    names = [" ".join((each.name, *each.arguments)) for each in section.all(Directive)]
    return "\n".join([*(each.text for each in prose), *code, *names])


def _digest(text: str, length: int = 10) -> str:
    return sha256(text.encode()).hexdigest()[:length]
