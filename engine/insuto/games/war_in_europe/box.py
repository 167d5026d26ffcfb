"""War in Europe, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.war_in_europe import diagram
from insuto.games.war_in_europe.calculator import CALCULATORS
from insuto.games.war_in_europe.charts import CHARTS
from insuto.games.war_in_europe.editor import EDITOR
from insuto.games.war_in_europe.faces import FACES
from insuto.games.war_in_europe.ruleset import RULESET

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    charts=CHARTS,
    cards=FACES,
    editor=EDITOR,
    calculators=CALCULATORS,
)
