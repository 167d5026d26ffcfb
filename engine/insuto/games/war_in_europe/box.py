"""War in Europe, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.war_in_europe import diagram
from insuto.games.war_in_europe.calculator import CALCULATORS
from insuto.games.war_in_europe.charts import CHARTS
from insuto.games.war_in_europe.editor import EDITOR
from insuto.games.war_in_europe.faces import FACES
from insuto.games.war_in_europe.rules.agenda import BUSINESS
from insuto.games.war_in_europe.ruleset import RULESET

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    charts=CHARTS,
    cards=FACES,
    editor=EDITOR,
    quiet_moves={
        "agenda": lambda _, name: BUSINESS[name].rule.id if name in BUSINESS else "other-rules",
        "choose-target": lambda decision, _: BUSINESS[decision.matter].rule.id,
        "choose-unit": "move-or-fight",
        "choose-action": "movement-modes",
        "choose-action attack": "land-combat",
        "choose-hex": "land-combat",
        "choose-hex back": "move-or-fight",
        "join-attack": "land-combat",
        "commit": "air-commitment",
        **dict.fromkeys(("choose-enemy", "choose-friend"), "neutral-policy"),
        **dict.fromkeys(("wait", "arrange", "arrange-country"), "other-rules"),
    },
    calculators=CALCULATORS,
)
