"""Activity, event and character cards, as tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

from insuto.core import compound
from insuto.core.drawing import (
    NOTHING,
    Content,
    Markup,
    Pen,
    bold,
    div,
    row,
    small,
    span,
    stamp,
    tile,
)
from insuto.games.troyes.card_text import effect_text, is_practice, timing
from insuto.games.troyes.cards import Activity, EventCard
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.diagram.tokens import place, swatch, token
from insuto.games.troyes.rules.actions import TakeTurn
from insuto.games.troyes.rules.dice import back
from insuto.games.troyes.rules.scoring import CHARACTER_VP, CHARACTERS
from insuto.games.troyes.state import State, Workshop


@dataclass(frozen=True)
class Dealer:
    """Lays out the cards of one position."""

    state: State
    before: State
    pen: Pen

    def activity(self, name: str) -> Markup:
        pen, card = self.pen, self.state.cards.activity(name)
        now = self.state.workshops[name]
        earlier = self.before.workshops.get(name, Workshop((None,) * len(now.spaces)))
        dice = self._dice("any_colour" if card.any_dice else card.colour, card.divisor)
        cost = small(pen.say("hire", cost=card.hiring_cost), pen.sign("hire"))
        spaces = (
            self._tradesman(owner, owner != was, pen.say("vp", vp=vp))
            for owner, was, vp in zip(now.spaces, earlier.spaces, card.vp_spaces, strict=True)
        )
        picture = (self._tradesman(each, each not in earlier.picture) for each in now.picture)
        foot = row(spaces, pen.sign("spaces"), picture, pen.sign("picture"), classes="tr-foot")
        return self._tile(card, card.colour, (dice, cost), (self._store(card, now, earlier), foot))

    def event(self, name: str, cubes: tuple[str, ...], is_gone: bool = False) -> Markup:
        pen, card = self.pen, self.state.cards.event(name)
        earlier = next((each.cubes for each in self.before.row if each.card == name), ())
        rewards = pen.say("rewards", first=card.first_vp, second=card.second_vp)
        terms = self._dice(card.fought_with, card.divisor), small(rewards, pen.sign("rewards"))
        banners = (
            place(
                pen,
                "banner",
                token(pen, "cube", cubes[at]) if cubes[at:] else "",
                changed=bool(cubes[at:]) and cubes[: at + 1] != earlier[: at + 1],
            )
            for at in range(card.banners)
        )
        brings = card.brings and small(pen.say("brings", colour=card.brings), pen.sign("brings"))
        gone = stamp(pen.say("countered"), changed=True) * is_gone
        foot = row(banners, pen.sign("banners"), gone, classes="tr-foot tr-banners")
        return self._tile(card, card.fought_with, terms, (brings, foot), is_gone)

    def character(self, seat: str, name: str | None) -> Markup:
        pen, badge = self.pen, token(self.pen, "badge", seat)
        if name is None:
            return tile((badge, pen.say("hidden")), classes="tr-back")
        character = CHARACTERS[name]
        rungs = (
            small(pen.say("rung", least=least, vp=vp))
            for least, vp in zip(character.thresholds, CHARACTER_VP, strict=True)
        )
        counts = div("", pen.say("counts", what=character.counts))
        return tile((badge, pen.name(name)), counts, row(rungs, classes="tr-terms"))

    def _tile(
        self,
        card: Activity | EventCard,
        colour: str,
        terms: Content,
        foot: Content,
        is_gone: bool = False,
    ) -> Markup:
        pen = self.pen
        return tile(
            pen.name(card.id),
            row(terms, classes="tr-terms"),
            div("", effect_text(card, pen.words), pen.sign("effect")),
            foot,
            aside=small(pen.say("practice")) * is_practice(card),
            classes=f"tr-{colour}",
            choice="" if is_gone else card.id,
        )

    def _dice(self, colour: str, divisor: int) -> Markup:
        return span("", swatch(self.pen, colour), bold(f"÷{divisor}"), self.pen.sign("dice"))

    def _tradesman(self, owner: str | None, is_new: bool, worth: str = "") -> Markup:
        citizen = token(self.pen, "citizen", owner)
        drawn = place(self.pen, "space" if worth else "heap", citizen, changed=is_new)
        return span("tr-post", drawn, small(worth))

    def _store(self, card: Activity, now: Workshop, earlier: Workshop) -> Markup:
        """The cubes on a delayed card."""
        if timing(card.effect) != "delayed":
            return NOTHING
        pen, decision = self.pen, self.state.decision
        is_picked = isinstance(decision, TakeTurn) and decision.group.cube == card.id
        cube = compound("cube", card.id) if now.cubes else ""
        heap = span(
            "tr-heap" + " tr-picked" * is_picked,
            (token(pen, "cube", owner) for owner in now.cubes),
            choice=back(cube) if is_picked else cube,
            changed=now.cubes != earlier.cubes,
        )
        return row(small(pen.say("delayed")), heap, pen.sign("cubes"))


def events(subject: Subject, dealer: Dealer) -> Iterator[str]:
    """The row. In a story, an event that has been countered stays, with the cubes that did it."""
    cubes = {each.card: each.cubes for each in subject.before.row}
    countered: dict[str, tuple[str, ...]] = {}
    for event in () if subject.scene.whole else subject.events:
        card = str(event.values.get("card"))
        if event.kind == "cubes-placed":
            placed = (str(event.values["seat"]),) * int(str(event.values["cubes"]))
            cubes[card] = cubes.get(card, ()) + placed
        elif event.kind == "event-countered":
            countered[card], cubes[card] = cubes[card], ()
    standing = {each.card: each.cubes for each in subject.state.row}
    for card in {**cubes, **standing}:
        if card in countered:
            yield dealer.event(card, countered[card], is_gone=True)
        if card in standing and subject.shows(card):
            yield dealer.event(card, standing[card])
