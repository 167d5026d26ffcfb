"""One page, in one language. The check and the site both work from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from insuto.pages import raw_syntax
from insuto.pages.blocks import B, Block, Directive, Heading, Prose, Section
from insuto.pages.conversion import Converter
from insuto.pages.directives import ONE_LANGUAGE
from insuto.pages.faults import Fault, Topic, Unreadable, none_unreadable, short
from insuto.pages.rendering import RenderedPage, render_page
from insuto.pages.scanner import Scanner
from insuto.pages.snippets import Snippets
from insuto.pages.source import Line
from insuto.pages.text import Text
from insuto.pages.tree import words

WHOLE = ""
"""In place of a section's id, for a mark above the first heading."""


@dataclass(frozen=True, eq=False)
class Page:
    path: Path
    language: str
    name: str
    """The path under the language's folder, the same in every language: `ferry/rules.md`."""
    game: str | None
    converter: Converter
    lines: tuple[Line, ...] = ()
    """The whole file, cleaned, with its snippets in place."""
    meta: dict[str, object] = field(default_factory=dict)
    """The front matter, which is in no block."""
    sections: tuple[Section, ...] = ()
    faults: tuple[Fault, ...] = ()
    """What was wrong with the file or its blocks."""
    marks: Mapping[str, Directive] = field(default_factory=dict)
    """`@untranslated` or `@one-language`, by the id of its section."""
    originals: Mapping[str, "Page"] = field(default_factory=dict)
    """Likewise, the page that each part is lent by, for want of a translation."""
    translation: "Page | None" = None
    """What its own file holds, if it has one and anything is lent."""

    @property
    def as_written(self) -> "Page | None":
        return self.translation if self.originals else self

    @property
    def own_sections(self) -> list[Section]:
        """Those that are in its own language."""
        return [each for each in self.sections if not self.original_of(each)]

    @property
    def is_listed(self) -> bool:
        """Another language's own page can be reached, but is in no menu and no search."""
        return not (WHOLE in self.originals and self.is_local(WHOLE))

    def is_local(self, key: str) -> bool:
        """Whether a section, or the whole, is marked as belonging to one language."""
        return key in self.marks and self.marks[key].name == ONE_LANGUAGE

    def original_of(self, section: Section) -> "Page | None":
        return self.originals.get(WHOLE) or self.originals.get(section.id)

    def section_at(self, line: int) -> Section:
        return next(each for each in reversed(self.sections) if each.line <= line)

    @property
    def blocks(self) -> Iterator[Block]:
        return (block for section in self.sections for block in section.blocks)

    @property
    def is_readable(self) -> bool:
        return none_unreadable(self.faults)

    def all(self, kind: type[B]) -> Iterator[B]:
        return (block for block in self.blocks if isinstance(block, kind))

    def origin(self, line: int) -> Line:
        """Where a line of the source was written."""
        return self.lines[line - 1] if line <= len(self.lines) else Line("", self.path, 1, 1)

    def where(self, line: int) -> str:
        return f"{short(self.origin(line).path)}:{self.origin(line).number}"

    def fault(self, line: int, topic: Topic, message: str) -> Fault:
        return Fault(self.origin(line).path, self.origin(line).number, topic, message)

    @cached_property
    def rendered(self) -> RenderedPage:
        return render_page(self.lines, self.sections, self.converter)

    def text(self, of: Section | Prose) -> Text:
        return self.rendered.texts[of]

    def texts(self, section: Section | None = None) -> list[Text]:
        """All that a reader sees of the page or of one section, captions included."""
        if section is None:
            return list(self.rendered.texts.values())
        return [self.text(section), *map(self.text, section.captions())]

    def heading_of(self, section: Section) -> str:
        heading = self.rendered.headings.get(section.line)
        return "" if heading is None else words(heading)

    def front_matter(self, key: str) -> str:
        """The title, the description or the subtitle as a reader sees it, if one is given."""
        given = (each.front_matter[key] for each in self.sections[:1] if key in each.front_matter)
        return "".join(words(self.text(prose).elements[0]) for prose in given)

    @cached_property
    def title(self) -> str:
        headed = (self.heading_of(each) for each in self.sections if any(each.all(Heading)))
        return self.front_matter("title") or next(headed, self.path.stem)

    def syntax_faults(self) -> Iterator[Fault]:
        """Those that only show once the page is converted."""
        problems = [each for prose in self.all(Prose) for each in raw_syntax.source_problems(prose)]
        problems += [each for text in self.texts() for each in raw_syntax.text_problems(text)]
        if not any(text.problem for text in self.texts()):
            problems += raw_syntax.block_problems(self.blocks, self.rendered)
        yield from (self.fault(*problem) for problem in problems)


def read_page(
    path: Path, language: str, name: str, game: str | None, converter: Converter, snippets: Snippets
) -> Page:
    """A page, with whatever is wrong with it in its `faults`."""
    try:
        return scan_page(snippets.read(path), path, language, name, game, converter)
    except Unreadable as error:
        return Page(path, language, name, game, converter, faults=(error.fault,))


@lru_cache(maxsize=2048)
def scan_page(
    lines: tuple[Line, ...],
    path: Path,
    language: str,
    name: str,
    game: str | None,
    converter: Converter,
) -> Page:
    """Remembered, since a server checks again after an edit to one page."""
    scanned = Scanner(lines)
    parts = lines, scanned.meta, scanned.sections, tuple(scanned.faults), scanned.marks
    return Page(path, language, name, game, converter, *parts)
