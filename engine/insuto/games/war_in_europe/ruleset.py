"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.war_in_europe.defects import defects
from insuto.games.war_in_europe.rules.setup import set_up
from insuto.games.war_in_europe.state import Options, State

RULESET = Ruleset("war-in-europe", __package__, State, Options, set_up, defects)
