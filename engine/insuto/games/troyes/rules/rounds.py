"""The phases of a round."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Frame, Frozen, FrozenMap, Rule, Step, Value
from insuto.games.troyes.pieces import COLOURS, NEUTRAL, Colour, Die, Goods
from insuto.games.troyes.rules.actions import NextTurn
from insuto.games.troyes.rules.activities import TurnUpActivity
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.dice import Roll, faces, swap_dice
from insuto.games.troyes.rules.events import EventsStrike, TurnUpEvent
from insuto.games.troyes.rules.goods import gain, pay_or_suffer, update
from insuto.games.troyes.rules.scoring import final_scoring
from insuto.games.troyes.rules.seating import clockwise, left_of, table_size
from insuto.games.troyes.rules.tallies import tally
from insuto.games.troyes.state import State

ROUND_SEQUENCE = Rule("round-sequence")
INCOME = Rule("income")
WAGES = Rule("wages")
UNPAID_WAGES = Rule("unpaid-wages")
WORKFORCE = Rule("workforce")
END_OF_ROUND = Rule("end-of-round")
END_OF_GAME = Rule("end-of-game")

INCOME_PER_ROUND = Goods(deniers=10)


class StartRound(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.tell(ROUND_SEQUENCE, "round-begins", round=state.turn, seat=state.start_player)
        state.then(*map(TurnUpActivity, COLOURS))


class PayDay(Step[State], Frozen):
    def run(self, state: State) -> None:
        for seat in clockwise(state, state.start_player):
            gain(state, seat, INCOME_PER_ROUND, INCOME)
            wages = sum(each.wage * tally(state, seat, each.id) for each in BUILDINGS.values())
            state.tell(WAGES, "wages-due", seat=seat, amount=wages)
            pay_or_suffer(state, seat, Goods(deniers=wages), WAGES, UNPAID_WAGES)


class AssembleWorkforce(Step[State], Frozen):
    def run(self, state: State) -> None:
        for owner in (*clockwise(state, state.start_player), NEUTRAL):
            colours = tuple(
                building.colour
                for building in BUILDINGS.values()
                for citizen in state.buildings[building.id]
                if citizen == owner
            )
            state.then(RollWorkers(owner, colours))


class RollWorkers(Roll):
    prompt = "roll-worker"
    owner: str
    colours: tuple[Colour, ...]
    rolled: tuple[Die, ...] = ()

    def is_needed(self, state: State) -> bool:
        return bool(self.colours)

    def values(self, state: State) -> Mapping[str, Value]:
        return {"owner": self.owner, "colour": next(iter(self.colours))}

    def resolve(self, state: State, choice: int) -> None:
        colour, *rest = self.colours
        rolled = (*self.rolled, Die(self.owner, colour, choice))
        if rest:
            state.then(replace(self, colours=tuple(rest), rolled=rolled))
        else:
            swap_dice(state, (), rolled)
            state.tell(WORKFORCE, "workforce-rolled", owner=self.owner, dice=faces(rolled))


class ActionPhase(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.then(NextTurn(state.start_player))


class EndRound(Step[State], Frozen):
    def run(self, state: State) -> None:
        state.tell(END_OF_ROUND, "round-ends", round=state.turn)
        for seat, player in state.players.items():
            gain(state, seat, Goods(deniers=player.waiting_coins), END_OF_ROUND)
            if risen := sum(lying.count(seat) for lying in state.lying.values()):
                state.tell(END_OF_ROUND, "citizens-return", seat=seat, citizens=risen)
            update(state, seat, supply=player.supply + risen, passed=False, waiting_coins=0)
        state.lying, state.dice = FrozenMap(dict.fromkeys(BUILDINGS, ())), ()

        if state.turn == table_size(state).rounds:
            state.tell(END_OF_GAME, "game-ends", rounds=state.turn)
            final_scoring(state)
        state.turn += 1
        state.start_player = left_of(state, state.start_player)
        state.then(*PHASES.values())


PHASES: dict[str, Frame[State]] = {
    "activities": StartRound(),
    "income": PayDay(),
    "workforce": AssembleWorkforce(),
    "new-events": TurnUpEvent("red"),
    "events": EventsStrike(),
    "actions": ActionPhase(),
    "round-end": EndRound(),
}
