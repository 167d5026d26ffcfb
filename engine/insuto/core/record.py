"""Saved games.

A record is JSON that holds both the choices and the last state, so that each stands in for the
other: when a corrected rule makes the choices diverge, the game resumes from the state, and when
the state is damaged or its shape has changed, the choices rebuild it.
"""

import json
import zlib
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from insuto.core.codec import UnknownName, decode, encode, parse_json
from insuto.core.errors import BadInput, BadRecord, IllegalMove
from insuto.core.machine import begin
from insuto.core.rules import Refusal
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState
from insuto.core.table import Table

S = TypeVar("S", bound=BaseState)

FORMAT = "insuto-record"
VERSION = 1
_FIELDS = {"game": str, "options": dict, "choices": list}


@dataclass(frozen=True)
class Divergence:
    """Why a record's choices no longer lead to its last state."""

    kind: Literal["refused", "unanswerable", "different-result", "damaged-state"]
    move: int
    """How many of its choices still apply."""
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Sitting:
    """How a game is being played on the Play page."""

    bots: tuple[str, ...]
    """The seats that are not people's."""
    seed: int
    """Of the dice and the cards still to come."""


@dataclass(frozen=True)
class Opened(Generic[S]):
    table: Table[S]
    divergence: Divergence | None = None
    """Set when the table has only the last state, or else one that the choices have rebuilt."""
    sitting: Sitting | None = None
    """None when the record does not say."""


def save(table: Table[Any], sitting: Sitting | None = None) -> str:
    """A game's record, as JSON. It holds every seat's secrets."""
    state = encode(table.state)
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": table.ruleset.id,
        "options": encode(table.settings),
        "position": encode(table.position),
        "choices": [move.choice for move in table.moves],
        "state": state,
        "checksum": _checksum(state),
        "sitting": sitting and vars(sitting),
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def game_of(text: str) -> str:
    """The id of the game that a record is for."""
    return str(_parse(text)["game"])


def load(ruleset: Ruleset[S], text: str) -> Opened[S]:
    """Open a record, or raise `BadRecord`. The game is the result's `table`."""
    record = _parse(text)
    if record["game"] != ruleset.id:
        message = f"this is a record of {record['game']!r:.40}, not of {ruleset.id!r}"
        raise BadRecord(message, "other-game")
    try:
        options = decode(ruleset.options, record["options"], ruleset.package)
    except BadRecord as error:
        raise BadRecord(f"the record's options are damaged: {error}") from None
    start = record.get("position")
    position = None if start is None else _state(ruleset, start)
    try:
        if position is not None:
            ruleset.set_up(options)  # It is what refuses bad options, and a position skips it.
        table = Table(ruleset, options, position)
    except BadInput as error:
        raise BadRecord(f"the record's options are damaged: {error}") from None
    divergence, sitting = _replay(table, record["choices"]), _sitting(record.get("sitting"))
    is_intact = record.get("checksum") == _checksum(record.get("state"))
    try:
        last = _state(ruleset, record.get("state"))
        if "checksum" in record and not is_intact:
            raise BadRecord("the record is damaged: its state is not the one that was saved")
    except BadRecord as error:
        if divergence:
            raise
        # An intact state that cannot be read only has an earlier release's shape.
        is_intact = is_intact or ("checksum" not in record and isinstance(error, UnknownName))
        damage = None if is_intact else Divergence("damaged-state", len(table.moves))
        return Opened(table, damage, sitting)
    if divergence is None and last == table.state:
        return Opened(table, None, sitting)
    divergence = divergence or Divergence("different-result", len(table.moves))
    return Opened(Table(ruleset, options, last), divergence, sitting)


def _parse(text: str) -> dict[str, Any]:
    try:
        record = parse_json(text.removeprefix("\ufeff"))
    except ValueError as error:
        if f'"{FORMAT}"' in text:
            raise BadRecord("the record is damaged: it is not JSON, and may be cut short") from None
        raise BadRecord("this is not an Insuto record: it is not JSON", "foreign") from error
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord("this is not an Insuto record", "foreign")
    if not isinstance(version := record.get("version"), int):
        raise BadRecord(f"the record is damaged: its version is {version!r:.20}, not a number")
    if version != VERSION:
        raise BadRecord(
            f"the record has version {version!r:.20}, and this Insuto reads version {VERSION}; "
            "open it with a newer Insuto",
            "newer" if version > VERSION else "damaged",
        )
    for name, kind in _FIELDS.items():
        if not isinstance(record.get(name), kind):
            raise BadRecord(f"the record is damaged: it lacks its {name}")
    return record


def _state(ruleset: Ruleset[S], data: object) -> S:
    try:
        state: S = decode(ruleset.state, data, ruleset.package)
        if defects := list(ruleset.defects(state)):
            raise BadRecord(f"the record is damaged: {'; '.join(defects)}")
        begin(state)
    except RecursionError as error:
        raise BadRecord("the record is damaged: it is nested too deeply") from error
    except LookupError as error:
        raise BadRecord("the record is damaged: its parts do not fit together") from error
    return state


def _checksum(state: object) -> int:
    """Without it, a changed number looks like the work of a rule that has since been corrected."""
    try:
        return zlib.crc32(json.dumps(state, sort_keys=True).encode())
    except RecursionError:
        return -1


def _sitting(data: object) -> Sitting | None:
    """A damaged one is no reason to refuse the game: its players can say who they are."""
    try:
        sitting: Sitting = decode(Sitting, data, "insuto.core")
    except BadRecord:
        return None
    return sitting


def _replay(table: Table[Any], choices: list[Any]) -> Divergence | None:
    try:
        for choice in choices:
            table.choose(choice)
    except IllegalMove as error:
        return Divergence("refused", len(table.moves), error.refusal)
    except BadInput:
        return Divergence("unanswerable", len(table.moves))
    return None
