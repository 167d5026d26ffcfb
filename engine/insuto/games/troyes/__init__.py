"""Troyes (base game). The names in `__all__` are public."""

from insuto.games.troyes.game import Game

__all__ = ["Game"]
