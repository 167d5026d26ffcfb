"""Markdown as a reader sees it: its words, and where its links lead."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from insuto.site.material import converter
from insuto.verify import unbound

_MARKDOWN = converter()
_MARKUP = re.compile(r"[*_`\[<&\\{|]|^\s*(?:[-+>:!?=]|\d+\.)", re.MULTILINE)
_LINK = re.compile(r'(?s)<a href="([^"]*)"[^<>]*>(.*?)</a>')
_LISTING = re.compile(
    r"""(?sx) <table>.*?</table>
    | <p><strong>[^<>]*</strong></p>\s*<ul>(?:\s*<li><a\ [^<>]*>[^<>]*</a></li>)+\s*</ul>"""
)
_BLOCK_END = re.compile(r"</(?:p|li|dt|dd|td|th|label|summary)>")


@dataclass(frozen=True)
class Passage:
    text: str
    """Its sentences, and then on a second line its tables and lists of links, if it has any."""
    links: tuple[tuple[str, str], ...]
    """Each link's target as it is written, and its words."""


def read(markdown: str, spaces_words: bool) -> Passage:
    html = unbound(markdown)
    if _MARKUP.search(html):
        html = _MARKDOWN.reset().convert(html)
    html = html.replace("\n", " " if spaces_words else "")
    lines = (_LISTING.sub(" ", html), " ".join(_LISTING.findall(html)))
    links = ((target, _words(words)) for target, words in _LINK.findall(html))
    return Passage("\n".join(filter(None, map(_words, lines))), tuple(links))


def _words(html: str) -> str:
    return Markup(_BLOCK_END.sub(" ", html)).striptags()
