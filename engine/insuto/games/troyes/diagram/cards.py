"""Activity, event and character cards, as tiles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html import escape

from insuto.core import Words, compound, say
from insuto.games.troyes.card_text import effect_text, is_practice, timing
from insuto.games.troyes.cards import Activity, EventCard
from insuto.games.troyes.diagram.pieces import choice, piece, place, row, swatch, tile
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.rules.actions import TakeTurn
from insuto.games.troyes.rules.scoring import CHARACTER_VP, CHARACTERS
from insuto.games.troyes.state import State, Workshop


@dataclass(frozen=True)
class Dealer:
    """Lays out the cards of one position."""

    state: State
    before: State
    words: Words
    signs: Mapping[str, str] = field(default_factory=dict)
    """For a card's anatomy: the letter to put beside each part."""

    def activity(self, name: str) -> str:
        words, card = self.words, self.state.cards.activity(name)
        now = self.state.workshops[name]
        earlier = self.before.workshops.get(name, Workshop((None,) * len(now.spaces)))
        terms = row(
            self._dice("any_colour" if card.any_dice else card.colour, card.divisor),
            f"<small>{say(words, 'hire', cost=card.hiring_cost)}{self._sign('hire')}</small>",
            kind="tr-terms",
        )
        spaces = (
            self._tradesman(owner, owner != was, say(words, "vp", vp=vp))
            for owner, was, vp in zip(now.spaces, earlier.spaces, card.vp_spaces, strict=True)
        )
        picture = (self._tradesman(each, each not in earlier.picture) for each in now.picture)
        foot = row(*spaces, self._sign("spaces"), *picture, self._sign("picture"), kind="tr-foot")
        body = terms + self._effect(card) + self._store(card, now, earlier) + foot
        return self._tile(card, body, card.colour)

    def event(self, name: str, cubes: tuple[str, ...], is_gone: bool = False) -> str:
        words, card = self.words, self.state.cards.event(name)
        earlier = next((each.cubes for each in self.before.row if each.card == name), ())
        rewards = say(words, "rewards", first=card.first_vp, second=card.second_vp)
        terms = row(
            self._dice(card.fought_with, card.divisor),
            f"<small>{rewards}{self._sign('rewards')}</small>",
            kind="tr-terms",
        )
        banners = (
            place(
                words,
                "banner",
                piece(words, "cube", cubes[at]) if cubes[at:] else "",
                changed=bool(cubes[at:]) and cubes[: at + 1] != earlier[: at + 1],
            )
            for at in range(card.banners)
        )
        body = terms + self._effect(card)
        if card.brings:
            brings = say(words, "brings", colour=card.brings)
            body += f"<div><small>{brings}</small>{self._sign('brings')}</div>"
        gone = f'<small class="insuto-change">{say(words, "countered")}</small>' * is_gone
        body += row(*banners, self._sign("banners"), gone, kind="tr-foot tr-banners")
        return self._tile(card, body, card.fought_with, is_gone)

    def character(self, seat: str, name: str | None) -> str:
        words, badge = self.words, piece(self.words, "badge", seat)
        if name is None:
            return tile(f"{badge} {say(words, 'hidden')}", "", "", "tr-back")
        character = CHARACTERS[name]
        rungs = (
            f"<span>{say(words, 'rung', least=least, vp=vp)}</span>"
            for least, vp in zip(character.thresholds, CHARACTER_VP, strict=True)
        )
        counts = f"<div>{say(words, 'counts', what=character.counts)}</div>"
        body = counts + row(*rungs, kind="tr-rungs")
        return tile(f"{badge} {escape(words.name(name))}", "", body, "tr-character")

    def _tile(
        self, card: Activity | EventCard, body: str, colour: str, is_gone: bool = False
    ) -> str:
        title = escape(self.words.name(card.id))
        aside = say(self.words, "practice") * is_practice(card)
        return tile(title, aside, body, f"tr-{colour}", "" if is_gone else card.id)

    def _dice(self, colour: str, divisor: int) -> str:
        return f"<span>{swatch(self.words, colour)} <b>÷{divisor}</b>{self._sign('dice')}</span>"

    def _effect(self, card: Activity | EventCard) -> str:
        return f"<div>{escape(effect_text(card, self.words))}{self._sign('effect')}</div>"

    def _tradesman(self, owner: str | None, is_new: bool, worth: str = "") -> str:
        citizen = piece(self.words, "citizen", owner) if owner else ""
        drawn = place(self.words, "space" if worth else "heap", citizen, changed=is_new)
        return f'<span class="tr-post">{drawn}<small>{worth}</small></span>'

    def _store(self, card: Activity, now: Workshop, earlier: Workshop) -> str:
        """The cubes on a delayed card."""
        if timing(card) != "delayed":
            return ""
        words, decision = self.words, self.state.decision
        is_picked = isinstance(decision, TakeTurn) and decision.group.cube == card.id
        cubes = "".join(piece(words, "cube", owner) for owner in now.cubes)
        attributes = choice(compound("cube", card.id) if cubes else "")
        attributes += ' data-changed=""' * (now.cubes != earlier.cubes)
        heap = f'<span class="tr-heap{" tr-picked" * is_picked}"{attributes}>{cubes}</span>'
        return row(f"<small>{say(words, 'delayed')}</small>", heap, self._sign("cubes"))

    def _sign(self, part: str) -> str:
        return f' <i class="insuto-sign">{self.signs[part]}</i>' if part in self.signs else ""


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
