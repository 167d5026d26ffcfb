"""What an event is made of: effects, some of which stay in play and bend other rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Literal, Self, TypeAlias

from insuto.core import Frozen, Refusal, Rule
from insuto.games.twilight_struggle.sides import US, Side, enemy

if TYPE_CHECKING:
    from insuto.games.twilight_struggle.state import State

LASTING_EVENTS = Rule("lasting-events")

Operation: TypeAlias = Literal["place", "realign", "coup", "war"]


@cache
def rule_of(card: str) -> Rule:
    """Each card is a rule of its own."""
    return Rule(card.replace("_", "-"))


@dataclass(frozen=True)
class Play:
    """A card's event, and the side that carries it out."""

    card: str
    side: Side

    @property
    def enemy(self) -> Side:
        return enemy(self.side)

    @property
    def rule(self) -> Rule:
        return rule_of(self.card)


@dataclass(frozen=True)
class Bonus:
    """Extra Ops for spending all of a card in one area. They come on top of `MOST_OPS`."""

    area: str
    points: int
    rule: Rule


class Effect(Frozen):
    """One thing that an event does. Its figures are fields, so that pages can be bound to them."""

    brings_another_card: ClassVar[bool] = False

    def apply(self, state: "State", play: Play) -> None:
        raise NotImplementedError

    def parts(self) -> Iterator["Effect"]:
        """This effect and all those inside it."""
        yield self
        for value in (getattr(self, each.name) for each in fields(self)):
            for inner in value if isinstance(value, tuple) else (value,):
                if isinstance(inner, Effect):
                    yield from inner.parts()

    def __getitem__(self, kind: str) -> "Effect":
        """The first part of a kind, as a page names it: `take_control` for `TakeControl`."""
        for part in self.parts():
            if type(part).__name__.lower() == kind.replace("_", ""):
                return part
        raise KeyError(kind)


class Lasting(Effect):
    """An effect that stays in play. The other rules consult its hooks, and so name no card."""

    play: Play = field(default=Play("", US), kw_only=True)
    """Filled in when it comes into play."""
    this_turn_only: ClassVar[bool] = False
    keeps_card: ClassVar[bool] = False
    """Whether its card stays on the table, and so out of any reshuffle."""

    def apply(self, state: "State", play: Play) -> None:
        state.in_play += (replace(self, play=play),)
        kind = "lasts-this-turn" if self.this_turn_only else "lasts"
        state.tell(LASTING_EVENTS, kind, card=play.card)

    def become(self, state: "State", changed: Self) -> None:
        state.in_play = tuple(changed if each == self else each for each in state.in_play)

    def end(self, state: "State") -> None:
        state.in_play = tuple(each for each in state.in_play if each != self)
        state.tell(self.play.rule, "effect-ends", card=self.play.card)

    # What the rules ask of it.

    def ops_change(self, side: Side) -> int | None:
        return None

    def ops_bonus(self, side: Side) -> Bonus | None:
        return None

    def roll_change(self, side: Side, operation: Operation, country: str) -> int | None:
        return None

    def protects(
        self, state: "State", side: Side, operation: Operation, country: str
    ) -> Refusal | None:
        """Why `side` may not aim an operation at a country."""
        return None

    def spares_defcon(self, side: Side) -> bool:
        return False

    def action_rounds(self, side: Side) -> int | None:
        return None

    def opens_hand(self, side: Side) -> bool:
        return False

    def demands_ops_of(self, side: Side) -> str | None:
        """A card that `side` must spend for its Ops before any other."""
        return None

    def takes_over_round(self, state: "State") -> bool:
        """Schedule something in place of the phasing side's card play, and say whether it did."""
        return False

    # What the rules tell it.

    def before_round(self, state: "State") -> None: ...

    def after_round(self, state: "State") -> None: ...

    def on_card_played(self, state: "State", play: Play, use: str) -> None: ...

    def before_coup(self, state: "State", side: Side) -> None:
        """`side` is about to pick a coup's target."""

    def on_coup(self, state: "State", side: Side) -> None: ...
