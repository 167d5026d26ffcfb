"""The ruling on the last move that a player tried."""

from dataclasses import dataclass
from typing import Any

from insuto.browser.story import Sentence, narrate, recount
from insuto.core import CHANCE, BaseState, Box, Choice, Event, Table, Words

__all__ = ["Verdict", "latest", "rule_allowing", "verdict_on"]


@dataclass(frozen=True)
class Verdict:
    choice: Choice
    move: str
    allowed: bool
    why: str
    """The refusal, or else the first thing that came of the move, if anything did."""
    rule: str
    standing: str


def verdict_on(table: Table[Any], box: Box[Any], words: Words) -> Verdict | None:
    choice: Choice | None
    if table.first_refused:
        state, choice = table.state, table.first_refused[-1]
        told = narrate([table.refusals[0][1]], words)
    else:
        state, choice, events = latest(table)
        if choice is None:
            return None
        told = recount(events, box, words)
    why = told[0] if told else Sentence("", rule_allowing(box, state, choice))
    standing = box.ruleset.rules[why.rule].standing if why.rule else ""
    move, allowed = words.choice(state, choice), not table.first_refused
    return Verdict(choice, move, allowed, why.text, why.rule, standing)


def latest(table: Table[Any]) -> tuple[Any, Choice | None, list[Event]]:
    """The state before a player's last choice, that choice, and all that has happened since.

    If no player has chosen yet, it is the position as it was written.
    """
    moves = table.moves
    last = max((n for n, move in enumerate(moves) if move.actor != CHANCE), default=None)
    events = [event for move in moves[last:] for event in move.events]
    if last is None:
        return table.position, None, [*table.opening, *events]
    return moves[last - 1].state if last else table.start, moves[last].choice, events


def rule_allowing(box: Box[Any], state: BaseState, choice: Choice) -> str:
    """For a move that tells nothing: the rule that the box names, or the only one in question."""
    decision = state.decision
    assert decision, "a choice was made here"
    kind = str(choice).partition(":")[0]
    for key in (f"{decision.prompt} {kind}", decision.prompt):
        if rule := box.quiet_moves.get(key):
            return rule if isinstance(rule, str) else rule(decision, choice)
    refusals = (decision.objection(state, each) for each in decision.choices(state))
    cited = {each.rule for each in refusals if each}
    return cited.pop() if len(cited) == 1 else ""
