"""A game of Twilight Struggle, in the players' own verbs."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from insuto.core import BadInput, Table, look_up, written_as
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.position import Position
from insuto.games.twilight_struggle.rules.deck import TurnUp
from insuto.games.twilight_struggle.rules.dice import Contest
from insuto.games.twilight_struggle.rules.headline import ChooseHeadline
from insuto.games.twilight_struggle.rules.influence import DONE, controller
from insuto.games.twilight_struggle.rules.rounds import PASS, ChooseCard
from insuto.games.twilight_struggle.rules.spending import Spending
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side
from insuto.games.twilight_struggle.state import ChinaCard, Options, Slots, State


class Influence(NamedTuple):
    us: int
    ussr: int


class Game(Table[State]):
    """Each verb either happens whole, or raises and changes nothing.

    >>> game = Game.at(to_play="us", influence={"syria": (0, 1)})
    >>> game.play("fidel").coup("syria", roll=4)
    >>> game.influence("syria")
    Influence(us=1, ussr=0)

    Whatever else an event asks for, be it a country, a card or an option, is given to `choose`.
    """

    @classmethod
    def new(
        cls,
        *,
        optional_cards: bool = False,
        handicap: int = 0,
        handicap_side: Side = US,
        handicap_cap: bool = False,
        unknown_hands: bool = False,
    ) -> Self:
        """A game at its very start. Unless the hands are unknown, `deal` comes first."""
        if handicap < 0:
            raise BadInput(f"the handicap cannot be {handicap}: `handicap_side` says who gets it")
        look_up("side", handicap_side, dict.fromkeys(SIDES))
        options = Options(optional_cards, handicap, unknown_hands, handicap_side, handicap_cap)
        return cls(RULESET, options)

    @classmethod
    @written_as(Position)
    def at(cls, position: Position) -> Self:
        """A game taken up at a hand-written position."""
        state = position.state()
        return cls(RULESET, state.options, state)

    # Moves

    def deal(self, *, us: Sequence[str] = (), ussr: Sequence[str] = ()) -> None:
        """Say which cards each side draws."""
        cards = {US: list(us), USSR: list(ussr)}
        with self.all_or_nothing():
            while isinstance(draw := self.state.decision, TurnUp):
                if not cards[draw.side]:
                    raise BadInput(f"{draw.side} draws more cards than these")
                self.choose(cards[draw.side].pop(0))
            if extra := cards[USSR] + cards[US]:
                raise BadInput(f"nobody is left to draw {', '.join(extra)}")

    def headline(self, *, us: str, ussr: str) -> None:
        with self.all_or_nothing():
            for _ in SIDES:
                self._expect(ChooseHeadline, "choose a headline")
                self.choose(us if self.actor == US else ussr)

    def play(self, card: str) -> Self:
        """Lay a card down in an action round. What it is used for comes next."""
        self._expect(ChooseCard, "play a card")
        self.choose(card)
        return self

    def event(self) -> None:
        """Use the card for its event. This is also how a scoring card is scored."""
        self.choose("event")

    def event_first(self) -> None:
        """Have an enemy card's event happen before the operations."""
        self.choose("event_first")

    def place(self, *countries: str) -> None:
        """Place a point of influence in each country, with Ops or at set-up."""
        with self.all_or_nothing():
            self._begin("place", "free-point", "handicap")
            self.choose(*countries)

    def realign(self, country: str, *, us: int, ussr: int) -> None:
        """Make one realignment roll."""
        with self.all_or_nothing():
            self._begin("realign")
            self.choose(country, ussr, us)

    def coup(self, country: str, *, roll: int) -> None:
        with self.all_or_nothing():
            self._begin("coup")
            self.choose(country)
            if self.outcome is None:
                self.choose(roll)

    def space(self, *, roll: int) -> None:
        """Make an attempt in the space race."""
        self.choose("space", roll)

    def roll(self, die: int) -> None:
        """Roll for a war, or to escape a trap."""
        self.choose(die)

    def roll_off(self, *, us: int, ussr: int) -> None:
        """Roll for an event in which both sides roll."""
        self._expect(Contest, "roll off")
        self.choose(ussr, us)

    def done(self) -> None:
        """Stop, or decline, where that is allowed."""
        self.choose(DONE)

    def pass_round(self) -> None:
        self.choose(PASS)

    # The position

    def influence(self, country: str) -> Influence:
        look_up("country", country, COUNTRIES)
        return Influence(self.state.influence[US][country], self.state.influence[USSR][country])

    def controller(self, country: str) -> Side | None:
        look_up("country", country, COUNTRIES)
        return controller(self.state, country)

    def military_ops(self, side: Side) -> int:
        return look_up("side", side, self.state.military_ops)

    def space_box(self, side: Side) -> int:
        return look_up("side", side, self.state.space)

    def hand(self, side: Side) -> Slots:
        """A side's cards, with None for each that is unknown."""
        return look_up("side", side, self.state.hands)

    @property
    def vp(self) -> int:
        """The US lead; a Soviet lead is negative."""
        return self.state.vp

    @property
    def defcon(self) -> int:
        return self.state.defcon

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def action_round(self) -> int:
        """0 until the turn's first action round."""
        return self.state.action_round

    @property
    def ops_left(self) -> int:
        """Of the operation under way. A regional bonus shows once the card's own Ops are spent."""
        spending = self.state.decision
        return spending.ops.left if isinstance(spending, Spending) else 0

    @property
    def china_card(self) -> ChinaCard:
        return self.state.china_card

    @property
    def draw_pile_size(self) -> int:
        return self.state.draw_pile_size

    @property
    def discards(self) -> tuple[str, ...]:
        return self.state.discards

    @property
    def removed(self) -> tuple[str, ...]:
        return self.state.removed

    @property
    def in_play(self) -> tuple[str, ...]:
        """The cards whose lasting effects are in play."""
        return tuple(effect.play.card for effect in self.state.in_play)

    @property
    def winner(self) -> str | None:
        """None in a draw, and while the game goes on."""
        return next(iter(self.winners), None)

    def _begin(self, operation: str, *other_prompts: str) -> None:
        """Start an operation, unless it is already under way."""
        if self.prompt not in (operation, *other_prompts):
            self.choose(operation)

    def _expect(self, kind: type, deed: str) -> None:
        decision = self.state.decision
        if decision and not isinstance(decision, kind):
            raise BadInput(f"it is no time to {deed}: {self.actor} must decide {decision.prompt!r}")
