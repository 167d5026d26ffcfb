"""Tables of figures, made from an engine's data so that they cannot drift from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Row:
    """One row of a chart. `@row` shows it alone, by its id."""

    id: str
    cells: Sequence[str]
    rule: str | None = None
    """The rule that the first cell links to."""
    facets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What the row can be filtered by: for each filter's label, the labels that match it."""
    keywords: str = ""
    """More text that finds the row, such as its name in other languages."""


@dataclass(frozen=True)
class Chart:
    """A table, in one language's words. It gets filters if its rows have facets."""

    columns: Sequence[str]
    rows: Sequence[Row]
