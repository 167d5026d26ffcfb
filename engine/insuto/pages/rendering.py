"""A page's blocks, converted: one tree for the running text, and one for each caption."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from lxml.html import HtmlElement

from insuto.pages.blocks import Block, Heading, Prose, Section, prose_of
from insuto.pages.conversion import Conversion, Converter
from insuto.pages.faults import Malformed
from insuto.pages.lines import Source
from insuto.pages.source import Line
from insuto.pages.text import Text
from insuto.pages.tree import BLOCK, HEADINGS, make


@dataclass(eq=False)
class RenderedPage:
    tree: HtmlElement = field(default_factory=lambda: make("body"))
    """Each directive and fence has an empty `BLOCK` element in it, which names its line."""
    texts: dict[Section | Prose, Text] = field(default_factory=dict)
    """Each section's running text, and each caption."""
    headings: dict[int, HtmlElement] = field(default_factory=dict)
    """By the line of each."""
    references: dict[str, Any] = field(default_factory=dict)
    """What its `[label]: target` lines define."""


def render_page(
    lines: Sequence[Line], sections: Sequence[Section], converter: Converter
) -> RenderedPage:
    page = RenderedPage()
    conversion = Conversion(converter, page.references)
    blocks = [block for section in sections for block in section.blocks]
    running = [each for b in blocks if isinstance(b, Prose | Heading) for each in prose_of(b)]
    written = Source(running)
    page.texts.update({section: Text(written, section.line) for section in sections})
    try:
        page.tree = conversion.convert(
            "".join(_marked(blocks, [line.text for line in lines], conversion))
        )
    except Malformed as error:
        page.texts[sections[0]].problem = str(error)
    _settle_blocks(page, {block.line for block in blocks if isinstance(block, Heading)})
    later = {page.headings[s.line]: page.texts[s] for s in sections if s.line in page.headings}
    if sections:
        conversion.read(page.tree, page.texts[sections[0]], later)
    for prose in (each for section in sections for each in section.captions()):
        page.texts[prose] = render_caption(prose, converter, page.references)
    return page


def render_caption(prose: Prose, converter: Converter, references: dict[str, Any]) -> Text:
    conversion, text = Conversion(converter, dict(references)), Text(Source([prose]), prose.line)
    tree = make("body")
    # A caption that starts as `1. Set-up` does is no list.
    source = re.sub(r"^(\d+)\. (?!.*\n\d+\. )", r"\1\\. ", conversion.mark_bindings(prose))
    try:
        tree = conversion.convert(source) if source else tree
    except Malformed as error:
        text.problem = str(error)
    conversion.read(tree, text, {})
    return text


def _marked(blocks: Sequence[Block], lines: list[str], conversion: Conversion) -> Iterator[str]:
    for above, block in zip([None, *blocks], blocks, strict=False):
        yield "\n" if _splits_a_table(above, block, lines) else "\n\n"
        if isinstance(block, Prose):
            yield conversion.mark_bindings(block)
        elif isinstance(block, Heading):
            title = conversion.mark_bindings(block.title) + conversion.mark_block(block.line)
            yield f"{'#' * block.level} {title} {{{block.attributes}}}".removesuffix(" {}")
        else:
            yield " " * block.indent + conversion.mark_block(block.line)


def _splits_a_table(above: Block | None, below: Block, lines: list[str]) -> bool:
    """Whether nothing but a comment stood between two rows."""
    if not (isinstance(above, Prose) and isinstance(below, Prose)):
        return False
    last = above.line_at(len(above.text))
    is_unbroken = bool(lines[last] and lines[below.line - 2])
    return is_unbroken and "|" in lines[last - 1] and "|" in lines[below.line - 1]


def _settle_blocks(page: RenderedPage, headings: set[int]) -> None:
    """Note which heading is which, and take each other block out of its paragraph."""
    for mark in list(page.tree.iter(BLOCK)):
        line, parent = int(mark.get("line", 0)), mark.getparent()
        assert parent is not None, "the root is no mark"
        if line in headings:
            if parent.tag in HEADINGS:
                page.headings[line] = parent
            mark.drop_tree()
        elif parent.tag == "p" and len(parent) == 1 and not (parent.text or mark.tail):
            parent.drop_tag()
