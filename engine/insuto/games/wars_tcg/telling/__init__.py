"""Says what a card does, in any language, from the same data that the rules act on.

Each module registers with `teller.told` how its parts of the vocabulary are said.
"""

from insuto.games.wars_tcg.telling import abilities, acts, conditions, flow  # noqa: F401
from insuto.games.wars_tcg.telling.lines import readings, tell
from insuto.games.wars_tcg.telling.tags import tags

__all__ = ["readings", "tags", "tell"]
