"""What a binding's words say of a comparison or a rounding.

    comparison := [or] relation {or relation}

A relation allows some of `<`, `=` and `>`. Alternatives add theirs together, and a negation leaves
the others, so "never more than" comes to the same as "less than or equal to". Words with no bearing
on it, such as "must be", may stand anywhere.
"""

import re
from collections.abc import Iterator

from insuto.verify.figures.cursor import Cursor, Unconfirmable
from insuto.verify.figures.language import Language

_ALLOWS = {
    "at_least": {"=", ">"},
    "more_than": {">"},
    "at_most": {"<", "="},
    "less_than": {"<"},
    "equal": {"="},
}
_SYMBOLS = {
    "at_least": re.compile("[≥≧+]|>="),
    "more_than": re.compile(">"),
    "at_most": re.compile("[≤≦]|<="),
    "less_than": re.compile("<"),
    "filler": re.compile("[,()]"),
}


def read_comparison(text: str, language: Language, nouns: re.Pattern[str]) -> str | None:
    """The name of the operator that the words come to, if any. It may raise `Unconfirmable`."""
    kinds = [kind for kind in _kinds(Cursor(text), language, nouns) if kind != "filler"]
    if any(kind.startswith("round") for kind in kinds):
        return kinds[0] if len(set(kinds)) == 1 else None
    if kinds[:1] == ["or"]:
        kinds.insert(0, "equal")  # as in "3 or more"
    negations = kinds.count("not")
    if "or" in kinds and "not" in kinds[negations:]:
        return None  # It may negate one alternative, or all.
    allowed: set[str] = set()
    for alternative in " ".join(kinds).split(" or "):
        relations = set(alternative.split()) - {"not"}
        if len(relations) != 1 or "or" in relations:
            return None
        allowed |= _ALLOWS[relations.pop()]
    if negations % 2:
        allowed = {"<", "=", ">"} - allowed
    return next((name for name, allows in _ALLOWS.items() if allows == allowed), None)


def _kinds(cursor: Cursor, language: Language, nouns: re.Pattern[str]) -> Iterator[str]:
    """The longest phrase decides what each stretch of the text is."""
    lexicon = [*language.comparison_words, *_SYMBOLS.items(), ("filler", nouns)]
    while not cursor.is_at_end:
        kind, pattern = max(lexicon, key=lambda each: len(cursor.peek(each[1])))
        if not cursor.peek(pattern):
            raise Unconfirmable(f"`{cursor.rest}` is not known to say so")
        cursor.take(pattern)
        yield kind
