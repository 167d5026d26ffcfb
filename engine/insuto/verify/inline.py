"""The syntax inside a sentence: bindings, links, and what a reader sees of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from insuto.verify.page import Prose

BINDING = re.compile(r"\[(?<!\\\[)(?P<text>[^\[\]]+)\]\{(?P<target>[^{}\s]*)\}")
NOT_A_RULE = "-"
GAP = "\0"
"""Stands in for markup, so that every character of the text around it keeps its offset."""

_CODE = re.compile(r"(?<![\\`])(`+)(?!`)((?:[^\n]|\n(?!\n))+?)(?<!`)\1(?!`)")
_COMMENT = re.compile(r"<!--(?:[^\n]|\n(?!\n))*?-->")
_DESTINATION = re.compile(
    r"""\](?<!\\\])\(\s*(?:<(?P<bracketed>[^<>\n]*)>|(?P<bare>(?:[^()\n]|\([^()\n]*\))*?))"""
    r"""(?:\s+(?P<title>"[^"]*"|'[^']*'))?\s*\)"""
)
_DEFINITION = re.compile(r"^ {0,3}\[(?!\^)(?P<label>[^\[\]]+)\]: *<?(?P<target>[^\s<>]+)>?", re.M)
_REFERENCE = re.compile(r"\[(?<!\\\[)(?!\^)([^\[\]]*)\]\[(?!\^)(?P<label>[^\[\]]*)\](?![({])")
_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9-]*(?:\s[^<>]*)?/?>")
_HTML_LINK = re.compile(r"""\s(?:href|src)=["']([^"']*)["']""")
_READ_ATTRIBUTE = re.compile(r"""\s(?:alt|title|aria-label)=["']([^"']*)["']""")
_ATTRIBUTES = re.compile(r"\{:? *(?:[#.][A-Za-z_]|[\w-]+=)[^{}\n]*\}")
_ANCHOR = re.compile(r"""(?:\{:?(?:[^{}\n]* )?#|<[A-Za-z][^<>]*\s(?:id|name)=["'])([\w.-]+)""")
_UNSEEN = re.compile(
    r"""
      <?https?://[!-~]+ | <[^<>\s]+@[^<>\s]+>      # addresses
    | \[\^[^\]\s]+\] | &\w+;                       # footnote marks and entities
    | :(?:material|octicons|fontawesome|simple)-[\w-]+:
    | ^[ >]*(?:[-*+][ ]+)?\d+\.(?=[ ])             # the number of a list item
    | ^[ >]*(?:!!!|\?\?\?\+?)[ ]*[\w -]*           # the kind of an admonition
    """,
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Binding:
    """`[text]{target}`."""

    text: str
    target: str
    """With `:name` spelt out as `example:name` inside a directive that shows an example."""
    line: int


@dataclass(frozen=True)
class Link:
    target: str
    """As written: `rule:ID`, `example:NAME`, a relative path or an address."""
    line: int


def bindings(prose: Prose) -> Iterator[Binding]:
    for match in BINDING.finditer(live(prose.text)):
        target = match["target"]
        if target.startswith(":") and prose.example:
            target = prose.example + target
        text = prose.text[match.start("text") : match.end("text")]
        yield Binding(text, target, prose.line_at(match.start()))


def links(prose: Prose) -> Iterator[Link]:
    """The targets of links and images, in Markdown or in HTML."""
    text = live(prose.text)
    for match in _DESTINATION.finditer(text):
        yield Link(match["bracketed"] or match["bare"] or "", prose.line_at(match.start()))
    for match in _DEFINITION.finditer(text):
        yield Link(match["target"], prose.line_at(match.start()))
    for tag in _TAG.finditer(text):
        yield from (Link(each, prose.line_at(tag.start())) for each in _HTML_LINK.findall(tag[0]))


def references(prose: Prose) -> Iterator[Link]:
    """The labels that `[text][label]` links use, in lower case."""
    for match in _REFERENCE.finditer(live(prose.text)):
        yield Link((match["label"] or match[1]).lower(), prose.line_at(match.start()))


def labels(prose: Prose) -> set[str]:
    """The labels that `[label]: target` lines define, in lower case."""
    return {match["label"].lower() for match in _DEFINITION.finditer(live(prose.text))}


def anchors(prose: Prose) -> list[str]:
    """The ids given to things other than headings."""
    return _ANCHOR.findall(live(prose.text))


def code_spans(prose: Prose) -> Iterator[re.Match[str]]:
    """Inline code. Group 2 is the code itself."""
    return _CODE.finditer(prose.text)


def unbound(text: str) -> str:
    """The text with each binding replaced by its words, for a title or a search index."""
    return BINDING.sub(r"\g<text>", text)


@lru_cache(maxsize=4096)
def live(text: str) -> str:
    """The text with gaps for inline code and comments, in which no syntax counts."""
    return _COMMENT.sub(gap, _CODE.sub(gap, text))


@lru_cache(maxsize=4096)
def visible(text: str) -> str:
    """The text with gaps for all but the words that a reader sees and the bindings."""
    text = _DESTINATION.sub(lambda match: _gap_around(match, "title"), live(text))
    text = _DEFINITION.sub(gap, text)
    text = _REFERENCE.sub(lambda match: _gap_around(match, 1), text)
    text = _TAG.sub(_tag_gap, text)
    return _UNSEEN.sub(gap, _ATTRIBUTES.sub(gap, text))


def gap(match: re.Match[str]) -> str:
    return GAP * len(match[0])


def _gap_around(match: re.Match[str], group: int | str) -> str:
    if not match[group]:
        return gap(match)
    before, after = match.start(group) - match.start(), match.end() - match.end(group)
    return GAP * before + match[group] + GAP * after


def _tag_gap(tag: re.Match[str]) -> str:
    kept = list(gap(tag))
    for attribute in _READ_ATTRIBUTE.finditer(tag[0]):
        kept[attribute.start(1) : attribute.end(1)] = attribute[1]
    return "".join(kept)
