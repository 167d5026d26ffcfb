"""What a reader may change in a position."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import get_args

from insuto.core import BLANK, Dial, Editor, compound, dial, slots, verbatim
from insuto.games.war_in_europe.game import Game
from insuto.games.war_in_europe.position import Position
from insuto.games.war_in_europe.powers import AXIS, SIDES
from insuto.games.war_in_europe.practice import FORCES, OWNERS
from insuto.games.war_in_europe.rules.relations import pair
from insuto.games.war_in_europe.rules.sequence import STEPS
from insuto.games.war_in_europe.rules.setup import set_up
from insuto.games.war_in_europe.rules.soviets import SLOTS, SOVIET_CONDITIONS, least_condition
from insuto.games.war_in_europe.state import Mode, Options, Place, State

_Dials = Iterator[Dial[Position]]
_LOTS = {"members": "member_of", "keepers": "kept_by", "occupied": "occupied_by"}
"""The parts that say what has become of a country, each with its name in the tracker."""


def describe(state: State) -> Position:
    start, place = set_up(Options(state.mode)), state.place or Place(next(iter(STEPS)))
    changed = {
        name: each for name, each in state.countries.items() if each != start.countries[name]
    }
    return Position(
        mode=state.mode,
        turn=state.turn,
        player=place.party or AXIS,
        phase=place.phase or 1,
        step=place.step,
        wars=tuple(sorted(state.wars)),
        alliances=tuple(sorted(state.alliances)),
        members={name: each.side for name, each in changed.items() if each.side},
        waiting=tuple(name for name, each in changed.items() if each.waiting),
        keepers={name: each.keeper for name, each in changed.items() if each.keeper},
        occupied={name: each.occupier for name, each in changed.items() if each.occupier},
        exiled={name: each.exile_host for name, each in changed.items() if each.exile_host},
        soviet_state=None if state.soviet_state == least_condition(state) else state.soviet_state,
        soviet_slot=state.soviet_slot,
        units={name: unit.hex for name, unit in state.units.items()},
        reduced=tuple(name for name, unit in state.units.items() if unit.reduced),
        replacements=dict(state.replacements),
    )


def plain(mode: Mode) -> Position:
    return replace(describe(set_up(Options(mode))), step="action")


def panels(at: Position) -> Mapping[str, Iterable[Dial[Position]]]:
    return {
        "sequence": _sequence(at),
        "sides": _sides(at),
        "countries": _countries(at),
        **({"units": _units(at)} if at.mode == "practice" else {}),
    }


def _sequence(at: Position) -> _Dials:
    yield Dial("mode", (), at.mode, get_args(Mode), plain)
    yield dial(at, "turn", choices=range(1, 100))
    yield dial(at, "player", choices=SIDES)
    yield dial(at, "phase", choices=(1, 2))
    yield dial(at, "step", choices=tuple(STEPS))


def _sides(at: Position) -> _Dials:
    for first, second in combinations(SIDES, 2):
        both = pair(first, second)
        wars, alliances = (
            [e for e in part if pair(*e) != both] for part in (at.wars, at.alliances)
        )
        apart = replace(at, wars=tuple(wars), alliances=tuple(alliances))
        menu = {
            "no-war": apart,
            "at-war": replace(apart, wars=(*wars, both)),
            "in-alliance": replace(apart, alliances=(*alliances, both)),
        }
        value = "no-war" if apart == at else "at-war" if apart.wars != at.wars else "in-alliance"
        yield Dial("relation", (first, second), value, [*menu], menu.__getitem__)
    yield dial(
        at, "soviet_state", choices={"as-wars-allow": None} | {c: c for c in SOVIET_CONDITIONS}
    )
    yield dial(at, "soviet_slot", choices=tuple(SLOTS))


def _countries(at: Position) -> _Dials:
    def become(country: str, choice: str) -> Position:
        parts = {part: {c: s for c, s in vars(at)[part].items() if c != country} for part in _LOTS}
        if choice in lots:
            parts[lots[choice][0]][country] = lots[choice][1]
        # Only a neutral with a keeper has wars of its own.
        wars = tuple(each for each in at.wars if country not in each or country in parts["keepers"])
        waiting = tuple(each for each in at.waiting if each != country)
        return replace(at, wars=wars, waiting=waiting, **parts)  # type: ignore[arg-type]

    lots = {compound(name, side): (part, side) for part, name in _LOTS.items() for side in SIDES}
    for country in set_up(Options(at.mode)).countries:
        held = (lot for lot, (part, side) in lots.items() if vars(at)[part].get(country) == side)
        value, turn = next(held, "as-at-the-start"), partial(become, country)
        yield Dial("country", (country,), value, ["as-at-the-start", *lots], turn)


def _units(at: Position) -> _Dials:
    hexes = {BLANK: None} | {verbatim(each): each for each in OWNERS}
    for unit in FORCES:
        yield dial(at, "units", unit, choices=hexes).then(
            lambda new: replace(new, reduced=tuple(n for n in new.reduced if n in new.units))
        )
    yield from slots(at, "reduced", choices=[*at.units])
    for side in SIDES:
        yield dial(at, "replacements", side, choices=range(10), default=0)


EDITOR = Editor(Game, plain("practice"), describe, panels, has_odds=False)
