"""Energy."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.state import opponent


def _energy(state, seat):
    return sum(len(state.piles[seat][pile]) for pile in ("reserve", "active", "used"))


def no_energy_is_defeat(move):
    for loss in move.told("energy-lost") + move.told("drew"):
        winners = move.after.outcome.winners if move.after.outcome else ()
        yield winners == (() if _energy(move.after, loss.seat) else (opponent(loss.seat),))


def paying_never_lowers_energy(move):
    for payment in move.told("paid"):
        yield _energy(move.after, payment.seat) >= _energy(move.before, payment.seat)


def _text_forbids_the_hand(state, seat):
    """The text that causes the loss names a pile, or an enemy card guards its drains."""
    if state.scopes:
        text = v.parts_of(state.scopes[-1].this.face.text)
        return any(isinstance(each, v.Lose) and each.source for each in text)
    text = v.parts_of(tuple(p.face.text for p in state.pieces.values() if p.owner != seat))
    bans = (each.on.kind for each in text if isinstance(each, v.Forbids))
    return state.phase == "control" and "lose_from_hand" in bans


def a_card_in_hand_may_always_be_lost(move):
    is_losing = move.prompt in ("lose", "casualties")
    if is_losing and not _text_forbids_the_hand(move.before, move.actor):
        for card in filter(None, move.before.piles[move.actor]["hand"]):
            yield f"from_hand:{card}" in move.options


def moving_several_cards_reverses_them(move):
    if move.prompt == "activate":
        taken = move.before.piles[move.actor]["reserve"][: move.choice]
        yield move.after.piles[move.actor]["active"][: move.choice] == taken[::-1]
    if move.told("deployed") and not move.told("turn-ends"):
        for paid in move.told("paid"):
            taken = move.before.piles[paid.seat]["active"][: paid.amount]
            yield move.after.piles[paid.seat]["used"][: paid.amount] == taken[::-1]


def a_used_pile_keeps_its_order(move):
    if move.choice == "done":
        for recycled in move.told("recycled"):
            used = move.before.piles[recycled.seat]["used"]
            yield move.after.piles[recycled.seat]["reserve"][-len(used) :] == used


def an_empty_reserve_waits_for_the_turn_to_end(move):
    for seat, piles in move.before.piles.items():
        if not piles["reserve"] and not move.told("turn-ends"):
            yield not move.after.piles[seat]["reserve"]
