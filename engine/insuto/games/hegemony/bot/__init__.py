"""A bot to practise against, in any role. It looks one action ahead, on its own view."""

from insuto.games.hegemony.bot.strategy import choose

__all__ = ["choose"]
