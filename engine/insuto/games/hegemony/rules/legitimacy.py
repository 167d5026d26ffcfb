"""The State's legitimacy with each class."""

from dataclasses import dataclass
from itertools import combinations

from insuto.core import Refusal, Rule, compound, round_down, round_up
from insuto.games.hegemony.pieces import CLASSES, STATE, VP, added
from insuto.games.hegemony.rules.money import score
from insuto.games.hegemony.state import State

LEGITIMACY_TRACKS = Rule("legitimacy-tracks")
LEGITIMACY_TOKENS = Rule("legitimacy-tokens")
LEGITIMACY_TO_SPEND = Rule("legitimacy-to-spend")
CARD_LEGITIMACY = Rule("card-legitimacy")

LEAST_LEGITIMACY = 1
MOST_LEGITIMACY = 10
LEGITIMACY_PER_TOKEN = 1
HALVING = round_up
REWARD_ROUNDING = round_down

LEGITIMACY = "legitimacy"
TOKEN = "token"
CLASSES_PICKED = 2
PAIRS = {compound("pair", *pair): pair for pair in combinations(CLASSES, CLASSES_PICKED)}
TRACKS_SCORED = 2


def shift(state: State, seat: str, change: int, rule: Rule) -> None:
    """Move a class's track. There are no tracks unless somebody plays the State."""
    if change and STATE in state.seats:
        unbounded = state.legitimacy[seat] + change
        total = min(max(unbounded, LEAST_LEGITIMACY), MOST_LEGITIMACY)
        state.legitimacy = state.legitimacy.put(seat, total)
        state.tell(rule, "legitimacy-shifted", seat=seat, change=change, total=total)
        if total != unbounded:
            state.tell(LEGITIMACY_TRACKS, "track-ends", total=total)


def halve(state: State, rule: Rule) -> None:
    for seat, before in state.legitimacy.items():
        state.legitimacy = state.legitimacy.put(seat, total := HALVING(before, 2))
        state.tell(rule, "legitimacy-halved", seat=seat, before=before, total=total)


def two_lowest(state: State) -> list[int]:
    return sorted(state.legitimacy.values())[:TRACKS_SCORED]


def loss_objection(state: State, seats: tuple[str, ...]) -> Refusal | None:
    for seat in seats:
        if state.legitimacy[seat] == LEAST_LEGITIMACY:
            return LEGITIMACY_TO_SPEND.refuse("no-legitimacy", seat=seat, least=LEAST_LEGITIMACY)
    return None


@dataclass(frozen=True)
class Reward:
    """What the State gets for helping a class: once, or for every `per` that it gave."""

    kind: str
    """`LEGITIMACY`, `TOKEN` or `VP`."""
    amount: int = 1
    per: int | None = None

    def grant(self, state: State, seat: str, rule: Rule, given: int | None = None) -> None:
        earned = self.amount
        if self.per and given is not None:
            earned *= REWARD_ROUNDING(given, self.per)
        if self.kind == VP:
            score(state, STATE, earned, rule)
        elif self.kind == LEGITIMACY:
            shift(state, seat, earned, rule)
        elif earned:
            state.tokens = added(state.tokens, seat, earned)
            state.tell(rule, "tokens-gained", seat=seat, tokens=earned)
            shift(state, seat, earned * LEGITIMACY_PER_TOKEN, LEGITIMACY_TOKENS)
