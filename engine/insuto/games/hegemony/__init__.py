"""Hegemony: Lead Your Class to Victory (base game). The names in `__all__` are public."""

from insuto.games.hegemony.game import Game

__all__ = ["Game"]
