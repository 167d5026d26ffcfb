"""WARS Trading Card Game. The names in `__all__` are public."""

from insuto.games.wars_tcg.decklist import read_deck
from insuto.games.wars_tcg.game import Game
from insuto.games.wars_tcg.practice import PRACTICE_DECKS

__all__ = ["PRACTICE_DECKS", "Game", "read_deck"]
