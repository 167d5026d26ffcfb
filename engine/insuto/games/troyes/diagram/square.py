"""The city square: each district with its dice and its owner's goods, and the black dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from insuto.core import Event, Words, before_and_after, compound, label, say
from insuto.games.troyes.diagram.pieces import BLACK, choice, die, piece, row, section
from insuto.games.troyes.diagram.spending import die_named, in_hand, picked, spent_in
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.pieces import NEUTRAL, Die
from insuto.games.troyes.rules.citizens import SUPPLY, FetchCitizen
from insuto.games.troyes.rules.dice import district
from insuto.games.troyes.rules.influence import FAVOURS


class Square:
    def __init__(self, subject: Subject, words: Words) -> None:
        self._subject, self._state, self._words = subject, subject.state, words
        # On a whole table, dice that come and go would move the others from under a finger.
        events = () if subject.scene.whole else _this_round(subject.events)
        self._spent, self._altered = spent_in(events), list(_altered(events))

    def draw(self) -> str:
        districts = filter(None, map(self._district, self._subject.owners))
        return section("", (self._black_dice(), *districts), "tr-square")

    def favours(self) -> str:
        """What influence buys."""
        words = self._words
        offers = (
            f'<span class="tr-favour"{choice(favour)}>{escape(label(words, favour))} '
            f"<small>{say(words, 'favour', price=price.influence)}</small></span>"
            for favour, (price, _) in FAVOURS.items()
        )
        return row(*offers, kind="tr-favours")

    def _black_dice(self) -> str:
        words, held = self._words, in_hand(self._state)
        faced = Counter(held.foes if held else ())
        dice = [
            die(words, BLACK, value, _take(faced, value), compound(BLACK, value))
            for value in self._state.black_dice
        ]
        dice += (die(words, BLACK, foe, "spent") for each in self._spent for foe in each.foes)
        if not dice:
            return ""
        name = f"<b>{say(words, 'black-dice')}</b>"
        return f'<div class="tr-district tr-enemies">{row(name, *dice)}</div>'

    def _district(self, owner: str) -> str:
        words, dice = self._words, list(self._dice(owner))
        goods = [self._good(owner, each) for each in self._subject.goods if owner != NEUTRAL]
        notes = [f"<small>{each}</small>" for each in self._notes(owner)]
        if not (dice or goods or notes or self._subject.scene.whole):
            return ""
        name = f'<b class="tr-name">{piece(words, "badge", owner)} {escape(words.name(owner))}</b>'
        content = row(name, *goods, kind="tr-goods") + row(*dice, *notes, kind="tr-dice")
        return f'<div class="tr-district tr-{owner}">{content}</div>'

    def _dice(self, owner: str) -> Iterator[str]:
        words, held, altered = self._words, Counter(picked(self._state)), list(self._altered)
        spent = (each for spending in self._spent for each in spending.dice)
        dice = [(each, _take(held, each)) for each in district(self._state, owner)]
        for each, mark in (*dice, *((each, "spent") for each in spent if each.district == owner)):
            drawn = die(words, each.colour, each.value, mark, each.id * (mark != "spent"))
            if was := next((pair for pair in altered if pair[1] == each), None):
                altered.remove(was)
                earlier = f'<small class="insuto-change">{was[0].value} →</small>'
                drawn = f'<span class="tr-altered">{earlier}{drawn}</span>'
            yield drawn

    def _good(self, seat: str, good: str) -> str:
        before, after = (
            getattr(each.players[seat], good) for each in (self._subject.before, self._state)
        )
        if after is None:
            reading = f'<b role="img" aria-label="{say(self._words, "hidden")}">?</b>'
        else:
            reading = before_and_after(str(after if before is None else before), str(after))
        decision = self._state.decision
        is_source = good == SUPPLY and isinstance(decision, FetchCitizen) and decision.seat == seat
        name = say(self._words, f"goods.{good}")
        return f"<span{choice(SUPPLY * is_source)}><small>{name}</small> {reading}</span>"

    def _notes(self, seat: str) -> Iterator[str]:
        words, state, subject = self._words, self._state, self._subject
        if seat == NEUTRAL:
            return
        player = state.players[seat]
        if seat == state.start_player and (subject.shows("start") or state.black_dice):
            yield say(words, "start-player")
        if player.passed:
            yield say(words, "passed", coins=player.waiting_coins)
        if player.events_won and subject.shows("events_won"):
            yield say(words, "events-won", cards=len(player.events_won))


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
