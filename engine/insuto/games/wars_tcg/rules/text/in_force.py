"""The abilities that are in force, which the other rules consult."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias, get_args

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.in_play import whereabouts
from insuto.games.wars_tcg.rules.text.meaning import holds, includes, seats, select, value
from insuto.games.wars_tcg.state import Happening, Lasting, Piece, Scope, State, opponent

Topic: TypeAlias = tuple[type[v.Ability], str]
_Line: TypeAlias = tuple[Topic, v.Ability, tuple[v.Condition, ...], bool]
"""With its conditions, and whether it is the other player who has it."""

_BEFALLS = get_args(v.Fate)


class Entry(NamedTuple):
    ability: Any
    scope: Scope
    conditions: tuple[v.Condition, ...] = ()
    lasting: Lasting | None = None

    def is_on(self, state: State) -> bool:
        return all(holds(each, state, self.scope) for each in self.conditions)

    def times(self, state: State) -> int:
        return 1 if self.ability.per is None else value(self.ability.per, state, self.scope)


def text_of(state: State, card: Card) -> tuple[v.Ability, ...]:
    return () if state.options.figures_only and not card.is_practice else card.text


def scope_of(state: State, piece: Piece, seat: str = "") -> Scope:
    return Scope(seat or piece.owner, piece, whereabouts(state, piece))


def _topic(ability: v.Ability) -> Topic:
    match ability:
        case v.When() | v.Costs() | v.Surcharge() | v.Forbids():
            return type(ability), ability.on.kind
        case v.Changes() | v.Caps():
            return type(ability), ability.what
        case v.Status():
            return v.Status, ability.name
    return type(ability), ""


def _lines(abilities: v.Abilities, *conditions: v.Condition) -> Iterator[_Line]:
    for each in v.listed(abilities):
        if isinstance(each, v.While):
            yield from _lines(each.abilities, *conditions, each.condition)
        elif isinstance(each, v.ForBoth):
            for line in _lines(each.abilities, *conditions):
                yield from (line, (*line[:3], True))
        else:
            yield _topic(each), each, conditions, False


@cache
def _lines_of(card: str, is_inverted: bool) -> tuple[_Line, ...]:
    return tuple(_lines(Piece("", card, "", inverted=is_inverted).face.text))


def _entries(state: State, piece: Piece) -> Iterator[tuple[Topic, Entry]]:
    if text_of(state, CARDS[piece.card]) or piece.inverted:
        own = scope_of(state, piece)
        for topic, ability, conditions, is_rivals in _lines_of(piece.card, piece.inverted):
            scope = scope_of(state, piece, opponent(piece.owner)) if is_rivals else own
            yield topic, Entry(ability, scope, conditions)


class _Index:
    """The rules ask far more often than the table changes, so the latest table's is kept."""

    latest: "_Index | None" = None

    def __init__(self, state: State) -> None:
        self.pieces, self.lasting = state.pieces, state.lasting
        self.entries: dict[Topic, list[Entry]] = defaultdict(list)
        for piece in state.pieces.values():
            for topic, entry in _entries(state, piece):
                self.entries[topic].append(entry)
        for each in state.lasting:
            self.entries[_topic(each.ability)].append(Entry(each.ability, each.scope, (), each))


def entries(state: State, kind: type[v.Ability], about: str = "") -> list[Entry]:
    """Whether or not their conditions hold."""
    index = _Index.latest
    if index is None or index.pieces is not state.pieces or index.lasting is not state.lasting:
        index = _Index.latest = _Index(state)
    return index.entries.get((kind, about), [])


def watching(state: State, kind: type[v.Ability], happening: Happening) -> Iterator[Entry]:
    """Those that apply to a happening. A card out of play has a say in what concerns itself."""
    found, card = entries(state, kind, happening.kind), happening.card
    if card and not card.id:
        own = (each for topic, each in _entries(state, card) if topic == (kind, happening.kind))
        found = [*found, *(each for each in own if each.ability.on.card == v.THIS)]
    for each in found:
        if matches(each.ability.on, state, each.scope, happening) and each.is_on(state):
            yield each


def matches(on: v.On, state: State, scope: Scope, happening: Happening) -> bool:
    if on.kind != happening.kind:
        return False
    if on.kind not in _BEFALLS and happening.seat not in seats(on.by, scope):
        return False
    for which, piece in ((on.card, happening.card), (on.weapon, happening.weapon)):
        if which and not (piece and includes(which, state, scope, piece)):
            return False
    is_there = covers(on.at, state, scope, happening.place)
    return is_there and covers(on.origin, state, scope, happening.origin)


def covers(places: v.Which | None, state: State, scope: Scope, place: str) -> bool:
    """Whether a location is among some, or is where one of some cards is. None is everywhere."""
    if places is None:
        return True
    if place not in state.pieces:
        return False
    if isinstance(places, v.Cards):
        return includes(places, state, scope, state.pieces[place])
    return any(whereabouts(state, each) == place for each in select(places, state, scope))


def has_status(state: State, piece: Piece, name: str) -> bool:
    return any(
        includes(each.ability.card, state, each.scope, piece) and each.is_on(state)
        for each in entries(state, v.Status, name)
    )


def _concerning(
    state: State, kind: type[v.Ability], what: str, seat: str, place: str | None = None
) -> Iterator[Entry]:
    """Those that now change or cap one of a player's numbers: at a location, or else anywhere."""
    for each in entries(state, kind, what):
        if seat in seats(each.ability.whose, each.scope):
            is_there = place is None or covers(each.ability.at, state, each.scope, place)
            if is_there and each.is_on(state):
                yield each


def change_to(state: State, what: str, seat: str, place: str) -> int:
    """What card text adds to one of a player's numbers at a location."""
    changes = _concerning(state, v.Changes, what, seat, place)
    return sum(each.ability.by * each.times(state) for each in changes)


def capped(state: State, what: str, seat: str, place: str, amount: int) -> int:
    return min((amount, *(e.ability.most for e in _concerning(state, v.Caps, what, seat, place))))


def changes_everywhere(state: State, what: str, seat: str) -> Iterator[tuple[str, str, int]]:
    """For a number that is added up over the table: each location, faction and amount."""
    for each in _concerning(state, v.Changes, what, seat):
        at = each.ability.at
        for place in [p.id for p in select(at, state, each.scope)] if at else [""]:
            yield place, each.ability.faction, each.ability.by * each.times(state)


def forbidder(state: State, happening: Happening) -> str | None:
    """The card whose text rules it out, if any does."""
    return next((each.scope.this.card for each in watching(state, v.Forbids, happening)), None)
