"""What can be part of an immutable state: families of plain data, and a mapping."""

from dataclasses import dataclass, field
from typing import NoReturn, Self, TypeVar, dataclass_transform

K = TypeVar("K")
V = TypeVar("V")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Makes a frozen dataclass of each class that extends it, at any remove, with no decorator.

    It suits a family, such as a game's frames or its cards' effects, in which a member whose
    decorator was forgotten would silently leave its fields out of saved games.
    """

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        dataclass(frozen=True, kw_only=kw_only)(cls)


class FrozenMap(dict[K, V]):
    """A dict that cannot change. It extends dict because rules read it in their hottest loops."""

    __slots__ = ()

    def put(self, key: K, value: V) -> Self:
        """A copy in which `key` has `value`."""
        copy = type(self)(self)
        dict.__setitem__(copy, key, value)
        return copy

    def without(self, key: K) -> Self:
        """A copy that lacks `key`."""
        copy = type(self)(self)
        dict.__delitem__(copy, key)
        return copy

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[K, V]]]:
        return type(self), (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a FrozenMap cannot change; use put() or without()")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse
