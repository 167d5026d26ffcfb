"""Choosing which kind of operation to spend Ops on."""

from collections.abc import Mapping

from insuto.core import Decision, Frozen, FrozenMap, Refusal, Rule, Step, Value, unconfirmed
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import rule_of
from insuto.games.twilight_struggle.rules.coup import Coup
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.rules.ops import Ops, ops_from
from insuto.games.twilight_struggle.rules.placement import PlaceInfluence
from insuto.games.twilight_struggle.rules.realignment import Realign
from insuto.games.twilight_struggle.rules.space import attempt_space, space_objection
from insuto.games.twilight_struggle.rules.spending import UNSPENT_OPS
from insuto.games.twilight_struggle.sides import Side
from insuto.games.twilight_struggle.state import State

ONE_OPERATION = Rule("one-operation")
GRANTED_OPS = Rule("granted-ops")
HEADLINE_REACH = unconfirmed("headline-reach")

OPERATIONS = ("place", "realign", "coup")


def operate(state: State, ops: Ops, operation: str) -> None:
    state.tell(ONE_OPERATION, "ops-spent", side=ops.side, ops=ops.points, operation=operation)
    if operation == "coup":
        Coup(ops).start(state)
    elif operation == "realign":
        state.then(Realign(ops))
    else:
        if not state.action_round:
            state.influence_at_round_start = state.influence
            state.tell(HEADLINE_REACH, "reach-counted-now", side=ops.side)
        state.then(PlaceInfluence(ops))


class ChooseOperation(Decision[State, str], Frozen):
    prompt = "operation"
    answers = (*OPERATIONS, "space", DONE)
    labels = FrozenMap({DONE: "leave_unspent"})
    ops: Ops
    allowed: tuple[str, ...] = OPERATIONS

    def actor(self, state: State) -> str:
        return self.ops.side

    def values(self, state: State) -> Mapping[str, Value]:
        return {"ops": self.ops.points, "card": self.ops.card}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if choice not in (*self.allowed, DONE):
            rule = GRANTED_OPS if choice == "space" else rule_of(self.ops.card)
            return rule.refuse("operation-not-allowed", operation=choice, allowed=self.allowed)
        if choice == "space":
            return space_objection(state, self.ops.side, self.ops.card, self.ops.points)
        return None

    def resolve(self, state: State, choice: str) -> None:
        if choice == DONE:
            state.tell(UNSPENT_OPS, "ops-unspent", side=self.ops.side)
        elif choice == "space":
            attempt_space(state, self.ops.side, self.ops.card)
        else:
            operate(state, self.ops, choice)


class UseOps(Step[State], Frozen):
    """A card's Ops, valued only when their turn comes: an event may have changed them by then."""

    side: Side
    card: str

    def run(self, state: State) -> None:
        ops = ops_from(state, self.side, self.card, CARDS[self.card].ops)
        state.then(ChooseOperation(ops))
