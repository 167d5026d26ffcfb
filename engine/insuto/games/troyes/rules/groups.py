"""Dice groups: what they cost, and what they count as."""

from collections import Counter
from dataclasses import dataclass, replace

from insuto.core import Refusal, Rule, compound, round_down
from insuto.games.troyes.cards import Boost, Tithe
from insuto.games.troyes.pieces import NEUTRAL, Colour, Die, Goods
from insuto.games.troyes.rules.dice import back, less, one_fewer, swap_dice
from insuto.games.troyes.rules.goods import gain, pay
from insuto.games.troyes.state import State

DICE_GROUPS = Rule("dice-groups")
BUYING_DICE = Rule("buying-dice")
DIVISION = Rule("division")
SPENDING_CUBES = Rule("spending-cubes")

MOST_DICE = 3
PRICE_PER_DIE = {1: 2, 2: 4, 3: 6}
"""By the size of the whole group."""
DIVISION_ROUNDING = round_down


@dataclass(frozen=True)
class Effort:
    """What a group counts as, once any cube has changed it."""

    colour: Colour
    values: tuple[int, ...]
    bonus: int = 0
    enters_buildings: bool = True

    @property
    def total(self) -> int:
        return sum(self.values) + self.bonus

    def uses(self, divisor: int) -> int:
        return DIVISION_ROUNDING(self.total, divisor)

    def colour_objection(self, wanted: Colour, rule: Rule) -> Refusal | None:
        if self.colour == wanted:
            return None
        return rule.refuse("wrong-colour", colour=self.colour, wanted=wanted)

    def divisor_objection(self, divisor: int) -> Refusal | None:
        if self.uses(divisor):
            return None
        return DIVISION.refuse("total-too-low", total=self.total, divisor=divisor)

    def divide(self, state: State, divisor: int) -> int:
        uses = self.uses(divisor)
        state.tell(DIVISION, "divided", total=self.total, divisor=divisor, uses=uses)
        return uses


@dataclass(frozen=True)
class Group:
    seat: str
    dice: tuple[Die, ...] = ()
    cube: str | None = None
    """The activity card that a stored cube is spent from."""

    @property
    def colour(self) -> Colour:
        return next(die.colour for die in self.dice)

    def smaller(self) -> dict[str, "Group"]:
        """What is left when a die or the cube is put back, by choice."""
        groups = {each: replace(self, dice=rest) for each, rest in one_fewer(self.dice).items()}
        if self.cube:
            groups[back(compound("cube", self.cube))] = replace(self, cube=None)
        return groups

    def die_objection(self, state: State, die: Die) -> Refusal | None:
        if die not in less(state.dice, self.dice):
            return DICE_GROUPS.refuse("die-taken", die=die.id)
        if len(self.dice) == MOST_DICE:
            return DICE_GROUPS.refuse("group-full", most=MOST_DICE)
        if self.dice and die.colour != self.colour:
            return DICE_GROUPS.refuse("mixed-colours", colour=self.colour)
        return replace(self, dice=(*self.dice, die)).misfit(state)

    def cube_objection(self, state: State, card: str) -> Refusal | None:
        if self.seat not in state.workshops[card].cubes:
            return SPENDING_CUBES.refuse("no-cube", card=card)
        if self.cube:
            return SPENDING_CUBES.refuse("cube-spent")
        return replace(self, cube=card).misfit(state)

    def help(self, state: State) -> Boost | Tithe | None:
        effect = self.cube and state.cards.activity(self.cube).effect
        return effect if isinstance(effect, Boost | Tithe) else None

    def misfit(self, state: State) -> Refusal | None:
        """Why the cube cannot work on these dice."""
        effect = self.help(state)
        if not (effect and self.dice):
            return None
        if effect.colour and effect.colour != self.colour:
            return SPENDING_CUBES.refuse("cube-colour", colour=self.colour, wanted=effect.colour)
        if isinstance(effect, Boost) and effect.copies and self.dice[1:]:
            return SPENDING_CUBES.refuse("cube-for-one-die")
        return None

    def effort(self, state: State) -> Effort:
        values = tuple(die.value for die in self.dice)
        boost = self.help(state)
        if not isinstance(boost, Boost):
            return Effort(self.colour, values)
        values = tuple((boost.value or value) + boost.each for value in values)
        if boost.copies:
            values *= boost.copies
        return Effort(boost.becomes or self.colour, values, boost.total, boost.enters_buildings)

    def bought(self, state: State) -> Counter[str]:
        """How many dice must be paid for, by district."""
        others = Counter(die.district for die in self.dice if die.district != self.seat)
        return others - Counter(others.keys()) if isinstance(self.help(state), Tithe) else others

    def price(self, state: State) -> int:
        return PRICE_PER_DIE[len(self.dice)] * self.bought(state).total()

    def spend(self, state: State) -> None:
        seat, size = self.seat, len(self.dice)
        state.tell(DICE_GROUPS, "group-formed", seat=seat, dice=tuple(d.id for d in self.dice))
        if self.cube:
            workshop, effort = state.workshops[self.cube], self.effort(state)
            spent = replace(workshop, cubes=less(workshop.cubes, [seat]))
            state.workshops = state.workshops.put(self.cube, spent)
            state.tell(
                SPENDING_CUBES,
                "cube-spent",
                seat=seat,
                card=self.cube,
                colour=effort.colour,
                values=effort.values,
                total=effort.total,
            )
        for owner, dice in self.bought(state).items():
            each = PRICE_PER_DIE[size]
            state.tell(BUYING_DICE, "dice-bought", owner=owner, dice=dice, size=size, each=each)
            paid = pay(state, seat, Goods(deniers=dice * each), BUYING_DICE)
            if owner != NEUTRAL:
                gain(state, owner, paid, BUYING_DICE)
        swap_dice(state, self.dice)


class Action:
    """Something that a dice group can be spent on."""

    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        raise NotImplementedError

    def take(self, state: State, seat: str, effort: Effort) -> None:
        raise NotImplementedError
