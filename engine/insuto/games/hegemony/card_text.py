"""What a card does, in words made from its effects, so that the two cannot differ.

An effect is told by one whole sentence: the message `effects.<its class>.<its form>`, filled in
from its fields. The form names all that sets the effect apart from a `plain` one, so an effect
for which no sentence has been written is an error, and is never told by halves.

A price runs on into what it buys, through `{rest}`. A sentence that should read otherwise in the
middle of a card has a second message, whose form ends in `-later`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, fields
from itertools import groupby

from insuto.core import Value, Words, capitalised, verbatim
from insuto.games.hegemony.pieces import CLASSES, INFLUENCE, MONEY, STATE, lot
from insuto.games.hegemony.rules.actions import CARD_ACTIONS
from insuto.games.hegemony.rules.aid import Aid, Concede
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.effects import LEGITIMACY_SYMBOL, Either, IfPossible, Pay, Under
from insuto.games.hegemony.rules.government import RESENTMENT
from insuto.games.hegemony.rules.legitimacy import Reward
from insuto.games.hegemony.rules.production import Overtime
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Task

__all__ = ["card_text", "effect_text", "event_text"]

_MODES = ("owner", "per", "sources", "state_pays", "terms", "vote")
"""Fields whose value picks the sentence, instead of going into it."""


def card_text(seat: str, card: str, words: Words) -> str:
    """Plain text. The card's policy requirement is not part of it."""
    return effect_text(seat, CARD_ACTIONS[seat][card].tasks, words)


def event_text(event: str, words: Words) -> str:
    """The task and its reward, as plain text."""
    return effect_text(STATE, EVENTS[event].tasks, words)


def effect_text(seat: str, tasks: Iterable[Task], words: Words) -> str:
    return capitalised(_Teller(seat, words).tell(tasks))


class _Teller:
    def __init__(self, seat: str, words: Words) -> None:
        self.seat, self.words = seat, words

    def tell(self, tasks: Iterable[Task], *, later: bool = False) -> str:
        runs = [(task, len(list(run))) for task, run in groupby(tasks)]
        text = ""
        for at, (task, times) in reversed(list(enumerate(runs))):
            text = self._sentence(task, times, text, later=later or at > 0)
        return text

    def _sentence(self, task: Task, times: int, rest: str, *, later: bool) -> str:
        key = f"{type(task).__name__}.{'-'.join(self._form(task, times)) or 'plain'}"
        if later and f"effects.{key}-later" in self.words.messages:
            key += "-later"
        values = {"times": times, **dict([*self._values(task), *self._parts(task, later=later)])}
        if rest and "{rest}" in self.words.messages.get(f"effects.{key}", ""):
            return self._say(key, rest=verbatim(rest), **values)
        return self._join(self._say(key, **values), rest)

    def _form(self, task: Task, times: int) -> Iterator[str]:
        for field in fields(task):
            name, value = field.name, getattr(task, field.name)
            if name in ("seat", "cause") or value == field.default:
                continue
            if name in _MODES or value is None or value is False:
                yield f"{name}_{value}".lower()
            elif field.default is not MISSING:
                yield name
            if isinstance(value, Reward) and value.per:
                yield "per"
            if isinstance(value, Amount) and (value.per or value.halved):
                yield f"{'half_' * value.halved}{'times_' * (value.each != 1)}{value.per}"
        implied = {
            "each": isinstance(task, Pay) and len(task.to) > 1,
            "mix": isinstance(task, Aid) and len(task.items) > 1,
            "own": isinstance(task, Overtime) and task.owner == self.seat,
            "repeated": times > 1,
        }
        yield from filter(implied.get, implied)

    def _values(self, task: Task) -> Iterator[tuple[str, Value]]:
        yield from (("symbol", LEGITIMACY_SYMBOL), ("resentment", RESENTMENT), ("you", self.seat))
        for name, value in ((each.name, getattr(task, each.name)) for each in fields(task)):
            if name == "amount":
                each = value.each if isinstance(value, Amount) else value
                yield from (("amount", each), ("lot", self._lot(each, _item(task))))
            elif name == "gift":
                yield name, self._listed([self._lot(n, thing) for thing, n in value.items()], "and")
            elif isinstance(value, Reward):
                yield from (("prize", self._prize(value)), ("step", value.per or 1))
            elif isinstance(value, int | str):
                yield name, value
            elif isinstance(value, tuple) and value and isinstance(value[0], str):
                yield name, self._listed(value, "and")
                yield f"any_{name}", self._listed(value, "or")

    def _parts(self, task: Task, *, later: bool) -> Iterator[tuple[str, Value]]:
        """What is told in sentences of its own."""
        if isinstance(task, Aid | Concede):
            yield "any_class", self._listed(list(task.rewards), "or")
            yield "rewards", verbatim(self._rewards(task.rewards, _item(task)))
        if isinstance(task, Either):
            one, other = (verbatim(self.tell(way)) for way in task.ways.values())
            yield from (("one", one), ("other", other))
        if isinstance(task, Under):
            yield "code", verbatim(task.section)
            yield "task", verbatim(self.tell([task.task], later=later))
        if isinstance(task, IfPossible):
            yield "tasks", verbatim(self.tell(task.tasks))

    def _lot(self, amount: int, item: str) -> str:
        if (self.seat, item) == (STATE, INFLUENCE):
            return verbatim(self._say("personal_influence", amount=amount))
        return lot(amount, item)

    def _prize(self, reward: Reward) -> str:
        whom = verbatim(self._say("that_class")) if self.seat == STATE else self.seat
        return verbatim(self._say(f"prize.{reward.kind}", amount=reward.amount, whom=whom))

    def _rewards(self, rewards: Mapping[str, Reward], item: str) -> str:
        def earned(reward: Reward) -> str:
            form = "once" if not reward.per else "vardis" if item == MONEY else "items"
            form = "item" if (form, reward.per) == ("items", 1) else form
            return self._say(f"reward.{form}", prize=self._prize(reward), step=reward.per or 1)

        if len(distinct := {*rewards.values()}) == 1:
            return capitalised(earned(*distinct))
        return self._join(
            *(
                capitalised(self._say("reward.by_class", seat=seat, reward=verbatim(earned(each))))
                for seat, each in rewards.items()
            )
        )

    def _listed(self, things: Sequence[str], joint: str) -> str:
        """With "and" or "or" before the last."""
        if things == CLASSES:
            return verbatim(self._say("all_classes"))
        *most, last = things
        return verbatim(self._say(f"{joint}_list", most=tuple(most), last=last)) if most else last

    def _join(self, first: str, *others: str) -> str:
        return self._say("gap").join([first, *map(capitalised, filter(None, others))])

    def _say(self, key: str, /, **values: Value) -> str:
        return self.words.say(f"effects.{key}", **values)


def _item(task: Task) -> str:
    """What its `amount` is of."""
    return str(task.items[0] if isinstance(task, Aid) else getattr(task, "item", MONEY))
