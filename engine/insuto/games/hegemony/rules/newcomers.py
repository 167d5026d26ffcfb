"""New workers: those who come every round, and immigrants."""

from insuto.core import Rule
from insuto.games.hegemony.components import IMMIGRANTS, IMMIGRATION_PILE
from insuto.games.hegemony.pieces import IMMIGRATION, MIDDLE, UNSKILLED, WORKING
from insuto.games.hegemony.rules.piles import Draw
from insuto.games.hegemony.rules.policies import IMMIGRATION_CARDS, IMMIGRATION_POLICY
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.workers import NewSkilledWorker, add_worker
from insuto.games.hegemony.state import State

NEW_WORKERS = Rule("new-workers")

NEW_UNSKILLED = {WORKING: 2, MIDDLE: 1}
NEW_SKILLED = {WORKING: 0, MIDDLE: 1}


class DrawImmigrant(Draw):
    """A card goes under the pile, and no game draws enough for it to come round again."""

    pile_name = "immigration_pile"
    copies = IMMIGRATION_PILE

    def place(self, state: State, card: str) -> None:
        add_worker(state, self.seat, IMMIGRANTS[card][self.seat], self.cause)


class Welcome(Effect):
    unskilled: int
    skilled: int

    def run(self, state: State) -> None:
        for _ in range(self.unskilled):
            add_worker(state, self.seat, UNSKILLED, self.cause)
        self.go_on(state, *[NewSkilledWorker(self.seat)] * self.skilled)


class AddWorkers(Effect):
    def run(self, state: State) -> None:
        cards = IMMIGRATION_CARDS[state.policies[IMMIGRATION]]
        for seat, unskilled in NEW_UNSKILLED.items():
            if seat in state.seats:
                state.then(Welcome(unskilled, NEW_SKILLED[seat]).by(seat, NEW_WORKERS))
                state.then(*[DrawImmigrant().by(seat, IMMIGRATION_POLICY)] * cards)
