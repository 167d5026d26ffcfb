"""Numbers in words."""

from collections.abc import Callable
from typing import Literal

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.telling.nouns import as_x, noun
from insuto.games.wars_tcg.telling.teller import Teller, told

Unit = Literal["energy", "cards", "points", "bonus"]


def measured(
    amount: v.Number | None, unit: Unit, build: Callable[[str], str], teller: Teller, times: int = 1
) -> str:
    """The clause that `build` makes around so much: "2 energy", or that for each of something."""
    key = f"so-much.{unit}"
    match teller.x if amount == v.X else amount:
        case None:
            return build(teller.say(key, "one" if times == 1 else "", n=times))
        case int(n):
            return measured(None, unit, build, teller, times * n)
        case v.Times(factor, v.Count() | v.Icons() as counted):
            return measured(counted, unit, build, teller, times * factor)
        case v.Count() | v.Icons() as counted:
            clause = measured(None, unit, build, teller, times)
            return teller.say("per", clause=clause, noun=_counted(counted, teller))
        case v.UpTo(None):
            return build(teller.say(f"{key}-any"))
        case v.UpTo(int() | v.Amount() as most, each_battle):
            if each_battle:
                teller.aside("each-battle")
            return build(teller.say(f"{key}-up-to", n=as_x(most, teller)))
        case v.Amount() as equal if equal != v.X and times == 1 and teller.has(f"{key}-equal"):
            return build(teller.say(f"{key}-equal", n=equal))
        case x:
            return build(teller.say(key, n=f"{times if times > 1 else ''}{as_x(x, teller)}"))


def _counted(amount: v.Count | v.Icons, teller: Teller, role: str = "") -> str:
    if isinstance(amount, v.Count):
        return noun(amount.cards, teller, role)
    return teller.say(f"icons.{amount.whose}", role, icon=icon(amount.kind, teller), at=amount.at)


def icon(kind: str, teller: Teller) -> str:
    if kind in FACTIONS:
        return teller.say("icon.faction", faction=teller.words.name(kind))
    return teller.say(f"icon.{kind}")


def figure(name: str, teller: Teller) -> str:
    return teller.say(f"figure.{name}")


@told.register
def _count(amount: v.Count | v.Icons, teller: Teller) -> str:
    return teller.say("amount.count", noun=_counted(amount, teller, "all"))


@told.register
def _of_cards(amount: v.Figure | v.Highest, teller: Teller) -> str:
    if isinstance(amount, v.Highest):
        key, cards = "amount.highest", amount.among
    else:
        cards = amount.of
        is_several = teller.shown == "many" if cards == v.SHOWN else isinstance(cards, v.Cards)
        key = "amount.combined" if is_several else "amount.figure"
    return teller.say(key, figure=figure(amount.name, teller), noun=noun(cards, teller, "all"))


@told.register
def _of_a_player(amount: v.Total | v.BattleDestiny, teller: Teller) -> str:
    whose = teller.say(f"whose.{amount.whose}")
    if isinstance(amount, v.Total):
        return teller.say(f"what.total_{amount.name}", whose=whose, at=amount.at)
    key = "amount.compared" if amount.as_compared else "what.battle_destiny"
    return teller.say(key, whose=whose, at=None)


@told.register
def _sum(amount: v.Sum, teller: Teller) -> str:
    match amount:
        case v.Sum(v.Figure(first, card), v.Figure(second, same)) if card == same:
            names = {"first": figure(first, teller), "second": figure(second, teller)}
            return teller.say("amount.two-figures", noun=card, **names)
    return teller.say("amount.sum", first=amount.first, second=amount.second)


@told.register
def _times(amount: v.Times, teller: Teller) -> str:
    return teller.say("amount.times", n=amount.factor, amount=amount.amount)


@told.register
def _noted(noted: v.Noted, teller: Teller) -> str:
    if noted in (v.DESTINY, v.RIVAL_DESTINY) and not teller.both_reveal:
        return teller.say("noted.that")
    return teller.say(f"noted.{noted.name}")
