"""The declarations that may be made and the checks that are due, to be tapped."""

from collections.abc import Container

from insuto.core import Choice
from insuto.core.drawing import Pen, bold, chip, div, fold, row, section, sign, small, span
from insuto.games.war_in_europe.rules.agenda import BUSINESS, Agenda, ChooseTarget, numbers
from insuto.games.war_in_europe.state import State

_FEW = 5
"""More countries than this are not listed beside a check, nor offered unless they qualify."""


def agenda(state: State, pen: Pen, hiding: Container[Choice]) -> str:
    decision = state.decision
    if isinstance(decision, Agenda):
        return _matters(state, decision, pen, hiding)
    if isinstance(decision, ChooseTarget):
        return _targets(state, decision, pen)
    return ""


def _targets(state: State, decision: ChooseTarget, pen: Pen) -> str:
    targets = sorted(BUSINESS[decision.matter].targets(state), key=pen.title)
    barred = [t for t in targets if len(targets) > _FEW and decision.objection(state, t)]
    offered = (chip(t, pen.title(t)) for t in targets if t not in barred)
    return section(pen.title(decision.matter), row(offered), _not_now(barred, pen))


def _not_now(choices: list[str], pen: Pen) -> str:
    """Folded away, but there to be tapped by whoever wonders why not."""
    chips = row(chip(name, pen.title(name)) for name in choices)
    return fold(pen.say("not-now"), chips)


def _matters(state: State, decision: Agenda, pen: Pen, hiding: Container[Choice]) -> str:
    listed = numbers(str(state.step), state.phasing)
    lines = (
        chip(
            name,
            sign(number),
            span("", bold(pen.title(name)), small(_due(state, decision, name, pen))),
        )
        for name, number in listed.items()
        if name not in hiding
    )
    others = [name for name in decision.choices(state) if name in BUSINESS and name not in listed]
    return div("we-agenda", lines, _not_now([e for e in others if e not in hiding], pen))


def _due(state: State, decision: Agenda, name: str, pen: Pen) -> str:
    matter = BUSINESS[name]
    due = tuple(t for t in matter.targets(state) if not matter.objection(state, decision.side, t))
    if not due:
        return pen.say("nobody")
    if decision.objection(state, name):
        return pen.say("passed")
    return pen.say("for", targets=due) if len(due) <= _FEW else pen.say("for-many")
