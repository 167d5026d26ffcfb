"""Saved games.

A record is JSON that holds both the choices and the last state, so that each stands in for the
other: when a corrected rule makes the choices diverge, the game resumes from the state, and when
the state's shape has changed, the choices rebuild it.
"""

import json
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from insuto.core.codec import decode, encode
from insuto.core.errors import BadInput, BadRecord, IllegalMove
from insuto.core.rules import Refusal
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState
from insuto.core.table import Table

S = TypeVar("S", bound=BaseState)

FORMAT = "insuto-record"
VERSION = 1
_FIELDS = {"game": str, "options": dict, "choices": list, "state": dict}


@dataclass(frozen=True)
class Divergence:
    """Why a record's choices no longer lead to its last state."""

    kind: Literal["refused", "unanswerable", "different-result"]
    move: int
    """How many of its choices still apply."""
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Opened(Generic[S]):
    table: Table[S]
    divergence: Divergence | None = None
    """Set when the table resumes from the last state, without the moves that led to it."""


def save(table: Table[Any]) -> str:
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": table.ruleset.id,
        "options": encode(table.settings),
        "position": encode(table.position),
        "choices": [move.choice for move in table.moves],
        "state": encode(table.state),
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def game_of(text: str) -> str:
    """The id of the game that a record is for."""
    return str(_parse(text)["game"])


def load(ruleset: Ruleset[S], text: str) -> Opened[S]:
    record = _parse(text)
    if record["game"] != ruleset.id:
        raise BadRecord(f"this is a record of {record['game']!r:.40}, not of {ruleset.id!r}")
    try:
        options = decode(ruleset.options, record["options"], ruleset.package)
    except BadRecord as error:
        raise BadRecord(f"the record's options are damaged: {error}") from None
    start = record.get("position")
    table = Table(ruleset, options, None if start is None else _state(ruleset, start))
    divergence = _replay(table, record["choices"])
    try:
        last = _state(ruleset, record["state"])
    except BadRecord:
        if divergence:
            raise
        return Opened(table)
    if divergence is None and last == table.state:
        return Opened(table)
    divergence = divergence or Divergence("different-result", len(table.moves))
    return Opened(Table(ruleset, options, last), divergence)


def _parse(text: str) -> dict[str, Any]:
    try:
        record = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BadRecord("this is not an Insuto record: it is not JSON") from error
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord("this is not an Insuto record")
    if not isinstance(version := record.get("version"), int):
        raise BadRecord(f"the record is damaged: its version is {version!r:.20}, not a number")
    if version != VERSION:
        raise BadRecord(
            f"the record has version {version!r:.20}, and this Insuto reads version {VERSION}; "
            "open it with a newer Insuto"
        )
    for name, kind in _FIELDS.items():
        if not isinstance(record.get(name), kind):
            raise BadRecord(f"the record is damaged: it lacks its {name}")
    return record


def _state(ruleset: Ruleset[S], data: object) -> S:
    try:
        state: S = decode(ruleset.state, data, ruleset.package)
    except RecursionError as error:
        raise BadRecord("the record is damaged: it is nested too deeply") from error
    if defects := list(state.defects()):
        raise BadRecord(f"the record is damaged: {'; '.join(defects)}")
    return state


def _replay(table: Table[Any], choices: list[Any]) -> Divergence | None:
    try:
        for choice in choices:
            table.choose(choice)
    except IllegalMove as error:
        return Divergence("refused", len(table.moves), error.refusal)
    except BadInput:
        return Divergence("unanswerable", len(table.moves))
    return None
