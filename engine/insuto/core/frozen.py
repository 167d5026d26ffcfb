"""A mapping that can be part of an immutable state."""

from typing import NoReturn, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")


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
