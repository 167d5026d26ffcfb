"""The turn."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.text.in_force import entries

PHASES = ["setup", "activate", "control", "deploy", "battle", "move", "draw"]


def phases_keep_their_order(move):
    if move.before.phase != move.after.phase and not move.told("turn-ends"):
        yield PHASES.index(move.after.phase) > PHASES.index(move.before.phase)


def every_icon_generates_energy(move):
    for generated in move.told("generated"):
        state = move.after
        own = [piece.face for piece in state.pieces.values() if piece.owner == generated.seat]
        far = [
            state.pieces[at].face for at in state.row if state.pieces[at].owner != generated.seat
        ]
        icons = sum(card.own_icons for card in own) + sum(card.opponent_icons for card in far)
        yield generated.amount >= 1 + icons
        if not any(entries(state, v.Changes, what) for what in ("generation", "energy_icons")):
            yield generated.amount == 1 + icons


def cards_are_drawn_from_the_active_pile(move):
    for draw in move.told("drew"):
        before, after = move.before.piles[draw.seat], move.after.piles[draw.seat]
        yield move.before.phase == "draw" and len(after["reserve"]) == len(before["reserve"])
        paid = sum(each.amount for each in move.told("paid"))
        yield len(after["active"]) == len(before["active"]) - paid - 1


def turns_begin_with_no_used_pile(move):
    if move.told("turn-ends"):
        yield not any(piles["used"] for piles in move.after.piles.values())


def active_piles_stay(move):
    if move.told("turn-ends") and move.choice == "done":
        for seat, piles in move.before.piles.items():
            yield move.after.piles[seat]["active"] == piles["active"]
