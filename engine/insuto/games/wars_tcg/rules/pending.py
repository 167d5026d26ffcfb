"""Choosing an action, answering one that is pending, and resolving them, the latest first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Refusal, Rule, Step, Value, compound, unconfirmed
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import PASS, Action, PlayerDecision
from insuto.games.wars_tcg.rules.piles import put_on
from insuto.games.wars_tcg.rules.playing import Play
from insuto.games.wars_tcg.state import LOST, State, opponent

PENDING = Rule("pending")
ANSWERING = unconfirmed("answering")

_FAR_FETCHED = (
    *("unsuitable", "not-for-units", "not-for-ships", "wrong-bearer"),
    *("already-there", "ships-stay-in-space", "units-need-a-ship"),
)
"""Refusals of targets that the player can hardly have had in mind."""


def action_objection(state: State, action: Action) -> Refusal | None:
    """An action with no legal target is refused for what is wrong with the first likely one."""
    if refusal := action.objection(state):
        return refusal
    if (targets := action.targets(state)) is None:
        return None
    refusals = []
    for target in targets:
        if (refusal := action.target_objection(state, target)) is None:
            return None
        refusals.append(refusal)
    likely = (each for each in refusals if each.kind not in _FAR_FETCHED)
    return next(likely, None) or action.lack_of_targets(state)


def declare(state: State, action: Action) -> None:
    state.this_turn |= {(action.seat, action.id)}
    if pending := action.begin(state):
        state.pending = (*state.pending, pending)
        moment = compound("while_pending", action.id)
        state.then(Pause(moment, (opponent(action.seat), action.seat)), Resolve(action))
    else:
        action.take_effect(state)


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
        return None if choice == self.way_out else action_objection(state, self.action(choice))

    def is_worth_making(self, state: State) -> bool:
        """Whether the player might be able to act, for all that an onlooker can tell.

        Asking only those who can act would give their hands away, and asking always is tedious.
        """
        return any(each != self.way_out for each in self.options(state.view(None)))

    def take(self, state: State, choice: str) -> None:
        action = self.action(choice)
        if action.targets(state) is None:
            declare(state, action)
        else:
            state.then(Aim(self.seat, action))


@dataclass(frozen=True)
class Aim(PlayerDecision[str]):
    prompt: ClassVar[str] = "aim"
    action: Action

    def values(self, state: State) -> Mapping[str, Value]:
        return {"action": self.action.id}

    def choices(self, state: State) -> Sequence[str]:
        return self.action.targets(state) or ()

    def objection(self, state: State, choice: str) -> Refusal | None:
        return self.action.target_objection(state, choice)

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
            state.then(Pause(self.moment, (opponent(self.seat), self.seat)))


@dataclass(frozen=True)
class Resolve(Step[State]):
    action: Action

    def run(self, state: State) -> None:
        *earlier, latest = state.pending
        state.pending = tuple(earlier)
        if not latest.cancelled:
            self.action.take_effect(state)
            return
        state.tell(PENDING, "cancelled", action=latest.action)
        if latest.card:
            put_on(state, latest.seat, LOST, latest.card)
            state.tell(ANSWERING, "put-away", seat=latest.seat, card=latest.card, pile=LOST)
