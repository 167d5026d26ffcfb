"""A project's own `languages/<code>.toml`: a new language's words for figures, or more for ours."""

import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from insuto.pages.faults import Unreadable, suggest
from insuto.pages.project import Project
from insuto.pages.words import read_toml
from insuto.verify.figures.language import GRAMMAR, OPERATORS, Language

VERSION = 1


def read_language(project: Project, code: str) -> Language:
    """What Insuto knows of a language, with what the project adds. It may raise `Unreadable`."""
    language, path = Language.load(code), project.language_file(code)
    if not path.exists():
        return language
    table, lines = read_toml(path)
    parts = {each.name.replace("_", "-"): each.name for each in fields(Language)}
    for key, value in table.items():
        line = lines.get(key, 1)
        if key not in parts:
            hint = suggest(key, parts) or f"; the parts are {', '.join(parts)}"
            raise Unreadable(path, line, f"a language has no part `{key}`{hint}")
        known = getattr(language, parts[key])
        if wrong := _wrong(key, value, known):
            raise Unreadable(path, line, f"`{key}` {wrong}")
        language = replace(language, **{parts[key]: _joined(known, value)})
    _require_single_words(language, path, lines)
    return language


def _wrong(key: str, value: object, known: object) -> str | None:
    """`known` is what the part holds already, which gives its shape."""
    if key == "version":
        return None if value == VERSION else f"must be {VERSION}; a later one needs an upgrade"
    if isinstance(known, bool):
        return None if isinstance(value, bool) else "must be true or false"
    if not isinstance(known, dict):
        return _wrong_patterns(value)
    if not isinstance(value, dict):
        return "must be a table"
    if key == "fractions":
        is_whole = all(type(each) is int and each > 0 for each in value.values())
        return None if is_whole else "must give each word the whole number that it divides by"
    if key in ("numbers", "other-numbers"):
        is_whole = all(type(each) is int for each in value.values())
        return None if is_whole else "must give each word a whole number"
    parts = {"grammar": GRAMMAR, "comparisons": tuple(OPERATORS)}.get(key, tuple(value))
    if unknown := value.keys() - parts:
        return f"has no `{min(unknown)}`; its parts are {', '.join(parts)}"
    return next(filter(None, map(_wrong_patterns, value.values())), None)


def _wrong_patterns(patterns: object) -> str | None:
    if not (isinstance(patterns, list) and all(each and type(each) is str for each in patterns)):
        return "must be a list of words or patterns"
    for pattern in patterns:
        try:
            re.compile(f"(?:{pattern})")
        except re.error as error:
            return f"has `{pattern}`, which is no regular expression: {error.msg}"
    return None


def _joined(known: Any, added: Any) -> Any:
    if isinstance(added, dict):
        return {**known, **{key: _joined(known.get(key, ()), each) for key, each in added.items()}}
    return [*known, *added] if isinstance(added, list) else added


def _require_single_words(language: Language, path: Path, lines: dict[str, int]) -> None:
    """A longer numeral is added up from its parts."""
    for word in (*language.numbers, *language.other_numbers, *language.fractions):
        is_one = word.isalnum() and word == word.lower()
        if word in language.numbers and not language.spaced:
            is_one = len(word) == 1 and word.isalnum()
        if not is_one:
            line = next((at for key, at in lines.items() if key.endswith(f".{word}")), 1)
            unit = "word in lower case" if language.spaced else "character"
            raise Unreadable(path, line, f"`{word}` must be a single {unit}; list its parts")
