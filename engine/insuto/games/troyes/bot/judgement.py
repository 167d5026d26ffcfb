"""What the bot thinks a position is worth, in VP."""

from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.dice import district
from insuto.games.troyes.rules.scoring import CHARACTERS, VP_PER_MISSING_LEVEL, missing_levels
from insuto.games.troyes.rules.seating import table_size
from insuto.games.troyes.rules.tallies import tally
from insuto.games.troyes.state import State

DENIER = 0.2
INFLUENCE = 0.3
PIP = 0.06
"""What is given up by spending a die of one's own, for each of its pips."""
DIE_EACH_ROUND = 1.1
TRADE_EACH_ROUND = 0.3
SPARE_CITIZEN = 0.6
STORED_CUBE = 0.35
EVENT_CUBE = 0.7
EVENT_WON = 1.0
LAST_ROUND_DISCOUNT = 0.3


def worth(state: State, seat: str) -> float:
    player = state.players[seat]
    rounds_left = table_size(state).rounds - state.turn
    means = (
        DENIER * (player.deniers + player.waiting_coins)
        + INFLUENCE * player.influence
        + SPARE_CITIZEN * player.supply
        + STORED_CUBE * sum(each.cubes.count(seat) for each in state.workshops.values())
        + EVENT_WON * len(player.events_won)
    )
    workforce = sum(
        (DIE_EACH_ROUND - DENIER * each.wage) * tally(state, seat, each.id)
        for each in BUILDINGS.values()
    )
    trades = TRADE_EACH_ROUND * sum(seat in each.tradesmen for each in state.workshops.values())
    return (
        _likely_score(state, seat)
        + means * (1 if rounds_left else LAST_ROUND_DISCOUNT)
        + (workforce + trades) * rounds_left
        + PIP * sum(die.value for die in district(state, seat))
    )


def _likely_score(state: State, seat: str) -> float:
    player = state.players[seat]
    spaces = sum(
        state.cards.activity(card).vp_spaces[workshop.spaces.index(seat)]
        for card, workshop in state.workshops.items()
        if seat in workshop.spaces
    )
    characters = [CHARACTERS[name] for name in player.characters if name]
    return (
        (player.vp or 0)
        + spaces
        + sum(each.vp(each.count(state, seat)) for each in characters) / 2
        + EVENT_CUBE * sum(threat.cubes.count(seat) for threat in state.row)
        - VP_PER_MISSING_LEVEL * missing_levels(state, seat)
    )
