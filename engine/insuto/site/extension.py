"""Insuto's syntax for Python-Markdown: bound figures, links, numbered rules and rendered blocks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from insuto.site.typography import JoinLines, underscore_emphasis
from insuto.verify import BINDING

Resolver = Callable[[str], str]
LINK = re.compile(r"""(?P<tag><(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)=["'])(?P<target>[^"'<>]*)""")
TASK = re.compile(r'(?s)(<li class="task-list-item">\s*(?:<p>)?)(<input.*?)(?=</li>|</p>|<[uo]l)')
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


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
    blocks: Mapping[str, str]
    """The HTML of each directive and fence, by the line that stands for it in `markdown`."""
    numbers: Mapping[str, str]
    """By the id of the heading that shows it."""
    permalink: str
    """What the link beside a heading is called."""
    prose: ProseExtension


class PageExtension(Extension):
    """Renders the page whose `sheet` it holds. Without one it does nothing."""

    sheet: Sheet | None = None

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        if self.sheet is None:
            return
        self.sheet.prose.extendMarkdown(md)
        md.preprocessors.register(_Blocks(md, self.sheet), "insuto-blocks", 27)
        # The table of contents is made at 5: it takes in the numbers, and not the permalinks.
        md.treeprocessors.register(_Numbers(self.sheet), "insuto-numbers", 6)
        md.treeprocessors.register(_Permalinks(self.sheet), "insuto-permalinks", -10)
        md.postprocessors.register(_Checklists(), "insuto-checklists", 4)


class _Figure(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        return m["text"], m.start(), m.end()


class _Links(Postprocessor):
    """Works on the finished HTML, so that links written in HTML are resolved too."""

    def __init__(self, resolve: Resolver) -> None:
        super().__init__()
        self._resolve = resolve

    def run(self, text: str) -> str:
        return LINK.sub(lambda link: link["tag"] + self._resolve(link["target"]), text)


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
        return line.replace(line.strip(), self.md.htmlStash.store(self._blocks[line.strip()]))


class _Headings(Treeprocessor):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet

    def run(self, root: Element) -> None:
        for heading in [each for each in root.iterfind(".//*[@id]") if each.tag in HEADINGS]:
            self.adorn(heading, heading.attrib["id"])

    def adorn(self, heading: Element, anchor: str) -> None:
        raise NotImplementedError


class _Numbers(_Headings):
    def adorn(self, heading: Element, anchor: str) -> None:
        if number := self.sheet.numbers.get(anchor):
            label = Element("span", {"class": "insuto-number"})
            label.text, label.tail, heading.text = number, f" {heading.text or ''}", None
            heading.insert(0, label)


class _Permalinks(_Headings):
    def adorn(self, heading: Element, anchor: str) -> None:
        if heading.find("a[@class='headerlink']") is None:
            link = {"class": "headerlink", "href": f"#{anchor}", "title": self.sheet.permalink}
            SubElement(heading, "a", link).text = "#"
