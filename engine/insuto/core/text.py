"""Where the bytes of a player's file become text."""

from collections.abc import Sequence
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

    matches = from_bytes(
        data,
        cp_isolation=[*_UNICODE, *older_encodings],
        # Lists and tables are not prose: they have more punctuation, and are in no language.
        threshold=0.5,
        language_threshold=1,
    )
    # The likeliest comes first, but nothing is valid UTF-8 by accident.
    match = max(matches, key=lambda each: each.encoding == "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise NotText("this is not text, or is in an older encoding; save it as UTF-8")
    return Decoded(str(match).removeprefix("\ufeff"), not (match.bom or match.encoding == "utf_8"))
