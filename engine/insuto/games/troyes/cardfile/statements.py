"""TOML, read one statement at a time.

`tomllib` gives no line for a value and stops at the first error. Handed each statement alone, it
still does the parsing, while every value keeps its line and one slip hides no other.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from insuto.core import Remark, Value, lines_of, quoted, toml_statements, toml_table

GARBLED = object()
"""The value of a key whose statement is not TOML."""

_PIECE = re.compile(
    r"""(?P<kept>"(?:\\.|[^"\\]){0,200}+"|'[^']*')"""
    r"""|[“”＂「‘](?P<typeset>[^“”＂」]{0,200})[“”＂」’]|[#＃].*|."""
)
"""No value is that long, and each unclosed quote would otherwise search the rest of its line."""


@dataclass
class Section:
    name: str
    """Empty for what comes before the first header."""
    line: int
    repeats: bool = False
    """Whether its header has double brackets."""
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    garbled: bool = False
    """Whether its header is not TOML."""


def read_sections(text: str, mistakes: list[Remark]) -> list[Section]:
    sections = [Section("", 1)]
    for line, source in _statements(text):
        parsed = toml_table(source)
        if source.startswith("["):
            name = source.strip("[]\"' \t")
            sections.append(Section(name, line, source.startswith("[["), garbled=parsed is None))
            continue
        if parsed is None:
            mistakes.append(_diagnose(source, line))
            parsed = {source.partition("=")[0].strip(): GARBLED} if "=" in source else {}
        for key, value in parsed.items():
            _set(sections, key, value, line, mistakes)
    top, *others = sections
    return [top, *_written_inline(top), *others]


def _set(sections: list[Section], key: str, value: Any, line: int, mistakes: list[Remark]) -> None:
    section = sections[-1]
    if key == "name" and key in section.values and section.repeats:
        # Read on as if the header were there, or every later key would be a mistake too.
        mistakes.append(Remark("header-forgotten", {"section": quoted(section.name)}, line))
        sections.append(section := Section(section.name, line, repeats=True))
    if key not in section.values:
        section.values[key], section.lines[key] = value, line
    elif all(isinstance(each, dict) for each in (value, section.values[key])) and (
        value.keys().isdisjoint(section.values[key])
    ):
        section.values[key] |= value  # dotted keys
    else:
        values: dict[str, Value] = {"key": quoted(key), "first": section.lines[key]}
        mistakes.append(Remark("key-twice", values, line))


def _written_inline(top: Section) -> Iterator[Section]:
    """Tables that are written in braces or with dotted keys, as some programs write them."""
    for name, value in list(top.values.items()):
        tables = value if isinstance(value, list) else [value]
        if all(isinstance(each, dict) for each in tables):
            del top.values[name]
            line = top.lines[name]
            for each in tables:
                yield Section(name, line, tables is value, each, dict.fromkeys(each, line))


def _statements(text: str) -> Iterator[tuple[int, str]]:
    # Neither a decomposed accent nor a no-break space can be seen, so a name is the same without.
    text = normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return toml_statements([_PIECE.sub(_plain, each).strip() for each in lines_of(text)])


def _plain(piece: re.Match[str]) -> str:
    """Outside quotes, what a Japanese keyboard or a word processor types is read as ASCII."""
    if piece["kept"]:
        return piece["kept"]
    if piece["typeset"] is not None:
        return json.dumps(piece["typeset"], ensure_ascii=False)
    plain = normalize("NFKC", piece[0]).translate({ord("、"): ",", ord("−"): "-"})
    return "" if plain.startswith("#") else plain


def _diagnose(source: str, line: int) -> Remark:
    key, equals, value = (each.strip() for each in source.partition("="))
    if not (equals and re.fullmatch(r"[\w-]+", key, re.ASCII)):
        return Remark("bad-line", {"text": quoted(source)}, line)
    if re.fullmatch(r"[^\W\d][^\"]*", value) and value.lower() not in ("true", "false"):
        return Remark("needs-quotes", {"key": quoted(key), "value": quoted(value)}, line)
    return Remark("bad-value", {"key": quoted(key)}, line)
