"""Reading card text."""

from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.text.in_force import has_status


def a_cost_is_met_in_full(move):
    """The first payment after a card is played is its own."""
    for play in move.told("played")[:1]:
        prices = {each.action: each.price for each in move.told("cost-changed")}
        price = prices.get(f"playing:{play.card}", CARDS[play.card].cost)
        if price and play.rule != "playing-by-text":
            yield [(it.seat, it.amount) for it in move.told("paid")[:1]] == [(play.seat, price)]


def no_figure_falls_below_nothing(move):
    for card in move.told("figures-changed"):
        yield min(card.power, card.tactics, card.defense) >= 0
    yield from (power.total >= 0 for power in move.told("power"))
    yield from (count.tactics >= 0 for count in move.told("too-few-tactics"))
    yield from (drain.amount >= 0 for drain in move.told("drain-lowered"))


def a_saved_card_is_not_destroyed(move):
    if move.told("replaced"):
        for saved in move.told("repaired") + move.told("moved"):
            yield saved.piece not in [each.piece for each in move.told("destroyed")]


def what_cannot_be_damaged_never_is(move):
    if move.prompt in ("attrition", "casualties"):
        for piece in move.before.pieces.values():
            if has_status(move.before, piece, "undamageable"):
                yield piece.id not in move.options
    for harm in move.told("hit") + move.told("harmed"):
        if piece := move.after.pieces.get(harm.piece):
            yield not has_status(move.after, piece, "undamageable")


def a_removed_card_never_returns(move):
    for seat, piles in move.after.piles.items():
        before, after = move.before.piles[seat].get("removed", ()), piles.get("removed", ())
        if before or after:
            gone = (put for put in move.told("put") if put.where == "into_removed")
            yield sorted(after) == sorted((*before, *(it.card for it in gone if it.seat == seat)))
