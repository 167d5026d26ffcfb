"""A position and some moves, as text for a link. It may come from anyone, so it is only data."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from insuto.core.codec import decode, encode, parse_json
from insuto.core.errors import BadRecord
from insuto.core.frames import Choice
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState

S = TypeVar("S", bound=BaseState)

VERSION = 1
LONGEST = 20_000
"""In characters."""
_MOST_BYTES = 200_000
_LARGEST_NUMBER = 9999
"""A position may ask for so many unknown cards, say."""


class BadAddress(BadRecord):
    """An address that cannot be opened."""


@dataclass(frozen=True)
class Line:
    """Where play starts, and the moves tried from there."""

    start: Any
    """A game's hand-written position, which may be impossible, or else an exact state."""
    moves: tuple[Choice, ...] = ()
    made: int = 0
    """How many of the moves are made. The reader can step on through the rest."""
    is_partial: bool = False
    """Whether it comes from a view of a game, and so lacks someone's secrets."""


def write(ruleset: Ruleset[Any], line: Line) -> str:
    data = {"game": ruleset.id, "moves": line.moves, "made": line.made}
    if line.is_partial:
        data["partial"] = True
    if isinstance(line.start, BaseState):
        data["state"] = encode(line.start)
    else:
        data["position"] = encode(parts_of(line.start))
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_dictionary(ruleset))
    packed = deflater.compress(json.dumps(data, separators=(",", ":")).encode()) + deflater.flush()
    text = urlsafe_b64encode(packed).decode().rstrip("=")
    # A chat app would take a final - or _ for punctuation, and leave it out of the link.
    return f"{VERSION}.{text}" + "A" * (not text[-1].isalnum())


def read(ruleset: Ruleset[Any], address: str, position: type | None = None) -> Line:
    """Or else `BadAddress`. `position` is the class of the game's hand-written positions."""
    version, _, text = address.partition(".")
    if version.isdecimal() and version != str(VERSION):
        raise BadAddress("the address comes from a newer release", "newer")
    try:
        if version != str(VERSION) or len(address) > LONGEST:
            raise ValueError("this is no address")
        data = parse_json(_inflated(text, _dictionary(ruleset)))
        if (game := data["game"]) == ruleset.id:
            return _line(ruleset, data, position)
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error) as error:
        raise BadAddress(f"the address is damaged: {error}") from error
    raise BadAddress(f"the address is of the game {game!r:.40}", "other-game")


def state_at(ruleset: Ruleset[S], address: str) -> S:
    """The exact state in an address. "Copy as an example" uses it where `Game.at` will not do."""
    state: S = read(ruleset, address).start
    return state


def parts_of(position: Any) -> dict[str, Any]:
    """Those that differ from their defaults."""
    given, blank = vars(position), vars(type(position)())
    names = (each.name for each in fields(position))
    return {name: given[name] for name in names if given[name] != blank[name]}


def _line(ruleset: Ruleset[Any], data: Any, position: type | None) -> Line:
    package = ruleset.package
    moves, made = decode(tuple[tuple[Choice, ...], int], [data["moves"], data["made"]], package)
    if not 0 <= made <= len(moves):
        raise ValueError("more moves are made than there are")
    if "state" in data or position is None:
        start = decode(ruleset.state, data["state"], package)
    else:
        _require_small(data["position"])
        start = decode(position, data["position"], package)
    return Line(start, moves, made, "partial" in data)


def _inflated(text: str, dictionary: bytes) -> str:
    """The data marks its own end and has a checksum, so what a chat app adds can be passed over."""
    text = re.sub(r"[^A-Za-z0-9_-]", "", text)
    packed = urlsafe_b64decode(text + "A" * (-len(text) % 4))
    inflater = zlib.decompressobj(zdict=dictionary)
    data = inflater.decompress(packed, _MOST_BYTES)
    if not inflater.eof:
        raise ValueError("it is cut short, or holds too much")
    return data.decode()


def _require_small(data: Any) -> None:
    if isinstance(data, int) and abs(data) > _LARGEST_NUMBER:
        raise ValueError("a number is too large")
    for each in data.values() if isinstance(data, dict) else data if type(data) is list else ():
        _require_small(each)


@cache
def _dictionary(ruleset: Ruleset[Any]) -> bytes:
    if not ruleset.address_dictionary:
        return b""
    file = files(ruleset.package) / ruleset.address_dictionary
    return file.read_text("utf-8").replace("\n", "").encode()
