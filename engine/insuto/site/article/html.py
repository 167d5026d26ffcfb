"""A page's article: its checked tree, with all that the site adds."""

import re
from collections.abc import Callable

from lxml.html import HtmlElement

from insuto.pages.blocks import Directive, Fence
from insuto.pages.tree import BLOCK, signposts
from insuto.site.article import checklists, errata, headings, originals
from insuto.site.context import Context, inner_html

Show = Callable[[Directive | Fence, Context], str]

_BLOCK = re.compile(rf'<{BLOCK} line="(\d+)"></{BLOCK}>')
_ANCHORED = re.compile(
    r'<a\s(?![^<>]*(?:headerlink|insuto-cite|insuto-card__))[^<>]*?href="(?P<url>[^"#]*#[^"]+)"'
)


def article_tree(context: Context) -> HtmlElement:
    """As the page and the printed rulebook both have it."""
    tree = context.copy(context.page.rendered.tree)
    for each in list(signposts(tree)):
        each.set("class", "insuto-signpost")
    checklists.label_checkboxes(tree)
    originals.announce(tree, context)
    headings.finish(tree, context)
    errata.mark_changed_rules(tree, context)
    return tree


def article_html(tree: HtmlElement, context: Context, show: Show) -> str:
    """`show` gives the HTML of a directive or a fence."""
    blocks = {
        str(each.line): each for each in context.page.blocks if isinstance(each, Directive | Fence)
    }
    html = _BLOCK.sub(
        lambda at: show(blocks[at[1]], context) if at[1] in blocks else "", str(inner_html(tree))
    )
    return _ANCHORED.sub(lambda link: link[0] + _citation(link["url"], context), html)


def _citation(url: str, context: Context) -> str:
    """Marks a link to a rule with the rule's number, for a preview and for paper."""
    path, _, rule = url.partition("#")
    place = context.site.game and context.site.game.rule_place(rule, context.language)
    if place and (url == context.rule_link(rule).url if path else place.page is context.page):
        return f' data-cites="{context.site.outline.number(place.page.name, rule)}"'
    return ""
