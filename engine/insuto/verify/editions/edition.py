"""A game's rules as they stood at one time, and the file that keeps them for a page of errata."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from insuto.pages.blocks import Section
from insuto.pages.faults import Unreadable
from insuto.pages.outline import Outline
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.pages.source import read_source
from insuto.pages.text import NOT_A_RULE
from insuto.pages.tree import body_under, signposts, words
from insuto.verify.figures.language import Language, narrow
from insuto.verify.game import Game
from insuto.verify.links import Links
from insuto.verify.records import parts
from insuto.verify.records.store import Entry

VERSION = 1
CITED = re.compile(r"\[\]\(rule:([^()\s]+)\)")
"""A sentence keeps these as written, so that it does not change when rules are renumbered."""
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) +(?![a-z])|(?<=。)(?![」』）)]) *")


@dataclass
class RuleVersion:
    text: dict[str, list[str]] = field(default_factory=dict)
    """Its title and then its sentences, in each language that it is written in."""
    figures: dict[str, list[str]] = field(default_factory=dict)
    """The numbers that it gives for each constant."""
    examples: dict[str, str] = field(default_factory=dict)
    """As in a record of agreement. Empty if how it played is not known."""
    was: list[str] = field(default_factory=list)


Edition: TypeAlias = dict[str, RuleVersion]
"""By id, in reading order."""


def present_edition(pages: Pages, game: Game) -> Edition:
    links = Links(pages, game)

    def entries(versions: Sequence[Page]) -> dict[str, Entry]:
        return {k: part.entry for k, part in parts.of_page(versions, game, links).parts.items()}

    return edition_of(pages, game, entries)


def edition_of(
    pages: Pages, game: Game, entries: Callable[[Sequence[Page]], dict[str, Entry]]
) -> Edition:
    """`entries` says how the sections of a page play out."""
    edition: Edition = {}
    for name in Outline(pages, game.id).names:
        versions = [page for page in pages.versions(name) if page.language in game.languages]
        sections = [(page, each) for page in versions for each in page.own_sections if each.is_rule]
        played = entries(versions) if sections else {}
        for page, section in sections:
            rule = edition.setdefault(section.id, RuleVersion())
            rule.text[page.language] = [page.heading_of(section), *_sentences(page, section)]
            rule.examples = played[section.id].examples if section.id in played else {}
            rule.was = list(section.heading.former_ids if section.heading else ())
            for target, numbers in _figures(page, section, game.languages[page.language]):
                rule.figures[target] = sorted({*rule.figures.get(target, ()), numbers})
    return edition


def _sentences(page: Page, section: Section) -> Iterator[str]:
    """A table's row is one. Captions and lists of further cases are no part of the rule."""
    heading, lists = page.rendered.headings.get(section.line), {*signposts(page.rendered.tree)}
    cite = "[](rule:{})".format
    for block in () if heading is None else body_under(heading):
        if block.tag == "table":
            for row in block.iter("tr"):
                yield " | ".join(words(cell, cite=cite) for cell in row)
        elif block not in lists:
            for each in block.findall("li") or [block]:
                yield from filter(None, _BETWEEN_SENTENCES.split(words(each, cite=cite)))


def _figures(page: Page, section: Section, language: Language) -> Iterator[tuple[str, str]]:
    for binding in page.text(section).bindings.values():
        numerals = language.numeral.finditer(narrow(binding.text).lower())
        numbers = " ".join(str(language.value(each[0])) for each in numerals)
        if numbers and binding.target != NOT_A_RULE and ":" not in binding.target:
            yield binding.target, numbers


def saved_editions(project: Project, game: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((project.editions / game).glob("[!.]*.json"))}


def read_edition(path: Path) -> Edition:
    try:
        data = json.loads(read_source(path))
        if (version := data["version"]) > VERSION:
            raise Unreadable(path, 1, f"this edition is of version {version}; upgrade Insuto")
        edition = {name: RuleVersion(**each) for name, each in data["rules"].items()}
        if all(map(_is_sound, edition.values())):
            return edition
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    mend = "restore it, or delete it and run `insuto changes REV --save NAME` again"
    raise Unreadable(path, 1, f"this edition is damaged; {mend}")


def _is_sound(rule: RuleVersion) -> bool:
    lists = [*rule.text.values(), *rule.figures.values(), [*rule.examples.values()], rule.was]
    are_words = all(type(each) is list and {*map(type, each)} <= {str} for each in lists)
    return are_words and bool(rule.text) and all(rule.text.values())


def write_edition(path: Path, edition: Edition, commit: str) -> None:
    rules = {name: {k: v for k, v in vars(rule).items() if v} for name, rule in edition.items()}
    content = {"version": VERSION, "commit": commit, "rules": rules}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(content, ensure_ascii=False, indent=1)
        path.write_text(f"{text}\n", "utf-8", newline="\n")
    except OSError as error:
        raise Unreadable(path, 1, f"this cannot be written: {error.strerror}") from None
