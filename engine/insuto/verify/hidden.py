"""Refuses what Markdown would show as code, or as a heading, without the parser seeing it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from insuto.verify import inline
from insuto.verify.directives import FORMS
from insuto.verify.faults import Fault, Topic
from insuto.verify.page import Fence, Heading, Page, Prose

if TYPE_CHECKING:
    from markdown import Markdown

CONTAINERS = (
    "admonition",
    "def_list",
    "footnotes",
    "md_in_html",
    "tables",
    "pymdownx.details",
    "pymdownx.tabbed",
)
"""The site's Markdown extensions that give an indent a meaning other than code."""

_NESTING = r"[ >]*(?:(?:[-*+:]|\d+\.) +)*"
_USE_A_FENCE = "put it in a `pycon` or `python` fence"
# A quoted fence pairs up like inline code, so these are sought in the text as it is written.
_IN_SOURCE = [
    (
        rf"^{_NESTING}\u3000*(?:`{{3,}}[^`\n]*|~{{3,}}[^~\n]*)$",
        "this fence would not be run; give it a line of its own, outside any quotation",
    ),
    (r"^\s*｀｀｀", "this fence has full-width backticks; write ```"),
    (r"^[ >]*\u3000", "this line has a full-width indent; use plain spaces, or none"),
]
_CODE = [
    (r"＞＞＞", f"this is a full-width `＞＞＞`; write `>>>`, and {_USE_A_FENCE}"),
    (r">>>", f"this `>>>` would not be run; {_USE_A_FENCE}"),
    (
        r"(?i)<(?:pre|xmp|listing|textarea)\b|<(?:code|samp)\b[^>]*>(?=[^<]*\n)",
        f"code in HTML would not be run; {_USE_A_FENCE}",
    ),
    (
        r"-+8<-+|\{!.*!\}|\{%-? *include",
        "an include would not be checked; show an example with `@example NAME`",
    ),
]
_SYNTAX = [
    (
        rf"^(?!@){_NESTING}[@＠](?:{'|'.join(FORMS)})\b",
        "this directive would be shown as text; start it with a plain `@` at the left margin",
    ),
    (
        rf"^(?!#){_NESTING}#+ |(?:\A|\n\n)[^\s|].*\n(?:=+|-+)$",
        "write a heading at the left margin, as in `## The coup roll {#coup-roll}`",
    ),
    (
        r"\] [{｛](?:[A-Z]{2}|-\})|\]｛|］[{｛]|\]\{ +[A-Z]|\]\{[A-Z][^{}\s]*(?:\s|｝)",
        "this binding is mistyped; write `[text]{NAME}` with plain brackets and no spaces",
    ),
]
_REFUSED = [
    (re.compile(pattern, re.MULTILINE), is_raw, topic, message)
    for table, is_raw, topic in (
        (_IN_SOURCE, True, Topic.CODE),
        (_CODE, False, Topic.CODE),
        (_SYNTAX, False, Topic.SYNTAX),
    )
    for pattern, message in table
]


def hidden_faults(page: Page) -> Iterator[Fault]:
    for prose in page.prose():
        for pattern, is_raw, topic, message in _REFUSED:
            for match in pattern.finditer(prose.text if is_raw else inline.live(prose.text)):
                yield page.fault(prose.line_at(match.end() - 1), topic, message)
    for line in _indented_code(page):
        yield page.fault(
            line,
            Topic.CODE,
            f"this indent makes a code block that would not be run; remove it, or {_USE_A_FENCE}",
        )


def _indented_code(page: Page) -> Iterator[int]:
    """Ask Python-Markdown itself: which indents it takes for code depends on all around them."""
    lines = [""] * page.text.count("\n")
    for block in page.blocks:
        if isinstance(block, Prose):
            written = block.text.split("\n")
        elif isinstance(block, Fence):
            written = [f"{' ' * block.indent}fence at {block.line}"]
        else:
            written = ["# heading" if isinstance(block, Heading) else "directive"]
        lines[block.line - 1 : block.line - 1 + len(written)] = written
    if not any("    " in line.partition("|")[0] for line in lines):
        return
    markdown, prepared = _markdown().reset(), lines
    for preprocessor in markdown.preprocessors:
        prepared = preprocessor.run(prepared)
    at = 0
    for code in markdown.parser.parseDocument(prepared).iterfind(".//pre/code"):
        first = re.split("[&\x02\n]", (code.text or "").strip())[0]
        later = (n for n in range(at, len(lines)) if f"    {first}" in lines[n])
        at = next(later, at) + 1
        yield at


@cache
def _markdown() -> "Markdown":
    from markdown import Markdown  # only pages with an indent wait for it

    modules = [each if "." in each else f"markdown.extensions.{each}" for each in CONTAINERS]
    return Markdown(extensions=modules)
