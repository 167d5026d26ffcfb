"""Measures how much of a game is checked, from its examples as they run."""

from dataclasses import dataclass

from insuto.core import Standing
from insuto.pages.blocks import Fence
from insuto.pages.directives import ONE_LANGUAGE, UNTRANSLATED
from insuto.pages.faults import Fault
from insuto.pages.project import Project
from insuto.pages.text import NOT_A_RULE
from insuto.verify.game import Game
from insuto.verify.links import Links
from insuto.verify.marks import marked_parts
from insuto.verify.rules import rests_on_something
from insuto.verify.selection import Selection
from insuto.verify.unchecked import Unchecked
from insuto.verify.workers import each_part


@dataclass(frozen=True)
class Coverage:
    """Figures and exemptions are counted wherever they are written, in every language."""

    rules: int
    exercised: int
    unconfirmed: int
    examples: int
    figures: int
    claims: int
    """Each is counted once, however many sentences make it."""
    exempt: int
    """Not-a-rule marks, and blocks that are not run."""
    untranslated: int
    one_language: int
    """These two are of sections, and a page that is marked counts all of its own."""
    unchecked: int
    """What an imported rulebook is still let off."""
    unexercised: tuple[str, ...]


def measure(project: Project) -> tuple[dict[str, Coverage], list[Fault]]:
    """Each game's coverage, and the faults that kept any game or example from being measured."""
    parts = dict(zip(project.games, each_part(_part, project, list(project.games)), strict=True))
    measured = {game: counts for game, (counts, _) in parts.items() if counts}
    return measured, sorted(fault for _, faults in parts.values() for fault in faults)


def _part(project: Project, part: str | None) -> tuple[Coverage | None, list[Fault]]:
    chosen = Selection(project, part)
    if (game := chosen.game) is None:
        return None, chosen.unloaded
    return _measure(game, chosen), [fault for run in game.runs.values() for fault in run.faults]


def _measure(game: Game, chosen: Selection) -> Coverage:
    rules = game.box.ruleset.rules
    cited = {rule for name in game.examples for rule in game.run(name).cited}
    sections = [(page, section) for page in game.pages for section in page.own_sections]
    texts = [text for page, section in sections for text in page.texts(section)]
    if not game.has_engine:
        links = Links(chosen.pages, game)
        cited = {each.id for page, each in sections if rests_on_something(page, each, links)}
    texts += [game.definition(term, code) for code in game.words for term in game.glossary(code)]
    targets = [binding.target for text in texts for binding in text.bindings.values()]
    marks, marked = targets.count(NOT_A_RULE), list(marked_parts(game.pages))
    return Coverage(
        rules=len(rules),
        exercised=len(cited & rules.keys()),
        unconfirmed=sum(rule.standing == Standing.UNCONFIRMED for rule in rules.values()),
        examples=len(game.examples),
        figures=len(targets) - marks,
        claims=len({claim.target for text in texts for claim in text.claims}),
        exempt=marks
        + sum(
            not (fence.is_run or fence.is_flowchart)
            for _, section in sections
            for fence in section.all(Fence)
        ),
        untranslated=sum(each.sections for each in marked if each.mark == UNTRANSLATED),
        one_language=sum(each.sections for each in marked if each.mark == ONE_LANGUAGE),
        unchecked=Unchecked(chosen.project, game.id).lines.total(),
        unexercised=tuple(rule for rule in rules if rule not in cited),
    )
