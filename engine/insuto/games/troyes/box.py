"""Troyes, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.troyes import bot
from insuto.games.troyes.ruleset import RULESET

BOX = Box(
    RULESET,
    bot=bot.choose,
    score=lambda state: {seat: player.vp or 0 for seat, player in state.players.items()},
)
