"""War in Europe, under a fan's revised game-turn. The names in `__all__` are public."""

from insuto.games.war_in_europe.game import Game
from insuto.games.war_in_europe.rules.allowance import March

__all__ = ["Game", "March"]
