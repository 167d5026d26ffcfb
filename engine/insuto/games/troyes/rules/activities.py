"""Activity cards: turning them up, hiring, and activating them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from insuto.core import Chance, Frozen, Refusal, Rule, Value
from insuto.games.troyes.cards import Activity, Boost, Tithe
from insuto.games.troyes.pieces import Colour, Goods
from insuto.games.troyes.rules.citizens import FetchCitizen, with_citizen
from insuto.games.troyes.rules.effects import IMMEDIATE_CARDS, UseCard, price_per_use
from insuto.games.troyes.rules.goods import pay, price_objection
from insuto.games.troyes.rules.groups import Action, Effort, Group
from insuto.games.troyes.rules.seating import PlayerDecision
from insuto.games.troyes.state import State, Workshop

NEW_ACTIVITIES = Rule("new-activities")
HIRING = Rule("hiring")
ONE_TRADESMAN = Rule("one-tradesman")
VP_SPACES = Rule("vp-spaces")
ACTIVATING = Rule("activating")
DELAYED_CARDS = Rule("delayed-cards")

ACTIVITY_ROUNDS = (1, 2, 3)
FEWEST_USES = 1


class TurnUpActivity(Chance[State, str], Frozen):
    prompt = "turn-up-activity"
    colour: Colour

    def is_needed(self, state: State) -> bool:
        return state.turn in ACTIVITY_ROUNDS

    def values(self, state: State) -> Mapping[str, Value]:
        return {"colour": self.colour}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(card.id for card in state.cards.activities)

    def objection(self, state: State, choice: str) -> Refusal | None:
        card = state.cards.activity(choice)
        if (card.colour, card.round) == (self.colour, state.turn):
            return None
        return NEW_ACTIVITIES.refuse("not-this-pile", card=choice)

    def resolve(self, state: State, choice: str) -> None:
        spaces = tuple(None for _ in state.cards.activity(choice).vp_spaces)
        state.workshops = state.workshops.put(choice, Workshop(spaces))
        state.tell(NEW_ACTIVITIES, "activity-turned-up", colour=self.colour, card=choice)


@dataclass(frozen=True)
class Activate(Action):
    card: Activity

    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        card, seat = self.card, group.seat
        wanted = effort.colour if card.any_dice else card.colour
        refusal = effort.colour_objection(wanted, ACTIVATING)
        refusal = refusal or effort.divisor_objection(card.divisor)
        outlay = group.price(state)
        if seat not in state.workshops[card.id].tradesmen:
            outlay += card.hiring_cost
            refusal = refusal or price_objection(state, seat, Goods(outlay), HIRING)
            refusal = refusal or Hire(seat, card.id).hopeless(state)
        use = price_per_use(card)
        in_all = replace(use, deniers=outlay + use.deniers)
        return refusal or price_objection(state, seat, in_all, ACTIVATING)

    def take(self, state: State, seat: str, effort: Effort) -> None:
        card = self.card
        if seat in state.workshops[card.id].tradesmen:
            state.tell(ONE_TRADESMAN, "already-hired", seat=seat, card=card.id)
        else:
            state.tell(HIRING, "hires", seat=seat, card=card.id)
            pay(state, seat, Goods(card.hiring_cost), HIRING)
            state.then(Hire(seat, card.id))
        state.then(ChooseUses(seat, card.id, effort.divide(state, card.divisor)))


class Hire(FetchCitizen):
    card: str

    def employ(self, state: State) -> None:
        seat, workshop = self.seat, state.workshops[self.card]
        worth = state.cards.activity(self.card).vp_spaces
        if free := [space for space, owner in enumerate(workshop.spaces) if owner is None]:
            space = max(free, key=lambda space: worth[space])
            workshop = replace(workshop, spaces=with_citizen(workshop.spaces, space, seat))
            state.tell(VP_SPACES, "vp-space-taken", seat=seat, vp=worth[space])
        else:
            workshop = replace(workshop, picture=(*workshop.picture, seat))
            state.tell(VP_SPACES, "on-the-picture", seat=seat)
        state.workshops = state.workshops.put(self.card, workshop)


class ChooseUses(PlayerDecision[int]):
    prompt = "uses"
    card: str
    most: int

    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": self.card, "most": self.most}

    def choices(self, state: State) -> range:
        return range(self.most + 1)

    def objection(self, state: State, choice: int) -> Refusal | None:
        if choice < FEWEST_USES:
            return ACTIVATING.refuse("must-use", card=self.card)
        price = price_per_use(state.cards.activity(self.card)).times(choice)
        return price_objection(state, self.seat, price, IMMEDIATE_CARDS)

    def resolve(self, state: State, choice: int) -> None:
        seat, card = self.seat, self.card
        state.tell(ACTIVATING, "activated", seat=seat, card=card, uses=choice)
        if isinstance(state.cards.activity(card).effect, Boost | Tithe):
            workshop = state.workshops[card]
            cubes = workshop.cubes + (seat,) * choice
            state.workshops = state.workshops.put(card, replace(workshop, cubes=cubes))
            state.tell(DELAYED_CARDS, "cubes-stored", seat=seat, card=card, cubes=choice)
        else:
            state.then(UseCard(seat, card, choice))
