"""Rates the answers to what card text asks as it is carried out."""

from dataclasses import replace

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.bot.effects import card_worth, moving, worth
from insuto.games.wars_tcg.rules.text.choosing import (
    PickCard,
    PickDestination,
    PickNumber,
    TextDecision,
    choice_for,
)
from insuto.games.wars_tcg.rules.text.flow import YES, Accept, PickWay
from insuto.games.wars_tcg.rules.text.meaning import select
from insuto.games.wars_tcg.state import State

_LIKELIEST_DESTINY = 4


def answer_worth(state: State, decision: TextDecision, choice: str) -> float:
    scope = state.scope
    match decision:
        case Accept(effect=effect):
            side = 1 if effect.by == v.YOU else -1
            if choice != YES:
                return side * worth(effect.otherwise, state, scope) - 0.01
            offer = worth(effect.offer, state, decision.scope(state))
            return offer + side * worth(effect.then, state, scope)
        case PickWay():
            return worth(decision.ways(state)[choice], state, scope)
        case PickCard(picking=picking):
            cards = (each for each in picking.pool(state) if choice_for(each) == choice)
            return next((card_worth(picking.effect, state, scope, each) for each in cards), 0)
        case PickDestination(effect=effect):
            cards = (each for each in select(effect.card, state, scope))
            to = state.pieces[choice]
            return sum(moving(state, e, to) * (1 if e.owner == scope.seat else -1) for e in cards)
        case PickNumber(effect=v.Note() | v.Pay()):
            return -abs(int(choice) - _LIKELIEST_DESTINY)
        case PickNumber(effect=effect):
            return worth(replace(effect, amount=int(choice)), state, scope) + 0.01 * int(choice)
    return 0
