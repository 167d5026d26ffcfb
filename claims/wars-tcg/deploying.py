"""Playing cards."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.playing import PLAYING_BY_TEXT
from insuto.games.wars_tcg.rules.text.in_force import change_to, entries, has_status


def _on(state, host):
    return [piece for piece in state.pieces.values() if piece.on == host]


def _aims(move, kind):
    """Each such card that is played to a location, and whether it has an icon or a friend there."""
    for play in move.told("played"):
        state, card = move.before, CARDS[play.card]
        if card.is_a(kind) and move.prompt == "aim" and move.choice in state.row:
            place = state.pieces[move.choice]
            own = [each.face for each in _on(state, place.id) if each.owner == play.seat]
            icons = place.face.own_icons if place.owner == play.seat else place.face.opponent_icons
            icons += change_to(state, "energy_icons", play.seat, place.id)
            yield card, place.face, bool(icons) or any(c.is_a(kind, "location") for c in own)


def _plays(move):
    """Those that no other card's text brought about."""
    return [play for play in move.told("played") if play.rule != PLAYING_BY_TEXT.id]


def _text_changes_support(state, seat):
    lines = (
        each for what in ("support", "support_cost") for each in entries(state, v.Changes, what)
    )
    return any(each.scope.seat == seat for each in lines)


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
            gone = {each.piece for each in move.told("dismissed") + move.told("lost-with")}
            others = (piece for piece in move.before.pieces.values() if piece.id not in gone)
            yield all(piece.card != play.card for piece in others)


def units_need_a_foothold(move):
    for unit, place, has_foothold in _aims(move, "unit"):
        yield place.is_a("site") and (has_foothold or unit.scouting)


def ships_need_a_foothold(move):
    for ship, _, has_foothold in _aims(move, "ship"):
        yield has_foothold or ship.scouting


def ships_never_go_to_sites(move):
    for arrival in move.told("deployed") + move.told("moved") + move.told("taken-along"):
        if (piece := move.after.pieces.get(arrival.piece)) and piece.face.is_a("ship"):
            yield move.after.pieces[piece.on].face.is_a("sector")


def only_units_take_room(move):
    for loading in move.told("loaded")[-1:]:
        state = move.after
        if not (move.told("put") or move.told("dismissed") or move.told("destroyed")):
            units = [piece for piece in _on(state, loading.ship) if piece.face.is_a("unit")]
            taken = sum(e.face.size for e in units if not has_status(state, e, "weightless"))
            yield loading.load == taken <= state.pieces[loading.ship].face.capacity


def no_second_weapon(move):
    for arming in move.told("set-beneath"):
        if bearer := move.after.pieces.get(arming.host):
            weapons = sum(piece.face.is_a("weapon") for piece in _on(move.after, bearer.id))
            yield weapons <= (2 if has_status(move.after, bearer, "two_weapons") else 1)


def everything_beneath_is_lost_too(move):
    """But for what text has taken away first, or sends on from the lost pile."""
    for gone in move.told("destroyed") + move.told("dismissed") + move.told("lost-with"):
        for piece in _on(move.before, gone.piece):
            if piece.id not in [each.piece for each in move.told("moved")]:
                yield piece.id not in move.after.pieces
                if piece.card not in [each.card for each in move.told("put")]:
                    yield piece.card in move.after.piles[piece.home]["lost"]
