"""Makes pages ready for Markdown, from the very blocks that were checked."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from insuto.core import BadInput
from insuto.site import rulebook
from insuto.site.compact import pack
from insuto.site.context import Context
from insuto.site.directives import RENDERERS, fence
from insuto.site.extension import ProseExtension, Sheet
from insuto.verify import Directive, Fault, Fence, Heading, Prose, Topic, gist

STAND_IN = "\ue000{line}"
"""The line that a block's HTML will replace. It starts with a character that no author types."""
UNRESOLVED = re.compile(r"rule:|example:|[^#]*\.md(?:#|$)")
"""The link targets that are left once MkDocs has turned those it knows into URLs."""
UNPRINTED = ("exercise", "question", "progress", "calculator", "play", "replay", "rulebook")


class Drawn(NamedTuple):
    blocks: dict[str, bytes]
    """As a `Sheet` holds them."""
    faults: list[Fault]


def draw(context: Context) -> Drawn:
    """Render a page's directives and fences."""
    drawn = Drawn({}, [])
    for block in context.page.blocks:
        if isinstance(block, Directive | Fence) and not _is_left_out(block, context):
            html = _html(block, context, drawn.faults)
            drawn.blocks[STAND_IN.format(line=block.line)] = pack(html)
    return drawn


def make_sheet(context: Context, blocks: Mapping[str, bytes]) -> Sheet:
    page, site = context.page, context.site
    lines = page.text.split("\n")
    parts = []
    for block in page.blocks:
        if isinstance(block, Prose):
            parts.append(block.text)
        elif isinstance(block, Heading):
            parts.append(lines[block.line - 1])
        elif (stand_in := STAND_IN.format(line=block.line)) in blocks:
            parts.append(" " * block.indent + stand_in)
    numbers = {
        heading.id: site.layout.number(page.name, heading.id)
        or (site.layout.number(page.name) if heading.level == 1 else "")
        for heading in page.all(Heading)
    }

    def resolve(target: str) -> str:
        return context.resolve(target) if UNRESOLVED.match(target) else target

    has_terms = page.game is not None and not context.is_printed
    return Sheet(
        "\n\n".join(parts),
        blocks,
        numbers,
        permalink=context.ui.say("page.permalink"),
        prose=ProseExtension(resolve, site.spaces_words(page.language)),
        language=page.language,
        former_ids={heading.id: heading.former_ids for heading in page.all(Heading)},
        rule_number=context.rule_number,
        find_terms=site.mentions(context.game.id, page.language) if has_terms else None,
    )


def _is_left_out(block: Directive | Fence, context: Context) -> bool:
    return context.is_printed and isinstance(block, Directive) and block.name in UNPRINTED


def _html(block: Directive | Fence, context: Context, faults: list[Fault]) -> str:
    if isinstance(block, Fence):
        return str(fence(block, context))
    try:
        if block.name == "rulebook":
            # What is wrong with a chapter is reported by its own page.
            return str(rulebook.bind(context, lambda page: make_sheet(page, draw(page).blocks)))
        return str(RENDERERS[block.name](block, context))
    except Exception as error:  # A game's diagrams and tables are its author's code.
        reason = str(error) if isinstance(error, BadInput) else gist(error)
        message = f"`@{block.name}` cannot be shown: {reason}"
        faults.append(context.page.fault(block.line, Topic.ENGINE, message))
        return ""
