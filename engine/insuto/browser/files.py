"""Files of the player's: what is said of one, and the option that it gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from insuto.core import BadFile, FileFormat, Remark, Words
from insuto.core.codec import encode

__all__ = ["Finding", "Reading", "read_file"]


@dataclass(frozen=True)
class Finding:
    """A remark, in words."""

    text: str
    line: int | None
    rule: str | None
    spread: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Reading:
    sound: bool
    mistakes: tuple[Finding, ...]
    summary: tuple[Finding, ...]
    option: object = None
    """What a sound file holds, as a record would keep it."""


def read_file(kind: FileFormat[Any], data: bytes, words: Words) -> Reading:
    def told(remarks: Iterable[Remark]) -> tuple[Finding, ...]:
        return tuple(
            Finding(each.text(words), each.line, each.rule, tuple(each.spread.items()))
            for each in remarks
        )

    try:
        content = kind.read(data, "", words)
    except BadFile as error:
        return Reading(False, told(error.mistakes), told(error.summary))
    return Reading(True, (), told(kind.summarise(content)), encode(kind.as_option(content)))
