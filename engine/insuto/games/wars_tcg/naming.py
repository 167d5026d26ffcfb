"""How examples refer to cards in play: `"trooper"`, `"trooper #2"` or `"north trooper"`."""

from collections.abc import Mapping

from insuto.core import BadInput, did_you_mean
from insuto.games.wars_tcg.catalogue import card_called, name_of
from insuto.games.wars_tcg.rules.in_play import piece_id
from insuto.games.wars_tcg.state import SEATS, Piece, opponent


def owner_and_rest(text: str) -> tuple[str | None, str]:
    seat, _, rest = text.partition(" ")
    return (seat, rest) if seat in SEATS else (None, text)


def find(pieces: Mapping[str, Piece], text: str, seat: str) -> Piece | None:
    """Where both players have such a card and `text` names neither, it is `seat`'s."""
    if text in pieces:
        return pieces[text]
    owner, rest = owner_and_rest(text)
    name, _, copy = rest.partition(" #")
    card = card_called(name).id
    number = int(copy) if copy.isdecimal() else 1
    ids = (piece_id(each, card, number) for each in ([owner] if owner else [seat, opponent(seat)]))
    return next((pieces[each] for each in ids if each in pieces), None)


def piece_called(pieces: Mapping[str, Piece], text: str, seat: str) -> Piece:
    if piece := find(pieces, text, seat):
        return piece
    in_play = (name_of(each.card) for each in pieces.values())
    raise BadInput(f"{text!r} is not in play{did_you_mean(text, in_play)}")
