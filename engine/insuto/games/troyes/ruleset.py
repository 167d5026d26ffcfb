"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.troyes.defects import defects
from insuto.games.troyes.rules.setup import set_up
from insuto.games.troyes.state import Options, State

RULESET = Ruleset("troyes", __package__, State, Options, set_up, defects)
