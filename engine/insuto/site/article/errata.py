"""`@errata`: what has changed since an edition, and the mark on each rule that it lists."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from insuto.pages.blocks import Directive
from insuto.pages.page import Page
from insuto.pages.tree import HEADINGS, make
from insuto.site.context import Context
from insuto.verify.directives.contents import Content
from insuto.verify.editions.changes import Change, Wording
from insuto.verify.editions.edition import CITED


def listing(directive: Directive, context: Context) -> Content:
    return {"entries": [_entry(each, directive, context) for each in _shown(directive, context)]}


def mark_changed_rules(tree: HtmlElement, context: Context) -> None:
    """Each is marked once, for the first list that has it."""
    rules = {each.id for each in context.page.sections if each.is_rule}
    if not (rules and context.link_to("errata")):
        return
    headings = {each.get("id"): each for each in tree.iter(*HEADINGS) if each.get("id") in rules}
    for page in context.site.in_order(context.language):
        for directive in (each for each in page.all(Directive) if each.name == "errata"):
            for change in (each for each in _shown(directive, context) if each.rule in headings):
                headings.pop(change.rule).addnext(_mark(change, directive, page, context))


def _mark(change: Change, directive: Directive, page: Page, context: Context) -> HtmlElement:
    badge = make("span", context.ui.say(f"errata.{change.kind}"), class_="insuto-badge")
    badge.tail = " "
    url = f"{context.relative(context.site.link(page).url)}#{_id(directive, change)}"
    title = page.heading_of(page.section_at(directive.line)) or page.title
    mark = make("p", class_="insuto-standing insuto-revised")
    mark.extend([badge, make("a", title, href=url)])
    return mark


def _shown(directive: Directive, context: Context) -> Iterator[Change]:
    """What was reworded only in another language is no news in this one."""
    for change in context.content(directive)["changes"]:
        if change.kind != "reworded" or _language(change, context) in change.wording:
            yield change


def _language(change: Change, context: Context) -> str:
    """The reader's, unless the rule is not translated into it."""
    return context.language if context.language in change.titles else next(iter(change.titles))


def _entry(change: Change, directive: Directive, context: Context) -> Content:
    def readable(sentences: list[str]) -> list[str]:
        cite = context.site.outline.citation
        return [CITED.sub(lambda link: cite(context.language, link[1]), each) for each in sentences]

    language = _language(change, context)
    before, after = change.wording.get(language, Wording([], []))
    return {
        "id": _id(directive, change),
        "kind": change.kind,
        "language": language,
        "title": change.titles[language],
        "link": None if change.kind == "removed" else context.rule_link(change.rule),
        "before": readable(before),
        "after": readable(after),
        "examples": [context.example_link(each) for each in change.examples],
    }


def _id(directive: Directive, change: Change) -> str:
    return f"errata-{directive.arguments[0]}-{change.rule}"
