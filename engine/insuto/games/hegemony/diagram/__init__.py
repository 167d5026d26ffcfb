"""Pictures of the table, in HTML so that they wrap. Their looks are in `diagram.css`."""

from insuto.games.hegemony.diagram.pictures import PICTURES
from insuto.games.hegemony.diagram.scene import draw

__all__ = ["PICTURES", "draw"]
