"""The city square: each district with its dice and its owner's goods, and the black dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from insuto.core import Event, compound
from insuto.core.drawing import (
    NOTHING,
    Markup,
    Pen,
    bold,
    change,
    chip,
    cover,
    div,
    reading,
    row,
    small,
    span,
    tag,
)
from insuto.games.troyes.diagram.spending import die_named, in_hand, picked, spent_in
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.diagram.tokens import BLACK, die, token
from insuto.games.troyes.pieces import NEUTRAL, Die
from insuto.games.troyes.rules.citizens import SUPPLY, FetchCitizen
from insuto.games.troyes.rules.dice import district
from insuto.games.troyes.rules.influence import FAVOURS


class Square:
    def __init__(self, subject: Subject, pen: Pen) -> None:
        self._subject, self._state, self._pen = subject, subject.state, pen
        # On a whole table, dice that come and go would move the others from under a finger.
        events = () if subject.scene.whole else _this_round(subject.events)
        self._spent, self._altered = spent_in(events), list(_altered(events))

    def draw(self) -> Markup:
        return div("tr-square", self._black_dice(), map(self._district, self._subject.owners))

    def favours(self) -> Markup:
        """What influence buys."""
        pen = self._pen
        offers = (
            chip(favour, pen.title(favour), small(pen.say("favour", price=price.influence)))
            for favour, (price, _) in FAVOURS.items()
        )
        return row(offers, classes="tr-favours") if self._subject.offers_favours else NOTHING

    def good(self, seat: str, good: str) -> Markup:
        before, after = (
            getattr(each.players[seat], good) for each in (self._subject.before, self._state)
        )
        if after is None:
            value = tag("b", "", "?", spoken=self._pen.say("hidden"))
        else:
            value = change(after if before is None else before, after)
        decision = self._state.decision
        is_source = good == SUPPLY and isinstance(decision, FetchCitizen) and decision.seat == seat
        return reading(self._pen.say(f"goods.{good}"), value, choice=SUPPLY * is_source)

    def _black_dice(self) -> Markup:
        pen, held = self._pen, in_hand(self._state)
        faced = Counter(held.foes if held else ())
        dice = [
            die(pen, BLACK, value, _take(faced, value), compound(BLACK, value))
            for value in self._state.black_dice
        ]
        dice += (die(pen, BLACK, foe, "spent") for each in self._spent for foe in each.foes)
        if not dice:
            return NOTHING
        parts = bold(pen.say("black-dice")), row(dice, classes="tr-dice")
        return div("tr-district", parts, self._handle("black_dice"))

    def _district(self, owner: str) -> Markup:
        pen, dice = self._pen, list(self._dice(owner))
        goods = [self.good(owner, each) for each in self._subject.goods if owner != NEUTRAL]
        remarks = list(map(small, self._notes(owner)))
        if not (dice or goods or remarks or self._subject.scene.whole):
            return NOTHING
        name = tag("b", "tr-name", token(pen, "badge", owner), " ", pen.name(owner))
        parts = row(name, goods, classes="tr-goods"), row(dice, remarks, classes="tr-dice")
        return div(f"tr-district tr-{owner}", parts, self._handle(owner))

    def _handle(self, thing: str) -> Markup:
        return cover(thing * self._subject.scene.editing)

    def _dice(self, owner: str) -> Iterator[str]:
        pen, held, altered = self._pen, Counter(picked(self._state)), list(self._altered)
        spent = (each for spending in self._spent for each in spending.dice)
        dice = [(each, _take(held, each)) for each in district(self._state, owner)]
        for each, mark in (*dice, *((each, "spent") for each in spent if each.district == owner)):
            drawn = die(pen, each.colour, each.value, mark, each.id * (mark != "spent"))
            if was := next((pair for pair in altered if pair[1] == each), None):
                altered.remove(was)
                earlier = tag("small", "insuto-change", f"{was[0].value} →")
                drawn = span("tr-altered", earlier, drawn)
            yield drawn

    def _notes(self, seat: str) -> Iterator[str]:
        pen, state, subject = self._pen, self._state, self._subject
        if seat == NEUTRAL:
            return
        player = state.players[seat]
        is_told = subject.shows("start") or state.black_dice
        if seat == state.start_player and is_told and not subject.scene.whole:
            yield pen.say("start-player")
        if player.passed:
            yield pen.say("passed", coins=player.waiting_coins)
        if player.events_won and subject.shows("events_won"):
            yield pen.say("events-won", cards=len(player.events_won))


def _take(held: Counter[Any], one: Die | int) -> str:
    """Of dice that are alike, only as many look picked as have been."""
    held[one] -= 1
    return "picked" if held[one] >= 0 else ""


def _this_round(events: Sequence[Event]) -> Sequence[Event]:
    ends = (at for at, event in enumerate(events) if event.kind == "round-ends")
    return events[max(ends, default=0) :]


def _altered(events: Sequence[Event]) -> Iterator[tuple[Die, Die]]:
    """Each die that influence has changed, before and after."""
    for event in events:
        told: Any = event.values
        if event.kind == "rerolled":
            old = die_named(told["die"], told["seat"])
            yield old, Die(old.district, old.colour, told["value"])
        elif event.kind == "turned-over":
            for faces in zip(told["before"], told["after"], strict=True):
                old, new = (die_named(face, told["seat"]) for face in faces)
                yield old, new
