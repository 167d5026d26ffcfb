"""What a reader may change in a position."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from insuto.core import BLANK, Dial, Editor, altered, compound, dial, slots
from insuto.games.troyes.game import Game
from insuto.games.troyes.pieces import COLOURS, NEUTRAL, PLAYERS
from insuto.games.troyes.position import Position
from insuto.games.troyes.rules.buildings import BUILDINGS, SPACES
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.goods import MOST_INFLUENCE
from insuto.games.troyes.rules.rounds import PHASES
from insuto.games.troyes.rules.scoring import CHARACTERS
from insuto.games.troyes.rules.seating import TABLE_SIZES
from insuto.games.troyes.rules.setup import NEW_PLAYER
from insuto.games.troyes.state import PLAYER_COUNTS, State

_Dials = Iterator[Dial[Position]]
_HOLDINGS = {"deniers": 60, "influence": MOST_INFLUENCE, "vp": 80, "supply": 12}
"""Each with the most that is on offer."""
_FACES = {compound("face", c, n): f"{c} {n}" for c, n in product(COLOURS, DIE_FACES)}


def describe(state: State) -> Position:
    """VP and characters that are hidden count as none."""
    players, task = state.players.items(), state.stack[-1] if state.stack else None
    dice: dict[str, tuple[str, ...]] = {}
    for die in state.dice:
        dice[die.district] = (*dice.get(die.district, ()), f"{die.colour} {die.value}")
    holdings = {
        part: {
            seat: n for seat, p in players if (n := vars(p)[part] or 0) != vars(NEW_PLAYER)[part]
        }
        for part in _HOLDINGS
    }
    seats = (getattr(each, "seat", None) for each in reversed(state.stack))
    row = {threat.card: threat.cubes for threat in state.row}
    position = Position(
        players=state.options.players,
        cards=state.cards,
        round=state.turn,
        phase=next((phase for phase in PHASES if PHASES[phase] == task), "actions"),
        start_player=state.start_player,
        to_play=next((seat for seat in seats if seat in state.seats), state.start_player),
        characters={s: known for s, p in players if (known := tuple(filter(None, p.characters)))},
        events_won={seat: player.events_won for seat, player in players if player.events_won},
        passed={seat: player.waiting_coins for seat, player in players if player.passed},
        dice=dice,
        black_dice=state.black_dice,
        lying={building: lying for building, lying in state.lying.items() if lying},
        cathedral={n: cubes for n, cubes in zip(DIE_FACES, state.cathedral, strict=True) if cubes},
        activities={c: _trimmed(w.spaces + w.picture) for c, w in state.workshops.items()},
        cubes={card: each.cubes for card, each in state.workshops.items() if each.cubes},
        events={c: cubes for c, cubes in row.items() if cubes or c != state.cards.marauding.id},
    )
    buildings = {str(each): _trimmed(spaces) for each, spaces in state.buildings.items()}
    return replace(position, **holdings, **buildings)  # type: ignore[arg-type]


def plain(players: int) -> Position:
    seats = PLAYERS[:players]
    dice = dict.fromkeys(seats, ("red 3", "white 3", "yellow 3"))
    return Position(players=players, to_play=seats[0], dice=dice)


def panels(at: Position) -> Mapping[str, Iterable[Dial[Position]]]:
    seats = PLAYERS[: at.players]
    owners = (*seats, NEUTRAL)
    return {
        "round": _round(at, seats),
        "dice": _dice(at, owners),
        "players": _players(at, seats),
        "buildings": _buildings(at, owners),
        "cathedral": (d for n in DIE_FACES for d in slots(at, "cathedral", n, choices=owners)),
        "activities": _activities(at, seats),
        "events": _events(at, owners),
    }


def _round(at: Position, seats: Sequence[str]) -> _Dials:
    yield Dial("players", (), at.players, PLAYER_COUNTS, plain)
    yield dial(at, "round", choices=range(1, TABLE_SIZES[at.players].rounds + 1))
    yield dial(at, "phase", choices={f"{phase}-phase": phase for phase in PHASES})
    yield dial(at, "start_player", choices=seats)
    yield dial(at, "to_play", choices=seats)


def _dice(at: Position, owners: Sequence[str]) -> _Dials:
    for owner in owners:
        yield from slots(at, "dice", owner, choices=_FACES)
    yield from slots(at, "black_dice", choices=DIE_FACES)


def _players(at: Position, seats: Sequence[str]) -> _Dials:
    for seat in seats:
        for part, most in _HOLDINGS.items():
            yield dial(at, part, seat, choices=range(most + 1), default=vars(NEW_PLAYER)[part])
        yield dial(at, "passed", seat, choices={BLANK: None} | {n: n for n in range(16)})
        yield from slots(at, "characters", seat, choices=tuple(CHARACTERS))


def _buildings(at: Position, owners: Sequence[str]) -> _Dials:
    for building in BUILDINGS:
        for each in _spaces(at, (building,), SPACES, owners):
            yield replace(each, name="space", about=(building, *each.about))
        yield from slots(at, "lying", building, choices=owners)


def _activities(at: Position, seats: Sequence[str]) -> _Dials:
    yield from _cards(at, "activities", [card.id for card in at.cards.activities])
    for card in at.activities:
        places = max(len(at.cards.activity(card).vp_spaces), len(at.activities[card])) + 1
        for each in _spaces(at, ("activities", card), places, seats):
            yield replace(each, name="tradesman")
        yield from slots(at, "cubes", card, choices=seats)


def _events(at: Position, owners: Sequence[str]) -> _Dials:
    yield from _cards(at, "events", [card.id for card in at.cards.events])
    for card in {at.cards.marauding.id: (), **at.events}:
        for each in slots(at, "events", card, choices=owners):
            # An event with no cubes is still in the row.
            yield replace(each, name="banner").then(partial(_with_events, at.events))


def _with_events(row: Iterable[str], at: Position) -> Position:
    return replace(at, events={**dict.fromkeys(row, ()), **at.events})


def _cards(at: Position, part: str, cards: Sequence[str]) -> _Dials:
    """Which cards are in play. Each keeps what is on it."""
    laid = vars(at)[part]
    fixed = {card: laid[card] for card in laid if card not in cards}

    def lay(listed: Position) -> Position:
        new = altered(at, (part,), fixed | {c: laid.get(c, ()) for c in vars(listed)[part]})
        return replace(new, cubes={c: at.cubes[c] for c in at.cubes if c in new.activities})

    listed = altered(at, (part,), tuple(card for card in laid if card in cards))
    return (each.then(lay) for each in slots(listed, part, choices=cards))


def _spaces(at: Position, path: tuple[str, ...], count: int, owners: Sequence[str]) -> _Dials:
    """A row in which a space may be empty."""
    given = vars(at)[path[0]][path[1]] if path[1:] else vars(at)[path[0]]
    row = (*given, *[None] * count)[:count]
    for place in range(count):
        menu = {
            owner or BLANK: _trimmed((*row[:place], owner, *row[place + 1 :]))
            for owner in (None, *owners)
        }
        yield replace(dial(at, *path, choices=menu), about=(*path[1:], place + 1))


def _trimmed(spaces: Sequence[str | None]) -> tuple[str | None, ...]:
    return tuple(spaces[: max((n + 1 for n, owner in enumerate(spaces) if owner), default=0)])


EDITOR = Editor(Game, plain(Position().players), describe, panels)
