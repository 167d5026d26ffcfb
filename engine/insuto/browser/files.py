"""Files of the player's: what is said of one, and the option that it gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from insuto.browser.replay import is_record
from insuto.core import BadFile, FileFormat, Remark, Words
from insuto.core.codec import encode
from insuto.core.text import decode_text

__all__ = ["Finding", "Reading", "game_text", "read_file"]

_LOG_ENCODINGS = ("cp932", "euc_jp", "cp1252", "mac_roman")
"""In a log only the players' names can be garbled, and they are never used."""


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


def game_text(data: bytes) -> str:
    """A log or a record, or else `NotText`. A record may name cards, so it must be Unicode."""
    text = decode_text(data, _LOG_ENCODINGS).text
    return decode_text(data).text if is_record(text) else text
