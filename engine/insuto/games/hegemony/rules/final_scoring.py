"""The end of the game."""

from insuto.core import Rule
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FOOD,
    HEALTH,
    LUXURY,
    MEDIA,
    MIDDLE,
    MONEY,
    SCORED_POLICIES,
    STATE,
    SUPPLY,
    WORKING,
    lot,
)
from insuto.games.hegemony.rules.money import LATE_REPAYMENT, pay, score
from insuto.games.hegemony.rules.tallies import agenda_matches, matches
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.state import State

FINAL_LOANS = Rule("loans-at-the-end")
WINNING = Rule("winning")
FINAL_RULES = {
    WORKING: (WORKING_FINAL := Rule("working-final-scoring")),
    MIDDLE: (MIDDLE_FINAL := Rule("middle-final-scoring")),
    CAPITALIST: (CAPITALIST_FINAL := Rule("capitalist-final-scoring")),
    STATE: (STATE_FINAL := Rule("state-final-scoring")),
}

DEBT_PER_VP = 5
CAPITALIST_LOAN_VP = 5
OWN_LETTERS = {WORKING: "A", MIDDLE: "B", CAPITALIST: "C"}
POLICY_VP = {
    WORKING: (0, 1, 4, 8, 12, 18),
    MIDDLE: (0, 1, 3, 6, 10, 15),
    CAPITALIST: (0, 1, 4, 8, 12, 18),
}
"""By how many of the scored policies are in the class's own section."""
STOCK_PER_VP = {FOOD: 2, LUXURY: 3, HEALTH: 3, EDUCATION: 3, MEDIA: 3}
MONEY_PER_VP = {WORKING: 10, MIDDLE: 15, STATE: 30}
MOST_MONEY_VP = {WORKING: 15}


def own_policies(state: State, seat: str) -> int:
    if seat == STATE:
        return agenda_matches(state)
    return matches(state, OWN_LETTERS[seat] * len(SCORED_POLICIES))


class FinalScoring(Effect):
    def run(self, state: State) -> None:
        for seat in state.seats:
            _settle_loans(state, seat)
            _score_belongings(state, seat)
        most_vp, next_most, *_ = sorted(
            (state.players[seat].vp for seat in state.seats), reverse=True
        )
        if most_vp == next_most:
            state.tell(WINNING, "tied", vp=most_vp)
        best = max(_standing(state, seat) for seat in state.seats)
        state.finish(WINNING, *(seat for seat in state.seats if _standing(state, seat) == best))


def _settle_loans(state: State, seat: str) -> None:
    player = state.players[seat]
    if not player.loans:
        return
    if seat == CAPITALIST:
        score(state, seat, -CAPITALIST_LOAN_VP * player.loans, FINAL_LOANS)
        return
    owed = LATE_REPAYMENT * player.loans
    paid = min(owed, player.money - player.money % DEBT_PER_VP)
    state.tell(FINAL_LOANS, "loans-due", seat=seat, loans=player.loans, owed=owed, paid=paid)
    pay(state, seat, SUPPLY, paid, FINAL_LOANS)
    score(state, seat, (paid - owed) // DEBT_PER_VP, FINAL_LOANS)


def _score_belongings(state: State, seat: str) -> None:
    player, rule = state.players[seat], FINAL_RULES[seat]
    if seat in POLICY_VP:
        count = own_policies(state, seat)
        state.tell(rule, "policies-counted", seat=seat, count=count, letter=OWN_LETTERS[seat])
        score(state, seat, POLICY_VP[seat][count], rule)
    for resource, per_vp in STOCK_PER_VP.items():
        if amount := player.stock.get(resource, 0) + player.zone.get(resource, 0):
            state.tell(rule, "leftovers", seat=seat, items=lot(amount, resource), per=per_vp)
            score(state, seat, amount // per_vp, rule)
    if per_vp := MONEY_PER_VP.get(seat, 0):
        state.tell(rule, "leftovers", seat=seat, items=lot(player.money, MONEY), per=per_vp)
        vp = player.money // per_vp
        if vp > (most := MOST_MONEY_VP.get(seat, vp)):
            state.tell(rule, "money-capped", seat=seat, vp=vp, most=most)
        score(state, seat, min(vp, most), rule)


def _standing(state: State, seat: str) -> tuple[int, ...]:
    """VP, then each tie-break in turn."""
    return state.players[seat].vp, own_policies(state, seat), seat == STATE, state.bag.get(seat, 0)
