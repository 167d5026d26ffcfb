"""Insuto's syntax for Python-Markdown: bound figures, links, numbered rules and rendered blocks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from insuto.site.compact import unpack
from insuto.site.headings import Numbers, Permalinks, Phrases
from insuto.site.terms import Finder, Terms
from insuto.site.typography import JoinLines, underscore_emphasis
from insuto.verify import BINDING

Resolver = Callable[[str], str]
LINK = re.compile(r"""(?P<tag><(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)=["'])(?P<target>[^"'<>]*)""")
TASK = re.compile(r'(?s)(<li class="task-list-item">\s*(?:<p>)?)(<input.*?)(?=</li>|</p>|<[uo]l)')
ANCHORED = re.compile(r'<a\s(?![^<>]*headerlink)[^<>]*?href="(?P<url>[^"#]*#[^"]+)"')


class ProseExtension(Extension):
    """What any sentence may hold. `resolve` gives the URL for a link's target."""

    def __init__(self, resolve: Resolver, spaces_words: bool) -> None:
        super().__init__()
        self._resolve = resolve
        self._spaces_words = spaces_words

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After code spans and escapes, and before links, whose text may hold a figure.
        md.inlinePatterns.register(_Figure(BINDING.pattern), "insuto-figure", 175)
        md.postprocessors.register(_Links(self._resolve), "insuto-links", 5)
        if not self._spaces_words:
            md.treeprocessors.register(JoinLines(md), "insuto-join-lines", 7)
            for rank, emphasis in enumerate(underscore_emphasis()):
                md.inlinePatterns.register(emphasis, f"insuto-{emphasis.tag}", 45 - rank)


@dataclass(frozen=True)
class Sheet:
    """A page that is ready for Markdown."""

    markdown: str
    blocks: Mapping[str, bytes]
    """The packed HTML of each directive and fence, by the line that stands for it."""
    numbers: Mapping[str, str]
    """By the id of the heading that shows it."""
    permalink: str
    """What the link beside a heading is called."""
    prose: ProseExtension
    language: str
    former_ids: Mapping[str, tuple[str, ...]]
    """By the heading's present id."""
    rule_number: Callable[[str], str | None]
    """Of the rule that a URL leads to, if it leads to one. Empty if the rule has no number."""
    find_terms: Finder | None


class PageExtension(Extension):
    """Renders the page whose `sheet` it holds. Without one it does nothing."""

    sheet: Sheet | None = None

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        if (sheet := self.sheet) is None:
            return
        sheet.prose.extendMarkdown(md)
        md.preprocessors.register(_Blocks(md, sheet), "insuto-blocks", 27)
        # The table of contents is made at 5: it takes in the numbers, and none of the rest.
        md.treeprocessors.register(Numbers(sheet.numbers), "insuto-numbers", 6)
        md.treeprocessors.register(_Signposts(), "insuto-signposts", -7)
        if sheet.find_terms:
            md.treeprocessors.register(Terms(sheet.find_terms), "insuto-terms", -8)
        md.treeprocessors.register(Phrases(sheet.language), "insuto-phrases", -9)
        permalinks = Permalinks(sheet.permalink, sheet.former_ids)
        md.treeprocessors.register(permalinks, "insuto-permalinks", -10)
        md.postprocessors.register(_Checklists(), "insuto-checklists", 4)
        md.postprocessors.register(_Citations(sheet), "insuto-citations", 3)


def resolve_links(html: str, resolve: Resolver) -> str:
    return LINK.sub(lambda link: link["tag"] + resolve(link["target"]), html)


class _Figure(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        return m["text"], m.start(), m.end()


class _Links(Postprocessor):
    """Works on the finished HTML, so that links written in HTML are resolved too."""

    def __init__(self, resolve: Resolver) -> None:
        super().__init__()
        self._resolve = resolve

    def run(self, text: str) -> str:
        return resolve_links(text, self._resolve)


class _Citations(Postprocessor):
    """Marks each link to a rule with the rule's number, for a preview and for paper."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._number = sheet.rule_number

    def run(self, text: str) -> str:
        return ANCHORED.sub(self._marked, text)

    def _marked(self, link: re.Match[str]) -> str:
        number = self._number(link["url"])
        return link[0] if number is None else f'{link[0]} data-cites="{number}"'


class _Checklists(Postprocessor):
    """Makes an item's text the label of its box, for a finger and for a screen reader."""

    def run(self, text: str) -> str:
        return TASK.sub(r"\1<label>\2</label>", text)


class _Blocks(Preprocessor):
    def __init__(self, md: Markdown, sheet: Sheet) -> None:
        super().__init__(md)
        self._blocks = sheet.blocks

    def run(self, lines: list[str]) -> list[str]:
        return [self._stashed(line) if line.strip() in self._blocks else line for line in lines]

    def _stashed(self, line: str) -> str:
        html = unpack(self._blocks[line.strip()])
        return line.replace(line.strip(), self.md.htmlStash.store(html))


class _Signposts(Treeprocessor):
    """Marks a bold line and the list of nothing but links under it, which are no use on paper."""

    def run(self, root: Element) -> None:
        for label, items in pairwise(root):
            is_list = items.tag == "ul" and all(_holds_only(item, "a") for item in items)
            if is_list and label.tag == "p" and _holds_only(label, "strong"):
                label.set("class", "insuto-signpost")
                items.set("class", "insuto-signpost")


def _holds_only(element: Element, tag: str) -> bool:
    only = [child for child in element if child.tag == tag and not (child.tail or "").strip()]
    return len(only) == len(element) == 1 and not (element.text or "").strip()
