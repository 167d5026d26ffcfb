"""What both calculators set their positions up with."""

from collections.abc import Mapping
from typing import TypeAlias

from insuto.core import Choice
from insuto.games.wars_tcg.catalogue import REAL_CARDS

Inputs: TypeAlias = Mapping[str, Choice]

WITH_DESTINY = dict(
    sorted({card.destiny: card.id for card in REAL_CARDS.values() if not card.defense}.items())
)
"""A card to reveal for each number. None is a unit or a ship, which the battle might need."""
PLACES = {"unit": "ice_plain", "ship": "callisto_orbit"}
"""Where each kind of card fights."""
