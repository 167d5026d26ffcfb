"""Says what a card does, in any language, from the same data that the rules act on."""

from insuto.games.wars_tcg.telling.abilities import readings, tell
from insuto.games.wars_tcg.telling.tags import tags

__all__ = ["readings", "tags", "tell"]
