"""Twilight Struggle (Deluxe edition). The names in `__all__` are public."""

from insuto.games.twilight_struggle.game import Game, Influence

__all__ = ["Game", "Influence"]
