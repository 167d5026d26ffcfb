"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.hegemony.defects import defects
from insuto.games.hegemony.rules.setup import set_up
from insuto.games.hegemony.state import Options, State

RULESET = Ruleset(
    "hegemony", __package__, State, Options, set_up, defects, address_dictionary="address-1.txt"
)
