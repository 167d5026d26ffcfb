"""Checks keys and their values, and says how to mend those that are wrong."""

import json
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from insuto.core import BadFile, Remark, Value, quoted, verbatim
from insuto.games.troyes.cardfile.keys import YES_OR_NO, Key
from insuto.games.troyes.cardfile.statements import GARBLED, Section


def fold(text: str) -> str:
    """Without the differences of case, width and spacing that nobody means anything by."""
    return "_".join(normalize("NFKC", text).casefold().replace("-", " ").split())


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(fold(word), list(known), n=1)), None)


def as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def listed(words: Iterable[object]) -> Value:
    return tuple(verbatim(str(each)) for each in words)


def checked(section: Section, keys: Mapping[str, Key], mistakes: list[Remark]) -> dict[str, Any]:
    """The section's values for these keys, with `GARBLED` for each that is a mistake."""
    entry = {name: section.values[name] for name in keys if name in section.values}
    for name, value in entry.items():
        try:
            entry[name] = value if value is GARBLED else _value(name, keys[name], value)
        except BadFile as error:
            mistakes += (Remark(m.kind, m.values, section.lines[name]) for m in error.mistakes)
            entry[name] = GARBLED
    return entry


def unknown_key(section: Section, name: str, known: Collection[str]) -> Remark:
    values: dict[str, Value] = {"key": quoted(name)}
    line = section.lines[name]
    if near := nearest(name, known):
        return Remark("misspelt-key", values | {"nearest": verbatim(near)}, line)
    return Remark("unknown-key", values | {"known": listed(known)}, line)


def _value(name: str, key: Key, value: Any) -> Any:
    if key.length is None:
        return _single(name, key, value)
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) not in key.length:
        example = as_toml(list(key.allowed[1 : 1 + key.length[0]]))
        raise BadFile(Remark("needs-list", {"key": verbatim(name), "example": verbatim(example)}))
    items = tuple(_single(name, key, each) for each in items)
    return tuple(dict.fromkeys(items)) if isinstance(items[0], str) else items


def _single(name: str, key: Key, value: Any) -> Any:
    allowed = key.allowed
    wanted = type(allowed[0])
    plain = fold(value) if isinstance(value, str) else value
    if type(plain) is wanted and plain in allowed:
        return plain
    values: dict[str, Value] = {"key": verbatim(name), "value": _shown(value)}
    if allowed is YES_OR_NO:
        raise BadFile(Remark("needs-yes-or-no", values))
    if wanted is int:
        kind = "out-of-range" if type(value) is int else "needs-number"
        raise BadFile(Remark(kind, values | {"least": min(allowed), "most": max(allowed)}))
    if isinstance(value, str) and (near := nearest(value, map(str, allowed))):
        raise BadFile(Remark("misspelt-value", values | {"nearest": verbatim(as_toml(near))}))
    raise BadFile(Remark("unknown-value", values | {"known": listed(map(as_toml, allowed))}))


def _shown(value: object) -> str:
    try:
        return quoted(as_toml(value))
    except (ValueError, RecursionError):  # too many digits, or too many brackets
        return quoted("…")
