"""A bot that plays by rules of thumb, with no search, so it is quick in a browser."""

from insuto.games.wars_tcg.bot.strategy import choose

__all__ = ["choose"]
