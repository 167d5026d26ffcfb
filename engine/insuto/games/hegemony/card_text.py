"""What a card does, in words made from its effects, so that the two cannot differ.

An effect's sentence is the message `effects.<its class>.text`, filled in from its fields. A field
that is not at its default may add another: `<field>`, or `<field>_<its value>`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import groupby

from insuto.core import Value, Words, verbatim
from insuto.games.hegemony.pieces import CUBES, MONEY, VP, lot
from insuto.games.hegemony.rules.actions import CARD_ACTIONS
from insuto.games.hegemony.rules.aid import Aid, Concede, Donate
from insuto.games.hegemony.rules.assigning import Assign
from insuto.games.hegemony.rules.bag import AddCubes
from insuto.games.hegemony.rules.buying import Buy
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.companies import Build
from insuto.games.hegemony.rules.effects import (
    LEGITIMACY_SYMBOL,
    Either,
    Pay,
    Please,
    SellStock,
    Spend,
)
from insuto.games.hegemony.rules.legitimacy import Reward
from insuto.games.hegemony.rules.production import Overtime
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.rules.tasks import Task

__all__ = ["card_text", "event_text"]


def card_text(seat: str, card: str, words: Words) -> str:
    """Plain text. The card's policy requirement is not part of it."""
    return _text(CARD_ACTIONS[seat][card].tasks, words)


def event_text(event: str, words: Words) -> str:
    """The task and its reward, as plain text."""
    return _text(EVENTS[event].tasks, words)


def _text(tasks: Iterable[Task], words: Words) -> str:
    runs = ((task, len(list(run))) for task, run in groupby(tasks))
    sentences = (each for task, times in runs for each in _sentences(task, times, words))
    return words.say("effects.gap").join(sentences)


def _sentences(task: Task, times: int, words: Words) -> Iterator[str]:
    if isinstance(task, Either):
        ways = (_text(way, words) for way in task.ways.values())
        yield words.say("effects.or").join(ways)
        return
    prefix = f"effects.{type(task).__name__}"
    given = {each.name: getattr(task, each.name) for each in fields(task)}
    values = {name: _value(task, value, words) for name, value in given.items()}
    keys = [f"{prefix}.text", *(f"{prefix}.{each}" for each in _implied(task))]
    for each in fields(task):
        if (value := given[each.name]) != each.default:
            keys += [f"{prefix}.{each.name}", f"{prefix}.{each.name}_{value}"]
    values |= _derived(task, words)
    said = [words.say(key, times=times, **values) for key in keys if key in words.messages]
    if said and given.get("optional"):
        said[0] = words.say("effects.optional", text=verbatim(said[0]))
    yield from said


def _implied(task: Task) -> Iterator[str]:
    """Further sentences, for what no one field says."""
    if isinstance(task, Overtime) and task.owner != task.seat:
        yield "then_buy"
    if isinstance(task, SellStock) and task.price is None:
        yield "home_price"
    if isinstance(task, Pay) and len(task.to) > 1:
        yield "each"
    if isinstance(task, Assign):
        yield "limited" if task.most else "unlimited"


def _derived(task: Task, words: Words) -> dict[str, Value]:
    if isinstance(task, Aid | Concede):
        return {"classes": verbatim(_listed(list(task.rewards), "or", words))}
    if isinstance(task, Please):
        classes = _listed(task.classes or (task.seat,), "and", words)
        return {"classes": verbatim(classes), "amount": LEGITIMACY_SYMBOL}
    if isinstance(task, Donate):
        reward = _reward(Reward(VP, task.vp, task.step), words)
        return {"most": lot(task.most, task.item), "reward": verbatim(reward)}
    if isinstance(task, Spend):
        return {"amount": lot(task.amount, task.item)}
    return {}


def _value(task: Task, value: object, words: Words) -> Value:
    match value:
        case Amount():
            return verbatim(_amount(value, _items(task), words))
        case Reward():
            return verbatim(_reward(value, words))
        case Task():
            return verbatim(_text([value], words))
        case tuple() if value and isinstance(value[0], Task):
            return verbatim(_text(value, words))
        case Mapping() if isinstance(task, Aid | Concede):
            return verbatim(_rewards(value, words))
        case Mapping():
            return verbatim(_listed([lot(n, item) for item, n in value.items()], "and", words))
        case tuple():
            return verbatim(_listed(value, "or" if isinstance(task, Buy | Build) else "and", words))
        case int() | str():
            return value
    return ()


def _items(task: Task) -> tuple[str, ...]:
    item = getattr(task, "item", CUBES if isinstance(task, AddCubes) else MONEY)
    return getattr(task, "items", (item,))


def _amount(amount: Amount, items: tuple[str, ...], words: Words) -> str:
    if amount.per is None:
        return words.phrase(tuple(lot(amount.each, item) for item in items))
    form = "half" if amount.halved else "as_many" if amount.each == 1 else "times"
    item = (
        items[0]
        if len(items) == 1
        else verbatim(words.say("effects.mix", items=verbatim(_listed(items, "and", words))))
    )
    return words.say(f"effects.{form}", item=item, each=amount.each, per=amount.per)


def _reward(reward: Reward, words: Words) -> str:
    prize = words.say(f"effects.prize_{reward.kind}", amount=reward.amount)
    if reward.per is None:
        return prize
    form = "apiece" if reward.per == 1 else "per"
    return words.say(f"effects.{form}", prize=verbatim(prize), per=reward.per)


def _rewards(rewards: Mapping[str, Reward], words: Words) -> str:
    if len({*rewards.values()}) == 1:
        return _reward(next(iter(rewards.values())), words)
    parts = [
        verbatim(words.say("effects.for_class", seat=seat, reward=verbatim(_reward(each, words))))
        for seat, each in rewards.items()
    ]
    return words.phrase(tuple(parts))


def _listed(things: Sequence[str], joint: str, words: Words) -> str:
    """With "and" or "or" before the last."""
    if not things[1:]:
        return words.phrase(tuple(things))
    return words.say(f"effects.{joint}_list", most=tuple(things[:-1]), last=things[-1])
