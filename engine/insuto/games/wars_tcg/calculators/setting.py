"""What both calculators set their positions up with."""

from insuto.games.wars_tcg.catalogue import REAL_CARDS

_INERT = (card for card in REAL_CARDS.values() if card.is_a("interrupt", "order", "location"))
WITH_DESTINY = dict(sorted({card.destiny: card.id for card in _INERT}.items()))
"""A card to reveal for each number. None could be in the battle, or acts on being revealed."""
PLACES = {"unit": "ice_plain", "ship": "callisto_orbit"}
"""Where each kind of card fights."""
