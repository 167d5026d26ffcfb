"""Positions as examples write them, one keyword for each part."""

from collections.abc import Callable, Mapping
from inspect import Parameter, signature
from typing import Any, Concatenate, ParamSpec, TypeVar

from insuto.core.errors import look_up

P = TypeVar("P")
G = TypeVar("G")
Parts = ParamSpec("Parts")


def position_of(kind: type[P], parts: Mapping[str, Any]) -> P:
    """`kind(**parts)` for a dataclass, or else an error that suggests the nearest part's name."""
    for name in parts:
        look_up("part of a position called", name, vars(kind)["__dataclass_fields__"])
    return kind(**parts)


def written_as(
    kind: Callable[Parts, P],
) -> Callable[[Callable[[type[G], P], G]], Callable[Concatenate[type[G], Parts], G]]:
    """Makes a class method that takes a position take its parts, so that editors list them."""

    def decorate(method: Callable[[type[G], P], G]) -> Any:
        def from_parts(cls: type[G], /, **parts: Any) -> G:
            return method(cls, position_of(kind, parts))  # type: ignore[arg-type]

        shown = [Parameter("cls", Parameter.POSITIONAL_ONLY), *signature(kind).parameters.values()]
        from_parts.__name__, from_parts.__doc__ = method.__name__, method.__doc__
        vars(from_parts)["__signature__"] = signature(method).replace(parameters=shown)
        return from_parts

    return decorate
