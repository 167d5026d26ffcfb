"""A card that comes back is a new card, though it takes the id that the old one left free."""

from dataclasses import fields, is_dataclass, replace
from operator import is_
from typing import Any

from insuto.core import FrozenMap, compound
from insuto.games.wars_tcg.state import State


def start_afresh(state: State, piece: str) -> None:
    """Whatever still speaks of a card that had this id goes on speaking of that card, now gone."""
    state.victors -= {piece}
    state.uses = FrozenMap({k: n for k, n in state.uses.items() if not k.startswith(f"{piece}|")})
    for part in ("lasting", "history", "pending", "scopes", "stack"):
        setattr(state, part, _renamed(getattr(state, part), piece, compound("former", piece)))


def _renamed(data: Any, old: str, new: str) -> Any:
    """However deep the id lies. What does not hold it is not copied."""
    if isinstance(data, tuple):
        items = tuple(_renamed(each, old, new) for each in data)
        return data if all(map(is_, items, data)) else items
    if is_dataclass(data) and not isinstance(data, type):
        parts = ((each.name, getattr(data, each.name)) for each in fields(data))
        changes = {name: now for name, was in parts if (now := _renamed(was, old, new)) is not was}
        return replace(data, **changes) if changes else data
    return new if data == old else data
