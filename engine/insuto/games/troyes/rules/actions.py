"""The action phase: taking turns to spend a dice group, or passing."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Frozen, Refusal, Rule, Step, Value, compound, unconfirmed
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.rules.activities import Activate
from insuto.games.troyes.rules.agriculture import Farm
from insuto.games.troyes.rules.black_dice import PUT_BACK, cube_ids
from insuto.games.troyes.rules.buildings import BUILDINGS, PlaceCitizen
from insuto.games.troyes.rules.cathedral import Build
from insuto.games.troyes.rules.dice import by_id
from insuto.games.troyes.rules.fighting import Fight
from insuto.games.troyes.rules.goods import price_objection, update
from insuto.games.troyes.rules.groups import BUYING_DICE, DICE_GROUPS, Action, Group
from insuto.games.troyes.rules.influence import FAVOURS, call_in, favour_objection
from insuto.games.troyes.rules.seating import PlayerDecision, left_of
from insuto.games.troyes.state import State

TAKING_TURNS = Rule("taking-turns")
PASSING = unconfirmed("passing")

PASSING_COINS = 2
WAITING_COINS = 1
PASS = "pass"


def actions(state: State) -> dict[str, Action]:
    """All that a dice group could be spent on, by id."""
    return {
        **{card: Activate(state.cards.activity(card)) for card in state.workshops},
        "cathedral": Build(),
        **{threat.card: Fight(state.cards.event(threat.card)) for threat in state.row},
        **{building.id: PlaceCitizen(building) for building in BUILDINGS.values()},
        "agriculture": Farm(),
    }


def set_coins_aside(state: State, seat: str, coins: int) -> None:
    total = state.players[seat].waiting_coins + coins
    update(state, seat, passed=True, waiting_coins=total)
    state.tell(PASSING, "coins-set-aside", seat=seat, amount=coins, total=total)


class NextTurn(Step[State], Frozen):
    seat: str

    def run(self, state: State) -> None:
        if not state.dice:
            state.tell(TAKING_TURNS, "dice-ran-out")
            return
        if all(player.passed for player in state.players.values()):
            state.tell(TAKING_TURNS, "all-passed")
            return
        if state.players[self.seat].passed:
            set_coins_aside(state, self.seat, WAITING_COINS)
        else:
            state.then(TakeTurn(self.seat, Group(self.seat)))
        state.then(NextTurn(left_of(state, self.seat)))


class TakeTurn(PlayerDecision[str]):
    """The player picks dice and perhaps a cube, then what to spend them on. Only then is
    anything paid, so the dice can be put back."""

    prompt = "turn"
    group: Group

    def values(self, state: State) -> Mapping[str, Value]:
        group = self.group
        if not group.dice:
            return {"stage": "stage_begin"}
        return {"stage": compound("stage_spend", group.effort(state).total, group.price(state))}

    def choices(self, state: State) -> tuple[str, ...]:
        pieces = (*by_id(state), *cube_ids(state), *self.group.smaller())
        return (*pieces, *actions(state), *FAVOURS, PUT_BACK, PASS)

    def objection(self, state: State, choice: str) -> Refusal | None:
        group = self.group
        if choice == PASS:
            return None
        if choice in FAVOURS:
            return favour_objection(state, self.seat, choice)
        if die := by_id(state).get(choice):
            return group.die_objection(state, die)
        if card := cube_ids(state).get(choice):
            return group.cube_objection(state, card)
        if choice in group.smaller() or (choice == PUT_BACK and group != Group(self.seat)):
            return None
        if not group.dice:
            return DICE_GROUPS.refuse("no-dice-picked" if choice == PUT_BACK else "dice-first")
        too_dear = price_objection(state, self.seat, Goods(group.price(state)), BUYING_DICE)
        return too_dear or actions(state)[choice].objection(state, group, group.effort(state))

    def resolve(self, state: State, choice: str) -> None:
        seat, group = self.seat, self.group
        if choice == PASS:
            state.tell(TAKING_TURNS, "passed", seat=seat)
            set_coins_aside(state, seat, PASSING_COINS)
        elif die := by_id(state).get(choice):
            state.then(TakeTurn(seat, replace(group, dice=(*group.dice, die))))
        elif card := cube_ids(state).get(choice):
            state.then(TakeTurn(seat, replace(group, cube=card)))
        elif smaller := group.smaller().get(choice):
            state.then(TakeTurn(seat, smaller))
        elif action := actions(state).get(choice):
            effort = group.effort(state)
            group.spend(state)
            action.take(state, seat, effort)
        else:
            if choice in FAVOURS:
                call_in(state, seat, choice)
            state.then(TakeTurn(seat, Group(seat)))
