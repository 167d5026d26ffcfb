"""The turn: its six phases, activating, drawing, and its end."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import ClassVar

from insuto.core import Frame, FrozenMap, Refusal, Rule, Step, Value, at_most, compound
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import PHASE_ORDER, Action, phase_objection
from insuto.games.wars_tcg.rules.attacking import Attack
from insuto.games.wars_tcg.rules.decisions import DONE, PlayerDecision
from insuto.games.wars_tcg.rules.draining import Drain
from insuto.games.wars_tcg.rules.energy import (
    EMPTY_RESERVE,
    ENERGY,
    activate,
    energy,
    lose_if_spent,
    price_objection,
    recycle_at_end_of_turn,
)
from insuto.games.wars_tcg.rules.leaving import DismissLapsed
from insuto.games.wars_tcg.rules.locations import icons
from insuto.games.wars_tcg.rules.moving import Move
from insuto.games.wars_tcg.rules.pending import Offer, Pause
from insuto.games.wars_tcg.rules.piles import TurnUp, pass_top
from insuto.games.wars_tcg.rules.playing import Play
from insuto.games.wars_tcg.rules.text.in_force import changes_everywhere
from insuto.games.wars_tcg.rules.text.running import announce, then_for_text
from insuto.games.wars_tcg.state import ACTIVE, HAND, RESERVE, Happening, Pending, State, opponent

ACTIVATING = Rule("activating")
DRAWING = Rule("drawing")

PHASES = ("activate", "control", "deploy", "battle", "move", "draw")
OWN_ENERGY = 1
ACTIVATION_TEST = at_most


def generation(state: State, seat: str) -> int:
    from_icons = sum(icons(state, seat, place) for place in state.row)
    from_text = sum(amount for *_, amount in changes_everywhere(state, "generation", seat))
    return OWN_ENERGY + from_icons + from_text


def rest_of_turn(phase: str) -> list[Frame[State]]:
    """All that follows a phase."""
    return [*map(BeginPhase, PHASES[PHASES.index(phase) + 1 :]), EndTurn()]


@dataclass(frozen=True)
class BeginTurn(Step[State]):
    def run(self, state: State) -> None:
        seat, state.phase = state.to_play, "activate"
        state.tell(PHASE_ORDER, "turn-begins", turn=state.turn, seat=seat)
        state.tell(ACTIVATING, "generated", seat=seat, amount=generation(state, seat))
        state.then(ActivateEnergy(seat), *rest_of_turn(state.phase))


@dataclass(frozen=True)
class ActivateEnergy(PlayerDecision[int]):
    prompt: ClassVar[str] = "activate"

    def values(self, state: State) -> Mapping[str, Value]:
        return {"most": max(self.options(state))}

    def choices(self, state: State) -> range:
        return range(max(generation(state, self.seat), len(state.piles[self.seat][RESERVE])) + 1)

    def options(self, state: State) -> Iterator[int]:
        return takewhile(lambda each: not self.objection(state, each), self.choices(state))

    def objection(self, state: State, choice: int) -> Refusal | None:
        if not ACTIVATION_TEST(choice, most := generation(state, self.seat)):
            return ACTIVATING.refuse("over-generation", most=most)
        if choice > (has := len(state.piles[self.seat][RESERVE])):
            return EMPTY_RESERVE.refuse("reserve-short", has=has)
        return None

    def resolve(self, state: State, choice: int) -> None:
        activate(state, self.seat, choice, ACTIVATING)


@dataclass(frozen=True)
class Draw(Action):
    verb: ClassVar[str] = "drawing"
    phases: ClassVar[tuple[str, ...]] = ("draw",)
    can_be_answered: ClassVar[bool] = False

    @classmethod
    def sources(cls, state: State, seat: str) -> tuple[str, ...]:
        return (ACTIVE,)

    def objection(self, state: State) -> Refusal | None:
        empty = (
            None if state.piles[self.seat][ACTIVE] else DRAWING.refuse("pile-empty", pile=ACTIVE)
        )
        return phase_objection(state, "draw") or empty

    def happening(self, state: State) -> Happening:
        return Happening("draw", self.seat)

    def last_objection(self, state: State) -> Refusal | None:
        """Whatever text adds to the cost, a card must be left to draw."""
        return price_objection(state, self.seat, self.cost(state).pay + 1)

    def take_effect(self, state: State, pending: Pending) -> None:
        state.then(TurnUp(self.seat, ACTIVE), TakeIntoHand(self.seat))


@dataclass(frozen=True)
class TakeIntoHand(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        card = pass_top(state, self.seat, ACTIVE, HAND)
        state.tell(DRAWING, "drew", seat=self.seat, energy=energy(state, self.seat))
        state.confide(self.seat, DRAWING, "card-seen", card=card)
        lose_if_spent(state, self.seat)


@dataclass(frozen=True)
class BeginPhase(Step[State]):
    """A phase in which the player plainly can do nothing goes by unasked."""

    phase: str

    def run(self, state: State) -> None:
        if self.phase == "move":
            announce(state, Happening("battle_phase_ends", state.to_play))
        state.phase = self.phase
        if self.phase == "control":
            announce(state, Happening("control_begins", state.to_play))
        then_for_text(state, DismissLapsed())
        state.then(OpenPhase())


@dataclass(frozen=True)
class OpenPhase(Step[State]):
    """The other player has a chance first, for cards that would hinder what is to come."""

    def run(self, state: State) -> None:
        if (offer := TakeAction(state.to_play)).is_worth_making(state):
            state.tell(PHASE_ORDER, "phase-begins", phase=state.phase)
            then_for_text(
                state, Pause(compound("as_begins", state.phase), (opponent(state.to_play),))
            )
            state.then(offer)


@dataclass(frozen=True)
class TakeAction(Offer):
    prompt: ClassVar[str] = "act"
    kinds: ClassVar[tuple[type[Action], ...]] = (Drain, Play, Attack, Move, Draw, Use)
    way_out: ClassVar[str] = DONE

    def values(self, state: State) -> Mapping[str, Value]:
        return {"phase": state.phase, "task": f"task_{state.phase}"}

    def resolve(self, state: State, choice: str) -> None:
        if choice != DONE:
            self.take(state, choice)
            state.then(self)


@dataclass(frozen=True)
class EndTurn(Step[State]):
    def run(self, state: State) -> None:
        announce(state, Happening("turn_ends", state.to_play))
        state.then(HandOver())


@dataclass(frozen=True)
class HandOver(Step[State]):
    def run(self, state: State) -> None:
        seat = state.to_play
        recycle_at_end_of_turn(state)
        state.tell(ENERGY, "turn-ends", seat=seat, energy=energy(state, seat))
        state.lasting = tuple(each for each in state.lasting if each.until != "turn")
        state.this_turn, state.history, state.uses = frozenset(), (), FrozenMap()
        state.turn, state.to_play = state.turn + 1, opponent(seat)
        state.then(BeginTurn())
