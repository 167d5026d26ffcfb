"""What a line of a log can say. Lines are equal when they say the same, wherever they stand."""

from dataclasses import dataclass, field

from insuto.games.twilight_struggle.sides import Side

NOBODY = "no_winner"


@dataclass(frozen=True)
class Line:
    number: int = field(default=0, kw_only=True, compare=False)


# Each of these opens an entry.


@dataclass(frozen=True)
class Header(Line):
    """On its own, the set-up."""


@dataclass(frozen=True)
class HeadlinePhase(Header):
    turn: int
    cards: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Round(Header):
    turn: int
    side: Side
    round: int
    card: str | None
    """None for a pass, or a round that was never finished."""


@dataclass(frozen=True)
class Cleanup(Line):
    """What follows belongs to the end of the turn."""

    itemised: bool = True
    """False for the bare mark that some logs have after the last round of the game."""


# The course of play, which the log and the engine tell in the same order.


@dataclass(frozen=True)
class Action(Line):
    pass


@dataclass(frozen=True)
class Happens(Action):
    card: str


@dataclass(frozen=True)
class Operation(Action):
    operation: str
    ops: int


@dataclass(frozen=True)
class DeclinedCoup(Operation):
    """A coup's heading with no target after it."""


@dataclass(frozen=True)
class Influence(Action):
    side: Side
    country: str
    change: int
    total: int
    enemy_total: int = field(default=0, compare=False)
    borne_out: int = field(default=0, compare=False)
    """The part of the logged change that is already accounted for, and so not in `change`."""


@dataclass(frozen=True)
class Target(Action):
    country: str


@dataclass(frozen=True)
class War(Action):
    country: str


@dataclass(frozen=True)
class Roll(Action):
    die: int


@dataclass(frozen=True)
class CoupRoll(Roll):
    ops: int
    modifier: int
    times: int
    stability: int
    margin: int
    verdict: str


@dataclass(frozen=True)
class RealignmentRoll(Roll):
    side: Side
    modifier: int
    sum: int


@dataclass(frozen=True)
class WarRoll(Roll):
    modifier: int
    needed: int
    verdict: str


@dataclass(frozen=True)
class SpaceRoll(Roll):
    needed: int
    verdict: str


@dataclass(frozen=True)
class TrapRoll(Roll):
    needed: int
    verdict: str


@dataclass(frozen=True)
class CardMove(Action):
    side: Side
    card: str


@dataclass(frozen=True)
class Reveals(CardMove):
    pass


@dataclass(frozen=True)
class Takes(Reveals):
    """The card just revealed is taken from the hand."""


@dataclass(frozen=True)
class Discards(CardMove):
    pass


@dataclass(frozen=True)
class Plays(CardMove):
    pass


@dataclass(frozen=True)
class Returns(CardMove):
    pass


@dataclass(frozen=True)
class Chooses(Action):
    side: Side
    option: str


# What goes with the play. The log has its own idea of where in an entry these belong.


@dataclass(frozen=True)
class Headlines(Line):
    side: Side
    card: str


@dataclass(frozen=True)
class Score(Line):
    side: Side
    vp: int
    score: int
    """The US lead; a Soviet lead is negative."""


@dataclass(frozen=True)
class NoScore(Line):
    score: int


@dataclass(frozen=True)
class Defcon(Line):
    defcon: int
    direction: str


@dataclass(frozen=True)
class MilitaryOps(Line):
    side: Side
    military_ops: int


@dataclass(frozen=True)
class Advances(Line):
    side: Side
    box: int


@dataclass(frozen=True)
class BacksDown(Line):
    """A side gives up influence to end the Cuban Missile Crisis, which it may do at any time."""

    side: Side
    country: str
    change: int
    total: int
    enemy_total: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Reshuffle(Line):
    pass


@dataclass(frozen=True)
class Aside(Line):
    """A remark that states no consequence, such as that a card's marker is now in play."""


@dataclass(frozen=True)
class CrisisEnds(Aside):
    """The one marker that is of use: it shows why influence has just left Cuba, say."""


@dataclass(frozen=True)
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
