"""Files that players type for a game, such as their own cards or a deck list."""

import codecs
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Generic, Self, TypeVar

from insuto.core.errors import BadInput
from insuto.core.replay import lines_of
from insuto.core.rules import Refusal, Value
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
    """What to try on a file that is not Unicode; the one with the fewest mistakes is believed.
    That suits only a file whose every name is looked up: a wrong guess would garble any other."""

    def read(self, data: bytes, path: str, words: Words) -> T:
        try:
            if len(data) > self.most_bytes:
                raise UnreadableFile(Remark("too-large", {"most": self.most_bytes}))
            return self._parse_best(_texts(data, self.older_encodings))
        except BadFile as error:
            raise error.worded(path, words) from None

    def open(self, path: str | PathLike[str], words: Words) -> T:
        try:
            with Path(path).open("rb") as file:
                data = file.read(self.most_bytes + 1)
        except OSError as error:
            remark = Remark("cannot-open", {"reason": quoted(error.strerror)})
            raise UnreadableFile(remark).worded(str(path), words) from None
        return self.read(data, str(path), words)

    def _parse_best(self, texts: Iterable[str]) -> T:
        errors = []
        for text in texts:
            try:
                return self.parse(text)
            except BadFile as error:
                errors.append(error)
        raise min(errors, key=_garbling)


def quoted(text: object) -> str:
    """A piece of a file, as a remark's value: short, and unable to drive a terminal."""
    spaced = " ".join(str(text).split())
    cut = spaced if len(spaced) <= _LONGEST_QUOTATION else f"{spaced[:_LONGEST_QUOTATION]}…"
    return verbatim("".join(each if each.isprintable() else "\ufffd" for each in cut))


def encoding_of(data: bytes) -> str:
    """Which Unicode. Where text begins in ASCII, zero bytes give UTF-16 away even without a BOM."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8-sig"


def _garbling(error: BadFile) -> tuple[bool, int]:
    """A broken rule is no sign of the wrong encoding, but any other mistake may be."""
    return isinstance(error, UnreadableFile), sum(not each.rule for each in error.mistakes)


def _texts(data: bytes, older_encodings: Iterable[str]) -> list[str]:
    """Each way to read the bytes."""
    encoding = encoding_of(data)
    lenient = data.decode(encoding, errors="replace")
    if "\0" in lenient:
        raise UnreadableFile(Remark("not-text"))
    if texts := list(_decodings(data, [encoding])) or list(_decodings(data, older_encodings)):
        return texts
    line = len(lines_of(lenient.partition("\ufffd")[0]))
    raise UnreadableFile(Remark("not-unicode", line=line))


def _decodings(data: bytes, encodings: Iterable[str]) -> Iterator[str]:
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            yield data.decode(encoding)
