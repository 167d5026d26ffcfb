"""A game's glossary: its entries, and what each must hold."""

from collections.abc import Iterator
from dataclasses import dataclass

from insuto.core import Words
from insuto.pages.faults import Fault, Topic, suggest
from insuto.pages.words import WordsFiles

_PARTS = {
    "term": str,
    "definition": str,
    "reading": str,
    "variants": list,
    "avoid": list,
    "own": bool,
    "everyday": bool,
}


@dataclass(frozen=True)
class Term:
    """One glossary entry, in one language."""

    id: str
    term: str
    reading: str = ""
    variants: tuple[str, ...] = ()
    """What others say. Pages may use these too."""
    avoid: tuple[str, ...] = ()
    """What others say, and pages may not."""
    own: bool = False
    """Whether the term is this rulebook's own translation."""
    everyday: bool = False
    """Whether prose uses the word in its ordinary senses too, so that the site may not mark it."""


def terms(words: Words) -> dict[str, Term]:
    """The glossary by id, in the order written."""
    entries: dict[str, dict[str, object]] = {}
    for key, value in words.messages.items():
        if key.startswith("glossary."):
            entry, _, part = key.removeprefix("glossary.").rpartition(".")
            entries.setdefault(entry, {})[part] = value
    return {
        entry: Term(
            entry,
            term=str(parts.get("term", "")),
            reading=str(parts.get("reading", "")),
            variants=_strings(parts.get("variants")),
            avoid=_strings(parts.get("avoid")),
            own=parts.get("own") is True,
            everyday=parts.get("everyday") is True,
        )
        for entry, parts in entries.items()
    }


def _strings(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else ()


def entry_faults(words: WordsFiles) -> Iterator[Fault]:
    """Glossary entries that lack a part, or have one that means nothing."""
    for messages in words.messages.values():
        seen: set[str] = set()
        for key, message in messages.items():
            if not key.startswith("glossary."):
                continue
            entry, _, part = key.rpartition(".")
            if part not in _PARTS:
                hint = suggest(part, _PARTS) or f"; its parts are {', '.join(_PARTS)}"
                yield message.fault(Topic.GLOSSARY, f"an entry has no part `{part}`{hint}")
            elif not isinstance(message.value, _PARTS[part]):
                shape = {str: "a string", list: "a list of strings", bool: "true or false"}
                yield message.fault(Topic.GLOSSARY, f"`{key}` must be {shape[_PARTS[part]]}")
            for needed in ("term", "definition") if entry not in seen else ():
                seen.add(entry)
                if f"{entry}.{needed}" not in messages:
                    yield message.fault(Topic.GLOSSARY, f"`{entry}` needs a `{needed}`")
