"""Spending influence: rerolling, turning dice over and recruiting."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import FrozenMap, Refusal, Rule, Value
from insuto.games.troyes.pieces import Die, Goods
from insuto.games.troyes.rules.citizens import CITIZENS_PER_PLAYER, in_general_supply
from insuto.games.troyes.rules.dice import Roll, by_id, district, faces, less, one_fewer, swap_dice
from insuto.games.troyes.rules.goods import pay, price_objection, update
from insuto.games.troyes.rules.seating import PlayerDecision
from insuto.games.troyes.state import State

REROLLING = Rule("rerolling")
RECRUITING = Rule("recruiting")
TURNING_OVER = Rule("turning-over")
CITIZEN_LIMIT = Rule("citizen-limit")
OWN_DICE_ONLY = Rule("own-dice-only")

REROLL_PRICE = Goods(influence=1)
RECRUIT_PRICE = Goods(influence=2)
TURN_OVER_PRICE = Goods(influence=4)
RECRUITS = 1
MOST_TURNED = 3
OPPOSITE_FACES = 7

FAVOURS = {
    "reroll": (REROLL_PRICE, REROLLING),
    "recruit": (RECRUIT_PRICE, RECRUITING),
    "turn_over": (TURN_OVER_PRICE, TURNING_OVER),
}
DONE = "done"


def favour_objection(state: State, seat: str, favour: str) -> Refusal | None:
    if refusal := price_objection(state, seat, *FAVOURS[favour]):
        return refusal
    if favour != "recruit":
        return None if district(state, seat) else OWN_DICE_ONLY.refuse("no-own-dice")
    if in_general_supply(state, seat):
        return None
    return CITIZEN_LIMIT.refuse("no-more-citizens", most=CITIZENS_PER_PLAYER)


def call_in(state: State, seat: str, favour: str) -> None:
    pay(state, seat, *FAVOURS[favour])
    if favour == "recruit":
        update(state, seat, supply=state.players[seat].supply + RECRUITS)
        state.tell(RECRUITING, "recruited", seat=seat)
    else:
        state.then(ChooseReroll(seat) if favour == "reroll" else TurnOver(seat))


class ChooseReroll(PlayerDecision[str]):
    prompt = "reroll"

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(by_id(state))

    def objection(self, state: State, choice: str) -> Refusal | None:
        if by_id(state)[choice].district == self.seat:
            return None
        return OWN_DICE_ONLY.refuse("not-own-die", die=choice)

    def resolve(self, state: State, choice: str) -> None:
        state.then(Reroll(by_id(state)[choice]))


class Reroll(Roll):
    die: Die

    def resolve(self, state: State, choice: int) -> None:
        swap_dice(state, [self.die], [replace(self.die, value=choice)])
        state.tell(REROLLING, "rerolled", seat=self.die.district, die=self.die.face, value=choice)


class TurnOver(ChooseReroll):
    prompt = "turn-over"
    labels = FrozenMap({DONE: "turn_these_over"})
    picked: tuple[Die, ...] = ()

    def values(self, state: State) -> Mapping[str, Value]:
        return {"most": MOST_TURNED}

    def choices(self, state: State) -> tuple[str, ...]:
        return (*by_id(state), *one_fewer(self.picked), DONE)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == DONE:
            return None if self.picked else TURNING_OVER.refuse("no-dice-picked")
        if choice in one_fewer(self.picked):
            return None
        if len(self.picked) == MOST_TURNED:
            return TURNING_OVER.refuse("group-full", most=MOST_TURNED)
        if by_id(state)[choice] not in less(state.dice, self.picked):
            return TURNING_OVER.refuse("die-taken", die=choice)
        return super().objection(state, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            more = {each: (*self.picked, die) for each, die in by_id(state).items()}
            state.then(replace(self, picked=(more | one_fewer(self.picked))[choice]))
            return
        turned = [replace(die, value=OPPOSITE_FACES - die.value) for die in self.picked]
        swap_dice(state, self.picked, turned)
        state.tell(
            TURNING_OVER,
            "turned-over",
            seat=self.seat,
            before=faces(self.picked),
            after=faces(turned),
        )
