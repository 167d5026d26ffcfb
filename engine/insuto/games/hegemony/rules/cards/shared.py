"""Action cards that are in more than one class's deck."""

from collections.abc import Mapping

from insuto.core import Refusal, at_least
from insuto.games.hegemony.pieces import (
    EDUCATION,
    HEALTH,
    IMMIGRATION,
    INFLUENCE,
    MEDIA,
    STATE,
    SUPPLY,
    UNSKILLED,
    worker_id,
)
from insuto.games.hegemony.rules.assigning import Assign
from insuto.games.hegemony.rules.bag import AddCubes, DrawCubes, add_cubes, cube_id, remove_drawn
from insuto.games.hegemony.rules.bills import Propose, ReturnCubes
from insuto.games.hegemony.rules.buying import BuyAmount
from insuto.games.hegemony.rules.effects import Pay, Please, SellStock, Under
from insuto.games.hegemony.rules.legitimacy import LEGITIMACY, Reward
from insuto.games.hegemony.rules.money import pay
from insuto.games.hegemony.rules.stocks import adjust, gain, shortage
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import ChooseSeveral, Effect, Task
from insuto.games.hegemony.rules.workers import Post, draw_on_reserve, posts
from insuto.games.hegemony.state import State

MOVEMENT_CUBES = 2
EMIGRATION_TEST = at_least


class RemoveCubes(ChooseSeveral[str]):
    prompt = "remove-cubes"

    def candidates(self, state: State) -> Mapping[str, str]:
        return {cube_id(seat): seat for seat in state.cubes_drawn}

    def take(self, state: State, pick: str) -> None:
        remove_drawn(state, pick)
        state.tell(self.cause, "cube-removed", seat=pick)


class DrawRivalCubes(Effect):
    cubes: int

    def run(self, state: State) -> None:
        self.go_on(state, DrawCubes(self.cubes, ignoring=self.seat), ReplaceRivalCubes())


class ReplaceRivalCubes(Effect):
    def run(self, state: State) -> None:
        rivals = [seat for seat in state.cubes_drawn if seat != self.seat]
        for seat in rivals:
            remove_drawn(state, seat)
            state.tell(self.cause, "cube-removed", seat=seat)
        add_cubes(state, self.seat, len(rivals), self.cause)


class TakeMedia(Effect):
    amount: int

    def obstacle(self, state: State) -> Refusal | None:
        return shortage(state, STATE, MEDIA, self.amount, self.cause)

    def run(self, state: State) -> None:
        adjust(state, STATE, MEDIA, -self.amount)
        gain(state, self.seat, INFLUENCE, self.amount, self.cause)


class Emigrate(ChooseSeveral[Post], kw_only=True):
    prompt = "emigrate"
    least_unemployed: int
    for_unskilled: int
    for_skilled: int

    def candidates(self, state: State) -> Mapping[str, Post]:
        return posts(state, self.seat, employed=False)

    def bar(self, state: State, pick: Post) -> Refusal | None:
        jobless = len(state.players[self.seat].unemployed)
        if self.made or EMIGRATION_TEST(jobless, self.least_unemployed):
            return None
        needs = self.least_unemployed
        return self.cause.refuse("too-few-workers", seat=self.seat, needs=needs, has=jobless)

    def take(self, state: State, pick: Post) -> None:
        pick.vacate(state)
        state.tell(self.cause, "worker-left", seat=self.seat, worker=worker_id(pick.skill))
        draw_on_reserve(state, self.seat, -1)
        amount = self.for_unskilled if pick.skill == UNSKILLED else self.for_skilled
        pay(state, SUPPLY, self.seat, amount, self.cause)


def movement(policy: str) -> tuple[Task, ...]:
    return Propose((policy,)), AddCubes(Amount(MOVEMENT_CUBES))


def supply_the_state(resource: str, up_to: int) -> tuple[Task, ...]:
    return (SellStock(resource, up_to, 10, STATE, Reward(LEGITIMACY, per=3)),)


POLITICAL_CARDS: dict[str, tuple[Task, ...]] = {
    "fake_news": (DrawCubes(6), RemoveCubes(most=4, repeats=None, optional=True), ReturnCubes()),
    "interest_groups": (DrawRivalCubes(3), ReturnCubes()),
    "public_opinion_polling": (Propose(vote="polled"),),
}
"""In every class's deck."""

WORKERS_CARDS: dict[str, tuple[Task, ...]] = {
    "immigration_reform": movement(IMMIGRATION),
    "highlight_social_issues": (Pay(Amount(15), (STATE,)), TakeMedia(3), Please()),
    "healthcare_benefits": (BuyAmount(HEALTH, STATE, terms="half_price"), Please()),
    "state_scholarship": (BuyAmount(EDUCATION, STATE, terms="half_price"), Please()),
    "labor_market_deregulation": (
        Under("2B", Assign(most=None, employed_too=False)),
        Under("2C", Assign(most=None)),
    ),
    "migration": (
        Emigrate(least_unemployed=4, most=2, repeats=None, for_unskilled=5, for_skilled=10),
    ),
}
"""In the Working and Middle Classes' decks."""
