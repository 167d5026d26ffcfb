"""Hand-written positions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from insuto.core import BadInput, BadPosition, Frame, FrozenMap, did_you_mean
from insuto.games.troyes.cards import CardSet
from insuto.games.troyes.pieces import BuildingId, Colour, Die
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.actions import NextTurn
from insuto.games.troyes.rules.black_dice import FaceBlackDie
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.rounds import PHASES, ActionPhase, EndRound
from insuto.games.troyes.rules.setup import NEW_PLAYER
from insuto.games.troyes.ruleset import RULESET
from insuto.games.troyes.state import Options, Player, State, Threat, Workshop

Owners = Sequence[str | None]
_DIE = re.compile(r"(?:(\w+) )?(red|white|yellow) (\d)")


def die_of(text: str, district: str) -> Die:
    """`"red 4"` is a die in the given district, and `"green red 4"` one in Green's."""
    if not (match := _DIE.fullmatch(text)):
        raise BadInput(f"{text!r} is no die: write 'red 4', or 'green red 4' for another's")
    return Die(match[1] or district, cast("Colour", match[2]), int(match[3]))


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` takes. Whatever is left out is as before set-up, on an empty board."""

    players: int = 3
    cards: CardSet = PRACTICE
    round: int = 1
    phase: str = "actions"
    """One of `PHASES`. In "actions", any `black_dice` are countered first."""
    start_player: str = "blue"
    to_play: str | None = None

    deniers: Mapping[str, int] = field(default_factory=dict)
    influence: Mapping[str, int] = field(default_factory=dict)
    vp: Mapping[str, int] = field(default_factory=dict)
    supply: Mapping[str, int] = field(default_factory=dict)
    characters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    events_won: Mapping[str, Sequence[str]] = field(default_factory=dict)
    passed: Mapping[str, int] = field(default_factory=dict)
    """Those who have passed, with the coins that wait for them."""

    dice: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By district, as in `{"blue": ["red 4"]}`."""
    black_dice: Sequence[int] = ()
    palace: Owners = ()
    """Row by row from the left. Spaces left off the end are empty."""
    bishopric: Owners = ()
    city_hall: Owners = ()
    lying: Mapping[BuildingId, Sequence[str]] = field(default_factory=dict)
    cathedral: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """Cubes from the bottom, by column."""
    activities: Mapping[str, Owners] = field(default_factory=dict)
    """The cards turned up, each with its tradesmen: first the VP spaces, then the picture."""
    cubes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Stored on activity cards."""
    events: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The row, each event with its cubes. Marauding is always there."""

    def state(self) -> State:
        blank = RULESET.set_up(Options(self.players, self.cards))
        if defects := self._defects(blank.seats):
            raise BadPosition(defects)
        given = {"palace": self.palace, "bishopric": self.bishopric, "city_hall": self.city_hall}
        row = {self.cards.marauding.id: (), **self.events}
        won = [card for cards in self.events_won.values() for card in cards]
        dice = (die_of(text, owner) for owner, texts in self.dice.items() for text in texts)
        return replace(
            blank,
            turn=self.round,
            start_player=self.start_player,
            players=FrozenMap((seat, self._player(seat)) for seat in blank.seats),
            buildings=FrozenMap(
                (each, _padded(given[each], len(spaces)))
                for each, spaces in blank.buildings.items()
            ),
            lying=FrozenMap({**blank.lying, **{b: tuple(each) for b, each in self.lying.items()}}),
            dice=tuple(sorted(dice)),
            black_dice=tuple(sorted(self.black_dice, reverse=True)),
            workshops=FrozenMap((c, self._workshop(c)) for c in {**self.activities, **self.cubes}),
            row=tuple(Threat(card, tuple(cubes)) for card, cubes in row.items()),
            events_drawn=(*list(row)[1:], *won),
            cathedral=tuple(tuple(self.cathedral.get(value, ())) for value in DIE_FACES),
            stack=tuple(reversed(self._work())),
        )

    def _defects(self, seats: Sequence[str]) -> list[str]:
        """What must be right before a state can even be put together."""
        by_seat = (self.deniers, self.influence, self.vp, self.supply, self.characters)
        named = {seat for each in (*by_seat, self.events_won, self.passed) for seat in each}
        named |= {self.start_player, self.to_play or self.start_player}
        defects = [
            f"there is no player {seat!r}{did_you_mean(seat, seats)}"
            for seat in sorted(named - {*seats})
        ]
        defects += [f"there is no column {n!r}" for n in self.cathedral if n not in DIE_FACES]
        if self.phase not in PHASES:
            defects.append(f"the phase must be one of {', '.join(PHASES)}, not {self.phase!r}")
        return defects

    def _player(self, seat: str) -> Player:
        return Player(
            deniers=self.deniers.get(seat, NEW_PLAYER.deniers),
            influence=self.influence.get(seat, NEW_PLAYER.influence),
            vp=self.vp.get(seat, NEW_PLAYER.vp),
            supply=self.supply.get(seat, NEW_PLAYER.supply),
            characters=tuple(self.characters.get(seat, ())),
            events_won=tuple(self.events_won.get(seat, ())),
            passed=seat in self.passed,
            waiting_coins=self.passed.get(seat, 0),
        )

    def _workshop(self, card: str) -> Workshop:
        spaces = next((len(c.vp_spaces) for c in self.cards.activities if c.id == card), 0)
        tradesmen = self.activities.get(card, ())
        picture = tuple(filter(None, tradesmen[spaces:]))
        return Workshop(_padded(tradesmen[:spaces], spaces), picture, (*self.cubes.get(card, ()),))

    def _work(self) -> list[Frame[State]]:
        to_play = self.to_play or self.start_player
        if self.phase != "actions":
            return list(PHASES.values())[list(PHASES).index(self.phase) :]
        if self.black_dice:
            return [FaceBlackDie(to_play), ActionPhase(), EndRound()]
        return [NextTurn(to_play), EndRound()]


def _padded(owners: Owners, length: int) -> tuple[str | None, ...]:
    return (*owners, *[None] * (length - len(owners)))
