"""Pictures of the table. Their looks are in `diagram.css`, beside this package."""

from insuto.games.twilight_struggle.diagram.pictures import PICTURES
from insuto.games.twilight_struggle.diagram.scene import draw

__all__ = ["PICTURES", "draw"]
