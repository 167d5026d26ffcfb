"""A game of Hegemony, in the players' own verbs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from insuto.core import CHANCE, BadInput, Choice, compound, look_up, written_as
from insuto.games.hegemony.components import EXPORT_CARDS
from insuto.games.hegemony.pieces import MONEY, lot, worker_id
from insuto.games.hegemony.position import Position
from insuto.games.hegemony.rules.bills import VOTE_NOW
from insuto.games.hegemony.rules.tasks import DONE
from insuto.games.hegemony.rules.turns import END_TURN
from insuto.games.hegemony.ruleset import RULESET
from insuto.games.hegemony.staging import stage
from insuto.games.hegemony.state import Options
from insuto.games.hegemony.voting import Voting


class Game(Voting):
    """Each verb is the move of whoever is to play. It happens whole, or raises and changes nothing.

    >>> game = Game.at(to_play="state", events=["drought"])
    >>> game.event("drought", "working")
    >>> game.buy("food", abroad=2)
    >>> game.benefits("working"), game.money("state"), game.legitimacy
    ({'food': 2}, 100, (3, 2, 2))

    A verb takes its action, or goes on with one that a card or a `discard` has begun. Nothing is
    chosen for the player, unless it is the only legal answer. A turn lasts until `end_turn`.
    A worker is written as "food" if unemployed, and otherwise as "food from supermarket".
    """

    @classmethod
    def new(cls, players: int = 4, imf: str = "at_limit") -> Self:
        return cls(RULESET, Options(players, imf))

    @classmethod
    @written_as(Position)
    def at(cls, position: Position) -> Self:
        """A game taken up at a hand-written position."""
        state = stage(position)
        return cls(RULESET, state.options, state)

    def answer(self, *choices: Choice) -> None:
        """As `choose`, and then pass over any offer that cannot be taken up."""
        self.choose(*choices)
        while self.options == (DONE,):
            self.choose(DONE)

    def decline(self, seat: str | None = None) -> None:
        """Turn down every pending offer, or one seat's, such as to change prices after a vote."""
        while DONE in self.options and seat in (None, self.actor):
            self.choose(DONE)

    def draw_any(self) -> None:
        """Turn up whatever cards are due, where it makes no difference which they are."""
        while self.actor == CHANCE:
            self.choose(self.options[0])

    # Any role

    def play(self, card: str, *choices: Choice) -> None:
        self._take(compound("play", card), *choices)

    def discard(self, card: str, *, to: str) -> None:
        """Begin a basic action. With a hand that is not known, its own verb is enough."""
        self._take(to, card)

    def spend(self, amount: int, item: str = MONEY) -> None:
        """Where a card or an event leaves the amount open."""
        self.answer(lot(amount, item))

    def propose(self, section: str, *, immediate: bool = False) -> None:
        with self._action("propose", "propose"):
            self.choose(section)
            self._offer("immediate-vote", VOTE_NOW if immediate else None)

    def buy(self, resource: str, **amounts: int) -> None:
        """From each seller named: `middle`, `capitalist`, `state` or `abroad`."""
        with self._action("buy", "buy", "buy-food", "procure", "stock-up"):
            for seller, amount in amounts.items():
                if self.prompt == "buy":
                    self.choose(compound("offer", resource, seller), amount)
                else:
                    self.choose(compound("lot", amount, resource, seller))
            self._offer("buy", None)
            self._offer("stock-up", None)

    def export(self, *lines: str) -> None:
        """Each line of the export card as in "2 food"."""
        card = EXPORT_CARDS.get(str(self.state.export), ())
        ids = {f"{line.amount} {line.resource}": line.id for line in card}
        with self._action("sell_abroad", "export"):
            self.choose(*(look_up("line", line, ids) for line in lines), DONE)

    def build(self, company: str, *workers: str, wage: str = "", hire: str = "") -> None:
        """With any own workers that are in doubt. It pays the least and hires nobody, unless told.

        The State opens a public company, or pays for a class's, with the same verb.
        """
        with self._action("build", "build", "open-company", "sponsor"):
            self.choose(company, *map(_worker, workers))
            self._offer("first-wage", wage)
            self._offer("hire", hire and compound("staff", company, hire))

    def hire(self, seat: str, *, at: str) -> None:
        self.answer(compound("staff", at, seat))

    def adjust_wages(self, **levels: str) -> None:
        self._take(
            "adjust_wages",
            *(compound("wage", *each) for each in levels.items()),
            DONE,
            asks="wages",
        )

    def repay_loan(self) -> None:
        self._take("repay")

    def end_turn(self) -> None:
        self._take(END_TURN)

    # The State

    def event(self, event: str, *choices: Choice) -> None:
        self._take("answer_event", event, *choices, asks="event")

    def meet_mps(self, seat: str) -> None:
        self._take("meet_mps", seat, asks="meet")

    def extra_tax(self, *classes: str) -> None:
        """Name the two classes that resent it, if there is a tie to settle."""
        with self._action("extra_tax", "offend"):
            if not classes and len(self.options) > 1:
                raise BadInput("the lowest tracks are tied, so name two classes")
            self.choose(compound("pair", *classes) if classes else self.options[0])

    def pick_classes(self, one: str, other: str) -> None:
        """In turn order, where a card or an event asks for a pair."""
        self.answer(compound("pair", one, other))

    def use_own_stock(self) -> None:
        """Buy no more of what the State is providing."""
        self._take("", DONE, asks="procure")

    def campaign(self, influence: int) -> None:
        self._take("campaign", influence, asks="campaign")

    # The classes

    def pressure(self) -> None:
        self._take("pressure")

    def collect(self) -> None:
        self._take("collect")

    def assign(self, *moves: str) -> None:
        """Each as "health to clinic", "unskilled from college to clinic" or "food to union"."""
        with self._action("assign", "pick-worker"):
            for worker, _, place in (move.partition(" to ") for move in moves):
                self.choose(_worker(worker), place)
            self.choose(DONE)

    def use(self, resource: str, *, pupil: str = "", learns: str = "") -> None:
        """Education needs a `pupil`, and the skill that it `learns`."""
        self._take(f"use_{resource}", *([_worker(pupil), worker_id(learns)] if pupil else []))

    def swap(self, *swaps: str) -> None:
        """Each as "unskilled for health from college": who goes in, and who comes out."""
        with self._action("swap_workers"):
            for enters, _, leaves in (swap.partition(" for ") for swap in swaps):
                self.choose(compound("swap", worker_id(enters), _worker(leaves)))
            self.choose(DONE)

    def strike(self, *companies: str) -> None:
        self._take("strike", *companies, DONE, asks="strike")

    def demonstrate(self) -> None:
        self._take("demonstrate")

    def sell(self, company: str) -> None:
        self._take("sell_company", company, asks="sell-company")

    def extra_shift(self, company: str) -> None:
        self._take("work_a_shift", company, asks="overtime")

    def adjust_prices(self, **prices: int) -> None:
        self._take(
            "adjust_prices",
            *(compound("price", *each) for each in prices.items()),
            DONE,
            asks="prices",
        )

    def deal(self, to: str, deal: tuple[int, int, int] | None = None) -> None:
        """To "storage" or the "zone". With two deals showing, say which: (food, luxury, cost)."""
        cards = [compound("deal", *deal)] if deal else self.state.deals
        if len({*cards}) > 1:
            raise BadInput(f"say which deal, of {' and '.join(cards)}")
        self._take("make_deal", *(compound(f"to_{to}", card) for card in {*cards}), asks="deal")

    def lobby(self) -> None:
        self._take("lobby")

    def bonus(self, company: str) -> None:
        self._take("give_bonus", company)

    def buy_storage(self, resource: str) -> None:
        self._take("buy_storage", resource)

    @contextmanager
    def _action(self, action: str, *prompts: str) -> Iterator[None]:
        """Begin the action, unless one of its `prompts` is being asked already."""
        with self.all_or_nothing():
            if self.prompt == "turn" and action:
                self.choose(action)
            elif self.actor is None:
                raise BadInput("nothing is left to decide")
            elif self.prompt not in prompts:
                raise BadInput(f"that cannot be done while {self.prompt!r} is being asked")
            yield
            self.answer()

    def _take(self, action: str, *choices: Choice, asks: str = "") -> None:
        with self._action(action, asks):
            self.choose(*choices)

    def _offer(self, prompt: str, answer: str | None) -> None:
        """An optional part of a verb's own action. Leaving its argument out means no."""
        if answer or self.prompt == prompt:
            self.choose(answer or DONE)


def _worker(words: str) -> str:
    skill, _, company = words.partition(" from ")
    if company:
        return compound("employed", worker_id(skill), company)
    return compound("unemployed", worker_id(skill))
