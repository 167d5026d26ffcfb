"""The elections phase, and how a bill is voted on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from insuto.core import FrozenMap, Refusal, Rule, Value, at_least
from insuto.games.hegemony.pieces import AGAINST, FOR, INFLUENCE, MEDIA, STATE
from insuto.games.hegemony.rules.bag import (
    REFILL,
    DrawCubes,
    election_influence,
    refill,
    remove_drawn,
    return_drawn,
)
from insuto.games.hegemony.rules.money import score
from insuto.games.hegemony.rules.reforms import Enact
from insuto.games.hegemony.rules.stocks import held, shortage, spend
from insuto.games.hegemony.rules.tasks import Ask, Choose, Effect, one_to, plain
from insuto.games.hegemony.state import State, Vote

ELECTIONS = Rule("elections-phase")
DECLARING = Rule("declaring")
BIDDING = Rule("bidding-influence")
MAJORITY = Rule("majority")
BILL_REWARDS = Rule("bill-rewards")
AFTER_THE_VOTE = Rule("after-the-vote")

CUBES_PER_VOTE = 5
MAJORITY_TEST = at_least
PROPOSER_VP = 3
SUPPORTER_VP = 1


def vote_of(state: State) -> Vote:
    assert state.vote, "no vote is in progress"
    return state.vote


class RefillBag(Effect):
    def run(self, state: State) -> None:
        if not state.bills:
            state.tell(ELECTIONS, "no-elections")
            return
        refill(state, REFILL)
        if STATE in state.seats:
            election_influence(state)


class HoldVotes(Effect):
    def run(self, state: State) -> None:
        state.then(*(HoldVote(section, cause=ELECTIONS) for section in sorted(state.bills)))


class HoldVote(Effect):
    section: str

    def run(self, state: State) -> None:
        proposer = state.bills[self.section]
        state.vote = Vote(self.section, FrozenMap({proposer: FOR}))
        state.tell(self.cause, "vote-opened", section=self.section, seat=proposer)
        voters = [seat for seat in state.seats if seat != STATE or held(state, STATE, INFLUENCE)]
        if STATE in state.seats and STATE not in (proposer, *voters):
            state.tell(DECLARING, "state-sits-out")
        state.then(*(Declare(seat=seat) for seat in voters if seat != proposer))
        state.then(DrawCubes(CUBES_PER_VOTE), *(Bid(seat=seat) for seat in voters), Count())


class Declare(Choose[str]):
    prompt = "declare"

    def values(self, state: State) -> Mapping[str, Value]:
        return {"section": vote_of(state).section}

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain((FOR, AGAINST))

    def take(self, state: State, pick: str) -> None:
        vote = vote_of(state)
        state.vote = replace(vote, sides=vote.sides.put(self.seat, pick))
        state.tell(DECLARING, "declared", seat=self.seat, side=pick)


class Bid(Ask[int]):
    """Sealed until the count, and only then paid."""

    prompt = "bid"

    def is_needed(self, state: State) -> bool:
        return bool(held(state, self.seat, INFLUENCE))

    def values(self, state: State) -> Mapping[str, Value]:
        vote = vote_of(state)
        return {"section": vote.section, "side": vote.sides[self.seat]}

    def choices(self, state: State) -> Sequence[int]:
        # Media influence is listed so that the State can be told why it will not do.
        return (0, *one_to(held(state, self.seat, INFLUENCE) + held(state, self.seat, MEDIA)))

    def objection(self, state: State, choice: int) -> Refusal | None:
        return shortage(state, self.seat, INFLUENCE, choice, BIDDING)

    def resolve(self, state: State, choice: int) -> None:
        vote = vote_of(state)
        state.vote = replace(vote, bids=vote.bids.put(self.seat, choice))
        state.confide(self.seat, BIDDING, "bid-sealed", seat=self.seat, amount=choice)


class Count(Effect):
    def run(self, state: State) -> None:
        vote = vote_of(state)
        if hidden := [seat for seat, bid in vote.bids.items() if bid is None]:
            # Play has gone on from one seat's view, which lacks the others' bids.
            state.then(*(Bid(seat=seat) for seat in hidden), self)
            return
        proposer = state.bills[vote.section]
        state.vote, state.bills = None, state.bills.without(vote.section)
        cubes = dict.fromkeys((FOR, AGAINST), 0)
        bids, votes = dict(cubes), {}
        for seat, side in vote.sides.items():
            bid, drawn = vote.bids.get(seat) or 0, state.cubes_drawn.count(seat)
            spend(state, seat, INFLUENCE, bid, BIDDING)
            cubes[side] += drawn
            bids[side] += bid
            votes[seat] = bid or drawn
        for side in cubes:
            state.tell(MAJORITY, "votes-counted", side=side, cubes=cubes[side], bids=bids[side])
        ayes, noes = (cubes[side] + bids[side] for side in (FOR, AGAINST))
        passes = MAJORITY_TEST(ayes, noes)
        result = "bill-passed" if passes else "bill-failed"
        state.tell(MAJORITY, result, section=vote.section, ayes=ayes, noes=noes)
        self._clear_cubes(state, vote, losers=AGAINST if passes else FOR)
        if passes:
            score(state, proposer, PROPOSER_VP, BILL_REWARDS)
            for seat, side in vote.sides.items():
                if seat != proposer and side == FOR and votes[seat]:
                    score(state, seat, SUPPORTER_VP, BILL_REWARDS)
            state.then(Enact(vote.section, seat=proposer))

    def _clear_cubes(self, state: State, vote: Vote, losers: str) -> None:
        """Cubes of a class that nobody plays leave with the winners'."""
        gone = [seat for seat in state.cubes_drawn if vote.sides.get(seat) != losers]
        for seat in gone:
            remove_drawn(state, seat)
        state.tell(AFTER_THE_VOTE, "cubes-cleared", gone=len(gone), back=len(state.cubes_drawn))
        return_drawn(state)
