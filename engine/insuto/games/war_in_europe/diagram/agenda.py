"""The declarations that may be made and the checks that are due, to be tapped."""

from insuto.core import Words, say
from insuto.games.war_in_europe.diagram.parts import by_title, chip, fold, row, title
from insuto.games.war_in_europe.rules.agenda import BUSINESS, Agenda, ChooseTarget, numbers
from insuto.games.war_in_europe.state import State

_FEW = 5
"""More countries than this are not listed beside a check, nor offered unless they qualify."""


def agenda(state: State, words: Words) -> str:
    decision = state.decision
    if isinstance(decision, Agenda):
        return _matters(state, decision, words)
    if isinstance(decision, ChooseTarget):
        return _targets(state, decision, words)
    return ""


def _targets(state: State, decision: ChooseTarget, words: Words) -> str:
    targets = by_title(words, BUSINESS[decision.matter].targets(state))
    barred = [t for t in targets if len(targets) > _FEW and decision.objection(state, t)]
    offered = (chip(t, title(words, t)) for t in targets if t not in barred)
    return row(offered, title(words, decision.matter)) + _not_now(barred, words)


def _not_now(choices: list[str], words: Words) -> str:
    """Folded away, but there to be tapped by whoever wonders why not."""
    chips = row(chip(name, title(words, name)) for name in choices)
    return fold(say(words, "not-now"), chips) if choices else ""


def _matters(state: State, decision: Agenda, words: Words) -> str:
    listed = numbers(str(state.step), state.phasing)
    lines = "".join(
        f'<div class="we-matter" data-choice="{name}"><i class="insuto-sign">{number}</i>'
        f"<span><b>{title(words, name)}</b> <small>{_due(state, decision, name, words)}</small>"
        "</span></div>"
        for name, number in listed.items()
    )
    others = [name for name in decision.choices(state) if name in BUSINESS and name not in listed]
    return f'<div class="we-agenda">{lines}{_not_now(others, words)}</div>'


def _due(state: State, decision: Agenda, name: str, words: Words) -> str:
    matter = BUSINESS[name]
    due = tuple(t for t in matter.targets(state) if not matter.objection(state, decision.side, t))
    if not due:
        return say(words, "nobody")
    if decision.objection(state, name):
        return say(words, "passed")
    return say(words, "for", targets=due) if len(due) <= _FEW else say(words, "for-many")
