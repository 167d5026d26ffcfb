"""Everything on the table."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from insuto.core import BadInput, BaseState, FrozenMap
from insuto.games.hegemony.components import COMPANIES, CompanyCard
from insuto.games.hegemony.pieces import NOTHING, SEATS, STATE, Counts, section_id

IMF_READINGS = ("at_limit", "over_limit")


@dataclass(frozen=True)
class Options:
    players: int = field(default=4, metadata={"choices": tuple(SEATS)})
    imf: str = field(default="at_limit", metadata={"choices": IMF_READINGS})
    """Whether the IMF comes when the State's loans reach the printed number, or only above it."""

    def __post_init__(self) -> None:
        if self.players not in tuple(SEATS):
            raise BadInput(f"Hegemony is for 2, 3 or 4 players, not {self.players!r}")
        if self.imf not in IMF_READINGS:
            raise BadInput(f"imf must be 'at_limit' or 'over_limit', not {self.imf!r}")


@dataclass(frozen=True)
class Worker:
    seat: str
    skill: str
    committed: bool = False


@dataclass(frozen=True)
class Company:
    id: str
    owner: str
    staff: tuple[Worker | None, ...]
    """Slot by slot."""
    wage: str
    machinery: bool = False
    strike: bool = False

    @property
    def card(self) -> CompanyCard:
        return COMPANIES[self.id]

    @property
    def workers(self) -> tuple[Worker, ...]:
        return tuple(filter(None, self.staff))


@dataclass(frozen=True)
class Player:
    """A role's belongings. The State has them even when nobody plays it."""

    money: int
    """The Capitalist Class's revenue, and the State's treasury."""
    capital: int = 0
    loans: int = 0
    vp: int = 0
    influence: int = 0
    stock: Counts = NOTHING
    """For sale: a class's storage, or the State's public services and goods."""
    goods: Counts = NOTHING
    """Bought, and waiting to be used."""
    zone: Counts = NOTHING
    prices: Counts = NOTHING
    storage_tiles: tuple[str, ...] = ()
    benefits: Counts = NOTHING
    prosperity: int = 0
    """The marker's space, which on the Middle Class's track is not always its value."""
    wealth: int = 0
    unemployed: tuple[str, ...] = ()
    """Their skills."""
    unions: tuple[str, ...] = ()
    reserve: int = 0
    """Workers still in the supply."""
    market: tuple[str, ...] = ()
    hand: tuple[str | None, ...] = ()
    """None is a card that is not known."""
    discards: tuple[str, ...] = ()
    peeked: tuple[str | None, ...] = ()
    """Cards from the top of a pile that only this player has seen."""


@dataclass(frozen=True)
class Vote:
    """The vote in progress."""

    section: str
    sides: FrozenMap[str, str]
    bids: FrozenMap[str, int | None] = field(default=FrozenMap())
    """Sealed: None in another seat's view."""


@dataclass(kw_only=True)
class State(BaseState):
    """`turn` is the round."""

    options: Options
    phase: str = "setup"
    players: FrozenMap[str, Player]
    bank: int
    """What the supply has taken in, less what it has paid out."""
    companies: FrozenMap[str, Company]
    face_down: tuple[str, ...]
    """The public companies that are not open."""
    demonstration: bool = False

    policies: FrozenMap[str, str]
    """Each policy's letter."""
    wages_paid_under: str | None = None
    """The Labor Market letter at this round's production, until taxes are paid."""
    bills: FrozenMap[str, str] = field(default=FrozenMap())
    """Each section proposed, with its proposer."""
    vote: Vote | None = None
    bag: Counts
    spare_cubes: Counts
    cubes_drawn: tuple[str, ...] = ()

    legitimacy: Counts = NOTHING
    tokens: Counts = NOTHING
    events: tuple[str, ...] = ()
    agenda: str | None = None
    provided: tuple[str, ...] = ()
    """The classes that the action in hand has provided for."""

    export: str | None = None
    deals: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    """Every card that has left a pile, action cards aside."""

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[self.options.players]

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat != STATE)

    def section(self, policy: str) -> str:
        """The section in force, such as "2B"."""
        return section_id(policy, self.policies[policy])

    def update(self, seat: str, **changes: Any) -> None:
        self.players = self.players.put(seat, replace(self.players[seat], **changes))

    def alter(self, company: str, **changes: Any) -> None:
        self.companies = self.companies.put(company, replace(self.companies[company], **changes))

    def view(self, seat: str | None) -> Self:
        players = FrozenMap(
            (role, player if role == seat else _with_cards_hidden(player))
            for role, player in self.players.items()
        )
        if vote := self.vote:
            bids = ((role, bid if role == seat else None) for role, bid in vote.bids.items())
            vote = replace(vote, bids=FrozenMap(bids))
        return replace(self, players=players, vote=vote)


def _with_cards_hidden(player: Player) -> Player:
    return replace(player, hand=(None,) * len(player.hand), peeked=(None,) * len(player.peeked))
