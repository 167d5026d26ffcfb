"""Abilities that are used or set off, in words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.conditions import main_condition
from insuto.games.wars_tcg.telling.flow import DEEDS, clause, sentences
from insuto.games.wars_tcg.telling.nouns import is_place, some, split
from insuto.games.wars_tcg.telling.teller import Teller, told

_ANY_BATTLE = v.Named("any_battle")
_ONLY_ONCE = ("play", "enter", "lost", "destroyed")
"""What happens to a card but once, so that it is "when" and not "whenever"."""


@told.register
def _act(act: v.Act, teller: Teller) -> str:
    terms = list(_terms(act, teller))
    pick, teller.tested = _pick(act, teller), None
    cost = _cost(act.cost, teller)
    said = sentences(act.effects, teller)
    if pick and v.TARGET in v.parts_of(act.cost):
        cost = teller.say("chain", first=pick, second=cost)
    elif pick:
        is_brief = isinstance(v.listed(act.effects)[0], v.Shoot | v.OnCards | v.RevealDestiny)
        said = teller.say("chain" if is_brief else "then", first=pick, second=said)
    heading = teller.joined("and-term", terms) if terms else ""
    return teller.say("act", "cost" if cost else "", terms=heading, cost=cost, clause=said)


def _terms(act: v.Act, teller: Teller) -> Iterator[str]:
    if act.anyone:
        yield teller.say("terms.anyone")
    if act.dots:
        yield teller.say("terms.dots", n=act.dots)
    if act.answers:
        yield teller.say("terms.answers", occasion=_occasion(act.answers, teller))
    elif act.when not in ("any", "early"):
        yield teller.words.name(f"when_{act.when}")
    if act.only_if:
        yield teller.say("terms.only-if", condition=main_condition(act.only_if, teller))


def _pick(act: v.Act, teller: Teller) -> str:
    """The words "target a ship", unless "destroy a target ship" will say so in passing."""
    if not act.target:
        return ""
    paid_with = (each for each in v.listed(act.cost) if v.TARGET in v.parts_of(each))
    first = next(paid_with, v.listed(act.effects)[0])
    if is_place(act.target):
        teller.mentioned[v.TARGET] = act.target
    elif isinstance(first, v.OnCards) and first.card == v.TARGET:
        teller.mentioned[v.TARGET] = teller.target = act.target
        return ""
    return teller.say("do.target", card=some(act.target, teller))


def _cost(cost: v.Effects, teller: Teller) -> str:
    """A number that is noted while paying is told where it is used."""
    paid = tuple(each for each in v.listed(cost) if not isinstance(each, v.Note))
    said = clause(paid, teller) if paid else ""
    for each in v.listed(cost):
        if isinstance(each, v.Note):
            teller.x, teller.shown = each.amount, "paid"
    return said


def doing(on: v.On, teller: Teller) -> str:
    """What happens, without who does it."""
    card, aboard, hint = on.card, None, "card" if on.card else ""
    if on.kind in ("play", "enter") and isinstance(card, v.Cards):
        card, aboard = split(card, v.Aboard)
    if isinstance(aboard, v.Aboard):
        on, hint = replace(on, at=aboard.host), "aboard"
    return teller.say(
        f"on.{on.kind}",
        hint,
        "at" if on.at else "",
        card=card or v.Cards(),
        at=_ANY_BATTLE if on.at == v.BATTLE else on.at,
        origin=on.origin,
        weapon=on.weapon,
        whose=teller.say(f"whose.{on.by}"),
    )


def _occasion(on: v.On, teller: Teller) -> str:
    said, teller.occasion = doing(on, teller), on
    if isinstance(on.card, v.Cards):
        teller.mentioned[v.IT] = on.card
    return teller.say(f"does.{on.by}", clause=said) if on.kind in get_args(v.Doing) else said


@told.register
def _when(when: v.When, teller: Teller) -> str:
    on, (during, effects) = when.on, _during(when.effects)
    occasion = _occasion(on, teller)
    if during:
        occasion = teller.say(f"during.{during}", occasion=occasion)
    said = sentences(effects, teller)
    is_theirs = on.by != v.YOU or (isinstance(on.card, v.Cards) and on.card.whose == v.OPPONENT)
    if is_theirs and isinstance(v.listed(effects)[0], (*DEEDS, v.May)):
        said = teller.say("you-now", clause=said)
    is_once = on.card in (v.THIS, v.BEARER) and on.kind in _ONLY_ONCE
    key = "next-time" if when.once else "when" if is_once else "whenever"
    return teller.say(
        key, on.kind if on.by == v.YOU else "", occasion=occasion, at=on.at, clause=said
    )


def _during(effects: v.Effects) -> tuple[str, v.Effects]:
    """A condition that only says when belongs to the occasion."""
    match effects:
        case v.If(v.Some(v.SITE_BATTLE, 1), then, ()):
            return "site_battle", then
        case v.If(v.And(v.Fact("own_deploy_phase" as name), rest), then, ()):
            return name, v.If(rest, then)
    return "", effects
