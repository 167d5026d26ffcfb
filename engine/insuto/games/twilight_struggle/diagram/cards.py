"""Cards, as tiles. They are HTML, so that a long name wraps."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from html import escape

from insuto.core import Words, label, say
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD
from insuto.games.twilight_struggle.diagram.markup import group
from insuto.games.twilight_struggle.rules.cards.special.watchers import ClosedRegion
from insuto.games.twilight_struggle.rules.lasting import rule_of
from insuto.games.twilight_struggle.sides import SIDES, Side
from insuto.games.twilight_struggle.state import Slots, State


@dataclass(frozen=True)
class Dealer:
    """Lays out the cards of one position."""

    state: State
    before: State
    words: Words
    refused: Collection[str] = ()
    linked: bool = False
    """Whether each tile has a part that the board turns into a link to the card's rule."""

    def tile(self, card: str, *notes: str, choosable: bool = True) -> str:
        words, printed = self.words, CARDS[card]
        kind = "scoring" if printed.scoring else printed.side or "neutral"
        name = escape(words.name(card))
        whose = "" if card == CHINA_CARD else say(words, f"kinds.{kind}")
        worth = "" if printed.scoring else say(words, "ops", ops=printed.ops)
        star = say(words, "starred") if printed.starred else ""
        spoken = words.say("lists.separator").join(filter(None, (name, whose, worth, star)))
        if card in self.refused:
            notes += (f'<b class="ts-no">× {say(words, "key.refused")}</b>',)

        small = " ".join(f"<span>{each}</span>" for each in (whose, *notes) if each)
        choice = f' data-choice="{card}"' * choosable
        ops = f'<b class="ts-ops">{printed.ops}</b> ' if worth else ""
        title = f"{name}\N{WORD JOINER}＊" if star else name
        face = (
            f'<span class="ts-face" role="group" aria-label="{spoken}"{choice}>'
            f"{ops}<span>{title} <small>{small}</small></span></span>"
        )
        return f'<div class="ts-card ts-{kind}">{face}{self._link(card)}</div> '

    def traced(self, card: str) -> str:
        """A tile that says where the card now is."""
        if card == CHINA_CARD:
            return self.china_card()
        now, earlier = self._place(card, self.state), self._place(card, self.before)
        return self.tile(card, _note(now, moved=now != earlier) if now else "")

    def china_card(self, *, holder_said: bool = False) -> str:
        china, words = self.state.china_card, self.words
        face = "face_up" if china.face_up else "face_down"
        place = say(words, "china-face" if holder_said else "china", side=china.holder, face=face)
        return self.tile(CHINA_CARD, _note(place, moved=china != self.before.china_card))

    def hand(self, side: Side, more: str = "") -> str:
        return self.slots(say(self.words, f"hands.{side}"), self.state.hands[side], more)

    def slots(self, heading: str, slots: Slots, more: str = "") -> str:
        tiles = "".join(self.tile(card) for card in slots if card)
        if unknown := slots.count(None):
            tiles += (
                f'<div class="ts-card ts-back">{say(self.words, "unknown", cards=unknown)}</div>'
            )
        return group(heading, tiles + more or say(self.words, "no-cards"), "ts-cards")

    def in_effect(self) -> str:
        """Each lasting effect, with what its card does not say: who played it, and where."""
        tiles = {}
        for effect in self.state.in_play:
            card, side = effect.play.card, effect.play.side
            notes = [say(self.words, "played-by", side=side)] * (CARDS[card].side is None)
            if isinstance(effect, ClosedRegion):
                notes.append(escape(label(self.words, str(effect.within))))
            notes += [say(self.words, "this-turn")] * effect.this_turn_only
            tiles[card] = self.tile(card, *notes, choosable=False)
        return self.row("in-effect", tiles.values())

    def row(self, heading: str, tiles: Iterable[str]) -> str:
        content = "".join(tiles)
        return group(heading and say(self.words, heading), content, "ts-cards") if content else ""

    def _link(self, card: str) -> str:
        if not self.linked:
            return ""
        about = say(self.words, "about", card=card)
        return f'<span class="ts-about" data-rule="{rule_of(card).id}" title="{about}">?</span>'

    def _place(self, card: str, state: State) -> str:
        if any(effect.play.card == card for effect in state.in_play):
            return say(self.words, "places.in-effect")
        if card in state.removed or card in state.discards:
            return say(
                self.words, "places.removed" if card in state.removed else "places.discarded"
            )
        holders = (side for side in SIDES if card in state.hands[side])
        return next((say(self.words, f"hands.{side}") for side in holders), "")


def _note(place: str, moved: bool) -> str:
    return f'<b class="insuto-change">{place}</b>' if moved else place
