"""Events and agendas: turning them up, answering an event, and ignoring one."""

from collections.abc import Mapping
from itertools import product

from insuto.core import Refusal, Rule, Value, compound, unconfirmed
from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.pieces import STATE
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.effects import IfPossible
from insuto.games.hegemony.rules.legitimacy import PAIRS, shift
from insuto.games.hegemony.rules.piles import Draw, identify, peek, peeked
from insuto.games.hegemony.rules.tasks import Choose, Effect, first, plain, without
from insuto.games.hegemony.state import State

NEW_EVENTS = Rule("new-events")
LATE_EVENTS = unconfirmed("late-events")
EVENT_ACTION = Rule("event-action")
EVENT_PENALTIES = Rule("event-penalties")

EVENT_SPACES = 2
EVENTS_SEEN = 2
EVENT_PENALTY = 1
FIRST_ROUND = 1
EVENT_PILE = dict.fromkeys(EVENTS, 1)
AGENDA_PILE = dict.fromkeys(AGENDAS, 1)


class DrawEvent(Draw):
    pile_name = "event_pile"
    copies = EVENT_PILE

    def objection(self, state: State, choice: str) -> Refusal | None:
        if EVENTS[choice].is_late and state.turn == FIRST_ROUND:
            return LATE_EVENTS.refuse("too-early", card=choice)
        return super().objection(state, choice)

    def place(self, state: State, card: str) -> None:
        state.events = (*state.events, card)
        state.tell(self.cause, "turned-up", card=card)


class PeekAtEvent(DrawEvent):
    """An event that is seen and not used stays on top of the deck."""

    def is_needed(self, state: State) -> bool:
        return len(state.players[STATE].peeked) < EVENTS_SEEN and super().is_needed(state)

    def resolve(self, state: State, choice: str) -> None:
        peek(state, STATE, choice, self.cause)


def _turn_up_seen(state: State, card: str, rule: Rule) -> None:
    identify(state, STATE, card)
    state.update(STATE, peeked=without(state.players[STATE].peeked, card))
    DrawEvent(cause=rule).resolve(state, card)


class DrawAgenda(Draw):
    pile_name = "agenda_pile"
    copies = AGENDA_PILE

    def place(self, state: State, card: str) -> None:
        state.agenda = card
        state.tell(NEW_EVENTS, "turned-up", card=card)


class RevealEvents(Effect):
    def run(self, state: State) -> None:
        if STATE not in state.seats:
            return
        for card in (seen := peeked(state, STATE)):
            _turn_up_seen(state, card, NEW_EVENTS)
        state.update(STATE, peeked=())  # Any that a view hides are left to chance.
        draws = [DrawEvent(cause=NEW_EVENTS)] * (EVENT_SPACES - len(seen))
        state.then(*draws, DrawAgenda(cause=NEW_EVENTS))


def _has_room(state: State) -> bool:
    return len(state.events) < EVENT_SPACES


class AddEvent(Choose[str]):
    """One of those seen goes on the board, if there is room."""

    prompt = "add-event"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(DrawEvent().seen_by(state, STATE) if _has_room(state) else ())

    def obstacle(self, state: State) -> Refusal | None:
        """An event action must follow, so with no room it must be possible as things are."""
        return None if _has_room(state) else self.obstacle_to(state, AnswerEvent())

    def take(self, state: State, pick: str) -> None:
        _turn_up_seen(state, pick, self.cause)


class ExchangeEvent(Choose[tuple[str, str]]):
    prompt = "exchange-event"

    def candidates(self, state: State) -> Mapping[str, tuple[str, str]]:
        pairs = product(state.events, DrawEvent().seen_by(state, STATE))
        return {compound("exchange", *pair): pair for pair in pairs}

    def obstacle(self, state: State) -> Refusal | None:
        """An event action must follow, and an empty board stays empty."""
        return None if state.events else self.obstacle_to(state, AnswerEvent())

    def take(self, state: State, pick: tuple[str, str]) -> None:
        old, new = pick
        state.events = without(state.events, old)
        state.tell(self.cause, "event-dropped", card=old)
        _turn_up_seen(state, new, self.cause)


class AnswerEvent(Choose[str]):
    prompt = "event"
    twice: bool = False

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(state.events)

    def bar(self, state: State, pick: str) -> Refusal | None:
        return first(task.by(STATE, EVENT_ACTION).obstacle(state) for task in EVENTS[pick].tasks)

    def take(self, state: State, pick: str) -> None:
        state.events = without(state.events, pick)
        state.tell(EVENT_ACTION, "event-answered", card=pick)
        tasks = EVENTS[pick].tasks
        again = [IfPossible(tasks)] if self.twice else []
        state.then(*(task.by(STATE, EVENT_ACTION) for task in (*tasks, *again)))


def _let_down(state: State, event: str, classes: tuple[str, ...]) -> None:
    state.events = without(state.events, event)
    state.tell(EVENT_PENALTIES, "event-ignored", card=event)
    for seat in classes:
        shift(state, seat, -EVENT_PENALTY, EVENT_PENALTIES)


class PenaliseEvents(Effect):
    def run(self, state: State) -> None:
        for event in state.events:
            if classes := EVENTS[event].classes:
                _let_down(state, event, classes)
            else:
                state.then(ChooseWhoIsLetDown(event, seat=STATE))


class ChooseWhoIsLetDown(Choose[tuple[str, ...]]):
    prompt = "let-down"
    event: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.event}

    def candidates(self, state: State) -> Mapping[str, tuple[str, ...]]:
        return PAIRS

    def take(self, state: State, pick: tuple[str, ...]) -> None:
        _let_down(state, self.event, pick)
