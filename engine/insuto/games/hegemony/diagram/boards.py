"""A role's board, with the companies that it owns."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from insuto.core import compound
from insuto.core.drawing import (
    NOTHING,
    Content,
    Markup,
    bold,
    change,
    cover,
    div,
    grid,
    reading,
    row,
    section,
    small,
    span,
    stamp,
    tile,
    track,
)
from insuto.games.hegemony.diagram.companies import company, post_choice, unbuilt
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import CAPITALIST, GOODS, INDUSTRIES, SKILLS, STATE
from insuto.games.hegemony.rules.legitimacy import LEAST_LEGITIMACY, MOST_LEGITIMACY
from insuto.games.hegemony.rules.prosperity import PROSPERITY_TRACKS
from insuto.games.hegemony.rules.sales import PRICE_CHOICES
from insuto.games.hegemony.rules.scoring import WEALTH_STEPS
from insuto.games.hegemony.rules.wages import SetFirstWage
from insuto.games.hegemony.rules.workers import WORKERS, Post, owned, workforce
from insuto.games.hegemony.state import Worker

_OWN_NAMES = {
    (CAPITALIST, "money"): "revenue",
    (STATE, "money"): "treasury",
    (STATE, "influence"): "personal",
}


class Board:
    def __init__(self, subject: Subject, pen: Painter, seat: str) -> None:
        self._subject, self._state, self._pen, self._seat = subject, subject.state, pen, seat

    def draw(self, *, with_companies: bool = True) -> Markup:
        companies = self._wages(), grid(self._companies()), self._market()
        people = self._people(), self._benefits()
        return self._mat(self._holdings(), people, companies if with_companies else None)

    def accounts(self) -> Markup:
        """The board without its workers and companies."""
        return self._mat(self._holdings(), self._benefits())

    def sector(self) -> Markup:
        """Its workers who have no job, and its companies."""
        body = div("hg-body", self._people(), grid(self._companies()), self._market())
        name = div(
            "hg-name", self._pen.piece("badge", self._seat), bold(self._pen.title(self._seat))
        )
        return body and div(f"hg-sector hg-{self._seat}", name, body)

    def _mat(self, *parts: Content) -> Markup:
        pen, seat = self._pen, self._seat
        vp = [pen.reading(pen.say("readings.vp"), was, now) for was, now in self._fact("vp")]
        body, title = div("hg-body", parts), (pen.piece("badge", seat), pen.title(seat))
        if not (body or vp):
            return NOTHING
        return tile(title, body, pen.handle(seat), aside=vp, classes=f"hg-board hg-{seat}")

    def _holdings(self) -> Content:
        shelves = div("hg-shelves", self._shelves())
        stores = self._store("goods"), self._store("zone")
        return row(self._readings(), classes="hg-readings"), self._tracks(), shelves, stores

    def _fact(self, *part: str) -> Iterator[tuple[Any, Any]]:
        """A part before and after, if this role has it and it is to be shown."""
        subject, key = self._subject, compound(self._seat, *part)
        if key in subject.now and subject.shows(key):
            yield subject.was[key], subject.now[key]

    def _is_clutter(self, *values: object) -> bool:
        """On a whole table, what is empty is left out."""
        return self._subject.is_whole and not (any(values) or self._pen.signs)

    def _line(self, part: str, *content: Content) -> Markup:
        pen = self._pen
        return row(small(pen.sign(part), pen.say(f"readings.{part}")), content, pen.handle(part))

    def _readings(self) -> Iterator[str]:
        pen, seat, states = self._pen, self._seat, (self._subject.before, self._state)
        for part in ("money", "capital", "loans", "influence", "population"):
            name = pen.say(f"readings.{_OWN_NAMES.get((seat, part), part)}")
            for was, now in self._fact(part):
                if part != "loans" or not self._is_clutter(was, now):
                    yield pen.reading(name, was, now, part)
        if seat in WORKERS and any(self._fact("population")):
            was, now = (workforce(each, seat) for each in states)
            yield pen.reading(pen.say("readings.workers"), was, now)
        if seat in self._state.seats and self._subject.shows(compound(seat, "hand")):
            was, now = (len(each.players[seat].hand) for each in states)
            # A card goes every turn, which on a whole table is no news.
            yield pen.reading(pen.say("readings.hand"), now if self._subject.is_whole else was, now)

    def _tracks(self) -> Iterator[str]:
        pen = self._pen
        for was, now in self._fact("prosperity"):
            spaces = PROSPERITY_TRACKS[self._seat]
            name = _moved(pen, spaces[was], spaces[now])
            yield self._line("prosperity", track(spaces, now, was, spoken=name))
        for was, now in self._fact("wealth"):
            steps = track(WEALTH_STEPS, now - 1, was - 1, spoken=_moved(pen, was, now))
            yield self._line("wealth", change(was, now), span("hg-long", steps))
        for (tracks, tokens), (tracks_now, tokens_now) in self._fact("legitimacy"):
            spaces = tuple(range(LEAST_LEGITIMACY, MOST_LEGITIMACY + 1))
            yield self._line("legitimacy")
            for seat, now in tracks_now.items():
                was, count = tracks[seat], tokens_now.get(seat, 0)
                steps = track(
                    spaces, spaces.index(now), spaces.index(was), spoken=_moved(pen, was, now)
                )
                spoken, is_new = pen.say("tokens", tokens=count), count != tokens.get(seat, 0)
                token = (
                    span("hg-coin", f"+{count}", spoken=spoken, changed=is_new),
                    pen.sign("tokens"),
                )
                yield div(
                    f"hg-legitimacy hg-{seat}",
                    pen.piece("badge", seat),
                    steps,
                    token if count else "",
                )

    def _shelves(self) -> Iterator[str]:
        """What is for sale: how much, out of how much there is room for, and at what price."""
        pen, letter = self._pen, self._pen.sign("stock")
        for item in INDUSTRIES:
            for was, now in self._fact("stock", item):
                if self._seat == STATE and item in GOODS and self._is_clutter(was[0], now[0]):
                    continue
                name = span("", pen.icon(item, is_named=True), pen.title(item), letter)
                amount = span("hg-amount", change(was[0], now[0]), "/", change(was[1], now[1]))
                yield div("hg-shelf", name, amount, self._price(item, was[2], now[2]))
                letter = NOTHING

    def _price(self, item: str, was: int, now: int) -> str:
        pen = self._pen
        prices = {compound("price", item, each): each for each in PRICE_CHOICES.get(item, ())}
        if self._seat == self._subject.scene.seat and prices.keys() & pen.offered.keys():
            notches = (
                pen.notch(str(price), thing, was=price == was, now=price == now)
                for thing, price in prices.items()
            )
            return div("hg-notches", notches)
        return pen.reading(pen.say("readings.price"), was, now)

    def _store(self, store: str) -> str:
        pen = self._pen
        held = [
            reading("", pen.icon(item), change(was, now))
            for item in INDUSTRIES
            for was, now in self._fact(store, item)
        ]
        return self._line(store, *held) if held else ""

    def _people(self) -> Iterator[str]:
        pen, seat = self._pen, self._seat
        for was, now in self._fact("unemployed"):
            before, after = Counter(was), Counter(now)
            idle = [
                reading(
                    "",
                    pen.worker(Worker(seat, skill), choice=post_choice(pen, Post(seat, skill))),
                    change(before[skill], after[skill]),
                )
                for skill in SKILLS
                if after[skill] or (before[skill] and not self._subject.is_whole)
            ]
            yield self._line("unemployed", idle or pen.say("none"))
        for was, now in self._fact("unions"):
            members = [
                pen.worker(Worker(seat, each), "skilled", each not in was)
                if each in now
                else span("hg-slot hg-unskilled", pen.icon(each), changed=each in was)
                for each in INDUSTRIES
            ]
            if not self._is_clutter(was, now, pen.choice("union")):
                yield self._line("unions", *members, cover(pen.choice("union")))
        for was, now in self._fact("demonstration"):
            if now or (was and not self._subject.is_whole):
                word = pen.say("tags.demonstration" if now else "tags.dispersed")
                yield row(stamp(word, changed=was != now))

    def _benefits(self) -> str:
        pen = self._pen
        for was, now in self._fact("benefits"):
            waiting = [
                pen.reading(pen.title(item), was.get(item, 0), now.get(item, 0))
                for item in (now if self._subject.is_whole else was | now)
            ]
            if not self._is_clutter(*waiting):
                return self._line("benefits", waiting or pen.say("none"))
        return ""

    def _wages(self) -> str:
        """One line stands for all the companies that only followed the law."""
        subject, pen = self._subject, self._pen
        changes = Counter(
            (subject.before.companies[each.id].wage, each.wage)
            for each in owned(self._state, self._seat)
            if each.id in subject.swept_along
        )
        lines = (
            pen.reading(pen.say("wages-at", companies=n), *each) for each, n in changes.items()
        )
        return row(lines)

    def _companies(self) -> Iterator[str]:
        subject, state, decision = self._subject, self._state, self._state.decision
        new = decision.company if isinstance(decision, SetFirstWage) else None
        for each in owned(state, self._seat):
            if each.id == new or (subject.shows(each.id) and each.id not in subject.swept_along):
                was = subject.before.companies.get(each.id)
                yield company(
                    self._pen, each, was, sets_wage=each.id == new, is_brief=subject.scene.whole
                )
        for each in () if subject.is_whole else owned(subject.before, self._seat):
            if each.id not in state.companies:
                yield unbuilt(self._pen, each.id, "closed" if self._seat == STATE else "sold")

    def _market(self) -> str:
        pen = self._pen
        cards = (unbuilt(pen, card) for _, now in self._fact("market") for card in now)
        return section(pen.say("readings.market"), grid(cards))


def _moved(pen: Painter, was: int, now: int) -> str:
    return str(now) if was == now else pen.say("moved", before=was, after=now)
