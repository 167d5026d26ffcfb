"""Twilight Struggle, as the site and the commands find it."""

from insuto.core import Box, Increment
from insuto.games.twilight_struggle import bot, diagram
from insuto.games.twilight_struggle.editor import EDITOR
from insuto.games.twilight_struggle.faces import FACES
from insuto.games.twilight_struggle.logs import read_log
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.sides import US

_HEADLINES = """
    card-played headlined coup-launched coup-failed influence-added influence-lost
    space-advanced space-failed war-lost vp-scored defcon-moved card-discarded realigns
"""

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    cards=FACES,
    editor=EDITOR,
    quiet_moves={"headline": "headline-choice", "war": lambda war, _: war.play.rule.id},
    bot=bot.choose,
    log_reader=read_log,
    score=lambda state: {US: state.vp},
    increments=dict.fromkeys(("influence-added", "influence-lost"), Increment("points", "total")),
    headlines=_HEADLINES.split(),
)
