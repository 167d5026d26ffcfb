"""A game of Troyes, in the players' own verbs."""

from collections.abc import Sequence
from typing import Self

from insuto.core import BadInput, Table, compound, look_up, verbatim, written_as
from insuto.games.troyes.cards import CardSet
from insuto.games.troyes.pieces import NEUTRAL, BuildingId
from insuto.games.troyes.position import Position, die_of
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.actions import PASS
from insuto.games.troyes.rules.activities import ChooseUses
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.cathedral import columns
from insuto.games.troyes.rules.citizens import SUPPLY, FetchCitizen
from insuto.games.troyes.rules.dice import district
from insuto.games.troyes.rules.influence import DONE
from insuto.games.troyes.rules.setup import PlaceNeutralCitizen
from insuto.games.troyes.ruleset import RULESET
from insuto.games.troyes.state import Options, Player, Spaces, State


class Game(Table[State]):
    """Each verb either happens whole, or raises and changes nothing.

    >>> game = Game.at(dice={"blue": ["yellow 5", "red 1"], "green": ["yellow 4"]})
    >>> game.take("yellow 5", "green yellow 4").farm()
    >>> game.deniers("blue"), game.deniers("green")
    (5, 9)

    A die is `"red 4"` in the player's own district, and `"green red 4"` in another. A citizen comes
    from `"supply"`, a card's id, a space such as `"palace 3"`, or `"lying palace"`. Whatever else
    is asked for, such as a card to turn up, is given to `choose`. A card that an owner has named
    goes by that name in the verbs, and its id is `insuto.core.verbatim(name)`.
    """

    @classmethod
    def new(cls, players: int = 3, cards: CardSet = PRACTICE) -> Self:
        return cls(RULESET, Options(players, cards))

    @classmethod
    @written_as(Position)
    def at(cls, position: Position) -> Self:
        """A game taken up at a hand-written position."""
        state = position.state()
        return cls(RULESET, state.options, state)

    # Moves

    def place_neutrals(self, *spaces: str) -> None:
        """With two players, declare the spaces of the neutral citizens, who are placed first."""
        self._place(spaces, neutral=True)

    def place_first(self, *spaces: str) -> None:
        """Place starting citizens, each for whoever is next, on spaces such as `"palace 3"`."""
        self._place(spaces, neutral=False)

    def roll(self, *values: int) -> None:
        self.choose(*values)

    def reroll(self, die: str, *, roll: int) -> None:
        self.choose("reroll", *self._dice([die]), roll)

    def turn_over(self, *dice: str) -> None:
        self.choose("turn_over", *self._dice(dice), DONE)

    def recruit(self) -> None:
        self.choose("recruit")

    def counter(self, *dice: str, also: Sequence[int] = ()) -> None:
        """Counter the highest black die, and `also` any others."""
        others = (compound("black", value) for value in also)
        self.choose(*others, *self._dice(dice), "counter")

    def give_way(self) -> None:
        """Lose VP for a black die that cannot be countered."""
        self.choose("give_way")

    def take(self, *dice: str, cube: str | None = None) -> Self:
        """Form a dice group, perhaps with a cube from a card. What it is spent on comes next."""
        cubes = [compound("cube", self._card(cube))] if cube else []
        self.choose(*self._dice(dice), *cubes)
        return self

    def put_back(self) -> None:
        self.choose("put_back")

    def activate(self, card: str, *, uses: int | None = None, citizen: str = SUPPLY) -> None:
        """Use an activity card, as often as possible unless told, hiring `citizen` if need be."""
        with self.all_or_nothing():
            self.choose(self._card(card))
            if isinstance(self.state.decision, FetchCitizen):
                self.choose(_post(self._card(citizen)))
            if isinstance(self.state.decision, ChooseUses):
                self.choose(self.options[-1] if uses is None else uses)

    def build(self) -> None:
        self.choose("cathedral")

    def fight(self, event: str) -> None:
        self.choose(self._card(event))

    def enter(self, building: BuildingId, *, citizen: str = SUPPLY) -> None:
        self.choose(building, _post(self._card(citizen)))

    def farm(self) -> None:
        self.choose("agriculture")

    def pass_turn(self) -> None:
        self.choose(PASS)

    # The position

    def player(self, seat: str) -> Player:
        return look_up("player", seat, self.state.players)

    def deniers(self, seat: str) -> int:
        return self.player(seat).deniers

    def influence(self, seat: str) -> int:
        return self.player(seat).influence

    def vp(self, seat: str) -> int | None:
        return self.player(seat).vp

    def dice(self, owner: str) -> list[str]:
        if owner != NEUTRAL:
            self.player(owner)
        return [f"{die.colour} {die.value}" for die in district(self.state, owner)]

    def building(self, building: BuildingId) -> Spaces:
        """Row by row, from the left."""
        return look_up("building", building, self.state.buildings)

    def lying(self, building: BuildingId) -> tuple[str, ...]:
        return look_up("building", building, self.state.lying)

    def column(self, value: int) -> tuple[str, ...]:
        """A cathedral column's cubes, from the bottom."""
        return look_up("column", value, columns(self.state))

    def tradesmen(self, card: str) -> Spaces:
        """Those on the VP spaces, then those on the picture."""
        workshop = look_up("activity in play", self._card(card), self.state.workshops)
        return (*workshop.spaces, *workshop.picture)

    def cubes(self, card: str) -> tuple[str, ...]:
        """Those on an activity card or an event."""
        on_cards = {card: workshop.cubes for card, workshop in self.state.workshops.items()}
        on_events = {threat.card: threat.cubes for threat in self.state.row}
        return look_up("card in play", self._card(card), on_cards | on_events)

    @property
    def black_dice(self) -> tuple[int, ...]:
        return self.state.black_dice

    @property
    def activities(self) -> tuple[str, ...]:
        return tuple(self.state.workshops)

    @property
    def events(self) -> tuple[str, ...]:
        return tuple(threat.card for threat in self.state.row)

    @property
    def round(self) -> int:
        return self.state.turn

    @property
    def start_player(self) -> str:
        return self.state.start_player

    def _place(self, spaces: Sequence[str], *, neutral: bool) -> None:
        # Both kinds of citizen are placed by naming a space, so the machine cannot tell them apart.
        with self.all_or_nothing():
            for space in spaces:
                if isinstance(self.state.decision, PlaceNeutralCitizen) != neutral:
                    raise BadInput(
                        "no neutral citizen is waiting to be placed"
                        if neutral
                        else "the neutral citizens are placed first: call place_neutrals"
                    )
                self.choose(_post(space))

    def _card(self, text: str) -> str:
        in_play = (*self.activities, *self.events)
        return verbatim(text) if text not in in_play and verbatim(text) in in_play else text

    def _dice(self, texts: Sequence[str]) -> list[str]:
        return [die_of(text, str(self.actor)).id for text in texts]


def _post(text: str) -> str:
    match text.split():
        case ["lying", building]:
            return compound("lying", building)
        case [building, number] if building in BUILDINGS:
            return compound("space", building, number)
    return text
