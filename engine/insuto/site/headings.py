"""What a page's headings are given: numbers, permalinks, former ids and places to break."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor

from insuto.site.tree import HEADINGS, cut
from insuto.site.typography import phrases


class _Headings(Treeprocessor):
    def run(self, root: Element) -> None:
        for heading in [each for each in root.iterfind(".//*[@id]") if each.tag in HEADINGS]:
            self.adorn(heading, heading.attrib["id"])

    def adorn(self, heading: Element, anchor: str) -> None:
        raise NotImplementedError


class Numbers(_Headings):
    def __init__(self, numbers: Mapping[str, str]) -> None:
        super().__init__()
        self._numbers = numbers

    def adorn(self, heading: Element, anchor: str) -> None:
        if number := self._numbers.get(anchor):
            label = Element("span", {"class": "insuto-number"})
            label.text, label.tail, heading.text = number, f" {heading.text or ''}", None
            heading.insert(0, label)


class Permalinks(_Headings):
    def __init__(self, title: str, former_ids: Mapping[str, tuple[str, ...]]) -> None:
        super().__init__()
        self._title = title
        self._former_ids = former_ids

    def adorn(self, heading: Element, anchor: str) -> None:
        heading.attrib.pop("was", None)
        for former in self._former_ids.get(anchor, ()):
            SubElement(heading, "span", {"class": "insuto-former", "id": former})
        if heading.find("a[@class='headerlink']") is None:
            link = {"class": "headerlink", "href": f"#{anchor}", "title": self._title}
            SubElement(heading, "a", link).text = "#"


class Phrases(_Headings):
    """Says where a line may break. Chromium can tell by itself, but Safari and Firefox cannot."""

    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language

    def adorn(self, heading: Element, anchor: str) -> None:
        heading.text, children = cut(heading.text, self._breaks(heading.text))
        for child in heading:
            child.tail, breaks = cut(child.tail, self._breaks(child.tail))
            children += [child, *breaks]
        heading[:] = children

    def _breaks(self, text: str | None) -> Iterator[tuple[int, int, Element]]:
        for at in accumulate(map(len, phrases(text or "", self._language)[:-1])):
            yield at, at, Element("wbr")
