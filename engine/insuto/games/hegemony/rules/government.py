"""The basic actions that only the State has."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule
from insuto.games.hegemony.pieces import CLASSES, INFLUENCE, MEDIA, STATE, lot
from insuto.games.hegemony.rules.legitimacy import PAIRS, loss_objection, shift, two_lowest
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.stocks import adjust, held, shortage
from insuto.games.hegemony.rules.tasks import Choose, HowMany, plain
from insuto.games.hegemony.state import State

MEETING_MPS = Rule("meeting-mps")
EXTRA_TAXES = Rule("extra-tax")
CAMPAIGNS = Rule("campaign")

MEETING_INFLUENCE = 2
MEETING_LEGITIMACY = 1
EXTRA_TAX = 10
RESENTMENT = 1
"""The legitimacy lost with each of two classes, for a tax or the like."""
CAMPAIGN_INFLUENCE = 3


def hand_over(state: State, giver: str, taker: str, influence: int, rule: Rule) -> None:
    adjust(state, giver, INFLUENCE, -influence)
    adjust(state, taker, INFLUENCE, influence)
    state.tell(rule, "handed-over", seat=giver, taker=taker, items=lot(influence, INFLUENCE))


class MeetMps(Choose[str]):
    prompt = "meet"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(CLASSES)

    def bar(self, state: State, pick: str) -> Refusal | None:
        return shortage(state, STATE, INFLUENCE, MEETING_INFLUENCE, MEETING_MPS)

    def take(self, state: State, pick: str) -> None:
        hand_over(state, STATE, pick, MEETING_INFLUENCE, MEETING_MPS)
        shift(state, pick, MEETING_LEGITIMACY, MEETING_MPS)


class Offend(Choose[tuple[str, ...]]):
    """Pick the two classes with which an unpopular measure costs legitimacy."""

    prompt = "offend"

    def candidates(self, state: State) -> Mapping[str, tuple[str, ...]]:
        return PAIRS

    def bar(self, state: State, pick: tuple[str, ...]) -> Refusal | None:
        return loss_objection(state, pick)

    def take(self, state: State, pick: tuple[str, ...]) -> None:
        for seat in pick:
            shift(state, seat, -RESENTMENT, self.cause)


class Levy(Offend):
    amount: int
    lowest_only: bool = False

    def bar(self, state: State, pick: tuple[str, ...]) -> Refusal | None:
        if not self.lowest_only:
            return super().bar(state, pick)
        is_lowest = sorted(state.legitimacy[seat] for seat in pick) == (lowest := two_lowest(state))
        wrong = None if is_lowest else EXTRA_TAXES.refuse("not-the-lowest", tracks=tuple(lowest))
        return loss_objection(state, CLASSES) or wrong

    def take(self, state: State, pick: tuple[str, ...]) -> None:
        for seat in CLASSES:
            pay(state, seat, STATE, self.amount, self.cause)
        super().take(state, pick)


class Campaign(HowMany):
    prompt = "campaign"
    up_to: int = CAMPAIGN_INFLUENCE

    def most(self, state: State) -> int:
        return self.up_to

    def bar(self, state: State, amount: int) -> Refusal | None:
        return shortage(state, STATE, MEDIA, amount, self.cause)

    def obstacle(self, state: State) -> Refusal | None:
        # Even with no media influence, so that the State always has a main action.
        return None

    def resolve(self, state: State, choice: int) -> None:
        adjust(state, STATE, MEDIA, -choice)
        adjust(state, STATE, INFLUENCE, choice)
        state.tell(self.cause, "campaigned", amount=choice, total=held(state, STATE, INFLUENCE))
