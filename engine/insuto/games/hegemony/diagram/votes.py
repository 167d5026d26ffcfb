"""Votes: who is on which side, with what cubes and bids, and how it came out."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from insuto.core.drawing import Content, bold, chip, cover, div, reading, row, small, span, stamp
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.politics import bag, policy_row
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import AGAINST, FOR, MEDIA, ROLES, SECTIONS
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


def votes(subject: Subject, pen: Painter) -> Iterator[str]:
    """The vote in progress comes first on a board that is played on, where it needs an answer."""
    ballots = [*_counted(subject), *_in_progress(subject.state)][-_MOST_VOTES:]
    for ballot in reversed(ballots) if subject.scene.whole else ballots:
        if ballot.result:
            yield _draw(ballot, subject.state, replace(pen, offered={}))
        else:
            yield _draw(ballot, subject.state, pen, *_at_stake(ballot, subject, pen))


def _at_stake(ballot: _Ballot, subject: Subject, pen: Painter) -> Iterator[str]:
    """What a voter must weigh. On a whole table, the rest of it is out of sight."""
    state = subject.state
    if isinstance(state.decision, Bid) and pen.offered:
        amounts = (chip(each, each) for each in pen.offered)
        yield row(small(pen.say("your-bid")), *amounts)
    if subject.scene.seat:
        held = (
            reading("", pen.piece("badge", seat), bold(state.players[seat].influence))
            for seat in state.seats
        )
        yield row(small(pen.say("influence-held")), *held)
    if subject.scene.whole:
        policy, _ = SECTIONS[ballot.section]
        yield from (policy_row(subject, pen, policy), bag(subject, pen))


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


def _draw(ballot: _Ballot, state: State, pen: Painter, *more: str) -> str:
    title = pen.piece("bill", ballot.proposer), pen.title(ballot.section), pen.sign("bill")
    verdict = ballot.result and stamp(pen.say(ballot.result), changed=True)
    idle = [pen.piece("cube", seat) for seat in ballot.cubes if seat not in state.seats]
    return pen.card(
        "hg-vote",
        title,
        div("hg-sides", (_side(ballot, side, pen) for side in (FOR, AGAINST))),
        row(small(pen.say("no-vote")), *idle) if idle else "",
        more,
        aside=(pen.sign("result"), verdict),
    )


def _side(ballot: _Ballot, side: str, pen: Painter) -> str:
    has_won = ballot.result == ("bill-passed" if side == FOR else "bill-failed")
    head = div("hg-total", pen.title(side), pen.sign(side), bold(ballot.totals.get(side)))
    voters = (_voter(ballot, seat, pen) for seat in ROLES if ballot.sides.get(seat) == side)
    return div("hg-side" + " hg-won" * has_won, head, voters, cover(pen.choice(side)))


def _voter(ballot: _Ballot, seat: str, pen: Painter) -> str:
    cubes = pen.piece("cube", seat) * ballot.cubes.count(seat)
    bid: Content = None
    if seat in ballot.bids:
        amount = ballot.bids[seat]
        spoken = pen.say("sealed") if amount is None else pen.say("bid", amount=amount)
        figure = pen.icon(MEDIA, is_named=True), bold("?" if amount is None else amount)
        bid = reading("", figure, spoken=spoken), pen.sign(f"{seat}-bid")
    return row(span("hg-text", pen.say(f"roles.{seat}")), cubes, pen.sign(f"{seat}-cubes"), bid)
