"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator
from dataclasses import replace

from insuto.core import Scene, Words
from insuto.core.drawing import (
    NOTHING,
    Markup,
    Pen,
    bold,
    diagram,
    div,
    grid,
    pane,
    reading,
    screen,
    section,
)
from insuto.games.troyes.diagram.cards import Dealer, events
from insuto.games.troyes.diagram.city import city
from insuto.games.troyes.diagram.spending import in_hand, spent_in, sum_of
from insuto.games.troyes.diagram.square import Square
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.citizens import SUPPLY
from insuto.games.troyes.rules.seating import table_size
from insuto.games.troyes.state import State

_MOST_SUMS = 4
"""A longer story is about something other than its arithmetic."""


def draw(scene: Scene[State], words: Words) -> str:
    subject, pen = Subject(scene), Pen(words)
    square, places = Square(subject, pen), _places(subject, pen)
    if scene.whole:
        return screen(
            "tr",
            (pane(name, pen.say(f"panes.{name}"), drawn) for name, drawn in places.items()),
            status=_status(subject, square, pen),
            tray=(square.draw(), square.favours()),
        )
    sections = (
        drawn if name == "city" else section(pen.say(name), drawn) for name, drawn in places.items()
    )
    if drawing := diagram("tr", _people(subject, square, pen), sections):
        return drawing
    return draw(replace(scene, focus=(*BUILDINGS, "cathedral", "events", "goods-given")), words)


def _status(subject: Subject, square: Square, pen: Pen) -> Iterator[Markup]:
    state, seat = subject.state, subject.scene.seat
    yield reading(pen.say("status.round"), bold(f"{state.turn}/{table_size(state).rounds}"))
    yield reading(pen.say("status.start"), bold(pen.name(state.start_player)))
    if seat:
        yield from (square.good(seat, each) for each in subject.goods if each != SUPPLY)


def _people(subject: Subject, square: Square, pen: Pen) -> Iterator[Markup]:
    state = subject.state
    if subject.shows("start"):
        yield div(
            "kit-heading", pen.say("round", round=state.turn, rounds=table_size(state).rounds)
        )
    yield square.draw()
    yield square.favours()
    sums = [each for each in (*spent_in(subject.events), in_hand(state)) if each and each.dice]
    yield from (sum_of(each, pen) for each in sums if len(sums) <= _MOST_SUMS)


def _places(subject: Subject, pen: Pen) -> dict[str, Markup]:
    state, dealer = subject.state, Dealer(subject.state, subject.before, pen)
    dealt = (
        dealer.character(seat, name)
        for seat, player in state.players.items()
        for name in player.characters
    )
    return {
        "city": div("tr-city", city(subject, pen)),
        "activities": grid(map(dealer.activity, filter(subject.shows, state.workshops))),
        "events": grid(events(subject, dealer)),
        "characters": grid(dealt) if subject.shows("characters") else NOTHING,
    }
