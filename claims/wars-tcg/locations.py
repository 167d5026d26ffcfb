"""Locations."""

from itertools import groupby


def regions_lie_together(move):
    if move.told("location-laid"):
        cards = [move.after.pieces[place].face for place in move.after.row]
        runs = [[card.subtype for card in run] for _, run in groupby(cards, lambda c: c.region)]
        yield len(runs) == len({card.region for card in cards})
        yield all("site" not in run[run.count("site") :] for run in runs)


def an_encampment_leaves_the_row_alone(move):
    if move.told("encamped"):
        yield move.after.row == move.before.row


def one_encampment_each(move):
    for camp in move.told("encamped"):
        there = (piece for piece in move.before.pieces.values() if piece.on == camp.place)
        yield not any(piece.face.encampment and piece.owner == camp.seat for piece in there)
