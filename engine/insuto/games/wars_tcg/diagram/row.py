"""The row of locations, by region, with North's cards above it and South's below."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from insuto.core import compound
from insuto.core.drawing import NOTHING, Markup, bold, chip, div, small, span, tag
from insuto.games.wars_tcg.card_text import MARKS, keyword_text, text
from insuto.games.wars_tcg.diagram.cards import close_look, printed, shape
from insuto.games.wars_tcg.diagram.icons import energy_icons, glyph, strength, support_icons, tags
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.rules.deploying import load
from insuto.games.wars_tcg.rules.in_play import FORCES, beneath
from insuto.games.wars_tcg.rules.locations import SIDES, are_adjacent, encampments, icons
from insuto.games.wars_tcg.rules.piles import cards_in, stack_on
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.state import Piece

_ARROWS = dict(zip(SIDES, "←→", strict=True))


def regions(subject: Subject) -> str:
    places = (subject.state.pieces[place] for place in subject.row)
    runs = groupby(places, lambda place: place.face.region)
    return div("wt-regions", (_region(subject, name, list(run)) for name, run in runs))


def cards_on(subject: Subject, seat: str, host: str | None) -> Iterator[str]:
    """A player's cards there, and a trace of each that has gone since the scene began."""
    state, before = subject.state, subject.before

    def is_there(piece: Piece) -> bool:
        return (piece.owner, piece.on) == (seat, host) and not piece.face.is_a("location")

    for piece in filter(is_there, state.pieces.values()):
        yield div("wt-stack", _token(subject, piece), cards_on(subject, seat, piece.id))
    for piece in filter(is_there, before.pieces.values()):
        if (now := state.pieces.get(piece.id)) is None or now.on != host:
            yield _trace(subject, piece, "moved" if now else "lost")


def _region(subject: Subject, name: str, places: list[Piece]) -> str:
    heading = div("wt-region-name", subject.pen.name(name), subject.pen.sign(name))
    columns = (
        _column(subject, place, is_linked=are_adjacent(subject.state, place, following))
        for place, following in zip(places, (*places[1:], places[-1]), strict=True)
    )
    return div("wt-region", heading, div("wt-run", columns), style=f"--places:{len(places)}")


def _column(subject: Subject, place: Piece, *, is_linked: bool) -> Markup:
    pen, battle = subject.pen, subject.state.battle

    far, near = subject.sides

    def side(seat: str, kind: str) -> Markup:
        cards, spoken = cards_on(subject, seat, place.id), pen.say("cards-of", seat=seat)
        return div(f"wt-side wt-{kind}", cards, role="group", aria_label=spoken) or tag("div")

    is_contested = bool(battle and battle.place == place.id)
    kind = "wt-column" + " wt-linked" * is_linked + " wt-contested" * is_contested
    parts = side(far, "far"), _location(subject, place, is_contested), side(near, "near")
    return div(kind, parts, role="group", aria_label=pen.name(place.id))


def _location(subject: Subject, place: Piece, is_contested: bool) -> Markup:
    pen, card, (far, near) = subject.pen, place.face, subject.sides
    # The region has its name above the run.
    name = pen.name(card.id).replace("／", "/").partition("/")[2]
    kind = pen.words.say(f"card.types.{card.subtype}")
    spots = {compound(side, place.id): arrow for side, arrow in _ARROWS.items()}
    return div(
        f"wt-location wt-{shape(card)} wt-of-{'far' if place.owner == far else 'near'}",
        _edge(subject, place, far),
        bold(MARKS[card.mark] + name),
        small(span("wt-kind", kind), card.number, pen.sign(place.id)),
        div("wt-chips", (chip(spot, spots[spot]) for spot in spots if spot in subject.choices)),
        _edge(subject, place, near),
        subject.cover(place.id),
        _look(subject, place),
        changed=place.id not in subject.before.pieces,
        data_wanted=is_contested,
    )


def _edge(subject: Subject, place: Piece, seat: str) -> Markup:
    """A player's side of a location: their icons, with those of their encampment."""
    state, pen, earlier = subject.state, subject.pen, subject.before.pieces
    camps = encampments(state, seat, place.id)
    return div(
        "wt-edge",
        energy_icons(pen, icons(state, seat, place.id), seat),
        pen.sign(f"{seat} {place.id}"),
        (
            support_icons(pen, each.face.support_icon)
            for each in (place, *camps)
            if each.owner == seat
        ),
        (
            div("wt-camp", pen.say("camp"), subject.cover(each.id), changed=each.id not in earlier)
            for each in camps
        ),
    )


def _token(subject: Subject, piece: Piece) -> Markup:
    state, pen, card = subject.state, subject.pen, piece.face
    earlier = subject.before.pieces.get(piece.id)
    stacked = sum(len(cards_in(state, seat, stack_on(piece.id))) for seat in state.seats)
    keywords = () if subject.scene.whole else keyword_text(replace(card, inverted=None), pen.words)
    labels = (
        bold(pen.say("damaged")) * piece.damaged,
        bold(pen.say("inverted")) * piece.inverted,
        pen.say("hold", load=load(state, piece), capacity=card.capacity) * card.is_a("ship"),
        pen.say("stacked", count=stacked) * bool(stacked),
        *keywords,
        card.number,
    )
    marks = " wt-damaged" * piece.damaged + " wt-picked" * subject.is_picked(piece.id)
    return div(
        f"wt-token wt-{card.faction}{marks}",
        _name(subject, piece),
        strength(pen, figures(state, piece), printed(card)) * card.is_a(*FORCES),
        tags(labels),
        subject.cover(piece.id),
        _look(subject, piece),
        changed=not earlier
        or earlier != piece
        or figures(subject.before, earlier) != figures(state, piece),
    )


def _look(subject: Subject, piece: Piece) -> Markup:
    """On a whole table a card has no room for its keywords and its text."""
    card, words = piece.face, subject.pen.words
    has_more = subject.scene.whole and (text(card, words) or any(keyword_text(card, words)))
    return close_look(card, words) if has_more else NOTHING


def _trace(subject: Subject, piece: Piece, fate: str) -> Markup:
    before, pen = subject.before, subject.pen
    is_lost_force = fate == "lost" and piece.face.is_a(*FORCES)
    token = div(
        f"wt-token wt-gone wt-{fate}",
        _name(subject, piece),
        strength(pen, figures(before, piece)) * is_lost_force,
        tags([pen.say(fate)]),
    )
    lost_too = (each for each in beneath(before, piece.id) if each.id not in subject.state.pieces)
    return div("wt-stack", token, (_trace(subject, each, fate) for each in lost_too))


def _name(subject: Subject, piece: Piece) -> Markup:
    """As the story has it, with the number of a further copy, but without the owner."""
    _, _, copy = piece.id.split(":", 2)
    name = bold(MARKS[piece.face.mark] + subject.pen.name(copy))
    return div("wt-name", glyph(piece.face.type), name, subject.pen.sign(piece.id))
