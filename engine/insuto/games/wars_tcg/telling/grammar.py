"""Fills in a message, inflecting its parts by the language's `data/grammar-*.txt`.

    {noun}          a part as it is
    {noun:one:a}    a part in those forms, one after the other
    [ {at}]         left out if a part within it is empty
    {card} |is      the end of an opening that two clauses in a row need not both say

A clause is passed about unfinished, and the message that takes it in asks for the form it needs.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.resources import files

from insuto.core import capitalised

_FIELD = re.compile(r"\{(\w+):?([\w:-]*)\}")
_OPTIONAL = re.compile(r"\[(.*?)\]")


def fill(message: str, parts: Mapping[str, str], language: str) -> str:
    def if_complete(optional: re.Match[str]) -> str:
        return optional[1] if all(parts[name] for name, _ in _FIELD.findall(optional[1])) else ""

    def inflected(field: re.Match[str]) -> str:
        text = parts[field[1]]
        for form in filter(None, field[2].split(":")):
            text = _forms(language)[form](text)
        return text

    return _FIELD.sub(inflected, _OPTIONAL.sub(if_complete, message))


def after(first: str, second: str) -> str:
    """The second clause, without an opening that it shares with the first."""
    opening, bar, rest = second.partition("|")
    return rest if bar and first.startswith(opening + bar) else second


@cache
def _forms(language: str) -> dict[str, Callable[[str], str]]:
    file = files("insuto.games.wars_tcg") / "data" / f"grammar-{language}.txt"
    forms: dict[str, dict[str, str]] = {}
    for line in file.read_text("utf-8").splitlines():
        if line.startswith("["):
            rules = forms[line.strip("[]")] = {}
        elif line.startswith("/"):
            _, pattern, replacement, _ = line.split("/")
            rules[pattern] = replacement
    return {"capital": capitalised, **{name: _rewriting(rules) for name, rules in forms.items()}}


def _rewriting(rules: dict[str, str]) -> Callable[[str], str]:
    """One pass from the left, so that no rule sees what another has written."""
    any_rule = re.compile("|".join(f"({pattern})" for pattern in rules))
    replacements = dict(enumerate(rules.values(), 1))
    return partial(any_rule.sub, lambda found: replacements[found.lastindex or 0])
