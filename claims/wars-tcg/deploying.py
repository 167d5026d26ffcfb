"""Playing cards."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.playing import PLAYING_BY_TEXT


def _on(state, host):
    return [piece for piece in state.pieces.values() if piece.on == host]


def _arrivals(move, kind):
    """Each such card that is played to a location, and whether it had an icon or a friend there."""
    for arrival in move.told("deployed"):
        piece, place = move.after.pieces[arrival.piece], move.after.pieces[arrival.place]
        if piece.face.is_a(kind):
            own = [each.face for each in _on(move.before, place.id) if each.owner == piece.owner]
            icons = (
                place.face.own_icons if place.owner == piece.owner else place.face.opponent_icons
            )
            yield piece.face, place.face, bool(icons) or any(c.is_a(kind, "location") for c in own)


def _plays(move):
    """Those that no other card's text brought about."""
    return [play for play in move.told("played") if play.rule != PLAYING_BY_TEXT.id]


def _text_changes_support(state, seat):
    """A location's text may serve either player."""
    cards = (each for each in state.pieces.values() if each.owner == seat or each.id in state.row)
    standing = [each for card in cards for each in card.face.text if not isinstance(each, v.Act)]
    lasting = [each.ability for each in state.lasting if each.scope.seat == seat]
    changes = (each for each in v.parts_of((*standing, *lasting)) if isinstance(each, v.Changes))
    return any(each.what in ("support", "support_cost") for each in changes)


def only_interrupts_come_at_other_times(move):
    for play in _plays(move):
        card = CARDS[play.card]
        if not (card.is_a("interrupt") or any(isinstance(each, v.Sudden) for each in card.text)):
            state = move.before
            yield (state.to_play, state.phase, state.pending) == (play.seat, "deploy", ())


def support_comes_from_ones_own_cards(move):
    for play in _plays(move):
        card = CARDS[play.card]
        if card.support and not _text_changes_support(move.before, play.seat):
            own = [piece for piece in move.before.pieces.values() if piece.owner == play.seat]
            yield sum(piece.face.support_icon == card.faction for piece in own) >= card.support


def no_second_unique_card(move):
    for play in move.told("played"):
        if CARDS[play.card].mark == "unique":
            yield all(piece.card != play.card for piece in move.before.pieces.values())


def units_need_a_foothold(move):
    for unit, place, has_foothold in _arrivals(move, "unit"):
        yield place.is_a("site") and (has_foothold or unit.scouting)


def ships_need_a_foothold(move):
    for ship, _, has_foothold in _arrivals(move, "ship"):
        yield has_foothold or ship.scouting


def ships_never_go_to_sites(move):
    for arrival in move.told("deployed") + move.told("moved") + move.told("taken-along"):
        if (piece := move.after.pieces[arrival.piece]).face.is_a("ship"):
            yield move.after.pieces[piece.on].face.is_a("sector")


def only_units_take_room(move):
    for loading in move.told("loaded"):
        aboard = [piece.face for piece in _on(move.after, loading.ship)]
        taken = sum(card.size for card in aboard if card.is_a("unit"))
        yield loading.load == taken <= move.after.pieces[loading.ship].face.capacity


def no_second_weapon(move):
    for arming in move.told("set-beneath"):
        yield sum(piece.face.is_a("weapon") for piece in _on(move.after, arming.host)) <= 1


def everything_beneath_is_lost_too(move):
    for gone in move.told("destroyed") + move.told("lost-with"):
        for piece in _on(move.before, gone.piece):
            yield piece.id not in move.after.pieces
            yield piece.card in move.after.piles[piece.owner]["lost"]
