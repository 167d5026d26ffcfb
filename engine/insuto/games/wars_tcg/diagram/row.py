"""The row of locations, by region, with North's cards above it and South's below."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby

from insuto.core import compound, say
from insuto.games.wars_tcg.card_text import MARKS, keyword_text
from insuto.games.wars_tcg.diagram import symbols
from insuto.games.wars_tcg.diagram.cards import printed, shape
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.diagram.symbols import changed, glyph, part, spoken, tags
from insuto.games.wars_tcg.rules.deploying import load
from insuto.games.wars_tcg.rules.in_play import FORCES, beneath
from insuto.games.wars_tcg.rules.locations import SIDES, are_adjacent, encampments, icons
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.state import NORTH, SOUTH, Piece

_ARROWS = dict(zip(SIDES, "←→", strict=True))


def regions(subject: Subject) -> str:
    places = (subject.state.pieces[place] for place in subject.row)
    runs = groupby(places, lambda place: place.face.region)
    return part("regions", *(_region(subject, name, list(run)) for name, run in runs))


def cards_on(subject: Subject, seat: str, host: str | None) -> Iterator[str]:
    """A player's cards there, and a trace of each that has gone since the scene began."""
    state, before = subject.state, subject.before

    def is_there(piece: Piece) -> bool:
        return (piece.owner, piece.on) == (seat, host) and not piece.face.is_a("location")

    for piece in filter(is_there, state.pieces.values()):
        yield part("stack", _token(subject, piece), *cards_on(subject, seat, piece.id))
    for piece in filter(is_there, before.pieces.values()):
        if (now := state.pieces.get(piece.id)) is None or now.on != host:
            yield _trace(subject, piece, "moved" if now else "lost")


def _region(subject: Subject, name: str, places: list[Piece]) -> str:
    heading = part("region-name", escape(subject.words.name(name)), subject.sign(name))
    columns = (
        _column(subject, place, is_linked=are_adjacent(subject.state, place, following))
        for place, following in zip(places, (*places[1:], places[-1]), strict=True)
    )
    width = f' style="--places:{len(places)}"'
    return part("region", heading, part("run", *columns), attributes=width)


def _column(subject: Subject, place: Piece, *, is_linked: bool) -> str:
    def side(seat: str) -> str:
        cards = "".join(cards_on(subject, seat, place.id))
        label = spoken("group", say(subject.words, "cards-of", seat=seat)) * bool(cards)
        return f'<div class="wt-side wt-{seat}"{label}>{cards}</div>'

    battle = subject.state.battle
    kind = (
        "column" + " linked" * is_linked + " contested" * bool(battle and battle.place == place.id)
    )
    label = spoken("group", escape(subject.words.name(place.id)))
    return part(kind, side(NORTH), _location(subject, place), side(SOUTH), attributes=label)


def _location(subject: Subject, place: Piece) -> str:
    words, card = subject.words, place.face
    # The region has its name above the run.
    name = words.name(card.id).replace("／", "/").partition("/")[2]
    kind = words.say(f"card.types.{card.subtype}")
    gaps = (
        f'<span class="wt-chip" data-choice="{escape(spot)}">{arrow}</span>'
        for side, arrow in _ARROWS.items()
        if (spot := compound(side, place.id)) in subject.choices
    )
    return part(
        f"location {shape(card)} of-{place.owner}",
        _edge(subject, place, NORTH),
        f"<b>{escape(MARKS[card.mark] + name)}</b>",
        f"<small>{escape(kind)} {card.number}{subject.sign(place.id)}</small>",
        part("chips", *gaps),
        _edge(subject, place, SOUTH),
        subject.cover(place.id),
        attributes=changed(place.id not in subject.before.pieces),
    )


def _edge(subject: Subject, place: Piece, seat: str) -> str:
    """A player's side of a location: their icons, with those of their encampment."""
    state, words = subject.state, subject.words
    camps = encampments(state, seat, place.id)
    own = (each for each in (place, *camps) if each.owner == seat)
    return part(
        "edge",
        symbols.energy_icons(words, icons(state, seat, place.id), seat),
        subject.sign(f"{seat} {place.id}"),
        *(symbols.support_icons(words, each.face.support_icon) for each in own),
        *(
            part(
                "camp",
                say(words, "camp") + subject.cover(camp.id),
                attributes=changed(camp.id not in subject.before.pieces),
            )
            for camp in camps
        ),
    )


def _token(subject: Subject, piece: Piece) -> str:
    state, words, card = subject.state, subject.words, piece.face
    earlier = subject.before.pieces.get(piece.id)
    hold = say(words, "hold", load=load(state, piece), capacity=card.capacity)
    labels = (
        f"<b>{say(words, 'damaged')}</b>" * piece.damaged,
        f"<b>{say(words, 'inverted')}</b>" * piece.inverted,
        hold * card.is_a("ship"),
        *map(escape, keyword_text(replace(card, inverted=None), words)),
        card.number,
    )
    return part(
        f"token {card.faction}"
        + " damaged" * piece.damaged
        + " picked" * subject.is_picked(piece.id),
        _name(subject, piece),
        symbols.figures(words, figures(state, piece), printed(card)) * card.is_a(*FORCES),
        tags(labels),
        subject.cover(piece.id),
        attributes=changed(not earlier or replace(earlier, uses=piece.uses) != piece),
    )


def _trace(subject: Subject, piece: Piece, fate: str) -> str:
    before, words = subject.before, subject.words
    is_lost_force = fate == "lost" and piece.face.is_a(*FORCES)
    token = part(
        f"token gone {fate}",
        _name(subject, piece),
        symbols.figures(words, figures(before, piece)) * is_lost_force,
        tags([say(words, fate)]),
    )
    lost_too = (each for each in beneath(before, piece.id) if each.id not in subject.state.pieces)
    return part("stack", token, *(_trace(subject, each, fate) for each in lost_too))


def _name(subject: Subject, piece: Piece) -> str:
    """As the story has it, with the number of a further copy, but without the owner."""
    _, _, copy = piece.id.split(":", 2)
    name = escape(MARKS[piece.face.mark] + subject.words.name(copy))
    return part("name", glyph(piece.face.type), f"<b>{name}</b>", subject.sign(piece.id))
