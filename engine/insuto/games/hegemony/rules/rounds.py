"""The phases of a round, and their steps."""

from insuto.core import Rule
from insuto.games.hegemony.rules.buying import CoverNeeds
from insuto.games.hegemony.rules.companies import MARKET_SIZES, ClearMarket, FillMarket
from insuto.games.hegemony.rules.elections import ELECTIONS, HoldVotes, RefillBag
from insuto.games.hegemony.rules.events import PenaliseEvents, RevealEvents
from insuto.games.hegemony.rules.final_scoring import FinalScoring
from insuto.games.hegemony.rules.imf import CheckImf
from insuto.games.hegemony.rules.money import PayInterest
from insuto.games.hegemony.rules.newcomers import AddWorkers
from insuto.games.hegemony.rules.piles import FillHands
from insuto.games.hegemony.rules.production import Produce
from insuto.games.hegemony.rules.prosperity import DropProsperity
from insuto.games.hegemony.rules.scoring import (
    ScoreAgenda,
    ScoreBusinesses,
    ScoreLegitimacy,
    ScoreUnions,
    ScoreWealth,
)
from insuto.games.hegemony.rules.tasks import Effect, Task
from insuto.games.hegemony.rules.taxes import PayTaxes
from insuto.games.hegemony.rules.trade import RenewTrade
from insuto.games.hegemony.rules.turns import TURN_ORDER, ActionPhase
from insuto.games.hegemony.state import State

ROUND_SEQUENCE = Rule("round-sequence")
PREPARATION = Rule("preparation-phase")
PRODUCTION = Rule("production-phase")
SCORING = Rule("scoring-phase")

ROUNDS = 5


class RefreshMarkets(Effect):
    def run(self, state: State) -> None:
        for seat in MARKET_SIZES:
            if seat in state.seats:
                state.then(ClearMarket(seat=seat, optional=True), FillMarket(seat=seat))


PHASES: dict[str, dict[str, Task]] = {
    "preparation": {
        "interest": PayInterest(),
        "prosperity-drop": DropProsperity(),
        "new-events": RevealEvents(),
        "new-cards": FillHands(),
        "markets": RefreshMarkets(),
        "new-trade": RenewTrade(cause=PREPARATION),
        "new-workers": AddWorkers(),
    },
    "actions": {"turns": ActionPhase()},
    "production": {
        "produce": Produce(),
        "needs": CoverNeeds(),
        "imf": CheckImf(),
        "taxes": PayTaxes(),
    },
    "elections": {"refill": RefillBag(), "votes": HoldVotes()},
    "scoring": {
        "unions": ScoreUnions(),
        "businesses": ScoreBusinesses(),
        "wealth": ScoreWealth(),
        "penalties": PenaliseEvents(),
        "legitimacy": ScoreLegitimacy(),
        "agenda": ScoreAgenda(),
    },
}
PHASE_RULES = dict(
    zip(PHASES, (PREPARATION, TURN_ORDER, PRODUCTION, ELECTIONS, SCORING), strict=True)
)


class BeginPhase(Effect):
    phase: str

    def run(self, state: State) -> None:
        state.phase = self.phase
        state.tell(PHASE_RULES[self.phase], "phase-begins", phase=self.phase)


class RunPhase(Effect):
    phase: str

    def run(self, state: State) -> None:
        state.then(BeginPhase(self.phase), *PHASES[self.phase].values())


class BeginRound(Effect):
    prepared: bool = False
    """Set-up stands in for the first round's preparation."""

    def run(self, state: State) -> None:
        state.tell(ROUND_SEQUENCE, "round-begins", round=state.turn, rounds=ROUNDS)
        preparation, *others = map(RunPhase, PHASES)
        state.then(*(others if self.prepared else (preparation, *others)), EndRound())


class EndRound(Effect):
    def run(self, state: State) -> None:
        if state.turn == ROUNDS:
            state.tell(ROUND_SEQUENCE, "game-ends", rounds=ROUNDS)
            state.then(FinalScoring())
        else:
            state.turn += 1
            state.then(BeginRound())
