"""The directives that list things: a game's tables, glossary, lessons and rule coverage."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from insuto.core import Standing
from insuto.pages.blocks import Directive
from insuto.site.context import Context
from insuto.verify.directives.contents import Content
from insuto.verify.glossary.terms import Term


class Menu(NamedTuple):
    """One of a list's filters."""

    id: str
    label: str
    options: Mapping[str, str]
    """Each one's label, by its id."""


def table(directive: Directive, context: Context) -> Content:
    return {"menus": _menus(row.facets for row in context.content(directive)["chart"].rows)}


def row(directive: Directive, context: Context) -> Content:
    # A card's heading has just given its name.
    said = ("", context.page.heading_of(context.section_of(directive)))
    return {"facts": [fact for fact in context.content(directive)["facts"] if fact[1] not in said]}


def glossary(directive: Directive, context: Context) -> Content:
    own = context.game.glossary(context.language).values()
    terms = sorted(own, key=lambda each: _alphabetical(each.reading or each.term))
    return {"entries": [glossary_entry(term.id, context) for term in terms]}


def progress(directive: Directive, context: Context) -> Content:
    """The lessons are the pages of this folder that set a task."""
    folder = posixpath.dirname(context.page.name)
    lessons = []
    for page in context.site.in_order(context.language):
        tasks = [each for each in page.all(Directive) if each.kind.is_task]
        if tasks and page.name.startswith(f"{folder}/"):
            lessons.append({**vars(context.near(context.site.link(page))), "tasks": tasks})
    return {"lessons": lessons}


def glossary_entry(term: str, context: Context) -> dict[str, object]:
    """A term in the page's language, and then in the others."""
    languages = sorted(context.site.interface, key=lambda each: each != context.language)
    versions = {
        language: _without_plain_reading(version)
        for language in languages
        if (version := context.game.glossary(language).get(term))
    }
    variants = {
        variant: language
        for language, version in versions.items()
        for variant in (*version.variants, *version.avoid)
        if all(variant != each.term for each in versions.values())
    }
    definition = context.html(context.game.definition(term, context.language))
    return {"id": term, "versions": versions, "variants": variants, "definition": definition}


def coverage(directive: Directive, context: Context) -> Content:
    """Each rule with its standing, and the examples that were seen to exercise it."""
    game, say = context.game, context.ui.say
    standings = {rule.id: rule.standing for rule in game.box.ruleset.rules.values()}
    examples = {rule: game.exercised_by(rule) for rule in standings}
    links = {name: context.example_link(name) for name in set().union(*examples.values())}
    rules: list[dict[str, Any]] = []
    for rule, link in context.site.rules(context.language).items():
        standing, link = say(f"standing.{standings[rule]}"), context.near(link)
        # Those in the rule's own section were written for it, so they come first.
        place = game.rule_place(rule, context.language)
        own = [each.example for each in place.section.all(Directive)] if place else []
        names = sorted(examples[rule], key=lambda name: name not in own)
        rules.append(
            {
                "id": rule,
                "link": link,
                "badge": "" if standings[rule] is Standing.PUBLISHED else standing,
                "facets": {say("coverage.standing"): [standing]},
                "examples": [links[name] for name in names],
            }
        )
    facts = [
        (say("coverage.rules"), len(standings)),
        (say("coverage.exercised"), sum(map(bool, examples.values()))),
        (say("standing.unconfirmed"), list(standings.values()).count(Standing.UNCONFIRMED)),
        (say("coverage.examples"), len(game.examples)),
    ]
    return {"rules": rules, "facts": facts, "menus": _menus(rule["facets"] for rule in rules)}


def _menus(rows: Iterable[Mapping[str, Sequence[str]]]) -> list[Menu]:
    """With the options of all the rows. A table's labels serve as its ids."""
    found: dict[str, dict[str, str]] = {}
    for facets in rows:
        for facet, labels in facets.items():
            found.setdefault(facet, {}).update({label: label for label in labels})
    return [Menu(facet, facet, numbers_first(options)) for facet, options in found.items()]


def numbers_first(options: Mapping[str, str]) -> dict[str, str]:
    """As they are given, except that numbers come first and in their order."""
    ids = sorted(options, key=lambda each: int(each) if each.isdecimal() else float("inf"))
    return {each: options[each] for each in ids}


def _without_plain_reading(term: Term) -> Term:
    """A term that is all kana needs no reading beside it."""
    is_plain = _alphabetical(term.reading) == _alphabetical(term.term)
    return replace(term, reading="") if is_plain else term


def _alphabetical(word: str) -> str:
    """As a dictionary files it: katakana as hiragana, and with no case or punctuation."""
    letters = re.sub(r"\W", "", word.casefold())
    return re.sub("[ァ-ヶ]", lambda kana: chr(ord(kana[0]) - 0x60), letters)
