"""The practice map and its forces. All of it is invented, and none of it is to scale."""

from dataclasses import dataclass

from insuto.games.war_in_europe.powers import ALLIES, AXIS, SOVIETS
from insuto.games.war_in_europe.rules.allowance import FAST_VEHICLES, ON_FOOT, SLOW_VEHICLES, March

COLUMNS = "PQRSTUVW"
"""Every second column lies half a hex lower than the one before."""

_ROWS = ("B~~~~~~S", "~~GGPPSS", "FFGGPPSS", "FFGGPPSS", "FFGGRRSS")
_LEGEND = {"B": ALLIES, "F": "france", "G": AXIS, "P": "poland", "R": "romania", "S": SOVIETS}

HEXES = {
    f"{letter}{row + 1}": (column, row)
    for column, letter in enumerate(COLUMNS)
    for row in range(len(_ROWS))
}
OWNERS = {name: _LEGEND[_ROWS[y][x]] for name, (x, y) in HEXES.items() if _ROWS[y][x] in _LEGEND}
"""Whose land each hex is. The rest is sea."""
TERRITORY = {
    nation: frozenset(name for name, owner in OWNERS.items() if owner == nation)
    for nation in _LEGEND.values()
}
SEA = frozenset(HEXES.keys() - OWNERS.keys())
PORTS = frozenset({"P1", "P3", "S2", "W1"})
RAILWAY = frozenset(f"{letter}4" for letter in COLUMNS)
LAKE = frozenset({"V3", "W3"})
"""The hexes on either shore. No unit crosses the side between them."""


def distance(first: str, second: str) -> int:
    """In hexes, as the crow flies."""
    (x1, y1), (x2, y2) = HEXES[first], HEXES[second]
    across, along = x2 - x1, (y2 - x2 // 2) - (y1 - x1 // 2)
    return max(abs(across), abs(along), abs(across + along))


NEIGHBOURS = {
    name: tuple(each for each in HEXES if distance(name, each) == 1 and {name, each} != LAKE)
    for name in HEXES
}


@dataclass(frozen=True)
class Force:
    """What is printed on a practice counter."""

    nation: str
    """A country, or the side whose leading power it belongs to."""
    march: March
    underlined: bool = False
    airborne: bool = False
    parts: tuple[str, ...] = ()
    """The units that merge to make it."""

    @property
    def allowance(self) -> int:
        return self.march.allowance


FORCES = {
    "panzers": Force(AXIS, SLOW_VEHICLES),
    "motorized": Force(AXIS, FAST_VEHICLES),
    "infantry": Force(AXIS, ON_FOOT),
    "paratroops": Force(AXIS, ON_FOOT, airborne=True),
    "british": Force(ALLIES, SLOW_VEHICLES),
    "marines": Force(ALLIES, ON_FOOT),
    "french": Force("france", ON_FOOT, underlined=True),
    "polish": Force("poland", ON_FOOT, underlined=True),
    "romanians": Force("romania", ON_FOOT),
    "tanks": Force(SOVIETS, SLOW_VEHICLES),
    "rifles": Force(SOVIETS, ON_FOOT, underlined=True),
    "reserves": Force(SOVIETS, ON_FOOT, underlined=True),
    "corps": Force(SOVIETS, ON_FOOT, underlined=True, parts=("rifles", "reserves")),
}

DEPLOYMENT = {
    "panzers": "S3",
    "infantry": "R4",
    "paratroops": "S2",
    "british": "P4",
    "french": "Q4",
    "polish": "T3",
    "romanians": "U5",
    "tanks": "W2",
    "rifles": "V3",
    "reserves": "V4",
}
ARRIVALS = {1: ("marines",), 2: ("motorized",)}
"""The reinforcements of each game-turn."""
