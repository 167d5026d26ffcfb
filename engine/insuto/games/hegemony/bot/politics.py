"""What the bot thinks that policies, bills and votes are worth, in VP."""

from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.pieces import (
    IMMIGRATION,
    LABOR,
    LETTERS,
    MIDDLE,
    SCORED_POLICIES,
    SECTIONS,
    STATE,
    TRADE,
    WORKING,
)
from insuto.games.hegemony.rules.elections import PROPOSER_VP
from insuto.games.hegemony.rules.final_scoring import OWN_LETTERS
from insuto.games.hegemony.state import State

OWN_SECTION = 3.0
NEXT_TO_OWN_SECTION = 1.0
INTERESTS = {
    (WORKING, LABOR): (6, 3, 0),
    (WORKING, TRADE): (0, 1, 2),
    (WORKING, IMMIGRATION): (2, 1, 0),
    (MIDDLE, IMMIGRATION): (2, 1, 0),
}
"""By section, where a policy matters to a class's purse more than to its final score."""
AGENDA_SECTION = 1.0
INFLUENCE = 0.6
CUBE = 0.2
EVEN_ODDS = 0.45
ODDS_PER_INFLUENCE = 0.1
BEST_ODDS = 0.85


def standing(state: State, seat: str) -> float:
    influence = state.players[seat].influence
    odds = min(EVEN_ODDS + ODDS_PER_INFLUENCE * influence, BEST_ODDS)
    own_bills = (section for section, proposer in state.bills.items() if proposer == seat)
    return (
        sum(_liking(state, seat, policy, letter) for policy, letter in state.policies.items())
        + odds * sum(stake(state, seat, section) for section in own_bills)
        + INFLUENCE * influence
        + CUBE * state.bag.get(seat, 0)
    )


def stake(state: State, seat: str, section: str) -> float:
    """What a seat gains if a bill passes."""
    policy, letter = SECTIONS[section]
    now = _liking(state, seat, policy, state.policies[policy])
    reward = PROPOSER_VP if state.bills.get(section) == seat else 0
    return _liking(state, seat, policy, letter) - now + reward


def _liking(state: State, seat: str, policy: str, letter: str) -> float:
    if (seat, policy) in INTERESTS:
        return INTERESTS[seat, policy][LETTERS.index(letter)]
    if policy not in SCORED_POLICIES:
        return 0
    if seat == STATE:
        wanted = state.agenda and AGENDAS[state.agenda][SCORED_POLICIES.index(policy)]
        return AGENDA_SECTION * (letter == wanted)
    distance = abs(LETTERS.index(letter) - LETTERS.index(OWN_LETTERS[seat]))
    return (OWN_SECTION, NEXT_TO_OWN_SECTION, 0)[distance]
