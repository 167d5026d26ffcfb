"""Where the bytes of a player's file become text."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from insuto.core.errors import BadInput

_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")


class NotText(BadInput):
    """Bytes that are text in none of the encodings allowed."""


class Decoded(NamedTuple):
    text: str
    is_guess: bool
    """Neither UTF-8 nor marked with its encoding."""


def decode_text(data: bytes, older_encodings: Sequence[str] = ()) -> Decoded:
    """Allow `older_encodings` only where a wrong guess cannot garble a name unnoticed."""
    # Imported here so that an engine loads with the standard library alone.
    from charset_normalizer import from_bytes

    # A list is not prose: it is in no language, and any amount of punctuation is in order.
    encodings = [*_UNICODE, *older_encodings]
    matches = from_bytes(data, cp_isolation=encodings, threshold=inf, language_threshold=1)
    readings = (
        Decoded(str(each).removeprefix("\ufeff"), not (each.bom or each.encoding == "utf_8"))
        for each in matches
    )
    # The likeliest comes first, but a guess never beats a certainty.
    if best := min(filter(_is_text, readings), key=lambda each: each.is_guess, default=None):
        return best
    raise NotText("this is not text, or is in an older encoding; save it as UTF-8")


def _is_text(reading: Decoded) -> bool:
    """Almost any bytes pass for UTF-16, but then they have not so much as a space or a line end."""
    text, is_guess = reading
    return "\0" not in text and (not is_guess or any(map(str.isascii, text)))
