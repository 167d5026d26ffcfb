"""The game's vocabulary: roles, resources, policies, and the ids made from them."""

from typing import Final, TypeAlias

from insuto.core import FrozenMap, compound

WORKING: Final = "working"
MIDDLE: Final = "middle"
CAPITALIST: Final = "capitalist"
STATE: Final = "state"
CLASSES: Final = (WORKING, MIDDLE, CAPITALIST)
ROLES: Final = (*CLASSES, STATE)
"""In turn order."""
SEATS: Final = {2: (WORKING, CAPITALIST), 3: CLASSES, 4: ROLES}
SUPPLY: Final = "supply"
ABROAD: Final = "abroad"

FOOD: Final = "food"
LUXURY: Final = "luxury"
HEALTH: Final = "health"
EDUCATION: Final = "education"
MEDIA: Final = "media"
"""An industry, and the media influence that the State keeps in public services."""
GOODS: Final = (FOOD, LUXURY)
RESOURCES: Final = (*GOODS, HEALTH, EDUCATION)
INDUSTRIES: Final = (*RESOURCES, MEDIA)
UNSKILLED: Final = "unskilled"
SKILLS: Final = (UNSKILLED, *INDUSTRIES)

INFLUENCE: Final = "influence"
"""A class's influence, or the State's personal influence."""
MONEY: Final = "vardis"
CUBES: Final = "cubes"
VP: Final = "vp"
ITEMS: Final = (*INDUSTRIES, INFLUENCE, MONEY, CUBES)

FISCAL: Final = "fiscal"
LABOR: Final = "labor"
TAXATION: Final = "taxation"
HEALTHCARE: Final = "healthcare"
SCHOOLING: Final = "schooling"
TRADE: Final = "trade"
IMMIGRATION: Final = "immigration"
SCORED_POLICIES: Final = (FISCAL, LABOR, TAXATION, HEALTHCARE, SCHOOLING)
POLICIES: Final = (*SCORED_POLICIES, TRADE, IMMIGRATION)
LETTERS: Final = ("A", "B", "C")
SECTIONS: Final = {
    f"{number}{letter}": (policy, letter)
    for number, policy in enumerate(POLICIES, 1)
    for letter in LETTERS
}
"""Each section, such as "2A", with its policy and its letter."""

WAGE_LEVELS: Final = ("L1", "L2", "L3")
FOR: Final = "for"
AGAINST: Final = "against"

Counts: TypeAlias = FrozenMap[str, int]
"""So many of each thing. What there is none of is left out."""
NOTHING: Final[Counts] = FrozenMap()


def counts(**amounts: int) -> Counts:
    return FrozenMap((thing, amount) for thing, amount in amounts.items() if amount)


def added(held: Counts, thing: str, amount: int) -> Counts:
    return counts(**{**held, thing: held.get(thing, 0) + amount})


def section_id(policy: str, letter: str) -> str:
    return f"{POLICIES.index(policy) + 1}{letter}"


def worker_id(skill: str) -> str:
    return f"{skill}_worker"


def industry_id(industry: str) -> str:
    return f"{industry}_industry"


def lot(amount: int, item: str) -> str:
    """The id of so many of an item, such as "3 food"."""
    if item in (MONEY, CUBES, VP):
        return compound(f"{item}_count", amount)
    return compound("items", amount, item)


def lots(held: Counts) -> tuple[str, ...]:
    return tuple(lot(amount, item) for item, amount in held.items())
