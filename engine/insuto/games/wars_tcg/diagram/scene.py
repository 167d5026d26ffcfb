"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator

from insuto.core import Scene, Words
from insuto.core.drawing import (
    NOTHING,
    Markup,
    Pen,
    bold,
    change,
    diagram,
    div,
    pane,
    reading,
    screen,
    section,
    span,
    track,
)
from insuto.games.wars_tcg.card_text import text, title
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.diagram.battle import score_sheet
from insuto.games.wars_tcg.diagram.player import assets, hand, piles, player
from insuto.games.wars_tcg.diagram.row import regions
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.turn import PHASES
from insuto.games.wars_tcg.state import NORTH, SEATS, SOUTH, State


def draw(scene: Scene[State], words: Words) -> str:
    subject = Subject(scene, Pen(words))
    return _whole(subject) if scene.whole else table(subject)


def table(subject: Subject) -> str:
    """A story with no card on the table or on the move, such as a deck's check, has no picture."""
    state = subject.state
    if not (state.pieces or any(subject.shows_piles(s) or subject.hand(s) for s in SEATS)):
        return ""
    return diagram(
        "wt",
        player(subject, NORTH),
        regions(subject),
        _pending(subject),
        score_sheet(subject),
        _phases(subject) * subject.tells("wrong-phase"),
        player(subject, SOUTH),
        _texts(subject),
        _legend(subject),
    )


def _whole(subject: Subject) -> Markup:
    """The reader's piles and hand stay in view. Their opponent's are on the far side of the row."""
    far, near = subject.sides
    places = assets(subject, far), div("insuto-pan", regions(subject)), assets(subject, near)
    return screen(
        "wt kit-tabbed",
        pane("table", subject.pen.say("table"), piles(subject, far), places, _legend(subject)),
        status=_status(subject),
        tray=(_pending(subject), score_sheet(subject), piles(subject, near), hand(subject, near)),
    )


def _status(subject: Subject) -> Iterator[Markup]:
    state, before, pen = subject.state, subject.before, subject.pen
    yield reading(pen.say("turn", turn=state.turn), bold(pen.name(state.to_play)))
    for seat in SEATS:
        total = change(energy(before, seat), energy(state, seat))
        yield reading(pen.say("energy-of", seat=seat), total)
    yield _phases(subject)


def _phases(subject: Subject) -> Markup:
    state, pen = subject.state, subject.pen
    if state.phase not in PHASES:
        return NOTHING
    steps = track(map(pen.title, PHASES), PHASES.index(state.phase))
    return steps if subject.scene.whole else section(pen.say("turn-of", seat=state.to_play), steps)


def _pending(subject: Subject) -> Markup:
    pen = subject.pen
    actions = (
        div(
            "wt-action" + " wt-cancelled" * each.cancelled,
            pen.say("action", seat=each.seat, action=each.action),
        )
        for each in subject.state.pending
    )
    return section(pen.say("pending"), actions, classes="wt-pending")


def _texts(subject: Subject) -> Markup:
    """What there is no room for on the cards in play."""
    words = subject.pen.words
    held = {card for seat in SEATS for card in subject.hand(seat)}
    cards = (CARDS[card] for card in subject.cards if card not in held)
    lines = (
        div("", bold(title(card, words)), said) for card in cards if (said := text(card, words))
    )
    return section("", lines, classes="wt-text")


def _legend(subject: Subject) -> Markup:
    pen = subject.pen
    held = (card for seat in SEATS for card in subject.hand(seat))
    cards = [CARDS[card] for card in (*subject.cards, *held)]
    cards += [CARDS[str(each)] for each in subject.choices if each in CARDS]
    practice = [card.is_practice for card in cards]
    return div(
        "wt-legend",
        span("", pen.say("initials.all")) * any(card.defense for card in cards),
        bold(pen.say("practice" if all(practice) else "some-practice")) * any(practice),
    )
