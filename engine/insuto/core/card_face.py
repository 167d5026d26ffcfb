"""Cards, countries and whatever else players look up by name, as the site shows them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Link:
    """Words on a card's face that lead somewhere."""

    target: str
    """`rule:ID` or `card:ID`, as in a page."""
    text: str = ""
    """Without any, it reads as the rule's title or the card's name."""


@dataclass(frozen=True)
class CardFace:
    """A card, or anything else that is looked up by name, in one language's words."""

    id: str
    """The same in every language. It is part of an address: letters, digits, `_`, `.` and `-`."""
    name: str
    type_line: Sequence[str] = ()
    """What kind of card it is, in a few short phrases."""
    figures: Mapping[str, int | str] = field(default_factory=dict)
    """Short values, by label. The first stands in the corner."""
    text: str | Sequence[str | Link] = ""
    """What it does. Without any, lists show the first paragraph of the card's section."""
    facts: Mapping[str, Sequence[str | Link]] = field(default_factory=dict)
    """Lists, by label. An empty one is left out."""
    tags: Sequence[str | Link] = ()
    """Its keywords, and the rules that bear on it."""
    facets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each filter's id, the options that find it: each one's label, by its id.
    A filter's own label is the message `finder.filters.<id>`."""
    aliases: Sequence[str] = ()
    """What else it is called, such as a collector's number. Its other languages are known."""
    css_class: str = ""
    """A class in the game's `diagram.css`. If that sets `--hue`, the card has that colour."""

    @property
    def phrases(self) -> Sequence[str | Link]:
        """Its text, in pieces."""
        return [self.text] * bool(self.text) if isinstance(self.text, str) else self.text

    def links(self) -> Iterator[Link]:
        lists = (self.phrases, self.tags, *self.facts.values())
        return (each for listed in lists for each in listed if isinstance(each, Link))
