"""A bot to practise against. It looks one action ahead, on its own view of the game."""

from insuto.games.troyes.bot.strategy import choose

__all__ = ["choose"]
