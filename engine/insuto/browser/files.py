"""Options that are read from a file of the player's."""

from dataclasses import dataclass
from typing import Any

from insuto.core import BadFile, FileFormat, Remark, Words
from insuto.core.codec import encode

__all__ = ["Reading", "read_file"]


@dataclass(frozen=True)
class Reading:
    sound: bool
    remarks: tuple[tuple[int | None, str], ...]
    """The mistakes, or else the summary, each with its line if it has one."""
    option: object = None
    """What a sound file holds, as a record would keep it."""


def read_file(kind: FileFormat[Any], data: bytes, words: Words) -> Reading:
    def told(*remarks: Remark) -> tuple[tuple[int | None, str], ...]:
        return tuple((each.line, each.text(words)) for each in remarks)

    try:
        content = kind.read(data, "", words)
    except BadFile as error:
        return Reading(False, told(*error.mistakes))
    return Reading(True, told(*kind.summarise(content)), encode(content))
