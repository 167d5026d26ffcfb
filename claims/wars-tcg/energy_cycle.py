"""Energy."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.text.in_force import entries
from insuto.games.wars_tcg.state import opponent


def _energy(state, seat):
    return sum(len(state.piles[seat][pile]) for pile in ("reserve", "active", "used"))


def no_energy_is_defeat(move):
    for loss in move.told("energy-lost") + move.told("drew"):
        winners = move.after.outcome.winners if move.after.outcome else ()
        yield winners == (() if _energy(move.after, loss.seat) else (opponent(loss.seat),))


def _text_moves(move, seat):
    """Where card text puts any of a player's cards."""
    return {put.where for put in move.told("put") + move.told("put-unseen") if put.seat == seat}


def paying_never_lowers_energy(move):
    for payment in move.told("paid"):
        is_from_a_pile = any(play.rule == "playing-by-text" for play in move.told("played"))
        if not (move.told("drew") or is_from_a_pile or _text_moves(move, payment.seat)):
            yield _energy(move.after, payment.seat) >= _energy(move.before, payment.seat)


def _text_forbids_the_hand(state, seat):
    """The text that causes the loss names a pile, or an enemy card guards its drains."""
    if state.scopes:
        text = v.parts_of(state.scopes[-1].this.face.text)
        return any(isinstance(each, v.Lose) and each.source for each in text)
    bans = entries(state, v.Forbids, "lose_from_hand")
    return state.phase == "control" and any(each.scope.seat != seat for each in bans)


def a_card_in_hand_may_always_be_lost(move):
    is_losing = move.prompt in ("lose", "casualties")
    if is_losing and not _text_forbids_the_hand(move.before, move.actor):
        for card in filter(None, move.before.piles[move.actor]["hand"]):
            yield f"from_hand:{card}" in move.options


def moving_several_cards_reverses_them(move):
    if move.prompt == "activate":
        taken = move.before.piles[move.actor]["reserve"][: move.choice]
        yield move.after.piles[move.actor]["active"][: move.choice] == taken[::-1]
    if move.told("paid") and move.events[-1].kind in ("deployed", "may-answer"):
        paid, *more = move.told("paid")
        before, after = move.before.piles[paid.seat], move.after.piles[paid.seat]
        if not more and len(after["used"]) == len(before["used"]) + paid.amount:
            yield after["used"] == before["active"][: paid.amount][::-1] + before["used"]


def a_used_pile_keeps_its_order(move):
    if move.choice == "done":
        for recycled in move.told("recycled"):
            if used := move.before.piles[recycled.seat]["used"]:
                yield move.after.piles[recycled.seat]["reserve"][-len(used) :] == used


def an_empty_reserve_waits_for_the_turn_to_end(move):
    for seat, piles in move.before.piles.items():
        if not piles["reserve"] and not move.told("turn-ends"):
            is_refilled = _text_moves(move, seat) & {"into_reserve", "into_under_reserve"}
            if not (is_refilled or move.told("shuffled")):
                yield not move.after.piles[seat]["reserve"]
