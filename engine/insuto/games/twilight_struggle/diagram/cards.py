"""Cards, as tiles. They are HTML, so that a long name wraps."""

from collections.abc import Collection
from dataclasses import dataclass

from insuto.core.drawing import Content, Markup, Pen, about, div, grid, section, small, span, tag
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.lasting import rule_of
from insuto.games.twilight_struggle.rules.cards.special.watchers import ClosedRegion
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import Slots, State


@dataclass(frozen=True)
class Dealer:
    """Lays out the cards of one position."""

    state: State
    before: State
    pen: Pen
    refused: Collection[str] = ()
    linked: bool = False
    """Whether each tile has a "?", which shows what the card does."""

    def tile(self, card: str, *notes: Content, choosable: bool = True) -> Markup:
        pen, printed = self.pen, CARDS[card]
        kind = "scoring" if printed.scoring else printed.side or "neutral"
        name = pen.name(card)
        whose = "" if card == CHINA_CARD else pen.say(f"kinds.{kind}")
        worth = "" if printed.scoring else pen.say("ops", ops=printed.ops)
        star = pen.say("starred") if printed.starred else ""
        spoken = pen.words.say("lists.separator").join(filter(None, (name, whose, worth, star)))
        refusal = tag("b", "ts-no", "× ", pen.say("key.refused")) * (card in self.refused)
        details = small(span("ts-kind", whose), (span("", n) for n in (*notes, refusal) if n))
        face = span(
            "ts-face",
            tag("b", "ts-ops", printed.ops) * bool(worth),
            span("", f"{name}\N{WORD JOINER}＊" if star else name, details),
            role="group",
            aria_label=spoken,
            choice=card * choosable,
        )
        link = about(pen.say("about", card=card), rule=rule_of(card).id) if self.linked else ""
        return div(f"ts-card ts-{kind}", face, link)

    def traced(self, card: str) -> Markup:
        """A tile that says where the card now is."""
        if card == CHINA_CARD:
            return self.china_card()
        now, earlier = self._place(card, self.state), self._place(card, self.before)
        return self.tile(card, now and _note(now, moved=now != earlier))

    def china_card(self, *, holder_said: bool = False) -> Markup:
        china = self.state.china_card
        face = "face_up" if china.face_up else "face_down"
        place = self.pen.say("china-face" if holder_said else "china", side=china.holder, face=face)
        return self.tile(CHINA_CARD, _note(place, moved=china != self.before.china_card))

    def hand(self, side: Side, more: Content = None) -> Markup:
        return self.slots(self.pen.say(f"hands.{side}"), self.state.hands[side], more)

    def slots(self, heading: str, slots: Slots, more: Content = None) -> Markup:
        tiles = [self.tile(card) for card in slots if card]
        if unknown := slots.count(None):
            tiles.append(div("ts-card ts-back", self.pen.say("unknown", cards=unknown)))
        return section(heading, grid(tiles, more) or self.pen.say("no-cards"))

    def in_effect(self) -> Markup:
        """Each lasting effect, with what its card does not say: who played it, and where."""
        pen, tiles = self.pen, {}
        for effect in self.state.in_play:
            card, side = effect.play.card, effect.play.side
            remarks = [pen.say("played-by", side=side)] * (CARDS[card].side is None)
            if isinstance(effect, ClosedRegion):
                remarks.append(pen.title(str(effect.within)))
            remarks += [pen.say("this-turn")] * effect.this_turn_only
            tiles[card] = self.tile(card, *remarks, choosable=False)
        return section(pen.say("in-effect"), grid(tiles.values()))

    def _place(self, card: str, state: State) -> str:
        if any(effect.play.card == card for effect in state.in_play):
            return self.pen.say("places.in-effect")
        if card in state.removed or card in state.discards:
            return self.pen.say("places.removed" if card in state.removed else "places.discarded")
        holders = (side for side in SIDES if card in state.hands[side])
        return next((self.pen.say(f"hands.{side}") for side in holders), "")


def _note(place: str, moved: bool) -> str:
    return tag("b", "insuto-change", place) if moved else place
