"""WARS, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.wars_tcg import bot, diagram
from insuto.games.wars_tcg.calculators import CALCULATORS
from insuto.games.wars_tcg.decklist import DECK_LIST
from insuto.games.wars_tcg.editor import EDITOR
from insuto.games.wars_tcg.faces import FACES
from insuto.games.wars_tcg.random_decks import seeded_decks
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.ruleset import RULESET

_HEADLINES = """
    played moved drain-begun attacked battle-won destroyed location-laid used used-on
"""

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    cards=FACES,
    editor=EDITOR,
    calculators=CALCULATORS,
    bot=bot.choose,
    files={"deck": DECK_LIST},
    score=lambda state: {seat: energy(state, seat) for seat in state.seats},
    headlines=_HEADLINES.split(),
    seeded_options=seeded_decks,
    quiet_moves={
        "starting-location": "starting-location",
        "act": "phases",
        "act moving": "moving",
        "act drawing": "drawing",
        "act playing": "playing-cards",
        "lose": "losing-energy",
        "aim": "targets",
        "pick-card": "card-text",
        "respond": "answering",
        "casualties": "meeting-casualties",
        "take-along": "transport",
        "battle-destiny": "battle-destiny",
    },
)
