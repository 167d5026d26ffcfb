"""Reads a Mermaid flowchart for the words that it shows, which are checked like any prose.

Whatever is not known to be syntax is taken for words, so that nothing shown goes unchecked.
"""

import re

from insuto.pages.blocks import BINDING_SYNTAX, Prose
from insuto.pages.faults import Malformed

_COMMENT = re.compile(r"^ *%%(?!\{).*", re.MULTILINE)
_HEADER = re.compile(r"\s*(?:flowchart|graph)\b(?: +(?:TB|TD|BT|LR|RL)\b)?")
_REFUSED = re.compile(r"%%\{|^ *click |\b(?:img|icon) *:|<(?!br\b)[a-z]+|url\(|!\[", re.I | re.M)
"""Settings, links, pictures and HTML, which could fetch from another host."""
_SPACING = re.compile(r"\s*\n\s*|#\w+;")
"""A line break, or a sign that is written by its name or number."""
_TOKEN = re.compile(
    r"""(?mx)
      (?:^|(?<=;))\ *(?:style|classDef|class|linkStyle|direction)\ [^\n;]*
    | \b(?:subgraph|accTitle|accDescr)\b :? | ^\ *end$ | :::[\w-]+
    | (?:--|==|-\.)\ + (?P<on_link>.+?) \ *(?=--|==|\.-)
    | <?[-=.~]{2,}(?:>|[ox](?=\s))?
    | (?P<node>\w+(?:-\w+)*)? (?:@|\ (?=\[))?
      (?: [\[({>|/\\]* "`?(?P<quoted>[^"]*?)`?" [\])}|/\\]*
        | [\[({>]+ [/\\]? (?P<shaped>[^\])}]*?) [/\\]? [\])}]+ )
    | \| "? (?P<piped>[^|]*?) "? \|
    | (?P<bare>(?:(?![-=.~]{2}|:::)[^\s&;|"])+)
    """
)


def labels_of(code: str, line: int) -> tuple[Prose, ...]:
    """`line` is that of the code's first line."""
    # A binding's brackets are not Mermaid's. Each blank keeps the offsets of what follows.
    text = BINDING_SYNTAX.sub(lambda binding: re.sub(".", "\1", binding[0]), code)
    text = _COMMENT.sub(lambda comment: " " * len(comment[0]), text)
    if not (header := _HEADER.match(text)):
        raise Malformed("of Mermaid's charts, only a flowchart is checked; start `flowchart TD`")
    if refused := _REFUSED.search(text):
        raise Malformed(
            f"a flowchart takes no settings, links, pictures or HTML; remove `{refused[0].strip()}`"
        )
    return tuple(
        Prose(_SPACING.sub(" ", code[start:end]).strip(), line + text.count("\n", 0, start))
        for start, end in _spans(text, header.end())
    )


def as_drawn(code: str) -> str:
    """With each binding's words in its place."""
    return BINDING_SYNTAX.sub(r"\g<text>", code)


def _spans(text: str, start: int) -> list[tuple[int, int]]:
    """A node that is given no label shows its id. Words with only spaces between run on."""
    tokens = [token for token in _TOKEN.finditer(text, start) if token.lastgroup]
    labelled = {token["node"] for token in tokens}
    spans: list[tuple[int, int]] = []
    for token in (each for each in tokens if not each["bare"] or each["bare"] not in labelled):
        start, end = token.span(token.lastgroup or 0)
        if spans and not text[spans[-1][1] : start].strip(" "):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans
