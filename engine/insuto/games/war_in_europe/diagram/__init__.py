"""Pictures of the turn, the powers and the practice map. Their looks are in `diagram.css`."""

from insuto.games.war_in_europe.diagram.pictures import PICTURES
from insuto.games.war_in_europe.diagram.scene import draw

__all__ = ["PICTURES", "draw"]
