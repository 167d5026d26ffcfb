"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from dataclasses import replace

from insuto.core import Scene, Words, compound
from insuto.games.hegemony.diagram.boards import Board
from insuto.games.hegemony.diagram.cards import action_cards, events_and_agenda, foreign_market
from insuto.games.hegemony.diagram.desk import desk
from insuto.games.hegemony.diagram.pen import CHANGED, Pen, box, span
from insuto.games.hegemony.diagram.politics import bag, policy_table
from insuto.games.hegemony.diagram.subject import EVERYTHING, Subject
from insuto.games.hegemony.diagram.votes import votes
from insuto.games.hegemony.pieces import ROLES, STATE
from insuto.games.hegemony.rules.rounds import PHASES, ROUNDS
from insuto.games.hegemony.rules.turns import Discard, TakeTurn
from insuto.games.hegemony.state import State


def draw(scene: Scene[State], words: Words) -> str:
    subject = Subject(scene)
    if subject.is_whole and not scene.whole:
        # At set-up everything is new, so marking it would say nothing.
        subject = Subject(replace(scene, before=None), EVERYTHING)
    pen = Pen(words, subject.offered)
    boards = {
        seat: Board(subject, pen, seat).draw() for seat in ROLES if seat in scene.state.players
    }
    ballots, cards = list(votes(subject, pen)), action_cards(subject, pen)
    politics = policy_table(subject, pen), bag(subject, pen)
    news = events_and_agenda(subject, pen), foreign_market(subject, pen)
    if scene.whole:
        # On a phone, what the reader must tap comes first, and then what they must know for it.
        board = boards.pop(scene.seat or "", "")
        belongings = (cards, board) if _is_choosing_a_card(subject) else (board, cards)
        own = box("column", *ballots, *desk(subject, pen), *belongings)
        common = box("column common", *politics, *news, boards.pop(STATE, ""))
        others = box("column", *boards.values())
        return box("table whole", _progress(subject, pen), own, common, others)
    progress = _progress(subject, pen) if subject.shows("round") or scene.state.outcome else ""
    if scene.seat:
        parts = [*news, *politics, *ballots, *boards.values(), *desk(subject, pen), cards]
    else:
        parts = [cards, *desk(subject, pen), *news, *politics, *ballots, *boards.values()]
    return box("table", progress, *parts) or _actor_alone(subject, pen)


def _is_choosing_a_card(subject: Subject) -> bool:
    match subject.state.decision:
        case TakeTurn(main_taken=False) | Discard():
            return bool(subject.offered)
    return False


def _actor_alone(subject: Subject, pen: Pen) -> str:
    """For a story in which nothing on the table has a part, such as a turn that is refused."""
    seat = subject.actor
    parts = [compound(seat, part) for part in ("money", "influence", "hand")]
    return box("table", Board(Subject(subject.scene, also=parts), pen, seat).draw())


def _progress(subject: Subject, pen: Pen) -> str:
    state = subject.state
    parts = [f"<b>{pen.say('round', round=state.turn, rounds=ROUNDS)}</b>"]
    if state.outcome:
        parts.append(span("tag", pen.say("winners", winners=state.outcome.winners), CHANGED))
    elif subject.scene.whole:
        phases = (
            pen.notch(
                pen.say(f"phases.{each}"), "", was=each == state.phase, now=each == state.phase
            )
            for each in PHASES
        )
        parts.append(box("notches", *phases))
    if subject.scene.whole:
        scores = (
            span("reading", f"{pen.piece('badge', seat)}<b>{state.players[seat].vp}</b>")
            for seat in state.seats
        )
        parts.append(box("row", f"<small>{pen.say('readings.vp')}</small>", *scores))
    return box("row progress", *parts)
