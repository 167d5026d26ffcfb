"""Troyes, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.troyes import bot, diagram
from insuto.games.troyes.calculators import CALCULATORS
from insuto.games.troyes.cardfile import CARD_FILE
from insuto.games.troyes.editor import EDITOR
from insuto.games.troyes.faces import FACES
from insuto.games.troyes.ruleset import RULESET

_HEADLINES = """
    citizen-placed citizen-enters activated cubes-placed stone-laid event-countered countered
    gave-way passed
"""

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    cards=FACES,
    editor=EDITOR,
    calculators=CALCULATORS,
    bot=bot.choose,
    files={"cards": CARD_FILE},
    score=lambda state: {seat: player.vp or 0 for seat, player in state.players.items()},
    headlines=_HEADLINES.split(),
    quiet_moves={
        "defend": "countering",
        "defend black": "several-black-dice",
        "reroll": "rerolling",
        "turn-over": "turning-over",
        "turn": "dice-groups",
        "turn cube": "spending-cubes",
    },
)
