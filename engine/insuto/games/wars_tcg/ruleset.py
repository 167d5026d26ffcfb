"""The engine, as the machine sees it."""

from insuto.core import Ruleset
from insuto.games.wars_tcg.defects import defects
from insuto.games.wars_tcg.rules.setup import set_up

# Importing these registers what the words of card text do.
from insuto.games.wars_tcg.rules.text import amounts, flags, lasting, on_actions, putting  # noqa: F401
from insuto.games.wars_tcg.state import Decks, State

RULESET = Ruleset(
    "wars-tcg", __package__, State, Decks, set_up, defects, address_dictionary="address-1.txt"
)
