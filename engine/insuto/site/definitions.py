"""The definitions that a page carries, so that its terms open with no signal."""

from insuto.site.context import Context
from insuto.site.listings import glossary_entry
from insuto.site.terms import MARKED


def definitions(context: Context, html: str) -> str:
    """Those of the terms that are marked in a page's HTML."""
    if not (marked := sorted(set(MARKED.findall(html)))):
        return ""
    glossary = context.site.page_with(context.game.id, context.language, "glossary")
    return context.render(
        "definitions.html",
        entries=[glossary_entry(term, context) for term in marked],
        glossary=context.near(context.site.link(glossary)) if glossary else None,
    )
