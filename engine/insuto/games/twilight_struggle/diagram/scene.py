"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator, Sequence

from insuto.core import Scene, Words
from insuto.core.drawing import (
    Content,
    Markup,
    Pen,
    bold,
    change,
    diagram,
    div,
    fold,
    grid,
    join,
    pane,
    reading,
    row,
    screen,
    section,
)
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD, COUNTRIES
from insuto.games.twilight_struggle.diagram.cards import Dealer
from insuto.games.twilight_struggle.diagram.country import Painter
from insuto.games.twilight_struggle.diagram.panels import holdings, key, panels
from insuto.games.twilight_struggle.diagram.subject import Subject
from insuto.games.twilight_struggle.diagram.tracks import TRACKS, status, tracks
from insuto.games.twilight_struggle.diagram.world import window, world
from insuto.games.twilight_struggle.rules.cards.special.piles import ChooseDiscarded
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import State

_CLOSE_UP = 3
"""So few countries leave room to be drawn larger."""


def draw(scene: Scene[State], words: Words) -> str:
    subject, pen = Subject(scene), Pen(words)
    state, before = subject.state, subject.before
    painter = Painter(state, before, pen, subject.targets, subject.refused)
    dealer = Dealer(state, before, pen, subject.refused, scene.whole or scene.seat is not None)
    if scene.whole:
        return _table(scene, painter, dealer)
    content = join(_crop(subject, painter, dealer, is_played_on=scene.seat is not None))
    return diagram("ts", content or tracks(TRACKS, state, before, pen))


def _crop(
    subject: Subject, painter: Painter, dealer: Dealer, *, is_played_on: bool
) -> Iterator[Content]:
    yield grid(map(dealer.traced, subject.cards))
    seen = [side for side in subject.hands if any(subject.state.hands[side])]
    yield from map(dealer.hand, seen)
    unseen = [side for side in subject.hands if side not in seen]
    yield _counts(unseen, dealer, piles=subject.shows_piles)

    counted = {area: subject.counted_in(area) for area in subject.scored}
    if shown := subject.countries.union(*counted.values()):
        if is_played_on:
            yield window(shown, painter)
        else:
            yield div(
                "ts-map" + " ts-close-up" * (len(shown) <= _CLOSE_UP),
                panels(subject.countries, painter, keep_links=subject.links_matter),
                (holdings(area, countries, painter) for area, countries in counted.items()),
            )
        yield key(painter, shown)
    yield tracks(subject.tracks, subject.state, subject.before, painter.pen)


def _table(scene: Scene[State], painter: Painter, dealer: Dealer) -> Markup:
    state, before, pen, seat = painter.state, painter.before, painter.pen, scene.seat
    others = (_held(side, dealer) for side in SIDES if side != seat)
    cards = (
        dealer.in_effect(),
        others,
        reading(pen.say("draw-pile"), bold(state.draw_pile_size)),
        _pile("discards", state.discards, dealer, isinstance(state.decision, ChooseDiscarded)),
        _pile("removed", state.removed, dealer, is_wanted=False),
    )
    reference = tracks(TRACKS, state, before, pen), section(pen.say("map"), key(painter, COUNTRIES))
    return screen(
        "ts kit-tabbed",
        pane("map", pen.say("panes.map"), world(painter), is_wanted=True),
        pane("tracks", pen.say("panes.tracks"), reference),
        pane("cards", pen.say("panes.cards"), cards),
        status=status(state, before, pen, editing=scene.editing),
        tray=(
            section(pen.say("on-table"), grid(map(dealer.tile, state.on_table))),
            (_held(side, dealer) for side in SIDES if side == seat),
        ),
    )


def _held(side: Side, dealer: Dealer) -> Iterator[Markup]:
    state = dealer.state
    if any(state.sealed[side]):
        yield dealer.slots(dealer.pen.say("sealed", side=side), state.sealed[side])
    holds_china = side == state.china_card.holder and CHINA_CARD not in state.on_table
    yield dealer.hand(side, dealer.china_card(holder_said=True) * holds_china)


def _pile(name: str, cards: Sequence[str], dealer: Dealer, is_wanted: bool) -> Markup:
    """Folded away, and no part of any choice, unless a card is to be taken from it."""
    ordered = sorted(cards, key=lambda card: CARDS[card].number)
    tiles = grid(dealer.tile(card, choosable=is_wanted) for card in ordered)
    return fold(f"{dealer.pen.say(name)} {len(cards)}", tiles, is_open=is_wanted)


def _counts(hands: Sequence[Side], dealer: Dealer, *, piles: bool) -> Markup:
    """The sizes of hands and piles that are all face down."""

    def sizes(state: State) -> dict[str, int]:
        in_piles = {"draw-pile": state.draw_pile_size, "discards": len(state.discards)}
        return {f"hands.{side}": len(state.hands[side]) for side in hands} | (
            in_piles if piles else {}
        )

    before, after = sizes(dealer.before), sizes(dealer.state)
    return row(reading(dealer.pen.say(name), change(before[name], after[name])) for name in after)
