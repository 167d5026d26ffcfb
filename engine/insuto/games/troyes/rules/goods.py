"""Deniers, influence and VP."""

from dataclasses import replace
from typing import Any

from insuto.core import Refusal, Rule
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.state import State

INFLUENCE_CAP = Rule("influence-cap")
VP_FLOOR = Rule("vp-floor")

MOST_INFLUENCE = 20
LEAST_VP = 0
PENALTY = 2
"""The VP lost by whoever cannot meet their wages, an event or a black die."""


def update(state: State, seat: str, **changes: Any) -> None:
    state.players = state.players.put(seat, replace(state.players[seat], **changes))


def gain(state: State, seat: str, goods: Goods, rule: Rule) -> None:
    player = state.players[seat]
    if goods.deniers:
        update(state, seat, deniers=(total := player.deniers + goods.deniers))
        state.tell(rule, "deniers-gained", seat=seat, amount=goods.deniers, total=total)
    if goods.influence:
        uncapped = player.influence + goods.influence
        update(state, seat, influence=(total := min(uncapped, MOST_INFLUENCE)))
        state.tell(rule, "influence-gained", seat=seat, amount=goods.influence, total=total)
        if total != uncapped:
            state.tell(INFLUENCE_CAP, "influence-capped", most=MOST_INFLUENCE)
    if goods.vp:
        state.tell(rule, "vp-gained", seat=seat, amount=goods.vp)
        if player.vp is not None:
            update(state, seat, vp=player.vp + goods.vp)


def lose_vp(state: State, seat: str, amount: int, rule: Rule) -> None:
    state.tell(rule, "vp-lost", seat=seat, amount=amount)
    if (vp := state.players[seat].vp) is None:
        return
    unfloored = vp - amount
    update(state, seat, vp=(total := max(unfloored, LEAST_VP)))
    if total != unfloored:
        state.confide(seat, VP_FLOOR, "vp-floored", seat=seat, least=LEAST_VP)


def price_objection(state: State, seat: str, price: Goods, rule: Rule) -> Refusal | None:
    player = state.players[seat]
    if price.deniers > player.deniers:
        return rule.refuse("too-few-deniers", price=price.deniers, has=player.deniers)
    if price.influence > player.influence:
        return rule.refuse("too-little-influence", price=price.influence, has=player.influence)
    return None


def pay(state: State, seat: str, price: Goods, rule: Rule) -> Goods:
    """Pay as much of a price as the player has, and say how much that was."""
    player = state.players[seat]
    paid = Goods(min(price.deniers, player.deniers), min(price.influence, player.influence))
    deniers, influence = player.deniers - paid.deniers, player.influence - paid.influence
    update(state, seat, deniers=deniers, influence=influence)
    if paid.deniers:
        state.tell(rule, "deniers-paid", seat=seat, amount=paid.deniers, total=deniers)
    if paid.influence:
        state.tell(rule, "influence-paid", seat=seat, amount=paid.influence, total=influence)
    return paid


def pay_or_suffer(state: State, seat: str, price: Goods, rule: Rule, shortfall: Rule) -> None:
    if pay(state, seat, price, rule) != price:
        state.tell(shortfall, "fell-short", seat=seat)
        lose_vp(state, seat, PENALTY, shortfall)
