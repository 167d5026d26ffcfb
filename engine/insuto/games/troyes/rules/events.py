"""The event row: new events, and what they all do each round."""

from collections.abc import Mapping

from insuto.core import Chance, Frozen, Refusal, Rule, Step, Value, unconfirmed
from insuto.games.troyes.cards import Collapse, Intruder, NeutralCube, Toll
from insuto.games.troyes.pieces import NEUTRAL, BuildingId, Colour
from insuto.games.troyes.rules.black_dice import BLACK_DICE, FaceBlackDie, RollBlackDie
from insuto.games.troyes.rules.buildings import BUILDINGS, enter, protection_objection
from insuto.games.troyes.rules.cathedral import columns, lay_stone, room_objection, set_column
from insuto.games.troyes.rules.citizens import in_general_supply
from insuto.games.troyes.rules.dice import Roll
from insuto.games.troyes.rules.effects import CUBES_PER_USE
from insuto.games.troyes.rules.fighting import place_cubes
from insuto.games.troyes.rules.goods import pay_or_suffer
from insuto.games.troyes.rules.seating import clockwise
from insuto.games.troyes.rules.tallies import tally
from insuto.games.troyes.state import State, Threat

NEW_EVENTS = Rule("new-events")
EVENTS_STRIKE = Rule("events-strike")
EVENT_SHORTFALL = Rule("event-shortfall")
NEUTRAL_MEDDLING = unconfirmed("neutral-meddling")


class TurnUpEvent(Chance[State, str], Frozen):
    prompt = "turn-up-event"
    deck: Colour

    def is_needed(self, state: State) -> bool:
        return any(self.options(state))

    def values(self, state: State) -> Mapping[str, Value]:
        return {"colour": self.deck}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(card.id for card in state.cards.events)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice in state.events_drawn or state.cards.event(choice).deck != self.deck:
            return NEW_EVENTS.refuse("not-this-pile", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        state.events_drawn += (choice,)
        state.row += (Threat(choice),)
        state.tell(NEW_EVENTS, "event-turned-up", colour=self.deck, card=choice)
        if deck := state.cards.event(choice).brings:
            state.then(TurnUpEvent(deck))


class EventsStrike(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.then(*(Strike(threat.card) for threat in state.row))
        for threat in state.row:
            state.then(*[RollBlackDie()] * state.cards.event(threat.card).black_dice)
        state.then(FaceBlackDie(state.start_player))


class Strike(Step[State], Frozen):
    card: str

    def run(self, state: State) -> None:
        event = state.cards.event(self.card)
        if event.black_dice:
            state.tell(BLACK_DICE, "black-dice-added", card=event.id, dice=event.black_dice)
        if event.effect and self.card in (threat.card for threat in state.row):
            state.tell(EVENTS_STRIKE, "event-strikes", card=event.id)
            self.bring_misfortune(state)

    def bring_misfortune(self, state: State) -> None:
        match state.cards.event(self.card).effect:
            case Toll(pay=price, per=building):
                for seat in clockwise(state, state.start_player):
                    owed = price.times(tally(state, seat, building)) if building else price
                    pay_or_suffer(state, seat, owed, EVENTS_STRIKE, EVENT_SHORTFALL)
            case Intruder(building=building):
                state.then(IntruderRoll(building))
            case NeutralCube(place="cathedral"):
                state.then(NeutralStoneRoll())
            case NeutralCube():
                cards = (each.card for each in state.row if each.card != state.cards.marauding.id)
                place_cubes(state, NEUTRAL, next(cards), CUBES_PER_USE)
            case Collapse():
                collapse(state)


def collapse(state: State) -> None:
    if built := [value for value, cubes in columns(state).items() if cubes]:
        *below, top = columns(state)[max(built)]
        set_column(state, max(built), tuple(below))
        state.tell(NEUTRAL_MEDDLING, "stone-falls", owner=top, column=max(built))


class IntruderRoll(Roll):
    building: BuildingId

    def resolve(self, state: State, choice: int) -> None:
        building = BUILDINGS[self.building]
        state.tell(NEUTRAL_MEDDLING, "neutral-rolls", value=choice)
        barred = protection_objection(state, building, NEUTRAL, choice)
        if in_general_supply(state, NEUTRAL) and not barred:
            enter(state, building, NEUTRAL, choice)
        else:
            state.tell(NEUTRAL_MEDDLING, "neutral-stays-out")


class NeutralStoneRoll(Roll):
    def resolve(self, state: State, choice: int) -> None:
        state.tell(NEUTRAL_MEDDLING, "neutral-rolls", value=choice)
        if room_objection(state, (choice,)):
            state.tell(NEUTRAL_MEDDLING, "neutral-stays-out")
        else:
            lay_stone(state, NEUTRAL, choice)
