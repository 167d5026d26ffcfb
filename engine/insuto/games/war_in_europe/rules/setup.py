"""How the tracker and the practice scenario start."""

from insuto.core import FrozenMap
from insuto.games.war_in_europe.powers import ALLIES, AXIS, COUNTRIES
from insuto.games.war_in_europe.practice import DEPLOYMENT, TERRITORY
from insuto.games.war_in_europe.rules.relations import pair
from insuto.games.war_in_europe.rules.situation import Arrange
from insuto.games.war_in_europe.rules.turn import StartTurn
from insuto.games.war_in_europe.state import Country, Options, State, Unit


def set_up(options: Options) -> State:
    """The Axis is at war with the Allies, France among them, and everyone else is at peace."""
    is_tracker = options.mode == "tracker"
    names = (name for name in COUNTRIES if is_tracker or name in TERRITORY)
    units = {} if is_tracker else {name: Unit(place) for name, place in DEPLOYMENT.items()}
    return State(
        mode=options.mode,
        countries=FrozenMap((name, Country()) for name in names).put("france", Country(ALLIES)),
        wars=frozenset({pair(AXIS, ALLIES)}),
        units=FrozenMap(units),
        stack=(StartTurn(), Arrange()) if is_tracker else (StartTurn(),),
    )
