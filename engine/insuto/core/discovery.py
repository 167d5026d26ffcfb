"""Finds games, so that nothing outside a game needs to know it by name."""

from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any

from insuto.core.box import Box
from insuto.core.errors import BadInput, did_you_mean

ENTRY_POINT = "insuto.games"


def installed_games() -> dict[str, str]:
    """Each installed game's id, with the `module:name` of its box. Nothing is imported."""
    return {point.name: point.value for point in entry_points(group=ENTRY_POINT)}


def has_engine(source: str) -> bool:
    """Whether a game is named as `module:BOX`, and not as a plain module or a file of values."""
    return ":" in source


def open_box(game: str, games: dict[str, str] | None = None) -> Box[Any]:
    """Import a game, by its id among `games` or else among those installed."""
    games = installed_games() if games is None else games
    if game not in games:
        hint = did_you_mean(game, games) or f" (there are: {', '.join(sorted(games))})"
        raise BadInput(f"there is no game called {game!r}{hint}")
    if not has_engine(games[game]):
        raise BadInput(f"{game} has no engine to play it: its figures come from {games[game]}")
    box = resolve_name(games[game])
    if not isinstance(box, Box):
        raise BadInput(f"{games[game]} is not an insuto.core.Box")
    return box
