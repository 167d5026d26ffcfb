"""The one conversion of prose to HTML. The check reads its tree, and the site publishes it.

Insuto's own syntax goes through Markdown as marks, which no extension alters. In the tree they
become elements, wherever Markdown has put them, or in code the source that they stood for.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from html import unescape
from typing import Any

from lxml.html import HtmlElement, HTMLParser, document_fromstring
from markdown import Markdown

from insuto.pages.blocks import BINDING_SYNTAX, Prose
from insuto.pages.faults import Malformed
from insuto.pages.text import CLAIM, GAP, Binding, Text, gap
from insuto.pages.tree import APART, BINDING, BLOCK, UNSEEN, Slot, make, wrap
from insuto.pages.typography import join_lines, underscore_emphasis

EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "tables": {},
    "pymdownx.details": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"clickable_checkbox": True, "custom_checkbox": False},
}
"""Those that every page has, with the settings that our styles and scripts need."""

_MARK = re.compile("\ufdd0(b?\\d+)\ufdd1")
"""Unicode sets these two aside for a program's own use."""
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")
_END = "insuto-end"
_LABELS = ("alt", "title", "aria-label")
"""The attributes that a reader sees or hears."""
_CODE = ("code", "pre", *UNSEEN)
_GENERATED = ("footnote-ref", "footnote-backref")
_NUMBER = re.compile(r"[-+−]?\d+")
_ADDRESS = re.compile(r"https?://[!-~]+|(?<![!-~])[!-~]+@[\w-]+\.[\w.-]+")
_PARSER = HTMLParser(remove_comments=True, remove_pis=True)


class Converter:
    """Python-Markdown, set up for one language of one project."""

    def __init__(self, extensions: Mapping[str, Mapping[str, Any]], spaces_words: bool) -> None:
        self.spaces_words = spaces_words
        self._markdown = Markdown(extensions=list(extensions), extension_configs=extensions)
        for rank, emphasis in enumerate(() if spaces_words else underscore_emphasis()):
            self._markdown.inlinePatterns.register(emphasis, f"insuto-{emphasis.tag}", 45 - rank)

    def convert(self, source: str, references: dict[str, Any]) -> HtmlElement:
        """`references` are the `[label]: target` lines so far, and gain those of this source."""
        markdown = self._markdown.reset()
        markdown.parser.state.clear()
        markdown.references.update(references)
        try:
            html = markdown.convert(source)
        except RecursionError:
            raise Malformed("this Markdown is nested too deeply") from None
        references.update(markdown.references)
        tree = document_fromstring(f"<html><body>{html}<{_END}>", _PARSER).body
        if tree is None or (end := tree.find(f".//{_END}")) is None:
            raise Malformed("some HTML here is never closed, or is nested too deeply")
        if any(map(_UNPRINTABLE.search, tree.xpath(".//text() | .//@*", smart_strings=False))):
            raise Malformed("there is a control character here; remove it")
        end.drop_tree()
        return tree


@dataclass
class Conversion:
    """Of one page or one caption. `mark` its source piece by piece, and then `convert` it."""

    converter: Converter
    references: dict[str, Any]
    _bindings: dict[str, Binding] = field(default_factory=dict)
    """By the name of each one's mark. A block's mark is named by its line."""
    _sources: dict[str, str] = field(default_factory=dict)
    """Likewise, each as it was written."""
    _labels: dict[HtmlElement, list[HtmlElement]] = field(default_factory=dict)

    def mark_block(self, line: int) -> str:
        return f"\ufdd0{line}\ufdd1"

    def mark_bindings(self, prose: Prose) -> str:
        line, counted = prose.line, 0

        def marked(match: re.Match[str]) -> str:
            nonlocal line, counted
            line, counted = line + prose.text.count("\n", counted, match.start()), match.start()
            name, target = f"b{len(self._bindings)}", match["target"]
            if target.startswith(":") and prose.example:
                target = prose.example + target
            self._bindings[name] = Binding(unescape(match["text"]), target, line)
            self._sources[name] = match[0]
            return f"\ufdd0{name}\ufdd1"

        return BINDING_SYNTAX.sub(marked, prose.text)

    def convert(self, source: str) -> HtmlElement:
        """It raises `Malformed` if no tree can be made."""
        tree = self.converter.convert(source, self.references)
        for element in list(tree.iter()):
            self._unmark(element)
        if not self.converter.spaces_words:
            join_lines(tree)
        return tree

    def read(self, tree: HtmlElement, first: Text, later: Mapping[HtmlElement, Text]) -> None:
        """Fill in the texts. Each of the `later` ones takes over at its element."""
        pieces: dict[Text, list[str | HtmlElement]] = {
            text: [] for text in (first, *later.values())
        }
        labels: dict[Text, list[HtmlElement]] = {text: [] for text in pieces}
        text = first
        for piece in _pieces(tree):
            if not isinstance(piece, str):
                text = later.get(piece, text)
                text.elements.append(piece)
                labels[text] += self._labels.get(piece, ())
            pieces[text].append(piece)
        for text, own in pieces.items():
            self._fill(text, [*own, *(each for label in labels[text] for each in _pieces(label))])

    def _fill(self, text: Text, pieces: Iterable[str | HtmlElement]) -> None:
        content, size = [], 0
        for piece in pieces:
            if isinstance(piece, str):
                content.append(piece)
                size += len(piece)
            elif piece.tag == BINDING and (binding := self._bindings.get(piece.get("mark", ""))):
                if binding.target.startswith(CLAIM):
                    text.claims.append(binding)
                else:
                    text.bindings[size] = text.bound[piece] = binding._replace(
                        text=piece.text or ""
                    )
        text.content = _ADDRESS.sub(gap, "".join(content))

    def _unmark(self, element: HtmlElement) -> None:
        for name, value in element.items():
            if name in _LABELS and element.get("class") not in _GENERATED:
                label = make("p", value)
                self._expand((label, "text"), label)
                self._labels.setdefault(element, []).append(label)
                element.set(name, label.text_content())
            elif _MARK.search(value):
                element.set(name, self._restored(value))
        self._expand((element, "text"), element)
        self._expand((element, "tail"), element.getparent())

    def _expand(self, slot: Slot, parent: HtmlElement | None) -> None:
        if parent is None or not _MARK.search(text := getattr(*slot) or ""):
            return
        if any(each.tag in _CODE for each in (parent, *parent.iterancestors())):
            setattr(*slot, self._restored(text))
        else:
            wrap(slot, ((*mark.span(), self._element(mark[1])) for mark in _MARK.finditer(text)))

    def _element(self, name: str) -> HtmlElement:
        if name in self._bindings:
            return make(BINDING, _UNPRINTABLE.sub(" ", self._bindings[name].text), mark=name)
        return make(BLOCK, line=name.removeprefix("b"))

    def _restored(self, text: str) -> str:
        return _MARK.sub(lambda mark: _UNPRINTABLE.sub(" ", self._sources.get(mark[1], "")), text)


def _pieces(element: HtmlElement, is_prose: bool = True) -> Iterator[str | HtmlElement]:
    """Each element, and the prose in and after it, in the order that they are read."""
    yield element
    # A number is a figure even in backticks.
    is_code = element.tag in _CODE and not _NUMBER.fullmatch((element.text or "").strip())
    is_prose = is_prose and not is_code and element.get("class") not in _GENERATED
    gap = GAP if element.tag in APART or element.tag == BLOCK or not is_prose else ""
    yield gap + (element.text or "" if is_prose else "")
    for child in element:
        yield from _pieces(child, is_prose)
        yield child.tail or "" if is_prose else ""
    yield " " if element.tag == "br" else gap
