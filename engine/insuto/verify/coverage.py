"""Measures how much of a game is checked, from its examples as they run."""

from dataclasses import dataclass

from insuto.core import Standing
from insuto.verify import inline
from insuto.verify.faults import Fault
from insuto.verify.game import Game
from insuto.verify.page import Fence, Prose
from insuto.verify.project import Project
from insuto.verify.selection import Selection


@dataclass(frozen=True)
class Coverage:
    """Figures and exemptions are counted wherever they are written, in every language."""

    rules: int
    exercised: int
    unconfirmed: int
    examples: int
    figures: int
    exempt: int
    """Not-a-rule marks, and blocks that are not run."""
    unexercised: tuple[str, ...]


def measure(project: Project) -> tuple[dict[str, Coverage], list[Fault]]:
    """Each game's coverage, and the faults that kept any game or example from being measured."""
    chosen = Selection(project, ())
    measured = {name: _measure(game) for name, game in chosen.games.items()}
    runs = [run for game in chosen.games.values() for run in game.runs.values()]
    return measured, sorted([*chosen.unloaded, *(fault for run in runs for fault in run.faults)])


def _measure(game: Game) -> Coverage:
    rules = game.box.ruleset.rules
    cited = {rule for name in game.examples for rule in game.run(name).cited}
    prose = [each for page in game.pages for each in page.prose()]
    prose += [Prose(t.definition, 1) for code in game.words for t in game.glossary(code).values()]
    targets = [binding.target for each in prose for binding in inline.bindings(each)]
    marks = targets.count(inline.NOT_A_RULE)
    return Coverage(
        rules=len(rules),
        exercised=len(cited & rules.keys()),
        unconfirmed=sum(rule.standing == Standing.UNCONFIRMED for rule in rules.values()),
        examples=len(game.examples),
        figures=len(targets) - marks,
        exempt=marks + sum(not fence.is_run for page in game.pages for fence in page.all(Fence)),
        unexercised=tuple(rule for rule in rules if rule not in cited),
    )
