"""A directive is its template, given what the check worked out and, for a few, more of the site."""

from collections.abc import Callable

from insuto.pages.blocks import Directive, Fence
from insuto.pages.flowcharts import as_drawn
from insuto.site.article import errata
from insuto.site.context import Context
from insuto.site.directives import cards, examples, games, listings, rulebook
from insuto.site.model import main_showing
from insuto.site.runtime import mermaid
from insuto.verify.directives.contents import Content

_MORE: dict[str, Callable[[Directive, Context], Content]] = {
    "example": examples.example,
    "table": listings.table,
    "row": listings.row,
    "card": cards.card,
    "cards": cards.group,
    "finder": cards.finder,
    "glossary": listings.glossary,
    "coverage": listings.coverage,
    "errata": errata.listing,
    "progress": listings.progress,
    "games": games.cards,
    "rulebook": lambda directive, context: rulebook.chapters(context, show),
}


def show(block: Directive | Fence, context: Context) -> str:
    if isinstance(block, Fence):
        return (
            _flowchart(block, context)
            if block.is_flowchart
            else context.render("fence.html", fence=block)
        )
    if context.is_printed and not block.kind.is_printed:
        return ""
    is_main = block.example and main_showing(context.page, block.example) is block
    values = {
        "directive": block,
        "name": "".join(block.arguments[:1]),
        "anchor": f"example-{block.example}" if is_main and not context.is_printed else "",
        "caption": context.inline(block.text),
        "fields": {field.key: context.inline(field.text) for field in block.fields},
        **context.content(block),
        **(_MORE[block.name](block, context) if block.name in _MORE else {}),
    }
    return context.render(f"directives/{block.name}.html", **values)


def _flowchart(fence: Fence, context: Context) -> str:
    page = context.page
    return context.render(
        "flowchart.html",
        fence=fence,
        code=as_drawn(fence.code),
        language=(page.original_of(page.section_at(fence.line)) or page).language,
        library=context.relative(mermaid.SCRIPT),
    )
