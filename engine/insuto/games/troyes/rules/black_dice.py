"""Countering the black dice."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from insuto.core import Frozen, Refusal, Rule, Step, Value, at_least, compound, unconfirmed
from insuto.games.troyes.pieces import Die, Goods
from insuto.games.troyes.rules.dice import (
    Roll,
    back,
    by_id,
    district,
    faces,
    less,
    one_fewer,
    swap_dice,
)
from insuto.games.troyes.rules.goods import PENALTY, gain, lose_vp
from insuto.games.troyes.rules.influence import FAVOURS, call_in, favour_objection
from insuto.games.troyes.rules.seating import PlayerDecision, left_of
from insuto.games.troyes.state import State

BLACK_DICE = Rule("black-dice")
COUNTERING = Rule("countering")
COUNTERING_ORDER = Rule("countering-order")
SEVERAL_BLACK_DICE = unconfirmed("several-black-dice")
COUNTERING_REWARD = Rule("countering-reward")
NO_HELP = Rule("no-help-against-black-dice")
MUST_COUNTER = Rule("must-counter")
UNABLE_TO_COUNTER = Rule("unable-to-counter")

RED_STRENGTH = 2
COUNTER_TEST = at_least
PER_BLACK_DIE = Goods(influence=1)
PUT_BACK = "put_back"


def strength(dice: Iterable[Die]) -> int:
    return sum(die.value * RED_STRENGTH if die.colour == "red" else die.value for die in dice)


def black_ids(state: State) -> dict[str, int]:
    return {compound("black", value): value for value in state.black_dice}


def _highest_back(state: State) -> str:
    return back(compound("black", max(state.black_dice)))


def cube_ids(state: State) -> dict[str, str]:
    return {compound("cube", card): card for card, each in state.workshops.items() if each.cubes}


class RollBlackDie(Roll):
    prompt = "roll-black"

    def resolve(self, state: State, choice: int) -> None:
        state.black_dice = tuple(sorted((*state.black_dice, choice), reverse=True))
        state.tell(BLACK_DICE, "black-die-rolled", value=choice)


class FaceBlackDie(Step[State], Frozen):
    seat: str

    def run(self, state: State) -> None:
        if state.black_dice:
            state.tell(COUNTERING_ORDER, "faces-die", seat=self.seat, value=max(state.black_dice))
            state.then(Defend(self.seat), FaceBlackDie(left_of(state, self.seat)))


class Defend(PlayerDecision[str]):
    """The player picks dice, and any black dice besides the highest, then counters."""

    prompt = "defend"
    picked: tuple[Die, ...] = ()
    others: tuple[int, ...] = ()

    def foes(self, state: State) -> tuple[int, ...]:
        return max(state.black_dice), *self.others

    def smaller(self) -> dict[str, "Defend"]:
        """What is left when a die is put back, by choice."""
        left = {each: replace(self, picked=rest) for each, rest in one_fewer(self.picked).items()}
        for value in self.others:
            left[back(compound("black", value))] = replace(self, others=less(self.others, [value]))
        return left

    def values(self, state: State) -> Mapping[str, Value]:
        return {"needed": sum(self.foes(state)), "strength": strength(self.picked)}

    def choices(self, state: State) -> tuple[str, ...]:
        backs = dict.fromkeys((_highest_back(state), *self.smaller()))
        pieces = (*by_id(state), *black_ids(state), *cube_ids(state), *backs)
        return (*pieces, "counter", "give_way", PUT_BACK, *FAVOURS)

    def objection(self, state: State, choice: str) -> Refusal | None:
        begun = self != Defend(self.seat)
        match choice:
            case "counter":
                ours, theirs = strength(self.picked), sum(self.foes(state))
                too_weak = COUNTERING.refuse("too-weak", strength=ours, needed=theirs)
                return None if COUNTER_TEST(ours, theirs) else too_weak
            case "give_way":
                able = COUNTER_TEST(strength(district(state, self.seat)), max(state.black_dice))
                return MUST_COUNTER.refuse("can-counter") if able else None
            case "put_back":
                return None if begun else COUNTERING.refuse("no-dice-picked")
            case _ if choice in FAVOURS:
                return favour_objection(state, self.seat, choice)
        return self.piece_objection(state, choice)

    def piece_objection(self, state: State, choice: str) -> Refusal | None:
        if choice in self.smaller():
            return None
        if choice == _highest_back(state):
            return COUNTERING_ORDER.refuse("highest-black-die", value=max(state.black_dice))
        if value := black_ids(state).get(choice):
            spare = value in less(state.black_dice, self.foes(state))
            return None if spare else SEVERAL_BLACK_DICE.refuse("die-taken", die=choice)
        die = by_id(state).get(choice)
        if die is None or die.district != self.seat:
            return NO_HELP.refuse("own-dice-against-black")
        if die not in less(state.dice, self.picked):
            return COUNTERING.refuse("die-taken", die=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == "counter":
            self.counter(state)
        elif choice == "give_way":
            state.tell(UNABLE_TO_COUNTER, "gave-way", seat=self.seat, value=max(state.black_dice))
            state.black_dice = less(state.black_dice, [max(state.black_dice)])
            lose_vp(state, self.seat, PENALTY, UNABLE_TO_COUNTER)
        elif value := black_ids(state).get(choice):
            state.then(replace(self, others=(*self.others, value)))
        elif die := by_id(state).get(choice):
            state.then(replace(self, picked=(*self.picked, die)))
        elif smaller := self.smaller().get(choice):
            state.then(smaller)
        else:
            if choice in FAVOURS:
                call_in(state, self.seat, choice)
            state.then(Defend(self.seat))

    def counter(self, state: State) -> None:
        foes = self.foes(state)
        if self.others:
            state.tell(SEVERAL_BLACK_DICE, "takes-on-several", seat=self.seat, values=foes)
        state.tell(
            COUNTERING,
            "countered",
            seat=self.seat,
            dice=faces(self.picked),
            strength=strength(self.picked),
            needed=sum(foes),
        )
        swap_dice(state, self.picked)
        state.black_dice = less(state.black_dice, foes)
        gain(state, self.seat, PER_BLACK_DIE.times(len(foes)), COUNTERING_REWARD)
