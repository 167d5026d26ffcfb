"""Effects that are made of other effects."""

from dataclasses import dataclass

from insuto.games.wars_tcg.vocabulary.parts import YOU, Condition, Effect, Effects, Which, Who


@dataclass(frozen=True)
class If(Effect):
    condition: Condition
    then: Effects
    otherwise: Effects = ()


@dataclass(frozen=True)
class May(Effect):
    """Within the offer, "you" is the player who is offered it."""

    offer: Effects
    then: Effects = ()
    otherwise: Effects = ()
    by: Who = YOU
    once_a_turn: bool = False


@dataclass(frozen=True)
class Either(Effect):
    """You choose, among those that you can do in full.

    If it is all that an `Act` does, you choose as you pay, for your opponent to see.
    """

    first: Effects
    second: Effects


@dataclass(frozen=True)
class ForEach(Effect):
    """Each is `IT` in turn."""

    cards: Which
    effects: Effects


@dataclass(frozen=True)
class Opponent(Effect):
    """Your opponent does it, and is "you" meanwhile."""

    effects: Effects


@dataclass(frozen=True)
class EachPlayer(Effect):
    """You do it, and then your opponent does."""

    effects: Effects


@dataclass(frozen=True)
class Instead(Effect):
    """In a trigger on what would happen: this happens, and that does not."""

    effects: Effects


@dataclass(frozen=True)
class Afterwards(Effect):
    """In a trigger on playing an interrupt: this is done once that has taken effect."""

    effects: Effects
