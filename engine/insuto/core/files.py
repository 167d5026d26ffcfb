"""Files that players type for a game, such as their own cards or a deck list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Generic, Self, TypeVar

from insuto.core.errors import BadInput
from insuto.core.rules import Refusal, Value
from insuto.core.text import NotText, decode_text
from insuto.core.words import Words, verbatim

T = TypeVar("T")

_LONGEST_QUOTATION = 60
_LONGEST_BAR = 60


@dataclass(frozen=True)
class Remark:
    """Something to say about a file, in the words of the message `remarks.<kind>`."""

    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)
    line: int | None = None
    spread: Mapping[int, int] = field(default_factory=dict)
    """How many there are of each value, to be drawn as bars."""
    is_warning: bool = False
    rule: str | None = None
    """With a rule, it is worded as the refusal `refusals.<kind>`."""
    page: str = ""
    """Where the rule is on the site, below the language's folder."""

    @classmethod
    def under(
        cls, refusal: Refusal, page: str, line: int | None = None, *, is_warning: bool = False
    ) -> Self:
        """What the game's own rules say of a file."""
        rule, kind, values = refusal
        return cls(kind, values, line, is_warning=is_warning, rule=rule, page=page)

    def text(self, words: Words) -> str:
        table = "refusals" if self.rule else "remarks"
        text = words.say(f"{table}.{self.kind}", **self.values)
        return words.say("remarks.warning", text=verbatim(text)) if self.is_warning else text

    def cite(self, path: str, words: Words) -> str:
        """For a terminal."""
        place = f"{path}:{self.line}" if self.line else path
        link = f" [/{words.language}/{self.page}/#{self.rule}]" if self.rule else ""
        bars = (
            f"\n{value:>4} | {'#' * min(count, _LONGEST_BAR)}{' ' * bool(count)}{count}"
            for value, count in self.spread.items()
        )
        return f"{place}: {self.text(words)}{link}{''.join(bars)}"


class BadFile(BadInput):
    """Every mistake in a file. Raised by `FileFormat.read`, it prints one a line."""

    __module__ = "insuto.core"

    def __init__(self, *mistakes: Remark, summary: Iterable[Remark] = ()) -> None:
        """`summary` is what can be told of the file in spite of them."""
        super().__init__(*mistakes)
        self.summary = tuple(summary)
        self.mistakes = tuple(sorted(mistakes, key=lambda each: each.line or 0))
        self.report = ", ".join(each.kind for each in self.mistakes)

    def __str__(self) -> str:
        return self.report

    def worded(self, path: str, words: Words) -> "BadFile":
        self.report = "\n".join(each.cite(path, words) for each in (*self.mistakes, *self.summary))
        return self


class UnreadableFile(BadFile):
    """A file that cannot be checked at all: too large, not text, or in another format."""

    __module__ = "insuto.core"


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """A kind of file. As `Box.files[NAME]` it is checked by `insuto GAME NAME FILE`.

    Its words are `files.NAME.label` and `files.NAME.help`, and its remarks. The label may
    name the `{option}`.
    """

    parse: Callable[[str], T]
    """From text, or else it raises `BadFile`."""
    summarise: Callable[[T], Iterable[Remark]]
    """What to tell the author of a sound file."""
    suffix: str
    most_bytes: int
    starter: Callable[[Words], str] | None = None
    """A sound file for an author to start from."""
    options: Sequence[str] = ()
    """The game's options that such a file can give. The Play page asks for a file for each."""
    as_option: Callable[[T], object] = lambda content: content
    older_encodings: Sequence[str] = ()
    """What a file that is not Unicode may be in. That suits only a file whose every name is
    looked up: a wrong guess would garble any other."""

    def read(self, data: bytes, path: str, words: Words) -> T:
        if len(data) > self.most_bytes:
            raise UnreadableFile(Remark("too-large", {"most": self.most_bytes})).worded(path, words)
        try:
            text, is_guess = decode_text(data, self.older_encodings)
            return self.parse(text)
        except NotText:
            raise UnreadableFile(Remark("not-text")).worded(path, words) from None
        except BadFile as error:
            if is_guess:
                error.summary = (Remark("not-unicode"), *error.summary)
            raise error.worded(path, words) from None

    def open(self, path: str | PathLike[str], words: Words) -> T:
        try:
            with Path(path).open("rb") as file:
                data = file.read(self.most_bytes + 1)
        except OSError as error:
            remark = Remark("cannot-open", {"reason": quoted(error.strerror)})
            raise UnreadableFile(remark).worded(str(path), words) from None
        return self.read(data, str(path), words)


def quoted(text: object) -> str:
    """A piece of a file, as a remark's value: short, and unable to drive a terminal."""
    spaced = " ".join(str(text).split())
    cut = spaced if len(spaced) <= _LONGEST_QUOTATION else f"{spaced[:_LONGEST_QUOTATION]}…"
    return verbatim("".join(each if each.isprintable() else "\ufffd" for each in cut))
