"""Where the engine cannot be sure, the log is believed. None of this moves a track."""

from dataclasses import replace

from insuto.core import Event, Refusal
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.tally import Tally
from insuto.games.twilight_struggle.rules.card_play import IDLE_EVENTS, UseCard
from insuto.games.twilight_struggle.rules.deck import RESHUFFLE
from insuto.games.twilight_struggle.state import State

NEARLY_EMPTY = 3
"""Cards can leave a hand unlogged, so the real draw pile may be this much shorter than ours."""
_DRAWS = ("hand-filled", "cards-redrawn", "pile-inspected")


class _UseCardIdly(UseCard):
    def event_objection(self, state: State) -> Refusal | None:
        refusal = super().event_objection(state)
        return None if refusal and refusal.rule == IDLE_EVENTS.id else refusal


def allow_idle_event(state: State, use: UseCard) -> State:
    """That a side may not choose an event which cannot happen is unconfirmed. It still fails."""
    return replace(state, stack=(*state.stack[:-1], _UseCardIdly(use.side, use.card)))


def reshuffle_early(
    state: State, tally: Tally, events: tuple[Event, ...]
) -> tuple[State, Tally, tuple[Event, ...]]:
    """Follow a reshuffle that the log has at a draw which left our pile nearly empty."""
    line = next(tally.all(lines.Reshuffle), None)
    if line is None or line.number > tally.here.number or state.draw_pile_size > NEARLY_EMPTY:
        return state, tally, events
    if not any(event.kind in _DRAWS for event in events):
        return state, tally, events
    told = Event(RESHUFFLE.id, "reshuffled", {"cards": len(state.discards)})
    state = replace(state, unseen=state.unseen.union(state.discards), discards=())
    return state, tally.without(line), (*events, told)
