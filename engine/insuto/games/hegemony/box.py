"""Hegemony, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.hegemony import bot, diagram
from insuto.games.hegemony.calculators import CALCULATORS
from insuto.games.hegemony.charts import CHARTS
from insuto.games.hegemony.editor import EDITOR
from insuto.games.hegemony.faces import FACES
from insuto.games.hegemony.ruleset import RULESET

_HEADLINES = """
    card-played proposed built bought exported assigned event-answered declared
    bill-passed bill-failed
    campaigned company-sold strike-called
"""

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    charts=CHARTS,
    cards=FACES,
    editor=EDITOR,
    calculators=CALCULATORS,
    bot=bot.choose,
    score=lambda state: {seat: state.players[seat].vp for seat in state.seats},
    headlines=_HEADLINES.split(),
    quiet_moves={
        "prices": "prices",
        "wages": "adjusting-wages",
        "first-wage": "minimum-wage",
        "immediate-vote": "immediate-vote",
        "pick-worker": "assigning-workers",
        "clear-market": "company-market",
        "swap": "swapping-workers",
        "hire": "hiring",
        "strike": "strikes",
        "buy": "buying",
        "buy-amount": "buying",
        "build": "building-companies",
        "blame": "demonstration-outcome",
        "staff-row": "opening-public-companies",
        "pupil": "using-education",
        **dict.fromkeys(
            ("beneficiary", "mix", "either", "emigrate", "replace-export"),
            lambda task, _: task.cause.id,
        ),
    },
)
