"""Hand-written positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from insuto.games.hegemony.pieces import WORKING

BySeat: TypeAlias = Mapping[str, int]
Things: TypeAlias = Mapping[str, Mapping[str, int]]
Lists: TypeAlias = Mapping[str, Sequence[str]]
Staff: TypeAlias = str | Sequence[str] | None


@dataclass(frozen=True, kw_only=True)
class Position:
    """What `Game.at` takes. Whatever is left out is as after set-up, but that the unemployed are
    unskilled, hands are unknown, and no event, agenda, deal or market card has been turned up."""

    players: int = 4
    imf: str = "at_limit"
    round: int = 1
    to_play: str = WORKING
    turn: int = 1
    phase: str | None = None
    """Start at this phase or step of `schedule.STEPS`, instead of with a turn."""
    then: str | None = None
    """After one turn, skip to this phase or step."""
    until: str | None = None
    """Go on through this one. Otherwise play stops after `phase`, `then`, or the action phase."""

    policies: str = ""
    """As in "1B 2A". Public companies open to match, and wages are lifted to the minimum."""
    wages_paid_under: str | None = None
    bills: Mapping[str, str] = field(default_factory=dict)
    bag: BySeat = field(default_factory=dict)
    legitimacy: BySeat | Sequence[int] = ()
    """By class, or as (working, middle, capitalist)."""
    tokens: BySeat = field(default_factory=dict)
    events: Sequence[str] = ()
    agenda: str | None = None
    """As in "BACAC"."""
    export: int = 1
    deals: Sequence[tuple[int, int, int]] = ()
    """Each as (food, luxury, cost)."""

    money: BySeat = field(default_factory=dict)
    capital: int = 0
    wealth: int = 0
    loans: BySeat = field(default_factory=dict)
    vp: BySeat = field(default_factory=dict)
    influence: BySeat = field(default_factory=dict)
    prosperity: BySeat = field(default_factory=dict)
    """The marker's space."""
    stock: Things = field(default_factory=dict)
    """Changes to what each has for sale, as in `{"state": {"food": 3}}`."""
    goods: Things = field(default_factory=dict)
    prices: Things = field(default_factory=dict)
    benefits: Things = field(default_factory=dict)
    zone: Mapping[str, int] = field(default_factory=dict)
    storage_tiles: Lists = field(default_factory=dict)
    hands: Lists = field(default_factory=dict)
    market: Sequence[str] = ()

    companies: Mapping[str, Staff] = field(default_factory=dict)
    """More companies, or other staff for the starting ones: None, a class, or slot by slot as in
    `["working food", "working health"]`. "working" in a Middle Class company is an employee."""
    without: Sequence[str] = ()
    wages: Mapping[str, str] = field(default_factory=dict)
    committed: Sequence[str] = ()
    """Companies. Of a Middle Class company's workers, only the employee if there is one."""
    machinery: Sequence[str] = ()
    strikes: Sequence[str] = ()
    unemployed: Mapping[str, int | Sequence[str]] = field(default_factory=dict)
    """Their skills, or a number of unskilled workers."""
    population: BySeat = field(default_factory=dict)
    """Unskilled unemployed workers are added to reach it."""
    unions: Sequence[str] = ()
    demonstration: bool = False
