"""A page's source, cut into blocks and sections. A `line` counts from 1 in that source."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from insuto.pages.directives import KINDS, Kind

BINDING_SYNTAX = re.compile(
    r"\[(?<!\\\[)(?P<text>(?:[^\[\]`\n]|\n(?!\n))+)\]\{(?P<target>[^{}\s`(]*(?:\([^{}\n`]*)?)\}"
)
RUN_LANGUAGES = ("pycon", "python")


@dataclass(frozen=True)
class Prose:
    """Markdown, with its line breaks. As a block, it is all that lies between two other blocks."""

    text: str
    line: int
    example: str | None = None
    """The example that `{:name}` is short for here."""

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


@dataclass(frozen=True)
class Heading:
    level: int
    title: Prose
    id: str
    classes: tuple[str, ...]
    line: int
    former_ids: tuple[str, ...] = ()
    """What `was=` lists. Links to these still lead here."""
    attributes: str = ""
    """All that its braces hold."""


@dataclass(frozen=True)
class Fence:
    language: str
    """`pycon` or `python` however they were spelt; otherwise as written, and maybe empty."""
    code: str
    """Without the fence's own indent."""
    line: int
    """Of the opening fence."""
    last_line: int
    indent: int = 0
    """More than 0 inside a list or an admonition."""
    title: Prose | None = None
    marked_not_run: bool = False
    labels: tuple[Prose, ...] = ()
    """The words that a flowchart shows."""

    @property
    def is_flowchart(self) -> bool:
        return self.language == "mermaid" and not self.marked_not_run

    @property
    def is_run(self) -> bool:
        return self.language in RUN_LANGUAGES and not self.marked_not_run


@dataclass(frozen=True)
class Field:
    """An indented `key: text` or `key (label): text` under a directive."""

    key: str
    label: Prose | None
    text: Prose


@dataclass(frozen=True, eq=False)
class Directive:
    name: str
    """Without the `@`."""
    arguments: tuple[str, ...]
    text: Prose
    """The caption, goal, question or reason. It may be empty."""
    fields: tuple[Field, ...]
    line: int
    indent: int = 0
    """More than 0 inside a tab."""

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]

    @property
    def example(self) -> str | None:
        """The name of the example file that this shows, if it shows one."""
        return self.arguments[0] if self.kind.shows_example else None

    def field(self, key: str) -> Field | None:
        return next((each for each in self.fields if each.key == key), None)


Block: TypeAlias = Heading | Prose | Fence | Directive
B = TypeVar("B", Heading, Prose, Fence, Directive)


@dataclass(frozen=True, eq=False)
class Section:
    """A heading and the blocks up to the next. What precedes the first heading has no id."""

    id: str
    line: int
    blocks: tuple[Block, ...]
    front_matter: Mapping[str, Prose]
    """The page's title and description, in the section that precedes the first heading."""

    @property
    def heading(self) -> Heading | None:
        return next(self.all(Heading), None)

    @property
    def is_rule(self) -> bool:
        return self.heading is not None and "rule" in self.heading.classes

    def all(self, kind: type[B]) -> Iterator[B]:
        return (block for block in self.blocks if isinstance(block, kind))

    def captions(self) -> Iterator[Prose]:
        """The prose that is no part of the running text: a directive's, a title, a description."""
        yield from self.front_matter.values()
        for block in self.blocks:
            if isinstance(block, Directive | Fence):
                yield from prose_of(block)


def prose_of(block: Block) -> Iterator[Prose]:
    if isinstance(block, Prose):
        yield block
    elif isinstance(block, Directive):
        yield block.text
        for field in block.fields:
            yield from filter(None, (field.label, field.text))
    else:
        yield from filter(None, (block.title, *(block.labels if isinstance(block, Fence) else ())))
