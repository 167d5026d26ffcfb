"""Positions as examples write them, one keyword for each part."""

from collections.abc import Mapping
from typing import Any, TypeVar

from insuto.core.errors import look_up

P = TypeVar("P")


def position_of(kind: type[P], parts: Mapping[str, Any]) -> P:
    """`kind(**parts)` for a dataclass, or else an error that suggests the nearest part's name."""
    for name in parts:
        look_up("part of a position called", name, vars(kind)["__dataclass_fields__"])
    return kind(**parts)
