"""A game's glossary."""

from dataclasses import dataclass

from insuto.core import Words


@dataclass(frozen=True)
class Term:
    """One glossary entry, in one language."""

    id: str
    term: str
    definition: str
    """Prose: it may hold bindings and `rule:` links."""
    reading: str = ""
    variants: tuple[str, ...] = ()
    """What others say. Pages may use these too."""
    avoid: tuple[str, ...] = ()
    """What others say, and pages may not."""
    own: bool = False
    """Whether the term is this rulebook's own translation."""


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
            definition=str(parts.get("definition", "")),
            reading=str(parts.get("reading", "")),
            variants=_strings(parts.get("variants")),
            avoid=_strings(parts.get("avoid")),
            own=parts.get("own") is True,
        )
        for entry, parts in entries.items()
    }


def _strings(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else ()
