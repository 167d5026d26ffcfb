"""Players, dice and goods."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from insuto.core import compound

PLAYERS: Final = ("blue", "green", "orange", "purple")
"""Clockwise."""
NEUTRAL: Final = "neutral"

Colour: TypeAlias = Literal["red", "white", "yellow"]
COLOURS: Final[tuple[Colour, ...]] = ("red", "white", "yellow")
BuildingId: TypeAlias = Literal["palace", "bishopric", "city_hall"]


@dataclass(frozen=True, order=True)
class Die:
    district: str
    colour: Colour
    value: int

    @property
    def id(self) -> str:
        return compound("die", self.district, self.colour, self.value)

    @property
    def face(self) -> str:
        """Its id without its district, for a sentence that has already said whose it is."""
        return compound("face", self.colour, self.value)


@dataclass(frozen=True)
class Goods:
    deniers: int = 0
    influence: int = 0
    vp: int = 0

    def times(self, count: int) -> "Goods":
        return Goods(self.deniers * count, self.influence * count, self.vp * count)


NOTHING = Goods()
