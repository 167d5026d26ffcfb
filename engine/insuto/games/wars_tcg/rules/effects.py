"""What the practice cards' text does, and when it may be used."""

from dataclasses import replace
from typing import assert_never

from insuto.core import Refusal, Rule
from insuto.games.wars_tcg.cards import (
    Activate,
    Boost,
    Cancel,
    Demolish,
    Effect,
    Fire,
    Invert,
    Repair,
    Retrieve,
)
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.destiny import reveal_destiny
from insuto.games.wars_tcg.rules.energy import activate, retrieve
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, change, leave_play
from insuto.games.wars_tcg.rules.strength import combatants
from insuto.games.wars_tcg.rules.weapons import Shot, aim_objection
from insuto.games.wars_tcg.state import Piece, State

INVERTER = Rule("inverter")


def moments(state: State, seat: str) -> tuple[str, ...]:
    """What is going on, as a player's cards name it."""
    if state.pending:
        *_, latest = state.pending
        return () if latest.cancelled or latest.seat == seat else (latest.kind,)
    if state.battle:
        return ("in_battle", state.battle.step)
    return (state.phase,)


def effect_targets(state: State, effect: Effect) -> tuple[str, ...] | None:
    return tuple(state.pieces) if isinstance(effect, Fire | Boost | Repair | Demolish) else None


def effect_objection(state: State, action: Action, effect: Effect, target: Piece) -> Refusal | None:
    match effect:
        case Fire():
            return aim_objection(state, state.pieces[action.source], effect, target)
        case Demolish():
            suits = target.face.is_a("asset") and target.owner != action.seat
        case Repair():
            suits = target.damaged and target.owner == action.seat
        case _:
            suits = target in combatants(state, action.seat)
    return None if suits else CARD_TEXT.refuse("unsuitable", source=action.source, target=target.id)


def carry_out(state: State, action: Action, effect: Effect) -> None:
    seat, target = action.seat, action.target
    match effect:
        case Fire(bonus=bonus):
            reveal_destiny(state, Shot(seat, target, bonus))
        case Boost(power=power):
            change(state, target, boost=state.pieces[target].boost + power)
            state.tell(CARD_TEXT, "boosted", piece=target, power=power)
        case Repair():
            change(state, target, damaged=False)
            state.tell(CARD_TEXT, "repaired", piece=target)
        case Cancel():
            *earlier, answered = state.pending
            state.pending = (*earlier, replace(answered, cancelled=True))
        case Retrieve(energy=amount):
            retrieve(state, seat, amount)
        case Activate(energy=amount):
            activate(state, seat, amount, CARD_TEXT)
        case Demolish():
            state.tell(CARD_TEXT, "destroyed", piece=target)
            leave_play(state, state.pieces[target])
        case Invert():
            _invert(state, state.pieces[action.source])
        case _:
            assert_never(effect)


def _invert(state: State, piece: Piece) -> None:
    change(state, piece.id, inverted=not piece.inverted)
    face = state.pieces[piece.id].face
    state.tell(
        INVERTER,
        "reverted" if piece.inverted else "inverted",
        piece=piece.id,
        power=face.power,
        tactics=face.tactics,
        defense=face.defense,
    )
