"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator
from dataclasses import replace

from insuto.core import Scene, Words, compound
from insuto.core.drawing import (
    NOTHING,
    Content,
    Markup,
    bold,
    diagram,
    pane,
    reading,
    row,
    screen,
    span,
    stamp,
)
from insuto.games.hegemony.diagram.boards import Board
from insuto.games.hegemony.diagram.cards import action_cards, events_and_agenda, foreign_market
from insuto.games.hegemony.diagram.desk import desk, held_up
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.politics import bag, policy_table
from insuto.games.hegemony.diagram.subject import EVERYTHING, Subject
from insuto.games.hegemony.diagram.votes import votes
from insuto.games.hegemony.pieces import ROLES
from insuto.games.hegemony.rules.buying import BuyAmount
from insuto.games.hegemony.rules.money import funds
from insuto.games.hegemony.rules.rounds import ROUNDS
from insuto.games.hegemony.rules.sales import Sale
from insuto.games.hegemony.state import State


def draw(scene: Scene[State], words: Words) -> str:
    subject = Subject(scene)
    if subject.is_whole and not scene.whole:
        # At set-up everything is new, so marking it would say nothing.
        subject = Subject(replace(scene, before=None), EVERYTHING)
    pen = Painter(words, subject.offered, scene.editing)
    if scene.whole:
        return _table(subject, pen)
    boards = (Board(subject, pen, seat).draw() for seat in ROLES if seat in scene.state.players)
    news = events_and_agenda(subject, pen), foreign_market(subject, pen)
    common = news, policy_table(subject, pen), bag(subject, pen), votes(subject, pen), boards
    cards, choices = action_cards(subject, pen), (desk(subject, pen), held_up(subject, pen))
    parts = (common, choices, cards) if scene.seat else (cards, choices, common)
    return diagram("hg", _progress(subject, pen), parts) or _actor_alone(subject, pen)


def _table(subject: Subject, pen: Painter) -> Markup:
    """The reader's own board and companies come first."""
    seats = [seat for seat in ROLES if seat in subject.state.players]
    seats.sort(key=lambda seat: seat != subject.scene.seat)
    boards = [Board(subject, pen, seat) for seat in seats]
    politics = policy_table(subject, pen), bag(subject, pen), events_and_agenda(subject, pen)
    panes: dict[str, Content] = {
        "hand": (held_up(subject, pen), action_cards(subject, pen)),
        "politics": (votes(subject, pen), politics),
        "jobs": (each.sector() for each in boards),
        "boards": (each.accounts() for each in boards),
        "trade": foreign_market(subject, pen),
    }
    is_buying = any(isinstance(each, Sale | BuyAmount) for each in pen.offered.values())
    wanted = "politics" if subject.state.vote else "boards" * is_buying
    return screen(
        "hg",
        (
            pane(name, pen.say(f"panes.{name}"), panes[name], is_wanted=name == wanted)
            for name in panes
        ),
        status=_status(subject, pen),
        tray=desk(subject, pen),
    )


def _status(subject: Subject, pen: Painter) -> Iterator[Markup]:
    state, seat = subject.state, subject.scene.seat
    phase = "" if state.outcome else pen.say(f"phases.{state.phase}")
    yield reading(pen.say("round", round=state.turn, rounds=ROUNDS), bold(phase))
    scores = (
        span("", pen.piece("badge", each), pen.words.phrase(state.players[each].vp))
        for each in state.seats
    )
    yield reading(pen.say("readings.vp"), bold(scores))
    if seat:
        yield reading(pen.say("readings.money"), bold(funds(state, seat)))
        yield reading(pen.say("readings.influence"), bold(state.players[seat].influence))


def _actor_alone(subject: Subject, pen: Painter) -> str:
    """For a story in which nothing on the table has a part, such as a turn that is refused."""
    seat = subject.actor
    parts = [compound(seat, part) for part in ("money", "influence", "hand")]
    return diagram("hg", Board(Subject(subject.scene, also=parts), pen, seat).draw())


def _progress(subject: Subject, pen: Painter) -> str:
    state = subject.state
    if not (subject.shows("round") or state.outcome):
        return NOTHING
    winners = state.outcome.winners if state.outcome else ()
    verdict = stamp(pen.say("winners", winners=winners), changed=True) * bool(winners)
    return row(bold(pen.say("round", round=state.turn, rounds=ROUNDS)), verdict)
