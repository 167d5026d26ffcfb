"""Which cards text is about."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.in_play import is_within, whereabouts
from insuto.games.wars_tcg.rules.locations import are_adjacent
from insuto.games.wars_tcg.rules.piles import stack_on, unseen
from insuto.games.wars_tcg.rules.strength import figure
from insuto.games.wars_tcg.rules.text.in_force import covers, has_status
from insuto.games.wars_tcg.rules.text.meaning import fits, holds, includes, seats, select, value
from insuto.games.wars_tcg.slots import is_secret
from insuto.games.wars_tcg.state import HAND, Picked, Piece, Scope, State

TESTS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_GRANTED = frozenset({"kizen", "port"})
"""Labels that text can give."""


def _now(state: State, piece: Piece) -> Piece:
    return piece if piece.pile else state.pieces.get(piece.id, piece)


def here(state: State, scope: Scope) -> str:
    this = state.pieces.get(scope.this.id)
    return whereabouts(state, this) if this else scope.here


def _place_named(name: str, state: State, scope: Scope) -> str | None:
    match name:
        case "here" | "this_site" | "this_sector":
            return here(state, scope)
        case "battle" | "site_battle" | "sector_battle":
            return state.battle.place if state.battle else None
        case "bearer" | "ship":
            return _now(state, scope.this).on
    return scope.there if name == "there" else scope.each


_SHAPES = {
    **dict.fromkeys(("this_site", "site_battle"), "site"),
    **dict.fromkeys(("this_sector", "sector_battle"), "sector"),
    "ship": "ship",
}


@select.register
def _named(which: v.Named, state: State, scope: Scope) -> list[Piece]:
    name = which.name
    if name in ("this", "target", "it", "chosen"):
        return [_now(state, each) for each in v.listed(getattr(scope, name)) if each]
    piece = state.pieces.get(_place_named(name, state, scope) or "")
    return [piece] if piece and (name not in _SHAPES or piece.face.is_a(_SHAPES[name])) else []


@select.register
def _picked(which: Picked, state: State, scope: Scope) -> list[Piece]:
    return [_now(state, each) for each in which.cards]


@select.register
def _both(which: v.Both, state: State, scope: Scope) -> list[Piece]:
    return [
        *dict.fromkeys((*select(which.first, state, scope), *select(which.second, state, scope)))
    ]


@select.register
def _cards(which: v.Cards, state: State, scope: Scope) -> list[Piece]:
    pool = list(_out_of_play(which, state, scope)) if which.pile else state.pieces.values()
    found = [each for each in pool if _is_among(which, state, scope, each)]
    if which.pile and v.OTHER in which.traits and scope.this.pile == which.pile:
        # Copies in a pile cannot be told apart, so any one of them stands for this card.
        itself = Piece("", scope.this.card, scope.this.home, pile=which.pile)
        return list((Counter(found) - Counter([itself])).elements())
    return found


def _out_of_play(which: v.Cards, state: State, scope: Scope) -> Iterator[Piece]:
    if which.pile in ("shown", "rest"):
        yield from (*scope.shown, *(scope.moved if which.pile == "shown" else ()))
    elif which.pile == "stacked":
        yield from _stacked(state)
    else:
        for seat in seats(which.whose, scope):
            slots = state.piles[seat][which.pile]
            cards = [*filter(None, slots)]
            if which.pile == HAND and (unknown := slots.count(None)):
                # An unknown card in a hand might be any that is unseen.
                cards += (c for c, n in unseen(state, seat).items() for _ in range(min(n, unknown)))
            yield from (Piece("", card, seat, pile=which.pile) for card in cards)


def _stacked(state: State) -> Iterator[Piece]:
    assets = [each.id for each in state.pieces.values() if each.face.type == "asset"]
    for seat, piles in state.piles.items():
        for asset in assets:
            for slot in piles.get(pile := stack_on(asset), ()):
                yield Piece("", "" if not slot or is_secret(slot) else slot, seat, asset, pile=pile)


@includes.register
def _is_among(which: v.Cards, state: State, scope: Scope, piece: Piece) -> bool:
    if which.whose != v.ANYONE and (piece.owner == scope.seat) != (which.whose == v.YOU):
        return False
    if not is_kind(state, piece, which.kind):
        return False
    return all(fits(each, state, scope, piece) for each in which.traits)


@cache
def _alternatives(kind: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(each.split()) - {"card"} for each in kind.split("|"))


def is_kind(state: State, piece: Piece, kind: str) -> bool:
    if kind == "card":
        return True
    if not piece.card:  # It is face down.
        return False
    face = piece.face
    if face.encampment and piece.on and not piece.pile:
        return False
    for labels in _alternatives(kind):
        lacking = labels - face.labels
        if lacking <= _GRANTED and all(has_status(state, piece, each) for each in lacking):
            return True
    return False


@fits.register
def _at(trait: v.At, state: State, scope: Scope, piece: Piece) -> bool:
    return covers(trait.place, state, scope, whereabouts(state, piece))


@fits.register
def _near(trait: v.Near, state: State, scope: Scope, piece: Piece) -> bool:
    for each in select(trait.to, state, scope):
        other = state.pieces.get(whereabouts(state, each))
        is_related = other and other.id != piece.id and other.face.region == piece.face.region
        if other and is_related and (trait.how == "related" or are_adjacent(state, piece, other)):
            return True
    return False


@fits.register
def _on(trait: v.Aboard | v.Beneath, state: State, scope: Scope, piece: Piece) -> bool:
    host = state.pieces.get(piece.on or "")
    return host is not None and includes(trait.host, state, scope, host)


@fits.register
def _with(trait: v.With, state: State, scope: Scope, piece: Piece) -> bool:
    """A weapon counts only for the card that bears it, not for the ship that carries that card."""
    is_direct = trait.cards.kind == "weapon"
    found = sum(
        (each.on == piece.id if is_direct else is_within(state, each, piece.id))
        and _is_among(trait.cards, state, scope, each)
        for each in state.pieces.values()
    )
    return found >= trait.least if trait.least else not found


@fits.register
def _has(trait: v.Has, state: State, scope: Scope, piece: Piece) -> bool:
    return TESTS[trait.test](figure(state, piece, trait.figure), value(trait.amount, state, scope))


@fits.register
def _titled(trait: v.Titled, state: State, scope: Scope, piece: Piece) -> bool:
    return trait.words in piece.face.title


@fits.register
def _like(trait: v.Like, state: State, scope: Scope, piece: Piece) -> bool:
    models = (CARDS[each.card] for each in select(trait.cards, state, scope) if each.card)
    if trait.by == "destiny":
        return any(each.destiny == piece.face.destiny for each in models)
    return any(each.id == piece.card for each in models)


@fits.register
def _except(trait: v.Except, state: State, scope: Scope, piece: Piece) -> bool:
    return not (piece.id and includes(trait.cards, state, scope, piece))


@fits.register
def _where(trait: v.Where, state: State, scope: Scope, piece: Piece) -> bool:
    return holds(trait.condition, state, replace(scope, each=piece.id))
