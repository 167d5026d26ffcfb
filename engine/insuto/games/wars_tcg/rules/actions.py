"""What all of a player's actions have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from insuto.core import Refusal, Rule, compound, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.energy import PAYING, price_objection
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.text.in_force import forbidder, watching
from insuto.games.wars_tcg.state import Happening, Pending, State

PHASE_ORDER = Rule("phases")
CHANGED_COSTS = unconfirmed("changed-costs")

_FAR_FETCHED = (
    *("unsuitable", "not-for-units", "not-for-ships", "wrong-bearer"),
    *("already-there", "ships-stay-in-space", "units-need-a-ship"),
)
"""Refusals of targets that the player can hardly have had in mind."""


class Cost(NamedTuple):
    pay: int
    lose: int


@dataclass(frozen=True)
class Action:
    """It is chosen, aimed if need be, and paid for. It may be pending before it takes effect."""

    verb: ClassVar[str]
    phases: ClassVar[tuple[str, ...]] = ()
    """Outside these it is surely refused."""
    can_be_answered: ClassVar[bool] = True
    price_rule: ClassVar[Rule] = PAYING
    seat: str
    source: str
    """The card played, the piece used or moved, or the location."""
    target: str = ""

    @classmethod
    def sources(cls, state: State, seat: str) -> Sequence[str]:
        """All that a player could think of doing this with."""
        raise NotImplementedError

    @classmethod
    def likely_sources(cls, state: State, seat: str) -> Sequence[str]:
        """Some that include every legal one. It only spares the work of refusing the rest."""
        return cls.sources(state, seat) if state.phase in cls.phases else ()

    @property
    def id(self) -> str:
        return compound(self.verb, self.source)

    def variants(self, state: State) -> dict[str, Self]:
        """The things that one choice may stand for, such as a card's several abilities."""
        return {self.id: self}

    def objection(self, state: State) -> Refusal | None:
        """Why it cannot be done now, whatever its target and its price."""
        raise NotImplementedError

    def targets(self, state: State) -> Sequence[str] | None:
        """All that a player could think of aiming it at. None if it is not aimed."""
        return None

    def target_objection(self, state: State, target: str) -> Refusal | None:
        return None

    def lack_of_targets(self, state: State) -> Refusal:
        return CARD_TEXT.refuse("no-target", source=self.source)

    def happening(self, state: State) -> Happening:
        """It, as card text sees it."""
        raise NotImplementedError

    def side_effects(self, state: State) -> Sequence[Happening]:
        """What else happens as it is paid for."""
        return ()

    def price(self, state: State) -> int | None:
        """Before other cards' text. None if it has been waived."""
        return 0

    def cost(self, state: State) -> Cost:
        happening, price = self.happening(state), self.price(state)
        for each in watching(state, v.Costs, happening):
            by = each.ability.by
            price = None if by is None or price is None else price + by * each.times(state)
        happenings = (happening, *self.side_effects(state))
        extras = [e.ability for each in happenings for e in watching(state, v.Surcharge, each)]
        return Cost(max(price or 0, 0) + sum(e.pay for e in extras), sum(e.lose for e in extras))

    def last_objection(self, state: State) -> Refusal | None:
        """Once it is aimed: whether text forbids it, and whether it can be paid for."""
        if card := forbidder(state, self.happening(state)):
            return CARD_TEXT.refuse("forbidden", card=card, action=self.id)
        return price_objection(state, self.seat, self.cost(state).pay)

    def aim_objection(self, state: State, target: str) -> Refusal | None:
        refusal = self.target_objection(state, target)
        return refusal or replace(self, target=target).last_objection(state)

    def any_objection(self, state: State) -> Refusal | None:
        """With no legal target, it is refused for what is wrong with the first likely one."""
        if refusal := self.objection(state):
            return refusal
        if (targets := self.targets(state)) is None:
            return self.last_objection(state)
        refusals = []
        for target in targets:
            if (refusal := self.aim_objection(state, target)) is None:
                return None
            refusals.append(refusal)
        likely = [each for each in refusals if each.kind not in _FAR_FETCHED]
        likely.sort(key=lambda each: each.kind != "cannot-pay")
        return likely[0] if likely else self.lack_of_targets(state)

    def begin(self, state: State) -> Pending:
        """Announce it."""
        return Pending(self.seat, self.verb, self.id)

    def complete_costs(self, state: State) -> None:
        """What is left to do once its energy is paid."""

    def take_effect(self, state: State, pending: Pending) -> None:
        raise NotImplementedError

    def is_repeat(self, state: State) -> bool:
        return (self.seat, self.id) in state.this_turn


def phase_objection(state: State, phase: str) -> Refusal | None:
    if (now := state.phase) != phase:
        return PHASE_ORDER.refuse(
            "wrong-phase", task=f"task_{phase}", wanted=phase, phase=now, instead=f"task_{now}"
        )
    return None
