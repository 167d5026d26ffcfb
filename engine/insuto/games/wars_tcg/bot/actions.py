"""Rates an action. Whatever is not above nothing is left undone."""

from dataclasses import replace

from insuto.games.wars_tcg.bot.effects import ENERGY, act_worth, is_hindrance, losing
from insuto.games.wars_tcg.bot.hazards import hazard
from insuto.games.wars_tcg.bot.judgement import army, arriving, ground, lead, leaving, promise
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.attacking import ATTACK_COST, Attack
from insuto.games.wars_tcg.rules.draining import Drain
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.in_play import FORCES, new_piece, place_of
from insuto.games.wars_tcg.rules.locations import icons
from insuto.games.wars_tcg.rules.moving import Move
from insuto.games.wars_tcg.rules.playing import Play
from insuto.games.wars_tcg.rules.strength import Figures, figures
from insuto.games.wars_tcg.rules.text.in_force import change_to, text_of
from insuto.games.wars_tcg.state import ACTIVE, HAND, State, opponent

_NEVER = -1.0
_FULL_HAND = 5
_MOST_USES = 3
"""Of one ability in a turn."""
_SAFE_ENERGY = 10
"""Below this it draws no more, since each card drawn is energy gone."""


def at_best(state: State, action: Action) -> float:
    if action.any_objection(state):
        return _NEVER
    if (targets := action.targets(state)) is None:
        return rate(state, action)
    legal = (each for each in targets if not action.aim_objection(state, each))
    return max((rate(state, replace(action, target=each)) for each in legal), default=_NEVER)


def rate(state: State, action: Action) -> float:
    return _gain(state, action) - losing(state, action.seat, action.cost(state).lose) / 2


def _gain(state: State, action: Action) -> float:
    seat, source = action.seat, action.source
    match action:
        case Drain():
            amount = icons(state, opponent(seat), source) + change_to(state, "drain", seat, source)
            return amount + 0.5 - 0.3 * action.cost(state).pay
        case Attack():
            return lead(state, seat, source)
        case Move():
            return _moving(state, action)
        case Play():
            return _playing(state, action, action.card)
        case Use():
            scope = action.scope(state)
            is_overdone = state.uses.get(action.tally(scope), 0) >= _MOST_USES
            return _NEVER if is_overdone else act_worth(action.act(state), state, scope)
    hand = filter(None, state.piles[seat][HAND])
    held = sum(promise(state, seat, CARDS[card]) >= 1 for card in hand)
    return _FULL_HAND - held if energy(state, seat) > _SAFE_ENERGY else _NEVER


def _playing(state: State, action: Play, card: Card) -> float:
    seat, target = action.seat, action.target
    if card.is_a("location"):
        # In the row, a camp is ground to fight for. Beneath a location it feeds no opponent.
        return 10 + ground(card) + (target in state.row and len(state.row) > len(state.seats) + 2)
    if card.is_a("order", "interrupt"):
        act = action.act(state)
        worth = act_worth(act, state, action.scope(state, act)) if act else _NEVER
        return worth - ENERGY * card.cost
    left = len(state.piles[seat][ACTIVE]) - card.cost
    if left < ATTACK_COST and any(_is_ripe(state, seat, place) for place in state.row):
        return _NEVER
    if not card.is_a(*FORCES):
        return _attaching(state, action, card)
    if target not in state.row:
        return 0.2 * card.piloting
    gain = arriving(state, seat, target, Figures(card.power, card.tactics, card.defense))
    return 0.1 + gain - hazard(state, new_piece(state, seat, card.id, target), "enter")


def _attaching(state: State, action: Play, card: Card) -> float:
    if not (text := text_of(state, card)):
        return _NEVER
    if not (host := state.pieces.get(action.target)):
        return 0.4
    if host.face.is_a("location"):
        return 0.3 + 0.1 * len(army(state, action.seat, host.id))
    is_hostile = any(is_hindrance(each) for each in text)
    return 0.4 if is_hostile == (host.owner != action.seat) else _NEVER


def _is_ripe(state: State, seat: str, place: str) -> bool:
    return bool(army(state, opponent(seat), place)) and lead(state, seat, place) > 0


def _moving(state: State, action: Action) -> float:
    piece = state.pieces[action.source]
    if action.target not in state.row or (piece.on not in state.row and piece.face.piloting):
        return _NEVER
    lost = leaving(state, action.seat, place_of(state, piece).id, piece.id)
    gain = lost + arriving(state, action.seat, action.target, figures(state, piece)) - 0.5
    return gain - hazard(state, replace(piece, on=action.target), "arrive") if gain > 0 else gain
