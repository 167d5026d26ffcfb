"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.wars_tcg.defects import defects
from insuto.games.wars_tcg.rules.setup import set_up
from insuto.games.wars_tcg.state import Options, State

RULESET = Ruleset("wars-tcg", __package__, State, Options, set_up, defects)
