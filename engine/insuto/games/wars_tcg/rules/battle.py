"""The five steps of a battle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, cast

from insuto.core import FrozenMap, Rule, Step, at_least, compound, more_than, unconfirmed
from insuto.games.wars_tcg.rules.damage import IgnoreTheRest, MeetAttrition, MeetCasualties
from insuto.games.wars_tcg.rules.decisions import PASS, PlayerDecision
from insuto.games.wars_tcg.rules.destiny import reveal_for_battle
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, change
from insuto.games.wars_tcg.rules.leaving import WouldBeLost
from insuto.games.wars_tcg.rules.pending import Pause
from insuto.games.wars_tcg.rules.strength import (
    battle_destiny,
    combatants,
    power_of_cards,
    total_power,
    total_tactics,
)
from insuto.games.wars_tcg.rules.text.in_force import capped, change_to, forbidder
from insuto.games.wars_tcg.rules.text.running import announce, was_replaced
from insuto.games.wars_tcg.state import Battle, Happening, State, opponent

STEP_ORDER = Rule("battle-steps")
BATTLE_DESTINY = unconfirmed("battle-destiny")
ATTRITION = unconfirmed("attrition")
TOTAL_POWER = unconfirmed("total-power")
END_OF_BATTLE = unconfirmed("end-of-battle")

DESTINY_TACTICS = 4
TACTICS_TEST = at_least
VICTORY_TEST = more_than
REVEAL = "reveal"


def _battle(state: State) -> Battle:
    return cast("Battle", state.battle)


def both_sides(state: State) -> tuple[str, str]:
    return state.to_play, opponent(state.to_play)


def for_both(state: State, kind: str) -> list[Happening]:
    return [Happening(kind, seat, _battle(state).place) for seat in both_sides(state)]


@dataclass(frozen=True)
class Approach(Step[State]):
    """Cards may be used before each step."""

    step: str

    def run(self, state: State) -> None:
        state.battle = replace(_battle(state), step=self.step)
        state.then(Pause(compound("before_step", self.step), both_sides(state)))
        state.then(*BATTLE_STEPS[self.step](both_sides(state)))
        if self.step == "destiny_step":
            announce(state, *for_both(state, "destiny_ends"))


@dataclass(frozen=True)
class CountTactics(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        place = _battle(state).place
        tactics = total_tactics(state, self.seat, place)
        is_enough = TACTICS_TEST(tactics, DESTINY_TACTICS)
        state.tell(
            BATTLE_DESTINY,
            "enough-tactics" if is_enough else "too-few-tactics",
            seat=self.seat,
            tactics=tactics,
            needed=DESTINY_TACTICS,
        )
        if is_enough and (card := forbidder(state, Happening("reveal", self.seat, place))):
            state.tell(CARD_TEXT, "destiny-forbidden", seat=self.seat, card=card)
        elif is_enough:
            state.then(OfferDestiny(self.seat))


@dataclass(frozen=True)
class OfferDestiny(PlayerDecision[str]):
    prompt: ClassVar[str] = "battle-destiny"

    def choices(self, state: State) -> tuple[str, ...]:
        return (REVEAL, PASS)

    def resolve(self, state: State, choice: str) -> None:
        if choice == REVEAL:
            announce(state, Happening("would_reveal", self.seat, _battle(state).place))
            state.then(RevealForBattle(self.seat))
        else:
            state.tell(BATTLE_DESTINY, "destiny-declined", seat=self.seat)


@dataclass(frozen=True)
class RevealForBattle(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        if not was_replaced(state):
            reveal_for_battle(state, self.seat)


@dataclass(frozen=True)
class SufferAttrition(Step[State]):
    seat: str

    def run(self, state: State) -> None:
        enemy = opponent(self.seat)
        destiny = battle_destiny(state, enemy)
        if bonus := change_to(state, "attrition", enemy, _battle(state).place):
            kind = "attrition-raised" if bonus > 0 else "attrition-lowered"
            state.tell(CARD_TEXT, kind, seat=enemy, destiny=destiny, bonus=abs(bonus))
        if amount := max(destiny + bonus, 0):
            state.tell(ATTRITION, "attrition", seat=self.seat, amount=amount)
            toll = MeetAttrition(self.seat, amount)
            toll.demand(state)
            state.then(IgnoreTheRest(toll))


@dataclass(frozen=True)
class ComparePower(Step[State]):
    def run(self, state: State) -> None:
        place, totals = _battle(state).place, {}
        for seat in both_sides(state):
            power, destiny = power_of_cards(state, seat, place), battle_destiny(state, seat)
            totals[seat] = total = total_power(state, seat, place)
            state.tell(TOTAL_POWER, "power", seat=seat, power=power, destiny=destiny, total=total)
        self._name_winner(state, totals)
        for each in for_both(state, "power_ends"):
            announce(state, replace(each, amount=battle_destiny(state, each.seat)))

    def _name_winner(self, state: State, totals: dict[str, int]) -> None:
        battle = _battle(state)
        for seat, loser in (both_sides(state), reversed(both_sides(state))):
            if VICTORY_TEST(totals[seat], totals[loser]):
                margin = totals[seat] - totals[loser]
                state.battle = replace(battle, casualties=battle.casualties.put(loser, margin))
                state.tell(TOTAL_POWER, "battle-won", seat=seat, loser=loser, casualties=margin)
                won = Happening("win", seat, battle.place, amount=margin)
                announce(state, won, Happening("defeat", loser, battle.place))
                return
        state.tell(TOTAL_POWER, "battle-tied")


def casualties(state: State, seat: str) -> int:
    """As card text leaves them."""
    if not (battle := state.battle) or seat not in battle.casualties:
        return 0
    changed = battle.casualties[seat] + change_to(state, "casualties", seat, battle.place)
    return capped(state, "casualties", seat, battle.place, max(changed, 0))


@dataclass(frozen=True)
class SufferCasualties(Step[State]):
    def run(self, state: State) -> None:
        for loser, margin in _battle(state).casualties.items():
            if (amount := casualties(state, loser)) != margin:
                state.tell(CARD_TEXT, "casualties-changed", seat=loser, amount=amount)
            MeetCasualties(loser, amount).demand(state)


@dataclass(frozen=True)
class EndBattle(Step[State]):
    def run(self, state: State) -> None:
        fallen = (
            each for seat in both_sides(state) for each in combatants(state, seat) if each.damaged
        )
        state.then(*(FallIfDamaged(each.id, END_OF_BATTLE.id) for each in fallen))
        announce(state, *for_both(state, "battle_ends"))
        state.then(ClearTheField())


@dataclass(frozen=True)
class FallIfDamaged(WouldBeLost):
    """A passenger may have been saved as its ship went down."""

    def run(self, state: State) -> None:
        if self.piece in state.pieces and state.pieces[self.piece].damaged:
            super().run(state)


@dataclass(frozen=True)
class ClearTheField(Step[State]):
    """A damaged card that got away recovers, and what lasted for the battle ends."""

    def run(self, state: State) -> None:
        for piece in state.pieces.values():
            if piece.damaged:
                change(state, piece.id, damaged=False)
        state.tell(STEP_ORDER, "battle-over", place=_battle(state).place)
        state.lasting = tuple(each for each in state.lasting if each.until != "battle")
        state.uses = FrozenMap({k: n for k, n in state.uses.items() if not k.endswith("|battle")})
        state.battle = None


BATTLE_STEPS: dict[str, Callable[[Sequence[str]], Iterable[Step[State]]]] = {
    "destiny_step": lambda sides: map(CountTactics, sides),
    "attrition_step": lambda sides: map(SufferAttrition, sides),
    "power_step": lambda sides: [ComparePower()],
    "loss_step": lambda sides: [SufferCasualties()],
    "end_step": lambda sides: [EndBattle()],
}
"""In order. Where each side has a part, the attacker's comes first."""
