"""Money, loans and VP."""

from insuto.core import Refusal, Rule, more_than
from insuto.games.hegemony.pieces import CAPITALIST, STATE, SUPPLY
from insuto.games.hegemony.rules.tasks import Effect
from insuto.games.hegemony.state import State

LOANS = Rule("loans")
INTEREST = Rule("interest")
REPAYING = Rule("repaying-loans")
UNPLAYED_STATE = Rule("unplayed-state")
REVENUE_AND_CAPITAL = Rule("revenue-and-capital")

LOAN = 50
INTEREST_PER_LOAN = 5
LATE_REPAYMENT = LOAN + INTEREST_PER_LOAN
"""What a loan costs to clear at the IMF check, or at the end of the game."""
UNPLAYED_REPAYMENT_TEST = more_than


def funds(state: State, seat: str) -> int:
    return state.players[seat].money + state.players[seat].capital


def price_objection(state: State, seat: str, price: int, rule: Rule) -> Refusal | None:
    """Nobody may borrow for what they choose to pay."""
    if price > (has := funds(state, seat)):
        return rule.refuse("too-little-money", seat=seat, price=price, has=has)
    return None


def withdraw(state: State, payer: str, amount: int, *, capital_first: bool = False) -> None:
    if payer not in state.players:
        state.bank -= amount
        return
    while funds(state, payer) < amount:
        _borrow(state, payer, amount)
    player = state.players[payer]
    from_money = max(amount - player.capital, 0) if capital_first else min(amount, player.money)
    from_capital = amount - from_money
    state.update(payer, money=player.money - from_money, capital=player.capital - from_capital)
    if from_capital:
        state.tell(REVENUE_AND_CAPITAL, "capital-used", capital=from_capital, revenue=from_money)


def deposit(state: State, payee: str, amount: int) -> None:
    if payee in state.players:
        state.update(payee, money=state.players[payee].money + amount)
    else:
        state.bank += amount


def pay(
    state: State, payer: str, payee: str, amount: int, rule: Rule, *, capital_first: bool = False
) -> None:
    """A payer who is short borrows, so a payment by choice must pass `price_objection` first."""
    if not amount:
        return
    withdraw(state, payer, amount, capital_first=capital_first)
    deposit(state, payee, amount)
    if payer in state.players:
        state.tell(rule, "paid", seat=payer, payee=payee, amount=amount, left=funds(state, payer))
    else:
        state.tell(rule, "earned", seat=payee, amount=amount, total=funds(state, payee))


def _borrow(state: State, seat: str, owed: int) -> None:
    player, has = state.players[seat], funds(state, seat)
    withdraw(state, SUPPLY, LOAN)
    if seat == CAPITALIST:
        state.update(seat, capital=player.capital + LOAN)
    else:
        deposit(state, seat, LOAN)
    state.update(seat, loans=player.loans + 1)
    state.tell(LOANS, "borrowed", seat=seat, owed=owed, has=has, amount=LOAN)


def repay(state: State, seat: str, price: int, rule: Rule) -> None:
    pay(state, seat, SUPPLY, price, rule, capital_first=True)
    state.update(seat, loans=state.players[seat].loans - 1)
    state.tell(rule, "loan-repaid", seat=seat, loans=state.players[seat].loans)


def score(state: State, seat: str, vp: int, rule: Rule) -> None:
    """Gain VP, or lose them. A State that nobody plays has no score."""
    if vp and seat in state.seats:
        state.update(seat, vp=(total := state.players[seat].vp + vp))
        state.tell(rule, "scored", seat=seat, vp=vp, total=total)


class RepayLoan(Effect):
    def obstacle(self, state: State) -> Refusal | None:
        if not state.players[self.seat].loans:
            return REPAYING.refuse("no-loan")
        return price_objection(state, self.seat, LOAN, REPAYING)

    def run(self, state: State) -> None:
        repay(state, self.seat, LOAN, REPAYING)


class PayInterest(Effect):
    def run(self, state: State) -> None:
        for seat, player in state.players.items():
            if player.loans:
                due = player.loans * INTEREST_PER_LOAN
                state.tell(INTEREST, "interest-due", seat=seat, loans=player.loans, amount=due)
                pay(state, seat, SUPPLY, due, INTEREST, capital_first=True)
        treasury = state.players[STATE]
        can_repay = treasury.loans and UNPLAYED_REPAYMENT_TEST(treasury.money, LOAN)
        if STATE not in state.seats and can_repay:
            repay(state, STATE, LOAN, UNPLAYED_STATE)
