"""What all of a player's actions have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from insuto.core import Choice, Decision, Refusal, Rule, compound
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.state import Pending, State

_C = TypeVar("_C", bound=Choice)

PHASE_ORDER = Rule("phases")

PASS = "pass"
DONE = "done"


@dataclass(frozen=True)
class PlayerDecision(Decision[State, _C], Generic[_C]):
    seat: str

    def actor(self, state: State) -> str:
        return self.seat


@dataclass(frozen=True)
class Action:
    """It is chosen, aimed if need be, and paid for. It may be pending before it takes effect."""

    verb: ClassVar[str]
    seat: str
    source: str
    """The card played, the piece used or moved, or the location."""
    target: str = ""

    @classmethod
    def sources(cls, state: State, seat: str) -> Sequence[str]:
        """All that a player could think of doing this with."""
        raise NotImplementedError

    @property
    def id(self) -> str:
        return compound(self.verb, self.source)

    def objection(self, state: State) -> Refusal | None:
        """Why it cannot be done now, whatever its target."""
        raise NotImplementedError

    def targets(self, state: State) -> Sequence[str] | None:
        """All that a player could think of aiming it at. None if it is not aimed."""
        return None

    def target_objection(self, state: State, target: str) -> Refusal | None:
        return None

    def lack_of_targets(self, state: State) -> Refusal:
        return CARD_TEXT.refuse("no-target", source=self.source)

    def begin(self, state: State) -> Pending | None:
        """Announce it and pay for it. What is given back can be answered."""
        return None

    def take_effect(self, state: State) -> None:
        raise NotImplementedError

    def is_repeat(self, state: State) -> bool:
        return (self.seat, self.id) in state.this_turn


def phase_objection(state: State, phase: str) -> Refusal | None:
    if (now := state.phase) != phase:
        return PHASE_ORDER.refuse(
            "wrong-phase", task=f"task_{phase}", wanted=phase, phase=now, instead=f"task_{now}"
        )
    return None
