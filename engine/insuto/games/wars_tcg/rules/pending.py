"""Choosing an action, answering one that is pending, and resolving them, the latest first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Rule, Step, Value, compound, unconfirmed
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import CHANGED_COSTS, Action
from insuto.games.wars_tcg.rules.decisions import PASS, PlayerDecision
from insuto.games.wars_tcg.rules.energy import LoseEnergy, pay
from insuto.games.wars_tcg.rules.leaving import DismissLapsed
from insuto.games.wars_tcg.rules.piles import put_on
from insuto.games.wars_tcg.rules.playing import Play
from insuto.games.wars_tcg.rules.text.running import announce, then_for_text
from insuto.games.wars_tcg.state import LOST, State, opponent

PENDING = Rule("pending")
ANSWERING = unconfirmed("answering")


def propose(state: State, action: Action) -> None:
    if action.targets(state) is None:
        declare(state, action)
    else:
        state.then(Aim(action.seat, action))


def declare(state: State, action: Action) -> None:
    seat, cost, price = action.seat, action.cost(state), action.price(state)
    about, side_effects = action.happening(state), action.side_effects(state)
    state.this_turn |= {(seat, action.id)}
    pending = replace(action.begin(state), about=about)
    state.pending = (*state.pending, pending)
    if price is not None and cost.pay != max(price, 0):
        state.tell(CHANGED_COSTS, "cost-changed", action=action.id, price=cost.pay)
    pay(state, seat, cost.pay, action.price_rule)
    if cost.lose:
        state.tell(CHANGED_COSTS, "cost-in-losses", action=action.id, amount=cost.lose)
        state.then(LoseEnergy(seat, cost.lose))
    action.complete_costs(state)
    announce(state, *side_effects)
    if action.can_be_answered:
        state.then(Pause(compound("while_pending", action.id), (opponent(seat), seat)))
    state.then(TakeEffect(action))
    then_for_text(state, DismissLapsed())


@dataclass(frozen=True)
class Offer(PlayerDecision[str]):
    """A player may take an action of these kinds, or else the way out."""

    kinds: ClassVar[tuple[type[Action], ...]]
    way_out: ClassVar[str]

    def choices(self, state: State) -> tuple[str, ...]:
        ids = (
            compound(kind.verb, source)
            for kind in self.kinds
            for source in kind.sources(state, self.seat)
        )
        return (*ids, self.way_out)

    def action(self, choice: str) -> Action:
        verb, _, source = choice.partition(":")
        return next(kind for kind in self.kinds if kind.verb == verb)(self.seat, source)

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice == self.way_out:
            return None
        refusals = []
        for each in self.action(choice).variants(state).values():
            if (refusal := each.any_objection(state)) is None:
                return None
            refusals.append(refusal)
        return min(refusals, key=lambda each: each.kind == "not-now")

    def is_worth_making(self, state: State) -> bool:
        """Whether the player might be able to act, for all that an onlooker can tell.

        Asking only those who can act would give their hands away, and asking always is tedious.
        """
        blind = state.view(None)
        return any(not self.objection(blind, each) for each in self._likely(blind))

    def _likely(self, state: State) -> Iterator[str]:
        for kind in self.kinds:
            yield from (compound(kind.verb, each) for each in kind.likely_sources(state, self.seat))

    def shortlist(self, state: State) -> set[str]:
        return {*self._likely(state), self.way_out}

    def take(self, state: State, choice: str) -> None:
        question = PickAbility(self.seat, self.action(choice))
        first, *others = question.options(state)
        if others:
            state.then(question)
        else:
            question.resolve(state, first)


@dataclass(frozen=True)
class PickAbility(PlayerDecision[str]):
    prompt: ClassVar[str] = "pick-ability"
    action: Action

    def values(self, state: State) -> Mapping[str, Value]:
        return {"piece": self.action.source}

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(self.action.variants(state))

    def objection(self, state: State, choice: str) -> Refusal | None:
        variants = self.action.variants(state)
        return variants[choice].any_objection(state) if len(variants) > 1 else None

    def resolve(self, state: State, choice: str) -> None:
        propose(state, self.action.variants(state)[choice])


@dataclass(frozen=True)
class Aim(PlayerDecision[str]):
    prompt: ClassVar[str] = "aim"
    action: Action

    def values(self, state: State) -> Mapping[str, Value]:
        return {"action": self.action.id}

    def choices(self, state: State) -> Sequence[str]:
        return self.action.targets(state) or ()

    def objection(self, state: State, choice: str) -> Refusal | None:
        return self.action.aim_objection(state, choice)

    def resolve(self, state: State, choice: str) -> None:
        declare(state, replace(self.action, target=choice))


@dataclass(frozen=True)
class Pause(Step[State]):
    """A chance for interrupts and abilities. It lasts until both players pass in a row."""

    moment: str
    waiting: tuple[str, ...]
    """Those who have yet to pass, in order."""

    def run(self, state: State) -> None:
        if self.waiting:
            seat, *others = self.waiting
            offer = Respond(seat, self.moment, tuple(others))
            if not offer.is_worth_making(state):
                state.then(Pause(self.moment, offer.others))
                return
            if state.pending:
                state.tell(PENDING, "may-answer", seat=seat, action=state.pending[-1].action)
            state.then(offer)


@dataclass(frozen=True)
class Respond(Offer):
    prompt: ClassVar[str] = "respond"
    kinds: ClassVar[tuple[type[Action], ...]] = (Play, Use)
    way_out: ClassVar[str] = PASS
    passing: ClassVar[str] = PASS
    moment: str
    others: tuple[str, ...]

    def values(self, state: State) -> Mapping[str, Value]:
        return {"moment": self.moment}

    def resolve(self, state: State, choice: str) -> None:
        if choice == PASS:
            state.tell(ANSWERING, "passed", seat=self.seat)
            state.then(Pause(self.moment, self.others))
        else:
            self.take(state, choice)
            is_shared = state.battle or self.moment.startswith("while_pending")
            rivals = (opponent(self.seat),) if is_shared else ()
            state.then(Pause(self.moment, (*rivals, self.seat)))


@dataclass(frozen=True)
class TakeEffect(Step[State]):
    action: Action

    def run(self, state: State) -> None:
        *earlier, latest = state.pending
        state.pending = tuple(earlier)
        if not latest.cancelled:
            self.action.take_effect(state, latest)
            return
        state.tell(PENDING, "cancelled", action=latest.action)
        if latest.card:
            put_on(state, latest.home, LOST, latest.card)
            state.tell(ANSWERING, "put-away", seat=latest.seat, card=latest.card, pile=LOST)
