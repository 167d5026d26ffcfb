"""Drawings that show no game in progress."""

from collections.abc import Callable, Iterable
from functools import partial
from string import ascii_uppercase

from insuto.core import Words
from insuto.core.drawing import (
    Markup,
    Pen,
    annotated,
    bold,
    circle,
    diagram,
    div,
    grid,
    group,
    notes,
    path,
    rect,
    section,
    sequence,
    span,
    svg,
    tag,
    text,
)
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES, REGIONS, countries_in
from insuto.games.twilight_struggle.diagram.cards import Dealer
from insuto.games.twilight_struggle.diagram.country import MARKER_X, MARKER_Y, Painter, line
from insuto.games.twilight_struggle.diagram.layout import Cell
from insuto.games.twilight_struggle.diagram.markers import marker
from insuto.games.twilight_struggle.diagram.panels import key, panel
from insuto.games.twilight_struggle.diagram.world import world
from insuto.games.twilight_struggle.position import Position
from insuto.games.twilight_struggle.rules.deck import ERA_OF_TURN
from insuto.games.twilight_struggle.rules.turn import DEFCON_RISE, LAST_TURN
from insuto.games.twilight_struggle.sides import US, USSR


def _world_map(words: Words) -> str:
    state = Position(set_up=True).state()
    painter = Painter(state, state, Pen(words))
    return diagram("ts", world(painter), key(painter, COUNTRIES))


def _region(region: str, words: Words) -> str:
    state, countries = Position().state(), countries_in(region)
    drawing = panel(countries, Painter(state, state, Pen(words)))
    return diagram("ts ts-region", div("insuto-pan", drawing))


def _country_anatomy(words: Words) -> str:
    pen, country, neighbour = Pen(words), COUNTRIES["poland"], "east_germany"
    us, ussr = 1, 1 + country.stability
    state = Position(influence={country.id: (us, ussr)}).state()
    cells = {country.id: Cell(0, 0)}
    x, y = cells[country.id].centre
    link = path("ts-link", line(Cell(0, 0), Cell(-1, 0)))
    boxes = Painter(state, state, pen).boxes({neighbour: Cell(-1, 0), **cells})
    callouts = [
        ((x - 15, y - 23), (x - 15, y - 40)),
        ((x, y + MARKER_Y + 8), (x, y + 38)),
        ((x + MARKER_X[US], y + MARKER_Y + 9), (x + MARKER_X[US], y + 38)),
        ((x + MARKER_X[USSR], y + MARKER_Y + 10), (x + MARKER_X[USSR], y + 38)),
        ((0, y), (0, y - 40)),
        ((x + 36, y - 28), (x + 50, y - 28)),
    ]
    drawing = group("", 82, 18, link, boxes, _callouts(callouts))
    texts = [
        pen.say("anatomy.battleground", country=country.id),
        pen.say("anatomy.stability", stability=country.stability),
        pen.say("anatomy.us", points=us),
        pen.say("anatomy.ussr", points=ussr, lead=ussr - us),
        pen.say("anatomy.link"),
        pen.say("anatomy.home"),
    ]
    return annotated("ts", svg("ts-enlarged", (0, 0, 184, 98), drawing, role="group"), notes(texts))


def _card_anatomy(words: Words) -> str:
    pen, card, state = Pen(words), CARDS["fidel"], Position().state()
    callouts = [
        ((38, 23), (14, 23)),
        ((42, 88), (14, 88)),
        ((50, 115), (14, 115)),
        ((138, 55), (170, 55)),
        ((140, 23), (170, 23)),
    ]
    picture = svg(
        "ts-enlarged",
        (0, 0, 184, 130),
        rect("ts-sheet ts-ussr", 30, 2, 124, 126, radius=7),
        marker(USSR, 51, 23, 26, "ts-solid"),
        text("ts-points", 51, 28, card.ops),
        text("ts-caption", 110, 27, pen.name(card.era)),
        text("ts-title", 86, 62, pen.name(card.id)),
        text("ts-title", 130, 60, "＊"),
        path("ts-writing", "M46 78h92m-92 10h92m-92 10h56"),
        text("ts-caption", 92, 119, pen.say("kinds.ussr")),
        _callouts(callouts),
        spoken=pen.name(card.id),
    )
    texts = [
        pen.say("anatomy.ops", ops=card.ops),
        *(pen.say(f"anatomy.{part}") for part in ("event", "side", "star", "era")),
    ]
    samples = ("duck_and_cover", "comecon", "olympic_games", "asia_scoring")
    kinds = section(pen.say("anatomy.kinds"), grid(map(Dealer(state, state, pen).tile, samples)))
    return annotated("ts", picture, notes(texts), kinds)


def _callouts(callouts: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> Markup:
    """For each, a letter at the second point with a line to the first."""
    drawn = (
        (path("", f"M{to_x} {to_y}L{x} {y}"), circle("", x, y, 6.5), text("", x, y + 3.2, letter))
        for letter, ((to_x, to_y), (x, y)) in zip(ascii_uppercase, callouts, strict=False)
    )
    return tag("g", "ts-callouts", drawn, aria_hidden="true")


def _turn_sequence(words: Words) -> str:
    pen, steps = Pen(words), ("defcon", "deal", "headline", "rounds", "military", "held", "end")
    eras = (
        div(
            "",
            bold(pen.name(era.id)),
            span("", pen.say("sequence.turns", first=era.first_turn, last=era.last_turn)),
            span("", pen.say("sequence.hand", cards=era.hand_size)),
            span("", pen.say("sequence.action-rounds", rounds=era.action_rounds)),
        )
        for era in dict.fromkeys(ERA_OF_TURN.values())
    )
    flow = sequence(words, steps, rise=DEFCON_RISE, last=LAST_TURN)
    return annotated("ts", flow, div("ts-eras", eras))


PICTURES: dict[str, Callable[[Words], str]] = {
    "card-anatomy": _card_anatomy,
    "country-anatomy": _country_anatomy,
    "turn-sequence": _turn_sequence,
    "world-map": _world_map,
    **{f"{region.replace('_', '-')}-map": partial(_region, region) for region in REGIONS},
}
