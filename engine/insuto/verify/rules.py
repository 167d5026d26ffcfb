"""Checks that every rule has its section, and an example that bears it out."""

import re
from collections.abc import Iterator
from pathlib import Path

from insuto.core import Rule, Standing
from insuto.pages.blocks import Directive, Fence, Section
from insuto.pages.faults import Fault, Topic, suggest
from insuto.pages.page import Page
from insuto.pages.text import NOT_A_RULE
from insuto.verify.game import Game
from insuto.verify.links import Links

UNCHECKED = "unchecked"
"""The class of a rule that nothing checks, in a game with no engine."""
_BADGES = (Standing.UNCONFIRMED, Standing.HOUSE_RULE)
"""Each is stated by the directive of the same name."""
_DECLARATION = re.compile(r"""^[A-Z]\w* *(?::.*)?= *[\w.]+\(\s*["']([\w.-]+)["']""", re.MULTILINE)


def section_faults(page: Page, game: Game, links: Links) -> Iterator[Fault]:
    rules = game.box.ruleset.rules
    for section in page.sections:
        rule = rules.get(section.id)
        place = game.rule_place(section.id, page.language)
        if section.is_rule and rule is None:
            hint = suggest(section.id, rules) or "; add it to the engine, or remove `.rule`"
            yield page.fault(
                section.line, Topic.RULES, f"the engine has no rule `{section.id}`{hint}"
            )
        elif rule and place and place.section is not section:
            taken = place.page.where(place.section.line)
            again = f"the rule `{rule.id}` has its section at {taken}; give this one another id"
            yield page.fault(section.line, Topic.RULES, again)
        elif rule and not section.is_rule:
            unmarked = (
                f"`{rule.id}` is a rule's id; write `{{#{rule.id} .rule}}`, or choose another"
            )
            yield page.fault(section.line, Topic.RULES, unmarked)
        else:
            yield from _standing_faults(page, section, rule)
            unsupported = _unexercised if game.has_engine else _resting_on_nothing
            if rule and (wrong := unsupported(page, section, game, links)):
                yield page.fault(section.line, Topic.COVERAGE, wrong)


def missing_sections(game: Game) -> Iterator[Fault]:
    """Each is reported at the line of the engine that names the rule."""
    missing = {
        rule: languages
        for rule in game.box.ruleset.rules
        if (languages := [code for code in game.words if not game.rule_place(rule, code)])
    }
    if not (missing and game.is_readable):
        return
    places = _ids_in_source(game)
    for rule, languages in missing.items():
        yield Fault(
            *places.get(rule, (game.folder / "__init__.py", 1)),
            Topic.RULES,
            f"the rule `{rule}` has no section in {' or '.join(languages)}; "
            f"write one with a heading that ends `{{#{rule} .rule}}`",
        )


def _ids_in_source(game: Game) -> dict[str, tuple[Path, int]]:
    """Where each id is the first argument of a call that makes a constant, as a rule's is."""
    places: dict[str, tuple[Path, int]] = {}
    for path in sorted(game.folder.rglob("[!.]*.py")):
        text = path.read_text("utf-8", "replace")
        for match in _DECLARATION.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            places.setdefault(match[1].replace("_", "-"), (path, line))
    return places


def _standing_faults(page: Page, section: Section, rule: Rule | None) -> Iterator[Fault]:
    badges = [each for each in section.all(Directive) if each.name in _BADGES]
    for badge in badges:
        if rule is None or badge.name != rule.standing:
            truth = f"the engine has this rule as {rule.standing}" if rule else "this is no rule"
            wrong = f"`@{badge.name}` does not belong here: {truth}; for one detail, use `@doubt`"
            yield page.fault(badge.line, Topic.RULES, wrong)
    if rule and rule.standing in _BADGES and not badges:
        unsaid = f"the engine has this rule as {rule.standing}; add `@{rule.standing} The reason.`"
        yield page.fault(section.line, Topic.RULES, unsaid)


def _unexercised(page: Page, section: Section, game: Game, links: Links) -> str | None:
    names = list(examples_of(page, section, links))
    for name in names:
        # An example that is missing or has failed is a fault already.
        if name not in game.examples or game.run(name).faults or section.id in game.run(name).cited:
            return None
    for name in names:
        if any(told.rule == section.id for told in game.run(name).story()):
            return f"`{name}` asserts nothing after it cites `{section.id}`; assert the outcome"
    able = game.exercised_by(section.id)
    mend = f"show or link to one that does, such as `{able[0]}`" if able else "write one that does"
    return f"no example here cites the rule `{section.id}` as it runs; {mend}"


def _resting_on_nothing(page: Page, section: Section, game: Game, links: Links) -> str | None:
    """With no engine to cite it, a rule needs any example, or a figure."""
    is_marked = section.heading is not None and UNCHECKED in section.heading.classes
    if rests_on_something(page, section, links):
        return f"`{section.id}` is checked now; remove `.{UNCHECKED}`" if is_marked else None
    mend = f"bind a figure, show an example, or add `.{UNCHECKED}` beside `.rule`"
    return None if is_marked else f"nothing checks the rule `{section.id}`; {mend}"


def rests_on_something(page: Page, section: Section, links: Links) -> bool:
    targets = (each.target for text in page.texts(section) for each in text.bindings.values())
    is_run = any(each.is_run for each in section.all(Fence))
    return is_run or any(examples_of(page, section, links)) or bool(set(targets) - {NOT_A_RULE})


def examples_of(page: Page, section: Section, links: Links) -> Iterator[str]:
    """Those shown or linked to, directly or by a link to a case that shows them."""
    showing = [section]
    for link in (link for text in page.texts(section) for link in text.links()):
        if link.target.startswith("example:"):
            yield link.target.removeprefix("example:")
        elif place := links.place(link, page):
            showing.append(place.section)
    for each in showing:
        yield from filter(None, (directive.example for directive in each.all(Directive)))
