"""The figures printed on the cards. What action cards and events do is in `rules.cards`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from insuto.core import compound, data_rows
from insuto.games.hegemony.pieces import (
    INDUSTRIES,
    MIDDLE,
    RESOURCES,
    ROLES,
    UNSKILLED,
    WAGE_LEVELS,
    WORKING,
    worker_id,
)


@dataclass(frozen=True)
class Slot:
    skilled: bool
    seat: str | None
    """The only class that may work here, if there is one."""


@dataclass(frozen=True)
class CompanyCard:
    id: str
    deck: str
    cost: int
    industry: str
    output: int
    bonus: int
    """What machinery adds, or in a Middle Class company what the employee adds."""
    slots: tuple[Slot, ...]
    """A skilled slot comes first. An automated company has none."""
    wages: Mapping[str, int]


@dataclass(frozen=True)
class ExportLine:
    resource: str
    amount: int
    price: int

    @property
    def id(self) -> str:
        return compound("line", self.amount, self.resource, self.price)


@dataclass(frozen=True)
class BusinessDeal:
    food: int
    luxury: int
    cost: int

    @property
    def id(self) -> str:
        return compound("deal", self.food, self.luxury, self.cost)


@dataclass(frozen=True)
class ActionCard:
    copies: int
    needs: tuple[str, ...]
    """One of these sections must be in force, if there are any."""


def _rows(name: str) -> Iterator[dict[str, str]]:
    for row in data_rows(__package__, f"{name}.tsv"):
        yield {column: "" if cell == "-" else cell for column, cell in row.items()}


def _company(row: dict[str, str]) -> CompanyCard:
    slots = (slot.partition(":") for slot in row["slots"].split())
    return CompanyCard(
        row["id"],
        row["deck"],
        int(row["cost"]),
        row["industry"],
        int(row["output"]),
        int(row["bonus"]),
        tuple(Slot(kind == "S", seat or None) for kind, _, seat in slots),
        dict(zip(WAGE_LEVELS, map(int, row["wages"].replace("/", " ").split()), strict=False)),
    )


def _export(row: dict[str, str]) -> tuple[ExportLine, ...]:
    return tuple(
        ExportLine(resource, *map(int, line.split(":")))
        for resource in RESOURCES
        for line in row[resource].split()
    )


def agenda_id(letters: str) -> str:
    return compound("agenda", *letters)


def immigrants_id(working: str, middle: str) -> str:
    return compound("immigrants", worker_id(working), worker_id(middle))


COMPANIES = {row["id"]: _company(row) for row in _rows("companies")}
"""Each copy has an id of its own, such as `clinic_2`."""

EXPORT_CARDS = {compound("export", row["number"]): _export(row) for row in _rows("exports")}

DECKS = {
    seat: {
        row["id"]: ActionCard(int(row["copies"]), tuple(row["needs"].split()))
        for row in _rows("action_cards")
        if row["deck"] == seat
    }
    for seat in ROLES
}

_DEALS = zip(
    (6, 7, 8, 0, 0, 0, 5, 4, 7, 8),
    (0, 0, 0, 8, 10, 12, 6, 8, 5, 4),
    (40, 50, 55, 30, 40, 50, 60, 60, 70, 75),
    strict=True,
)
DEALS = {deal.id: deal for deal in (BusinessDeal(*each) for each in _DEALS)}
DEAL_PILE = dict.fromkeys(DEALS, 2)

_AGENDAS = "BACAC ACBCA CBBBA BACCA ABCBC CAACB BCBAB CBBAB BCABA CBABC"
AGENDAS = {agenda_id(letters): letters for letters in _AGENDAS.split()}
"""The sections that each asks for, in the order of the policies."""

_IMMIGRANTS = {
    skills: copies
    for industry in INDUSTRIES
    for skills, copies in (((UNSKILLED, industry), 3), ((industry, UNSKILLED), 2))
}
IMMIGRANTS = {
    immigrants_id(working, middle): {WORKING: working, MIDDLE: middle}
    for working, middle in _IMMIGRANTS
}
"""The skill of the worker that each card brings to each class."""
IMMIGRATION_PILE = {immigrants_id(*skills): copies for skills, copies in _IMMIGRANTS.items()}
