"""Conditions, and the traits of a card, in words."""

from dataclasses import replace

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.amounts import figure, icon
from insuto.games.wars_tcg.telling.grammar import after
from insuto.games.wars_tcg.telling.nouns import (
    is_place,
    is_thing,
    noun,
    source,
    split,
    whereabouts,
)
from insuto.games.wars_tcg.telling.teller import Teller, name_of, told

_TESTS = {"<": "less", "<=": "most", "==": "equal", ">=": "least", ">": "more"}


def _bound(test: v.Test, amount: v.Number) -> tuple[str, v.Number]:
    """More than 4 is said as "5 or more"."""
    if isinstance(amount, int) and test in ("<", ">"):
        return ("most", amount - 1) if test == "<" else ("least", amount + 1)
    return _TESTS[test], amount


def flag_name(flag: v.Flag) -> str:
    return flag.name if flag.wanted else f"not_{flag.name}"


@told.register
def _flag(flag: v.Flag, teller: Teller) -> str:
    return teller.say(f"flag.{flag_name(flag)}")


@told.register
def _compared_to(trait: v.Near | v.Like, teller: Teller) -> str:
    if isinstance(trait, v.Near):
        return teller.say(f"trait.{trait.how}", noun=trait.to)
    return teller.say(f"trait.same-{trait.by}", noun=trait.cards)


@told.register
def _with(trait: v.With, teller: Teller) -> str:
    if trait == v.ARMED:
        return teller.say("flag.armed")
    hint = {0: "none", 1: "one"}.get(trait.least, "")
    return teller.say("trait.with", hint, noun=noun(trait.cards, teller), n=trait.least)


@told.register
def _has(trait: v.Has, teller: Teller) -> str:
    test, amount = _bound(trait.test, teller.x if trait.amount == v.X else trait.amount)
    name = figure(trait.figure, teller)
    if isinstance(amount, v.Figure) and amount.name == trait.figure:
        return teller.say(f"has.{test}-than-card", figure=name, card=amount.of)
    return teller.say(f"has.{test}", figure=name, amount=amount)


@told.register
def _is(condition: v.Is, teller: Teller) -> str:
    card, trait = condition.card, condition.trait
    teller.tested = card
    match trait:
        case v.Flag():
            return teller.say(f"is.{flag_name(trait)}", card=card)
        case v.ARMED:
            return teller.say("is.armed", card=card)
        case v.Near(how, v.HERE) if card == v.BATTLE:
            return teller.say(f"is.battle-{how}")
        case v.Aboard(host) if card == v.THIS:
            teller.mentioned[v.SHIP] = source(host, teller)
    return teller.say("is.at", card=card, where=whereabouts(trait, v.Cards("unit"), teller))


@told.register
def _fact(fact: v.Fact, teller: Teller) -> str:
    return teller.say(f"fact.{fact.name}")


@told.register
def _some(condition: v.Some, teller: Teller) -> str:
    match condition.cards, condition.least:
        case v.Cards("card", _, (v.Beneath(host),), "stacked"), 1:
            return teller.say("there.stacked", host=host)
        case v.Cards(traits=(*others, v.CONTROLLED)) as places, n:
            said = noun(replace(places, traits=tuple(others)), teller)
            return teller.say("there.controlled", "one" if n == 1 else "", noun=said, n=n)
        case v.SITE_BATTLE, 1:
            return teller.say("there.battle", battle=v.SITE_BATTLE)
    return _cards_there(condition.cards, "least", condition.least, teller)


@told.register
def _fewer(condition: v.Fewer, teller: Teller) -> str:
    if condition == v.Fewer(v.STACKED):
        return teller.say("there.nothing-stacked", host=v.THIS)
    return _cards_there(condition.cards, "most", condition.than - 1, teller)


def _cards_there(cards: v.Which, test: str, n: v.Number, teller: Teller) -> str:
    assert isinstance(cards, v.Cards)
    cards, place = split(cards, v.At, v.Aboard, v.Beneath)
    if place:
        where = whereabouts(place, cards, teller)
    elif is_place(cards) or cards.pile:
        where = teller.say("exists")
    else:
        where = teller.say("in-play", "thing" if is_thing(cards) else "")
    return _there(cards.whose, noun(cards, teller, "had"), where, test, n, teller)


def _icons_there(icons: v.Icons, test: str, n: v.Number, teller: Teller) -> str:
    said = teller.say(f"icons.{icons.whose}", "had", icon=icon(icons.kind, teller), at=None)
    if icons.at == v.EACH:
        where = teller.say("exists")
    else:
        where = teller.say("at-thing", place=icons.at) if icons.at else teller.say("in-play-thing")
    if (icons.at, test, n) == (None, "most", 1) and icons.kind == teller.card.support_icon:
        where, n = teller.say("besides"), 0  # The one is this location's own.
    return _there(icons.whose, said, where, test, n, teller)


def _there(whose: v.Who, said: str, where: str, test: str, n: v.Number, teller: Teller) -> str:
    have = teller.say(f"have.{whose}", "" if n in (0, 1) else "many")
    key = "there.none" if n == 0 else f"there.{test}"
    return teller.say(key, "one" if n == 1 else "", have=have, noun=said, where=where, n=n)


@told.register
def _compare(condition: v.Compare, teller: Teller) -> str:
    first, (test, second) = condition.first, _bound(condition.test, condition.second)
    match first, second:
        case v.Icons() as icons, int():
            return _icons_there(icons, test, second, teller)
        case v.Count(cards), int():
            return _cards_there(cards, test, second, teller)
        case v.Size(pile, whose), int():
            said = teller.say(f"pile.{whose}", pile=teller.say(f"piles.{pile}"))
            return teller.say(f"holds.{test}", "one" if second == 1 else "", pile=said, n=second)
    return teller.say(f"compare.{test}", first=first, second=_against(first, second, teller))


def _against(first: v.Number, second: v.Number, teller: Teller) -> str:
    """The same number of the other player's is just "your opponent's"."""
    if isinstance(second, v.Times):
        amount = _against(first, second.amount, teller)
        return teller.say("amount.times", n=second.factor, amount=amount)
    return teller.say("theirs") if second == _mirrored(first) else told(second, teller)


def _mirrored(amount: v.Number) -> v.Amount | None:
    match amount:
        case v.Total(whose=v.YOU) | v.BattleDestiny(whose=v.YOU):
            return replace(amount, whose=v.OPPONENT)
        case v.Highest(name, v.Cards(whose=v.YOU) as cards):
            return v.Highest(name, replace(cards, whose=v.OPPONENT))
    return None


@told.register
def _two(condition: v.And | v.Or, teller: Teller) -> str:
    first, second = told(condition.first, teller), told(condition.second, teller)
    return teller.say(f"word.{name_of(condition)}", first=first, second=after(first, second))


def main_condition(condition: v.Condition, teller: Teller) -> str:
    """A limit on what is stacked here would bury the condition that matters, so it is an aside."""
    match condition:
        case v.And(main, v.Fewer(v.STACKED) as limit):
            teller.aside("only-if", condition=limit)
            return told(main, teller)
    return told(condition, teller)
