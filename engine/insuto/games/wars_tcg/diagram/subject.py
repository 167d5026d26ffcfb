"""What a scene is about: the parts of the table to show, and the choice that each stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from insuto.core import Choice, Event, Scene
from insuto.core.drawing import Markup, Pen, cover, join
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES
from insuto.games.wars_tcg.rules.in_play import place_of
from insuto.games.wars_tcg.rules.pending import Aim
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, NORTH, SOUTH, USED, State

_FEW_PLACES = 6
"""A row no longer than this was written for its story, so all of it is shown."""
_VERBS = ("draining", "attacking", "using", "moving", "playing", "drawing", "from_hand")
"""A part stands for the first of these that is on offer, unless the phase calls for another."""
_VERB_OF_PHASE = {"battle": "attacking", "move": "moving"}


@dataclass(frozen=True)
class Subject:
    scene: Scene[State]
    pen: Pen

    @property
    def state(self) -> State:
        return self.scene.state

    @property
    def before(self) -> State:
        return self.scene.before or self.scene.state

    @cached_property
    def events(self) -> list[Event]:
        return [each for each in self.scene.story if isinstance(each, Event)]

    @property
    def sides(self) -> tuple[str, str]:
        """The far seat and the near one. A whole table is turned towards its reader."""
        return (SOUTH, NORTH) if self.scene.whole and self.scene.seat == NORTH else (NORTH, SOUTH)

    def tells(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.scene.story)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """What the reader is asked to choose from, if anything."""
        decision = self.state.decision
        is_asked = decision and decision.actor(self.state) == self.scene.seat
        return tuple(decision.choices(self.state)) if decision and is_asked else ()

    def cover(self, thing: str) -> Markup:
        """What makes a part stand for a choice. It is blank: a button's contents go unread.

        What belongs to another phase lies beneath the first cover, and so needs no button.
        """
        if self.scene.editing:
            return cover(thing)
        verbs = (_VERB_OF_PHASE.get(self.state.phase), *_VERBS)
        ways = (thing, *(f"{verb}:{thing}" for verb in verbs))
        choices = dict.fromkeys(each for each in ways if each in self.choices)
        return join(map(cover, choices))

    def is_picked(self, thing: str) -> bool:
        """Whether it is the card or piece that waits for a place or a target."""
        decision = self.state.decision
        return bool(self.choices) and isinstance(decision, Aim) and decision.action.source == thing

    @cached_property
    def row(self) -> list[str]:
        """A long row is cut down to the regions that matter."""
        pieces, row = self.state.pieces, self.state.row
        if self.scene.whole or len(row) <= _FEW_PLACES:
            return list(row)
        named = (pieces[each] for each in self.mentioned if each in pieces)
        regions = {place_of(self.state, piece).face.region for piece in named}
        return [place for place in row if pieces[place].face.region in regions] or list(row)

    def shows_piles(self, seat: str) -> bool:
        now, earlier = self.state.piles[seat], self.before.piles[seat]
        if self.scene.whole or seat == self.scene.seat or seat in self.scene.focus:
            return True
        # An unnamed lost card is what is left over when a position gives its reserve.
        is_given = earlier[ACTIVE] or earlier[USED] or None in earlier[LOST]
        is_short = seat == self.state.to_play and self.tells("cannot-pay", "pile-empty")
        return bool(is_given or is_short) or any(now[p] != earlier[p] for p in ENERGY_PILES)

    def hand(self, seat: str) -> list[str]:
        """The cards in a hand that are worth showing."""
        hand = list(filter(None, self.state.piles[seat][HAND]))
        if self.scene.seat or len(hand) <= _FEW_PLACES:
            return hand
        return [card for card in hand if card in self.mentioned]

    @cached_property
    def cards(self) -> list[str]:
        """The cards on show in play, and those that the story plays."""
        shown = (
            piece.card
            for state in ((self.state,) if self.scene.whole else (self.state, self.before))
            for piece in state.pieces.values()
            if (place := place_of(state, piece)).id in self.row or place.id not in state.row
        )
        played = (str(each.values["card"]) for each in self.events if each.kind == "played")
        pending = (each.card for each in self.state.pending if each.card)
        return [card for card in dict.fromkeys((*shown, *played, *pending)) if card in CARDS]

    @cached_property
    def mentioned(self) -> set[str]:
        return set(self._mentions())

    def _mentions(self) -> Iterator[str]:
        values = (value for each in self.scene.story for value in each.values.values())
        for value in (*self.scene.focus, *values):
            for thing in map(str, value if isinstance(value, tuple) else (value,)):
                yield from (thing, thing.partition(":")[2])
