"""Finds all that is impossible in a position."""

from collections import Counter
from collections.abc import Iterator

from insuto.core import Defect
from insuto.games.wars_tcg.catalogue import CARDS, name_of
from insuto.games.wars_tcg.rules.battle import BATTLE_STEPS
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.rules.deploying import load, most_weapons, needs_host, placing
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.in_play import beneath
from insuto.games.wars_tcg.rules.piles import located
from insuto.games.wars_tcg.rules.turn import PHASES
from insuto.games.wars_tcg.state import PILES, SEATS, Piece, State


def defects(state: State) -> Iterator[str]:
    """Each part takes the ones before it to be sound."""
    for parts in ((_in_the_frame,), (_among_the_cards,), (_in_the_row, _among_the_pieces)):
        if found := [defect for part in parts for defect in part(state)]:
            yield from found
            return


def _in_the_frame(state: State) -> Iterator[str]:
    named = {state.to_play, *(piece.owner for piece in state.pieces.values())}
    if set(state.piles) != {*SEATS} or not named <= {*SEATS}:
        yield f"the players are {' and '.join(SEATS)}"
    if any(not {*PILES} <= set(piles) for piles in state.piles.values()):
        yield f"the piles are {', '.join(PILES)}"
    if state.phase not in ("setup", *PHASES):
        yield f"the phase must be one of {', '.join(PHASES)}, not {state.phase!r}"
    if state.battle and not (state.battle.place in state.row and state.battle.step in BATTLE_STEPS):
        yield "the battle is at no location, or at no step"
    for name, piece in state.pieces.items():
        if name != piece.id or (piece.on and piece.on not in state.pieces):
            yield f"{name} is nowhere on the table"


def _among_the_cards(state: State) -> Iterator[str]:
    for seat in SEATS:
        cards = list(located(state, seat))
        if len(cards) != DECK_CARDS:
            yield Defect(
                f"{seat} has {len(cards)} cards in all, not {DECK_CARDS}",
                "too-many-cards",
                seat=seat,
                most=DECK_CARDS,
            )
        for card in Counter(filter(None, cards)) - Counter(state.options.deck(seat)):
            yield Defect(
                f"{seat} has more of {card!r} than the deck holds", "copies", seat=seat, card=card
            )
        if not (energy(state, seat) or state.outcome or state.scopes or state.pending):
            yield Defect(f"{seat} has no energy, so the game would be over", "no-energy", seat=seat)


def _in_the_row(state: State) -> Iterator[str]:
    laid = [each.id for each in state.pieces.values() if each.face.is_a("location") and not each.on]
    if sorted(laid) != sorted(state.row):
        yield "the row must hold each location once, and nothing else"
        return
    faces = [state.pieces[place].face for place in state.row]
    regions = [face.region for face in faces]
    order = [(regions.index(face.region), face.is_a("sector")) for face in faces]
    if order != sorted(order):
        yield "each region must lie together, with its sites before its sectors"


def _among_the_pieces(state: State) -> Iterator[str]:
    for card, copies in Counter(piece.card for piece in state.pieces.values()).items():
        if copies > 1 and CARDS[card].mark == "unique":
            yield Defect(
                f"{name_of(card)} is unique, and is in play {copies} times", "unique", card=card
            )
    for piece in state.pieces.values():
        name, face = name_of(piece.card), piece.face
        host = state.pieces[piece.on] if piece.on else None
        if not _may_lie(state, piece, host):
            yield Defect(
                f"{name} cannot be {f'on {name_of(host.card)}' if host else 'by itself'}",
                "misplaced",
                card=piece.card,
            )
        if face.is_a("ship") and load(state, piece) > face.capacity:
            yield Defect(
                f"{name} has a capacity of only {face.capacity}",
                "capacity",
                card=piece.card,
                most=face.capacity,
            )
        weapons = sum(each.face.is_a("weapon") for each in beneath(state, piece.id))
        if weapons > 1 and weapons > most_weapons(state, piece):
            yield Defect(f"{name} bears more than one weapon", "two-weapons", card=piece.card)
        if piece.inverted and not CARDS[piece.card].inverted:
            yield f"{name} is no Inverter"
        if piece.damaged and not state.battle:
            yield f"{name} is damaged outside a battle"


def _may_lie(state: State, piece: Piece, host: Piece | None) -> bool:
    face = piece.face
    if host is None:
        return face.is_a("location") or not needs_host(face)
    is_own, in_row = host.owner == piece.owner, host.face.is_a("location") and not host.on
    if face.is_a("location"):
        return face.encampment and in_row
    if face.is_a("ship"):
        return in_row and host.face.is_a("sector")
    if face.is_a("unit"):
        return (in_row and host.face.is_a("site")) or (is_own and host.face.is_a("ship"))
    # Text can make a character a Kizen for a while, and what it was given then stays.
    fits = host.face.labels.issuperset(face.subtype.replace("kizen", "character").split())
    is_allowed = is_own or placing(state, face).on_enemy
    return face.is_a("weapon", "asset") and needs_host(face) and is_allowed and fits
