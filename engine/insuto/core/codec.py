"""States and options to JSON data and back, guided by their type annotations."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from insuto.core.errors import BadInput, BadRecord
from insuto.core.frozen import FrozenMap

TAG = "$type"
_DEEPEST = 200
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:\\.|[^"\\])*+"?|[^"\[\]{}])++')


class UnknownName(BadRecord):
    """Data names a class, a field or a fixed value that this release lacks."""


def parse_json(text: str) -> Any:
    """Or else `ValueError`. Deep nesting would overflow a browser's stack, past all catching."""
    steps = (1 if each in "[{" else -1 for each in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > _DEEPEST for depth in accumulate(steps)):
        raise ValueError("nested too deeply")
    return json.loads(text)


def encode(value: object) -> Any:
    """Plain data as JSON data. A dataclass is tagged with its name."""
    if is_dataclass(value):
        data = {each.name: encode(getattr(value, each.name)) for each in fields(value)}
        return {TAG: type(value).__name__, **data}
    if isinstance(value, Mapping):
        return {key: encode(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [encode(each) for each in value]
    if isinstance(value, frozenset):
        return sorted(encode(each) for each in value)
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int):
        return value
    raise TypeError(f"{value!r} is not immutable plain data, so it cannot be saved")


def decode(kind: Any, data: Any, package: str) -> Any:
    """The value of type `kind` that `data` encodes.

    The data may come from anyone, so it can name only a dataclass that the annotation allows
    and that `package` or the core defines.
    """
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return _decode_either(inner, data, package)
    if origin is Literal:
        if data not in inner:
            raise UnknownName(f"expected one of {inner}, found {data!r:.40}")
        return data
    if origin in (str, int, bool, NoneType) and type(data) is origin:
        return data
    if origin in (tuple, frozenset, Sequence) and isinstance(data, list):
        kinds = inner if origin is tuple and ... not in inner else inner[:1] * len(data)
        if len(kinds) == len(data):
            items = (decode(*each, package) for each in zip(kinds, data, strict=True))
            return frozenset(items) if origin is frozenset else tuple(items)
    if origin in (FrozenMap, Mapping) and isinstance(data, dict):
        pairs = ([_key(inner[0], key), each] for key, each in data.items())
        entries = dict(decode(tuple[inner], pair, package) for pair in pairs)  # type: ignore[valid-type]
        return FrozenMap(entries) if origin is FrozenMap else entries
    if isinstance(origin, type) and issubclass(origin, Enum) and data in list(origin):
        return origin(data)
    if isinstance(origin, type) and is_dataclass(origin) and isinstance(data, dict):
        return _decode_dataclass(origin, data, package)
    raise BadRecord(f"expected {getattr(kind, '__name__', kind)}, found {data!r:.40}")


def _key(kind: Any, key: Any) -> Any:
    """JSON writes a key that is a number as text."""
    return int(key) if kind is int and str(key).isdecimal() else key


def _decode_either(kinds: tuple[Any, ...], data: Any, package: str) -> Any:
    for kind in kinds[:-1]:
        try:
            return decode(kind, data, package)
        except BadRecord:
            continue
    return decode(kinds[-1], data, package)


def _decode_dataclass(base: type, data: dict[str, Any], package: str) -> Any:
    name = data.get(TAG, base.__name__)
    homes = (f"{package}.", "insuto.core.")
    for kind in _family(base):
        if kind.__name__ == name and f"{kind.__module__}.".startswith(homes):
            break
    else:
        raise UnknownName(f"there is no {base.__name__} called {name!r:.40}")
    annotations = _annotations(kind)
    if unknown := data.keys() - annotations.keys() - {TAG}:
        raise UnknownName(f"{name} has no {min(unknown)!r:.40}")
    values = {key: decode(annotations[key], data[key], package) for key in data.keys() - {TAG}}
    try:
        return kind(**values)
    except TypeError as error:
        raise BadRecord(f"{name} is incomplete") from error
    except BadInput as error:
        raise BadRecord(str(error)) from error


def _family(base: type[object]) -> Iterator[type]:
    yield base
    # Newest first: an engine that was imported again leaves its old classes behind.
    for child in reversed(base.__subclasses__()):
        yield from _family(child)


@cache
def _annotations(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)}
