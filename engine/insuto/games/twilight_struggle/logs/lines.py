"""What a line of a log can say. Lines are equal when they say the same, wherever they stand."""

from dataclasses import dataclass, field

from insuto.core import Frozen
from insuto.games.twilight_struggle.sides import Side

NOBODY = "no_winner"


class Line(Frozen):
    number: int = field(default=0, kw_only=True, compare=False)


# Each of these opens an entry.


class Header(Line):
    """On its own, the set-up."""


class HeadlinePhase(Header):
    turn: int
    cards: tuple[str, ...] = field(default=(), compare=False)


class Round(Header):
    turn: int
    side: Side
    round: int
    card: str | None
    """None for a pass, or a round that was never finished."""


class Cleanup(Line):
    """What follows belongs to the end of the turn."""

    itemised: bool = True
    """False for the bare mark that some logs have after the last round of the game."""


# The course of play, which the log and the engine tell in the same order.


class Action(Line):
    pass


class Happens(Action):
    card: str


class Operation(Action):
    operation: str
    ops: int


class DeclinedCoup(Operation):
    """A coup's heading with no target after it."""


class Influence(Action):
    side: Side
    country: str
    change: int
    total: int
    enemy_total: int = field(default=0, compare=False)
    borne_out: int = field(default=0, compare=False)
    """The part of the logged change that is already accounted for, and so not in `change`."""


class Target(Action):
    country: str


class War(Action):
    country: str


class Roll(Action):
    die: int


class CoupRoll(Roll):
    ops: int
    modifier: int
    times: int
    stability: int
    margin: int
    verdict: str


class RealignmentRoll(Roll):
    side: Side
    modifier: int
    sum: int


class WarRoll(Roll):
    modifier: int
    needed: int
    verdict: str


class SpaceRoll(Roll):
    needed: int
    verdict: str


class TrapRoll(Roll):
    needed: int
    verdict: str


class CardMove(Action):
    side: Side
    card: str


class Reveals(CardMove):
    pass


class Takes(Reveals):
    """The card just revealed is taken from the hand."""


class Discards(CardMove):
    pass


class Plays(CardMove):
    pass


class Returns(CardMove):
    pass


class Chooses(Action):
    side: Side
    option: str


# What goes with the play. The log has its own idea of where in an entry these belong.


class Headlines(Line):
    side: Side
    card: str


class Score(Line):
    side: Side
    vp: int
    score: int
    """The US lead; a Soviet lead is negative."""


class NoScore(Line):
    score: int


class Defcon(Line):
    defcon: int
    direction: str


class MilitaryOps(Line):
    side: Side
    military_ops: int


class Advances(Line):
    side: Side
    box: int


class BacksDown(Line):
    """A side gives up influence to end the Cuban Missile Crisis, which it may do at any time."""

    side: Side
    country: str
    change: int
    total: int
    enemy_total: int = field(default=0, compare=False)


class Reshuffle(Line):
    pass


class Aside(Line):
    """A remark that states no consequence, such as that a card's marker is now in play."""


class CrisisEnds(Aside):
    """The one marker that is of use: it shows why influence has just left Cuba, say."""


class Wins(Line):
    winner: str
    """A side, or `NOBODY`."""
    on_the_table: bool = field(default=True, compare=False)
    """False for an ending that the engine cannot see, such as a resignation or a held card."""


@dataclass
class Entry:
    """The set-up, a headline phase or an action round. A turn's end goes with its last round."""

    header: Header
    lines: list[Line] = field(default_factory=list)
