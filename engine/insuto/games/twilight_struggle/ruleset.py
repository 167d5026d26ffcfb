"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.twilight_struggle.defects import defects
from insuto.games.twilight_struggle.rules import cards as _cards  # noqa: F401  (fills EVENTS)
from insuto.games.twilight_struggle.rules.setup import set_up
from insuto.games.twilight_struggle.state import Options, State

RULESET = Ruleset(
    "twilight-struggle",
    __package__,
    State,
    Options,
    set_up,
    defects,
    address_dictionary="address-1.txt",
)
