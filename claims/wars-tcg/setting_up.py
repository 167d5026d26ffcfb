"""Setting up."""

from insuto.games.wars_tcg.state import opponent


def locations_are_picked_in_secret(move):
    if move.prompt == "starting-location" and not move.told("locations-revealed"):
        yield not any(move.after.view(opponent(move.actor)).piles[move.actor]["aside"])


def play_starts_with_different_locations(move):
    if move.told("hand-dealt"):
        first, second = move.after.pieces.values()
        yield first.card != second.card and first.owner != second.owner
