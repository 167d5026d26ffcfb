"""The scoring phase."""

from insuto.core import Rule, at_least, less_than
from insuto.games.hegemony.pieces import CAPITALIST, MIDDLE, STATE, WORKING
from insuto.games.hegemony.rules.labour import UNION_REWARDS, UNION_VP
from insuto.games.hegemony.rules.legitimacy import (
    LEGITIMACY_PER_TOKEN,
    LEGITIMACY_TOKENS,
    halve,
    shift,
    two_lowest,
)
from insuto.games.hegemony.rules.money import score
from insuto.games.hegemony.rules.prosperity import Prosper, prosperity
from insuto.games.hegemony.rules.tallies import agenda_matches
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.state import State

THRIVING = Rule("thriving-businesses")
WEALTH = Rule("wealth")
LEGITIMACY_SCORING = Rule("scoring-legitimacy")
LEGITIMACY_HALVING = Rule("halving-legitimacy")
AGENDA_SCORING = Rule("scoring-the-agenda")

THRIVING_TEST = less_than
WEALTH_STEPS = (10, 25, 50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 450, 500)
"""The capital for each step, which scores its own number."""
WEALTH_TEST = at_least
VP_PER_NEW_STEP = 3
VP_PER_MATCH = 1


class ScoreUnions(Effect):
    def run(self, state: State) -> None:
        score(state, WORKING, UNION_VP * len(state.players[WORKING].unions), UNION_REWARDS)


class ScoreBusinesses(Effect):
    def run(self, state: State) -> None:
        if MIDDLE in state.seats:
            full = sum(all(company.staff) for company in owned(state, MIDDLE))
            value = prosperity(state, MIDDLE)
            state.tell(THRIVING, "businesses-counted", companies=full, value=value)
            if THRIVING_TEST(value, full):
                state.then(Prosper(seat=MIDDLE))


def bank_revenue(state: State, amount: int, rule: Rule) -> None:
    player = state.players[CAPITALIST]
    state.update(CAPITALIST, money=player.money - amount, capital=player.capital + amount)
    state.tell(rule, "revenue-banked", amount=amount, capital=state.players[CAPITALIST].capital)


class ScoreWealth(Effect):
    def run(self, state: State) -> None:
        bank_revenue(state, state.players[CAPITALIST].money, WEALTH)
        player = state.players[CAPITALIST]
        step = sum(WEALTH_TEST(player.capital, least) for least in WEALTH_STEPS)
        score(state, CAPITALIST, step, WEALTH)
        if advance := max(step - player.wealth, 0):
            state.update(CAPITALIST, wealth=step)
            state.tell(WEALTH, "wealth-advanced", steps=advance, step=step)
            score(state, CAPITALIST, advance * VP_PER_NEW_STEP, WEALTH)


class ScoreLegitimacy(Effect):
    def run(self, state: State) -> None:
        if STATE in state.seats:
            lowest, second = two_lowest(state)
            state.tell(LEGITIMACY_SCORING, "lowest-tracks", lowest=lowest, second=second)
            score(state, STATE, lowest + second, LEGITIMACY_SCORING)
            halve(state, LEGITIMACY_HALVING)
            for seat, tokens in state.tokens.items():
                shift(state, seat, tokens * LEGITIMACY_PER_TOKEN, LEGITIMACY_TOKENS)


class ScoreAgenda(Effect):
    """The card stays in sight until the next replaces it, since the last one breaks ties."""

    def run(self, state: State) -> None:
        if state.agenda:
            state.tell(AGENDA_SCORING, "agenda-checked", matches=agenda_matches(state))
            score(state, STATE, VP_PER_MATCH * agenda_matches(state), AGENDA_SCORING)
