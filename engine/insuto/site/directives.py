"""What each directive looks like on the page."""

import re
from collections.abc import Callable
from functools import cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from insuto.browser.story import tell_all
from insuto.site import listings, live, shelf
from insuto.site.context import Context
from insuto.site.model import anchor_of
from insuto.verify import Directive, Fence

PLAIN_TOKEN = re.compile(r'<span class="[nopw]">([^<]*)</span>')
"""Names, operators, punctuation and spaces are most of any code, and need no colour."""


def example(directive: Directive, context: Context) -> str:
    name = directive.arguments[0]
    run = context.run(name)
    return context.render(
        "example.html",
        name=name,
        anchor=_anchor(directive, context),
        group=f"tabs-{directive.line}",
        caption=context.inline(directive.text.text),
        subject=context.section_of(directive).id,
        scenes=tell_all(run.trace, context.box, context.words),
        code=highlighted(run.source, "pycon"),
    )


def diagram(directive: Directive, context: Context) -> str:
    scenes = tell_all(context.run(directive.arguments[0]).trace, context.box, context.words)
    return context.render(
        "figure.html",
        anchor=_anchor(directive, context),
        drawings=[scene.diagram for scene in scenes],
        caption=context.inline(directive.text.text),
    )


def _anchor(directive: Directive, context: Context) -> str:
    return "" if context.is_printed else anchor_of(context.page, directive)


def picture(directive: Directive, context: Context) -> str:
    return context.render(
        "figure.html",
        anchor="",
        drawings=[context.box.pictures[directive.arguments[0]](context.words)],
        caption=context.inline(directive.text.text),
    )


def standing(directive: Directive, context: Context) -> str:
    reason = context.inline(directive.text.text)
    return context.render("standing.html", standing=directive.name, reason=reason)


def fence(block: Fence, context: Context) -> str:
    return context.render(
        "fence.html",
        is_run=block.is_run,
        title=context.inline(block.title.text) if block.title else "",
        code=highlighted(block.code, block.language),
    )


@cache
def highlighted(code: str, language: str) -> Markup:
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = TextLexer(stripnl=False)
    return Markup(PLAIN_TOKEN.sub(r"\1", highlight(code, lexer, HtmlFormatter(wrapcode=True))))


RENDERERS: dict[str, Callable[[Directive, Context], str]] = {
    "example": example,
    "diagram": diagram,
    "picture": picture,
    "unconfirmed": standing,
    "house-rule": standing,
    "doubt": standing,
    "table": listings.table,
    "row": listings.row,
    "glossary": listings.glossary,
    "coverage": listings.coverage,
    "games": shelf.games,
    "exercise": live.exercise,
    "question": live.question,
    "progress": live.progress,
    "calculator": live.calculator,
    "play": live.play,
    "replay": live.replay,
}
