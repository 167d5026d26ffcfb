"""Proposing a bill, and calling an immediate vote on it."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule, Value
from insuto.games.hegemony.pieces import INFLUENCE, LETTERS, POLICIES, SECTIONS
from insuto.games.hegemony.rules.bag import DrawCubes, return_drawn
from insuto.games.hegemony.rules.elections import CUBES_PER_VOTE, HoldVote
from insuto.games.hegemony.rules.stocks import shortage, spend
from insuto.games.hegemony.rules.tasks import Choose, Effect, plain
from insuto.games.hegemony.state import State

PROPOSING = Rule("proposing-a-bill")
IMMEDIATE_VOTES = Rule("immediate-vote")

BILL_MARKERS = 3
IMMEDIATE_VOTE_PRICE = 1
VOTE_NOW = "vote_now"


def section_objection(state: State, section: str, *, leap: bool = False) -> Refusal | None:
    """Why a policy cannot move to this section."""
    policy, letter = SECTIONS[section]
    for bill in state.bills:
        if SECTIONS[bill] in ((policy, each) for each in LETTERS):
            return PROPOSING.refuse("bill-pending", section=bill)
    distance = abs(LETTERS.index(letter) - LETTERS.index(state.policies[policy]))
    if not distance:
        return PROPOSING.refuse("in-force", section=section)
    if distance > 1 and not leap:
        return PROPOSING.refuse("not-adjacent", section=section, current=state.section(policy))
    return None


class Propose(Choose[str]):
    prompt = "propose"
    policies: tuple[str, ...] = POLICIES
    bills: int = 1
    leap: bool = False
    vote: str | None = "paid"
    """The immediate vote on offer: "paid", "free", "polled" or none."""
    named_by: str | None = None
    """Who picks the bill, if not its proposer."""

    def actor(self, state: State) -> str:
        return self.named_by or self.seat

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(each for each, (policy, _) in SECTIONS.items() if policy in self.policies)

    def bar(self, state: State, pick: str) -> Refusal | None:
        if list(state.bills.values()).count(self.seat) == BILL_MARKERS:
            return PROPOSING.refuse("no-bill-marker", seat=self.seat, markers=BILL_MARKERS)
        return section_objection(state, pick, leap=self.leap)

    def take(self, state: State, pick: str) -> None:
        state.bills = state.bills.put(pick, self.seat)
        state.tell(PROPOSING, "proposed", seat=self.seat, section=pick)
        offer = OfferVote(pick, is_free=self.vote != "paid", optional=True)
        if self.vote == "polled":
            self.go_on(state, DrawCubes(CUBES_PER_VOTE), offer, ReturnCubes())
        elif self.vote:
            self.go_on(state, offer)
        if more := self.bills - 1:
            policy, _ = SECTIONS[pick]
            others = tuple(each for each in self.policies if each != policy)
            state.then(replace(self, policies=others, bills=more))


class OfferVote(Choose[str]):
    prompt = "immediate-vote"
    section: str
    is_free: bool

    @property
    def price(self) -> int:
        return 0 if self.is_free else IMMEDIATE_VOTE_PRICE

    def values(self, state: State) -> Mapping[str, Value]:
        return {"section": self.section, "price": self.price}

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain([VOTE_NOW])

    def is_needed(self, state: State) -> bool:
        # Asked even of a player who cannot pay, who is then told why not.
        return True

    def bar(self, state: State, pick: str) -> Refusal | None:
        return shortage(state, self.seat, INFLUENCE, self.price, IMMEDIATE_VOTES)

    def take(self, state: State, pick: str) -> None:
        spend(state, self.seat, INFLUENCE, self.price, IMMEDIATE_VOTES)
        state.then(HoldVote(self.section, cause=IMMEDIATE_VOTES))


class ReturnCubes(Effect):
    def run(self, state: State) -> None:
        if state.cubes_drawn:
            state.tell(self.cause, "cubes-returned", cubes=len(state.cubes_drawn))
            return_drawn(state)
