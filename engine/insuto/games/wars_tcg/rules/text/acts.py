"""What orders, interrupts and activated abilities share: a moment, costs, a target and effects."""

from dataclasses import dataclass, replace

from insuto.core import Refusal, Rule, Step
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.text.flow import PickMode, are_possible
from insuto.games.wars_tcg.rules.text.in_force import matches
from insuto.games.wars_tcg.rules.text.meaning import holds, includes, is_possible
from insuto.games.wars_tcg.rules.text.running import carry_out, steps
from insuto.games.wars_tcg.rules.text.scopes import Enter
from insuto.games.wars_tcg.rules.text.targets import TARGETS, is_shielded
from insuto.games.wars_tcg.state import Pending, Scope, State

_HOSTILE = ("drain", "attack", "ability", "interrupt")
"""What a card may answer even if its text does not speak of anything pending."""
_PAST = {
    "destiny_step": (),
    "attrition_step": ("after_destiny",),
    **dict.fromkeys(("power_step", "loss_step", "end_step"), ("after_destiny", "after_attrition")),
}


def moments(state: State, seat: str) -> tuple[str, ...]:
    """What is going on, as a player's cards name it."""
    is_own_turn = seat == state.to_play
    free = ("any", "early", "own_turn") if is_own_turn else ("any", "early")
    if state.pending:
        *_, latest = state.pending
        if latest.cancelled:
            return ()
        return ("pending", *(free if latest.seat != seat and latest.kind in _HOSTILE else ()))
    if state.battle:
        return (*free, "in_battle", "battle_here", state.battle.step, *_PAST[state.battle.step])
    return (*free, state.phase) if is_own_turn else ("early",)


def is_timely(act: v.Act, now: tuple[str, ...]) -> bool:
    return ("pending" if act.answers else act.when) in now


def with_context(state: State, act: v.Act, scope: Scope, target: str = "") -> Scope:
    """The scope, with the target and with what is being answered."""
    if act.answers and state.pending and (about := state.pending[-1].about):
        scope = replace(scope, it=about.card, there=about.place)
    return replace(scope, target=state.pieces[target]) if target else scope


def timing_objection(state: State, act: v.Act, scope: Scope, rule: Rule) -> Refusal | None:
    source = scope.this.id or scope.this.card
    if act.answers:
        about = state.pending[-1].about if "pending" in moments(state, scope.seat) else None
        if not (about and matches(act.answers, state, scope, about)):
            return rule.refuse("nothing-to-answer", source=source, kind=f"a_{act.answers.kind}")
    elif act.when not in moments(state, scope.seat):
        return rule.refuse("not-now", source=source, moment=f"when_{act.when}")
    if act.when == "battle_here" and state.battle and scope.here != state.battle.place:
        return rule.refuse("not-in-battle", piece=source)
    if act.only_if and not holds(act.only_if, state, scope):
        if act.only_if == v.IN_THE_BATTLE:
            return rule.refuse("not-in-battle", piece=source)
        return rule.refuse("condition-unmet", source=source)
    return None


def energy_cost(act: v.Act) -> int:
    costs = v.listed(act.cost)
    return sum(e.amount for e in costs if isinstance(e, v.Pay) and isinstance(e.amount, int))


def _other_costs(act: v.Act) -> tuple[v.Effect, ...]:
    costs = v.listed(act.cost)
    return tuple(e for e in costs if not (isinstance(e, v.Pay) and isinstance(e.amount, int)))


def unworkable(state: State, act: v.Act, scope: Scope) -> Refusal | None:
    """Its costs must be met in full, and what it does first must have cards to work on."""
    source = scope.this.id or scope.this.card
    for cost in _other_costs(act):
        if not are_possible(cost, state, scope):
            return CARD_TEXT.refuse("cost-unmet", source=source)
    first = v.listed(act.effects)[0]
    if isinstance(first, v.OnCards) and first != v.Damage(v.TARGET):
        if isinstance(first.card, v.One):
            first = replace(first, card=replace(first.card, up_to=True))
        if not is_possible(first, state, scope):
            return CARD_TEXT.refuse("nothing-to-do", source=source)
    return None


def pay_other_costs(state: State, act: v.Act) -> None:
    seat, scope = state.pending[-1].seat, state.pending[-1].scope
    modes = [PickMode(seat, act.effects)] if isinstance(act.effects, v.Either) else []
    if scope and (work := (*modes, *steps(_other_costs(act)))):
        state.then(Enter(scope), *work, KeepScope())


@dataclass(frozen=True)
class KeepScope(Step[State]):
    """What the costs noted or revealed is kept for the effects."""

    def run(self, state: State) -> None:
        state.amend_pending(scope=state.scope)
        state.scopes = state.scopes[:-1]


def resolve(state: State, act: v.Act, pending: Pending) -> None:
    """It does nothing if its target no longer suits, unless its own cost saw to that."""
    if not (scope := pending.scope):
        return
    if act.target and scope.target and v.TARGET not in v.parts_of(act.cost):
        target = state.pieces.get(scope.target.id)
        suits = target and includes(act.target, state, scope, target)
        if not (target and suits) or is_shielded(state, scope.seat, target):
            state.tell(TARGETS, "target-gone", action=pending.action)
            carry_out(state, scope, ())
            return
    carry_out(state, scope, act.effects)
