"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator, Sequence

from insuto.core import Scene, Words, before_and_after, say
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD, COUNTRIES
from insuto.games.twilight_struggle.diagram.cards import Dealer
from insuto.games.twilight_struggle.diagram.country import Painter
from insuto.games.twilight_struggle.diagram.panels import holdings, key, panels
from insuto.games.twilight_struggle.diagram.subject import Subject
from insuto.games.twilight_struggle.diagram.tracks import TRACKS, readings, tracks
from insuto.games.twilight_struggle.diagram.world import world
from insuto.games.twilight_struggle.rules.cards.special.piles import ChooseDiscarded
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import State

_CLOSE_UP = 3
"""So few countries leave room to be drawn larger."""


def draw(scene: Scene[State], words: Words) -> str:
    subject = Subject(scene)
    state, before = subject.state, subject.before
    painter = Painter(state, before, words, subject.targets, subject.refused)
    dealer = Dealer(state, before, words, subject.refused, scene.whole or scene.seat is not None)
    if scene.whole:
        return f'<div class="ts ts-whole">{"".join(_table(scene.seat, painter, dealer))}</div>'
    content = "".join(_crop(subject, painter, dealer)) or tracks(TRACKS, state, before, words)
    return f'<div class="ts">{content}</div>'


def _crop(subject: Subject, painter: Painter, dealer: Dealer) -> Iterator[str]:
    words = painter.words
    yield dealer.row("", map(dealer.traced, subject.cards))
    seen = [side for side in subject.hands if any(subject.state.hands[side])]
    yield from map(dealer.hand, seen)
    unseen = [side for side in subject.hands if side not in seen]
    yield _counts(unseen, dealer, piles=subject.shows_piles)

    counted = {area: subject.counted_in(area) for area in subject.scored}
    if shown := subject.countries.union(*counted.values()):
        yield f'<div class="ts-map{" ts-close-up" * (len(shown) <= _CLOSE_UP)}">'
        yield panels(subject.countries, painter, keep_links=subject.links_matter)
        yield from (holdings(area, countries, painter) for area, countries in counted.items())
        yield "</div>"
        yield key(painter, shown)
    yield tracks(subject.tracks, subject.state, subject.before, words)


def _table(seat: str | None, painter: Painter, dealer: Dealer) -> Iterator[str]:
    state, words = painter.state, painter.words
    yield tracks(TRACKS, state, painter.before, words)
    yield world(painter)
    yield key(painter, COUNTRIES)

    yield dealer.row("on-table", map(dealer.tile, state.on_table))
    china = state.china_card.holder
    for side in sorted(SIDES, key=lambda each: each != seat):
        if any(state.sealed[side]):
            yield dealer.slots(say(words, "sealed", side=side), state.sealed[side])
        holds_china = side == china and CHINA_CARD not in state.on_table
        yield dealer.hand(side, dealer.china_card(holder_said=True) if holds_china else "")
    yield dealer.in_effect()

    is_wanted = isinstance(state.decision, ChooseDiscarded)
    yield f'<div class="ts-heading">{say(words, "draw-pile")} {state.draw_pile_size}</div>'
    yield _pile("discards", state.discards, dealer, is_wanted=is_wanted)
    yield _pile("removed", state.removed, dealer, is_wanted=False)


def _pile(name: str, cards: Sequence[str], dealer: Dealer, is_wanted: bool) -> str:
    """Folded away, and no part of any choice, unless a card is to be taken from it."""
    ordered = sorted(cards, key=lambda card: CARDS[card].number)
    tiles = dealer.row("", (dealer.tile(card, choosable=is_wanted) for card in ordered))
    summary = f"<summary>{say(dealer.words, name)} {len(cards)}</summary>"
    opened = ' open=""' * is_wanted
    return f'<details class="insuto-more"{opened}>{summary}{tiles}</details>' * bool(cards)


def _counts(hands: Sequence[Side], dealer: Dealer, *, piles: bool) -> str:
    """The sizes of hands and piles that are all face down."""

    def sizes(state: State) -> dict[str, int]:
        in_piles = {"draw-pile": state.draw_pile_size, "discards": len(state.discards)}
        return {f"hands.{side}": len(state.hands[side]) for side in hands} | (
            in_piles if piles else {}
        )

    before, after = sizes(dealer.before), sizes(dealer.state)
    return readings(
        {name: before_and_after(str(before[name]), str(after[name])) for name in after},
        dealer.words,
    )
