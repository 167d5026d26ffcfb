"""What the bot thinks a position is worth, in VP."""

from insuto.games.hegemony.bot.politics import standing
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FOOD,
    HEALTH,
    LUXURY,
    MEDIA,
    MIDDLE,
    MONEY,
    STATE,
    WORKING,
)
from insuto.games.hegemony.rules.labour import UNION_VP
from insuto.games.hegemony.rules.money import LOAN
from insuto.games.hegemony.rules.production import wage_bill
from insuto.games.hegemony.rules.prosperity import HEALTH_VP, prosperity
from insuto.games.hegemony.rules.rounds import ROUNDS
from insuto.games.hegemony.rules.workers import is_operational, population, staff_of, workforce
from insuto.games.hegemony.state import Company, State

VP_PER_VARDIS = {WORKING: 0.11, MIDDLE: 0.1, CAPITALIST: 0.12, STATE: 0.04}
LOAN_COST = 1.4
"""A loan counts as this many times its amount."""
STOCK_PRICES = {FOOD: 7, LUXURY: 4, HEALTH: 4, EDUCATION: 4, MEDIA: 5}
OUTPUT_PRICES = {FOOD: 11, LUXURY: 6, HEALTH: 6, EDUCATION: 6, MEDIA: 7}
IDLE_COMPANY = 0.4
"""The share of its profit that a company is worth while it waits for workers."""
MEAL = 11
UPKEEP_PER_WORKER = 3
DEBT = 0.1
"""Besides the money itself, for each vardis that a class will have to borrow this round."""
PROSPERITY_EACH_ROUND = {WORKING: 0.9, MIDDLE: 0.4}
GOODS_UNUSED = 0.8
PART_OF_A_SET = 0.2
LEGITIMACY_WEIGHTS = (1.7, 1.5, 0.6)
"""From the lowest track to the highest."""
EVENT_UNANSWERED = 2.0
TOKEN_EACH_ROUND = 0.9


def worth(state: State, seat: str) -> float:
    player = state.players[seat]
    vardis = (
        player.money
        + player.capital
        + player.benefits.get(MONEY, 0)
        - LOAN_COST * LOAN * player.loans
        + sum(STOCK_PRICES[each] * n for each, n in (*player.stock.items(), *player.zone.items()))
        + _rounds_left(state) * sum(_income(each, seat) for each in state.companies.values())
    )
    total = player.vp + VP_PER_VARDIS[seat] * vardis + standing(state, seat)
    if seat == STATE:
        return total + _legitimacy(state)
    return total if seat == CAPITALIST else total + _household(state, seat)


def _rounds_left(state: State) -> int:
    return ROUNDS - state.turn + 1


def _income(company: Company, seat: str) -> float:
    """A company half staffed earns its share, so that placing a first worker is progress."""
    card = company.card
    if company.owner != seat:
        workers = len(staff_of(company, seat))
        places = sum(slot.seat in (None, seat) for slot in card.slots)
        return workers and card.wages[company.wage] * workers / places
    output = card.output + card.bonus * company.machinery
    takings = OUTPUT_PRICES[card.industry] * output
    if is_operational(company):
        return takings - wage_bill(company)
    wages = card.wages.get(company.wage, 0) if seat != MIDDLE else 0
    return max(IDLE_COMPANY, len(company.workers) / len(card.slots)) * (takings - wages)


def _household(state: State, seat: str) -> float:
    """Prosperity and the goods that will raise it, less the cost of mouths to feed."""
    player, mouths, rounds = state.players[seat], population(state, seat), _rounds_left(state)
    step = PROSPERITY_EACH_ROUND[seat] * rounds
    total = step * player.prosperity + UNION_VP * rounds * len(player.unions)
    for resource in (HEALTH, EDUCATION, LUXURY):
        sets, rest = divmod(player.goods.get(resource, 0), mouths)
        use = prosperity(state, seat) + 1 + step + HEALTH_VP * (resource == HEALTH)
        total += GOODS_UNUSED * use * (min(sets, 1) + PART_OF_A_SET * rest / mouths)
    food = min(player.goods.get(FOOD, 0), mouths)
    upkeep = UPKEEP_PER_WORKER * rounds * workforce(state, seat)
    jobs = (each for each in state.companies.values() if each.owner != seat)
    cash = player.money + sum(_income(each, seat) for each in jobs)
    cash += MEAL * (food + player.stock.get(FOOD, 0) - mouths)
    return total + VP_PER_VARDIS[seat] * (MEAL * food - upkeep) + DEBT * min(cash, 0)


def _legitimacy(state: State) -> float:
    tracks = zip(LEGITIMACY_WEIGHTS, sorted(state.legitimacy.values()), strict=True)
    return (
        sum(weight * track for weight, track in tracks)
        + TOKEN_EACH_ROUND * (_rounds_left(state) - 1) * sum(state.tokens.values())
        - EVENT_UNANSWERED * len(state.events)
    )
