"""Votes: who is on which side, with what cubes and bids, and how it came out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from insuto.games.hegemony.diagram.pen import CHANGED, Pen, box, small, span, spoken
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import AGAINST, FOR, MEDIA, ROLES
from insuto.games.hegemony.rules.bag import CUBE_OWNERS
from insuto.games.hegemony.rules.elections import BIDDING, Bid
from insuto.games.hegemony.state import State

_MOST_VOTES = 3
"""Of a longer election, only the last votes are drawn."""


@dataclass
class _Ballot:
    section: str
    proposer: str
    sides: dict[str, str]
    cubes: tuple[str, ...] = ()
    bids: dict[str, int | None] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    result: str = ""


def votes(subject: Subject, pen: Pen) -> Iterator[str]:
    """The vote in progress comes first on a board that is played on, where it needs an answer."""
    ballots = [*_counted(subject), *_in_progress(subject.state)][-_MOST_VOTES:]
    for ballot in reversed(ballots) if subject.scene.whole else ballots:
        yield _draw(ballot, subject.state, pen if not ballot.result else _unoffered(pen))


def _unoffered(pen: Pen) -> Pen:
    return Pen(pen.words, signs=pen.signs)


def _in_progress(state: State) -> Iterator[_Ballot]:
    if vote := state.vote:
        proposer = state.bills[vote.section]
        yield _Ballot(vote.section, proposer, dict(vote.sides), state.cubes_drawn, dict(vote.bids))


def _counted(subject: Subject) -> Iterator[_Ballot]:
    """A vote that is over has left the table, so it is put together from its story."""
    ballot = next(_in_progress(subject.before), None)
    for event in subject.events:
        told: Any = event.values
        if event.kind == "vote-opened":
            ballot = _Ballot(told["section"], told["seat"], {told["seat"]: FOR})
        elif ballot is None:
            continue
        elif event.kind == "declared":
            ballot.sides[told["seat"]] = told["side"]
        elif event.kind == "cubes-drawn":
            ballot.cubes = tuple(CUBE_OWNERS[cube] for cube in told["cubes"])
        elif event.kind == "spent" and event.rule == BIDDING.id:
            ballot.bids[told["seat"]] = int(told["items"].split(":")[1])
        elif event.kind in ("bill-passed", "bill-failed"):
            ballot.totals, ballot.result = {FOR: told["ayes"], AGAINST: told["noes"]}, event.kind
            ballot.bids = {seat: bid for seat, bid in ballot.bids.items() if bid}
            yield ballot
            ballot = None


def _draw(ballot: _Ballot, state: State, pen: Pen) -> str:
    title = f"{pen.piece('bill', ballot.proposer)} {pen.title(ballot.section)} {pen.sign('bill')}"
    verdict = span("tag", pen.say(ballot.result), CHANGED) if ballot.result else ""
    idle = [pen.piece("cube", seat) for seat in ballot.cubes if seat not in state.seats]
    return pen.card(
        "vote",
        title,
        pen.sign("result") + verdict,
        box("sides", *(_side(ballot, side, pen) for side in (FOR, AGAINST))),
        box("row", small(pen.say("no-vote")), *idle) if idle else "",
        _bidding(pen) if isinstance(state.decision, Bid) else "",
    )


def _side(ballot: _Ballot, side: str, pen: Pen) -> str:
    has_won = ballot.result == ("bill-passed" if side == FOR else "bill-failed")
    total = f"<b>{ballot.totals[side]}</b>" if ballot.totals else ""
    head = box("total", pen.title(side), pen.sign(side), total)
    voters = (_voter(ballot, seat, pen) for seat in ROLES if ballot.sides.get(seat) == side)
    return box("side" + " won" * has_won, head, *voters, pen.cover(side))


def _voter(ballot: _Ballot, seat: str, pen: Pen) -> str:
    cubes = pen.piece("cube", seat) * ballot.cubes.count(seat)
    bid = ""
    if seat in ballot.bids:
        amount = ballot.bids[seat]
        name = pen.say("sealed") if amount is None else pen.say("bid", amount=amount)
        figure = f"{pen.icon(MEDIA, is_named=True)}<b>{'?' if amount is None else amount}</b>"
        bid = span("reading", figure, spoken(name)) + pen.sign(f"{seat}-bid")
    return box("row", pen.piece("badge", seat), cubes, pen.sign(f"{seat}-cubes"), bid)


def _bidding(pen: Pen) -> str:
    amounts = [pen.chip(each, each) for each in pen.offered]
    return box("row chips", small(pen.say("your-bid")), *amounts) if amounts else ""
