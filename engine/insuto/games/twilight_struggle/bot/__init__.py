"""A bot to practise against. It looks one card ahead, on its own view of the game."""

from insuto.games.twilight_struggle.bot.strategy import choose

__all__ = ["choose"]
