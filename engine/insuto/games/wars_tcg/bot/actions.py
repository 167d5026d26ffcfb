"""Rates an action. Whatever is not above nothing is left undone."""

from dataclasses import replace

from insuto.games.wars_tcg.bot.judgement import army, arriving, ground, lead, leaving, promise
from insuto.games.wars_tcg.cards import Activate, Boost, Card, Effect, Fire, Invert, Retrieve
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.battle import ATTACK_COST, Attack
from insuto.games.wars_tcg.rules.draining import Drain
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.rules.in_play import FORCES, place_of
from insuto.games.wars_tcg.rules.locations import icons
from insuto.games.wars_tcg.rules.moving import Move
from insuto.games.wars_tcg.rules.playing import Play
from insuto.games.wars_tcg.rules.strength import Figures, figures
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, RESERVE, State, opponent

_NEVER = -1.0
_FULL_HAND = 5
_SAFE_ENERGY = 10
"""Below this it draws no more, since each card drawn is energy gone."""


def at_best(state: State, action: Action) -> float:
    if (targets := action.targets(state)) is None:
        return rate(state, action)
    legal = (each for each in targets if not action.target_objection(state, each))
    return max((rate(state, replace(action, target=each)) for each in legal), default=_NEVER)


def rate(state: State, action: Action) -> float:
    seat, source = action.seat, action.source
    match action:
        case Drain():
            return icons(state, opponent(seat), source) + 0.5
        case Attack():
            return lead(state, seat, source)
        case Move():
            return _moving(state, action)
        case Play():
            return _playing(state, action, action.card)
        case Use() if ability := state.pieces[source].face.ability:
            return _using(state, action, ability.effect)
    hand = filter(None, state.piles[seat][HAND])
    held = sum(promise(state, seat, CARDS[card]) >= 1 for card in hand)
    return _FULL_HAND - held if energy(state, seat) > _SAFE_ENERGY else _NEVER


def _playing(state: State, action: Action, card: Card) -> float:
    seat, target = action.seat, action.target
    if card.is_a("location"):
        # In the row, a camp is ground to fight for. Beneath a location it feeds no opponent.
        return 10 + ground(card) + (target in state.row and len(state.row) > len(state.seats) + 2)
    if card.ability and card.is_a("order", "interrupt"):
        return _using(state, action, card.ability.effect)
    left = len(state.piles[seat][ACTIVE]) - card.cost
    if left < ATTACK_COST and any(_is_ripe(state, seat, place) for place in state.row):
        return _NEVER
    if not card.is_a(*FORCES):
        return 0.4 if card.is_practice else _NEVER
    if target not in state.row:
        return 0.2 * card.piloting
    return 0.1 + arriving(state, seat, target, Figures(card.power, card.tactics, card.defense))


def _is_ripe(state: State, seat: str, place: str) -> bool:
    return bool(army(state, opponent(seat), place)) and lead(state, seat, place) > 0


def _moving(state: State, action: Action) -> float:
    piece = state.pieces[action.source]
    if action.target not in state.row or (piece.on not in state.row and piece.face.piloting):
        return _NEVER
    lost = leaving(state, action.seat, place_of(state, piece).id, piece.id)
    return lost + arriving(state, action.seat, action.target, figures(state, piece)) - 0.5


def _using(state: State, action: Action, effect: Effect) -> float:
    piles, battle = state.piles[action.seat], state.battle
    match effect:
        case Fire(bonus=bonus):
            target = figures(state, state.pieces[action.target])
            return bool(piles[RESERVE]) * (4.5 + bonus - target.defense + 0.1 * target.power)
        case Boost():
            return 1 if battle and state.pieces[action.target].on == battle.place else _NEVER
        case Invert():
            return 1 if bool(battle) != state.pieces[action.source].inverted else _NEVER
        case Activate(energy=amount):
            return 5 if len(piles[RESERVE]) > amount else _NEVER
        case Retrieve(energy=amount):
            return 0.5 if len(piles[LOST]) >= amount else _NEVER
    return 1
