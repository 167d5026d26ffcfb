"""The things of a player's that cards count."""

from insuto.games.troyes.cards import Tally
from insuto.games.troyes.rules.dice import district
from insuto.games.troyes.state import State


def tally(state: State, seat: str, what: Tally) -> int:
    match what:
        case "palace" | "bishopric" | "city_hall":
            return state.buildings[what].count(seat)
        case "cathedral_cubes":
            return sum(column.count(seat) for column in state.cathedral)
        case "events_fought":
            return sum(seat in threat.cubes for threat in state.row)
        case _:
            return sum(what == f"{die.colour}_dice" for die in district(state, seat))
