"""Troyes (base game). The names in `__all__` are public."""

from insuto.games.troyes.cardfile import read_cards
from insuto.games.troyes.game import Game

__all__ = ["Game", "read_cards"]
