"""Files that players type for a game, such as their own cards or a deck list."""

import codecs
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Generic, TypeVar

from insuto.core.errors import BadInput
from insuto.core.replay import lines_of
from insuto.core.rules import Value
from insuto.core.words import Words, verbatim

T = TypeVar("T")

_LONGEST_QUOTATION = 60


@dataclass(frozen=True)
class Remark:
    """Something to say about a file, in the words of the message `remarks.<kind>`."""

    kind: str
    values: Mapping[str, Value] = field(default_factory=dict)
    line: int | None = None

    def text(self, words: Words) -> str:
        return words.say(f"remarks.{self.kind}", **self.values)

    def cite(self, path: str, words: Words) -> str:
        return (
            f"{path}:{self.line}: {self.text(words)}"
            if self.line
            else f"{path}: {self.text(words)}"
        )


class BadFile(BadInput):
    """Every mistake in a file. Raised by `FileFormat.read`, it prints one a line."""

    __module__ = "insuto.core"

    def __init__(self, *mistakes: Remark) -> None:
        super().__init__(*mistakes)
        self.mistakes = tuple(sorted(mistakes, key=lambda each: each.line or 0))
        self.report = ", ".join(each.kind for each in self.mistakes)

    def __str__(self) -> str:
        return self.report

    def worded(self, path: str, words: Words) -> "BadFile":
        self.report = "\n".join(each.cite(path, words) for each in self.mistakes)
        return self


class UnreadableFile(BadFile):
    """A file that cannot be checked at all: too large, not text, or in another format."""

    __module__ = "insuto.core"


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """A kind of file. As `Box.files[NAME]` it is checked by `insuto GAME NAME FILE`.

    Its words are `files.NAME.label` and `files.NAME.help`, and its remarks.
    """

    parse: Callable[[str], T]
    """From text, or else it raises `BadFile`."""
    summarise: Callable[[T], Iterable[Remark]]
    """What to tell the author of a sound file."""
    suffix: str
    most_bytes: int
    starter: Callable[[Words], str] | None = None
    """A sound file for an author to start from."""
    option: str | None = None
    """The game's option that the file gives. The Play page then asks for one."""

    def read(self, data: bytes, path: str, words: Words) -> T:
        try:
            if len(data) > self.most_bytes:
                raise UnreadableFile(Remark("too-large", {"most": self.most_bytes}))
            return self.parse(_text(data))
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


def _text(data: bytes) -> str:
    """Older encodings cannot be told apart for sure, and a wrong guess would garble a name."""
    encoding = encoding_of(data)
    lenient = data.decode(encoding, errors="replace")
    if "\0" in lenient:
        raise UnreadableFile(Remark("not-text"))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        line = len(lines_of(lenient.partition("\ufffd")[0]))
        raise UnreadableFile(Remark("not-unicode", line=line)) from None
