"""Drawings that show no game in progress."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from string import ascii_uppercase

from insuto.core import Words, lettered, say, sequence
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES, REGIONS, countries_in
from insuto.games.twilight_struggle.diagram.cards import Dealer
from insuto.games.twilight_struggle.diagram.country import MARKER_X, MARKER_Y, Painter, line
from insuto.games.twilight_struggle.diagram.layout import Cell
from insuto.games.twilight_struggle.diagram.markup import marker, rect, svg, text
from insuto.games.twilight_struggle.diagram.panels import key, panel
from insuto.games.twilight_struggle.diagram.world import world
from insuto.games.twilight_struggle.position import Position
from insuto.games.twilight_struggle.rules.deck import ERA_OF_TURN
from insuto.games.twilight_struggle.rules.turn import DEFCON_RISE, LAST_TURN
from insuto.games.twilight_struggle.sides import US, USSR


def _world_map(words: Words) -> str:
    state = Position(set_up=True).state()
    painter = Painter(state, state, words)
    return f'<div class="ts ts-whole">{world(painter)}{key(painter, COUNTRIES)}</div>'


def _region(region: str, words: Words) -> str:
    state, countries = Position().state(), countries_in(region)
    drawing = panel(countries, Painter(state, state, words))
    return f'<div class="ts ts-region"><div class="insuto-pan">{drawing}</div></div>'


def _country_anatomy(words: Words) -> str:
    country, neighbour = COUNTRIES["poland"], "east_germany"
    us, ussr = 1, 1 + country.stability
    state = Position(influence={country.id: (us, ussr)}).state()
    cells = {country.id: Cell(0, 0)}
    x, y = cells[country.id].centre
    box = f'<path class="ts-link" d="{line(Cell(0, 0), Cell(-1, 0))}"/>'
    box += Painter(state, state, words).boxes({neighbour: Cell(-1, 0), **cells})
    callouts = [
        ((x - 15, y - 23), (x - 15, y - 40)),
        ((x, y + MARKER_Y + 8), (x, y + 38)),
        ((x + MARKER_X[US], y + MARKER_Y + 9), (x + MARKER_X[US], y + 38)),
        ((x + MARKER_X[USSR], y + MARKER_Y + 10), (x + MARKER_X[USSR], y + 38)),
        ((0, y), (0, y - 40)),
        ((x + 36, y - 28), (x + 50, y - 28)),
    ]
    drawing = f'<g transform="translate(82 18)">{box}{_callouts(callouts)}</g>'
    notes = [
        say(words, "anatomy.battleground", country=country.id),
        say(words, "anatomy.stability", stability=country.stability),
        say(words, "anatomy.us", points=us),
        say(words, "anatomy.ussr", points=ussr, lead=ussr - us),
        say(words, "anatomy.link"),
        say(words, "anatomy.home"),
    ]
    return _annotated(svg(184, 98, drawing, 'class="ts-enlarged" role="group"'), notes)


def _card_anatomy(words: Words) -> str:
    card, state = CARDS["fidel"], Position().state()
    name = words.name(card.id)
    drawing = "".join(
        (
            rect(30, 2, 124, 126, "ts-sheet ts-ussr", radius=7),
            marker(USSR, 51, 23, 26, "ts-solid") + text(51, 28, card.ops, "ts-points"),
            text(110, 27, words.name(card.era), "ts-caption"),
            text(86, 62, name, "ts-title") + text(130, 60, "＊", "ts-title"),
            '<path class="ts-writing" d="M46 78h92m-92 10h92m-92 10h56"/>',
            text(92, 119, words.say("diagram.kinds.ussr"), "ts-caption"),
            _callouts(
                [
                    ((38, 23), (14, 23)),
                    ((42, 88), (14, 88)),
                    ((50, 115), (14, 115)),
                    ((138, 55), (170, 55)),
                    ((140, 23), (170, 23)),
                ]
            ),
        )
    )
    notes = [
        say(words, "anatomy.ops", ops=card.ops),
        *(say(words, f"anatomy.{part}") for part in ("event", "side", "star", "era")),
    ]
    dealer = Dealer(state, state, words)
    samples = ("duck_and_cover", "comecon", "olympic_games", "asia_scoring")
    picture = svg(184, 130, drawing, f'class="ts-enlarged" role="img" aria-label="{escape(name)}"')
    return _annotated(picture, notes, dealer.row("anatomy.kinds", map(dealer.tile, samples)))


def _callouts(callouts: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> str:
    """For each, a letter at the second point with a line to the first."""
    drawn = "".join(
        f'<path d="M{to_x} {to_y}L{x} {y}"/><circle cx="{x}" cy="{y}" r="6.5"/>'
        + text(x, y + 3.2, letter)
        for letter, ((to_x, to_y), (x, y)) in zip(ascii_uppercase, callouts, strict=False)
    )
    return f'<g class="ts-callouts" aria-hidden="true">{drawn}</g>'


def _annotated(drawing: str, notes: Iterable[str], more: str = "") -> str:
    return f'<div class="ts ts-annotated">{drawing}{lettered(notes)}{more}</div>'


def _turn_sequence(words: Words) -> str:
    steps = ("defcon", "deal", "headline", "rounds", "military", "held", "end")
    eras = "".join(
        f"<div><b>{escape(words.name(era.id))}</b> "
        f"<span>{say(words, 'sequence.turns', first=era.first_turn, last=era.last_turn)}</span> "
        f"<span>{say(words, 'sequence.hand', cards=era.hand_size)}</span> "
        f"<span>{say(words, 'sequence.action-rounds', rounds=era.action_rounds)}</span></div>"
        for era in dict.fromkeys(ERA_OF_TURN.values())
    )
    flow = sequence(words, steps, rise=DEFCON_RISE, last=LAST_TURN)
    return f'<div class="ts ts-annotated">{flow}<div class="ts-eras">{eras}</div></div>'


PICTURES: dict[str, Callable[[Words], str]] = {
    "card-anatomy": _card_anatomy,
    "country-anatomy": _country_anatomy,
    "turn-sequence": _turn_sequence,
    "world-map": _world_map,
    **{f"{region.replace('_', '-')}-map": partial(_region, region) for region in REGIONS},
}
