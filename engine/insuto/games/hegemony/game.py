"""A game of Hegemony, in the players' own verbs."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from insuto.core import BadInput, Choice, compound, look_up, position_of
from insuto.games.hegemony.dialogue import Dialogue
from insuto.games.hegemony.pieces import AGAINST, CLASSES, FOR, ROLES
from insuto.games.hegemony.position import Position
from insuto.games.hegemony.readings import Readings
from insuto.games.hegemony.rules.bag import cube_id
from insuto.games.hegemony.rules.bills import VOTE_NOW
from insuto.games.hegemony.rules.elections import Bid, Declare
from insuto.games.hegemony.rules.turns import END_TURN
from insuto.games.hegemony.ruleset import RULESET
from insuto.games.hegemony.staging import stage
from insuto.games.hegemony.state import Options

_INITIALS = {seat[0].upper(): cube_id(seat) for seat in CLASSES}


class Game(Dialogue, Readings):
    """Each verb is the move of whoever is to play. It happens whole, or raises and changes nothing.

    >>> game = Game.at(to_play="state", events=["drought"])
    >>> game.event("drought", "working", "2 abroad")
    >>> game.benefits("working"), game.money("state"), game.legitimacy
    ({'food': 2}, 100, (3, 2, 2))

    Further arguments answer the action's small decisions in order, as `answer` does. Offers that
    get no answer are declined. A turn lasts until `end_turn`.
    """

    @classmethod
    def new(cls, players: int = 4, imf: str = "at_limit") -> Self:
        return cls(RULESET, Options(players, imf))

    @classmethod
    def at(cls, **position: Any) -> Self:
        """A game taken up at a hand-written position. `Position` lists the arguments."""
        state = stage(position_of(Position, position))
        return cls(RULESET, state.options, state)

    # Any role

    def play(self, card: str, *answers: Choice) -> None:
        self._act(compound("play", card), *answers)

    def propose(self, section: str, *, immediate: bool = False) -> None:
        self._act("propose", section, *([VOTE_NOW] if immediate else []))

    def export(self, *lines: str) -> None:
        """Each line as in "2 food"."""
        self._act("sell_abroad", *lines)

    def adjust_wages(self, **levels: str) -> None:
        self._act("adjust_wages", *(f"{company} {level}" for company, level in levels.items()))

    def repay_loan(self) -> None:
        self._act("repay")

    def end_turn(self) -> None:
        self._act(END_TURN)

    # The State

    def event(self, event: str, *answers: Choice) -> None:
        self._act("answer_event", event, *answers)

    def meet_mps(self, seat: str) -> None:
        self._act("meet_mps", seat)

    def extra_tax(self, *classes: str) -> None:
        """Name the two classes that resent it, if there is a tie to settle."""
        self._act("extra_tax", *([" ".join(sorted(classes, key=ROLES.index))] if classes else []))

    def campaign(self, influence: int) -> None:
        self._act("campaign", influence)

    # The classes

    def pressure(self) -> None:
        self._act("pressure")

    def collect(self) -> None:
        self._act("collect")

    def assign(self, *moves: str) -> None:
        """Each as "health to clinic", "unskilled college to clinic" or "food to union"."""
        self._act("assign", *(part for move in moves for part in move.split(" to ")))

    def buy(self, resource: str, **amounts: int) -> None:
        """From each seller named: `middle`, `capitalist`, `state` or `abroad`."""
        orders = ((f"{resource} {seller}", amount) for seller, amount in amounts.items())
        self._act("buy", *(answer for order in orders for answer in order))

    def use(self, resource: str, *answers: Choice) -> None:
        """For education, name the worker and then the new skill."""
        self._act(f"use_{resource}", *answers)

    def swap(self, *swaps: str) -> None:
        """Each as "unskilled for health college": who goes in, and who comes out of where."""
        self._act("swap_workers", *(swap.replace(" for ", " ") for swap in swaps))

    def strike(self, *companies: str) -> None:
        self._act("strike", *companies)

    def demonstrate(self) -> None:
        self._act("demonstrate")

    def build(self, company: str, *answers: Choice) -> None:
        """Then any of its own workers that are in doubt, a wage level, and a class to hire."""
        self._act("build", company, *answers)

    def sell(self, company: str) -> None:
        self._act("sell_company", company)

    def extra_shift(self, company: str) -> None:
        self._act("work_a_shift", company)

    def adjust_prices(self, **prices: int) -> None:
        self._act("adjust_prices", *(f"{resource} {price}" for resource, price in prices.items()))

    def deal(self, to: str, deal: str = "") -> None:
        """To "storage" or the "zone". With two deals showing, say which, as in "6 0 40"."""
        self._act("make_deal", f"to_{to} {deal}")

    def lobby(self) -> None:
        self._act("lobby")

    def bonus(self, company: str) -> None:
        self._act("give_bonus", company)

    def buy_storage(self, resource: str) -> None:
        self._act("buy_storage", resource)

    # Votes

    def vote(
        self, *, against: Sequence[str] = (), cubes: str = "", bids: Mapping[str, int] | None = None
    ) -> None:
        """A whole vote. Those not `against` are for, and those with no bid bid nothing."""
        with self.all_or_nothing():
            self.declare(against=against)
            self.draw(cubes)
            self.bid(**bids or {})

    def declare(self, *, against: Sequence[str] = ()) -> None:
        with self.all_or_nothing():
            self.decline()
            waiting = set(against)
            while isinstance(decision := self.state.decision, Declare):
                self.choose(AGAINST if decision.seat in against else FOR)
                waiting.discard(decision.seat)
            if waiting:
                raise BadInput(f"{min(waiting)} is not asked to declare")

    def draw(self, cubes: str) -> None:
        """From the bag, by their classes' initials, as in "WWMCC"."""
        self.choose(*(look_up("cube", initial, _INITIALS) for initial in cubes))

    def bid(self, **influence: int) -> None:
        with self.all_or_nothing():
            while isinstance(decision := self.state.decision, Bid):
                self.choose(influence.pop(decision.seat, 0))
            if influence:
                raise BadInput(f"{min(influence)} is not asked to bid")
