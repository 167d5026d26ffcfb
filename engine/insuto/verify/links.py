"""Checks that every link and anchor resolves."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from insuto.verify import inline
from insuto.verify.faults import Fault, Topic, suggest
from insuto.verify.game import Game, Place
from insuto.verify.page import Directive, Page, Prose
from insuto.verify.pages import Pages, files_under
from insuto.verify.project import Project

_SCHEME = re.compile(r"([A-Za-z][\w+-]*):(.*)", re.DOTALL)
_OUTSIDE = ("http", "https", "mailto", "tel", "data")


class Links:
    def __init__(self, project: Project, pages: Pages) -> None:
        self._project = project
        self._pages = pages

    def faults(self, page: Page, game: Game | None) -> Iterator[Fault]:
        labels = {label for prose in page.prose() for label in inline.labels(prose)}
        for prose in page.prose():
            for link in inline.links(prose):
                if wrong := self._wrong(link.target, page, game):
                    yield page.fault(link.line, Topic.LINKS, wrong)
            for link in inline.references(prose):
                if link.target not in labels:
                    undefined = f"this link has no target; add a line `[{link.target}]: ...`"
                    yield page.fault(link.line, Topic.LINKS, undefined)

    def place(self, target: str, page: Page) -> Place | None:
        """The section that an ordinary link leads to."""
        file, _, anchor = target.partition("#")
        found = None if _SCHEME.match(target) else self._page_at(file, page)
        sections = found.sections if found and anchor else ()
        return next((Place(found, s) for s in sections if found and s.id == anchor), None)

    def _wrong(self, target: str, page: Page, game: Game | None) -> str | None:
        if scheme := _SCHEME.match(target):
            if scheme[1] in ("rule", "example") and page.game and game is None:
                return None  # the engine failed to load, which is a fault already
            return _wrong_address(scheme[1], scheme[2], page.language, game)
        if target.startswith("//"):
            return None
        if not target or target.startswith("/"):
            return (
                f"`{target}` leads nowhere on a site under a sub-path; give a relative `.md` path"
            )
        file, _, anchor = target.partition("#")
        file = file.partition("?")[0]
        found = self._page_at(file, page)
        if found is None:
            return self._wrong_file(file, page)
        if anchor and found.is_readable and unquote(anchor) not in (known := _anchors(found, game)):
            return f"{found.name} has no anchor `{anchor}`{suggest(anchor, known)}"
        return None

    @cached_property
    def _files(self) -> dict[str, Path]:
        return files_under(self._project.docs)

    def _path(self, file: str, page: Page) -> Path:
        return Path(os.path.normpath(page.path.parent / unquote(file)))

    def _page_at(self, file: str, page: Page) -> Page | None:
        if not file:
            return page
        found = self._project.locate(self._path(file, page))
        return self._pages.get(*found) if found else None

    def _wrong_file(self, file: str, page: Page) -> str | None:
        path, docs = self._path(file, page), self._project.docs
        known = self._files
        if (
            path.is_relative_to(docs)
            and normalize("NFC", path.relative_to(docs).as_posix()) in known
        ):
            return None
        nearby = (
            Path(os.path.relpath(each, page.path.parent)).as_posix()
            for each in known.values()
            if each.is_relative_to(self._project.home(page.language))
        )
        return f"there is no `{file}` among the pages{suggest(file, nearby)}"


def definition_faults(game: Game) -> Iterator[Fault]:
    """A definition is shown on whichever page has the glossary, so its links cannot be relative."""
    for code, messages in game.words_files.messages.items():
        for message in (each for key, each in messages.items() if key.startswith("glossary.")):
            for link in inline.links(Prose(str(message.value), message.line)):
                scheme = _SCHEME.match(link.target)
                wrong = (
                    _wrong_address(scheme[1], scheme[2], code, game)
                    if scheme
                    else "a definition cannot link by path; use `rule:` or `example:`"
                )
                if wrong:
                    yield message.fault(Topic.LINKS, wrong)


def _wrong_address(scheme: str, name: str, language: str, game: Game | None) -> str | None:
    """What is wrong with a link of the form `scheme:name`, if anything is."""
    if scheme.lower() in _OUTSIDE:
        return None
    if scheme not in ("rule", "example"):
        return f"`{scheme}:` is no kind of link{suggest(f'{scheme}:', ('rule:', 'example:'))}"
    if game is None:
        return f"`{scheme}:` links work only in a game's pages; link to the page by its path"
    known = game.box.ruleset.rules if scheme == "rule" else game.examples
    if name not in known:
        return f"there is no {scheme} `{name}`{suggest(name, known)}"
    if not game.is_readable:
        return None
    if scheme == "rule" and not game.rule_place(name, language):
        return f"the rule `{name}` has no section in {language} to link to; write one"
    if scheme == "example" and not game.example_place(name, language):
        return f"no page in {language} shows `{name}`; add `@example {name}` to one"
    return None


def _anchors(page: Page, game: Game | None) -> set[str]:
    anchors = {section.id for section in page.sections}
    anchors.update(anchor for prose in page.prose() for anchor in inline.anchors(prose))
    for directive in page.all(Directive):
        if directive.example:
            anchors.add(f"example-{directive.example}")
        elif directive.name == "glossary" and game:
            anchors.update(f"term-{term}" for term in game.glossary(page.language))
    return anchors
