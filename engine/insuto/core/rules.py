"""Rules, and what an engine says under them: events and refusals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

Value: TypeAlias = int | str | tuple[int | str, ...]
"""A number, the id of something that has a name, or several of either. Never a sentence."""


class Standing(StrEnum):
    """How far a reader can rely on a rule."""

    PUBLISHED = "published"
    HOUSE_RULE = "house-rule"
    UNCONFIRMED = "unconfirmed"


@dataclass(frozen=True)
class Rule:
    """One statement that a player could dispute. Its id is its section's id in every language."""

    id: str
    standing: Standing = field(default=Standing.PUBLISHED, compare=False)

    def refuse(self, kind: str, /, **values: Value) -> "Refusal":
        """Turn a choice down under this rule, with the message `refusals.<kind>`."""
        return Refusal(self.id, kind, values)


def unconfirmed(rule_id: str) -> Rule:
    """A rule that rests on a reading or on memory rather than on a published source."""
    return Rule(rule_id, Standing.UNCONFIRMED)


def house_rule(rule_id: str) -> Rule:
    """A rule that players have made, and the publisher has not."""
    return Rule(rule_id, Standing.HOUSE_RULE)


class Event(NamedTuple):
    """Something that happened under a rule. It is put in words by the message `events.<kind>`."""

    rule: str
    kind: str
    values: Mapping[str, Value]
    secret_of: str | None = None
    """The only seat that may learn of it, if it is not public."""

    def is_open_to(self, seat: str | None) -> bool:
        return self.secret_of in (None, seat)


class Refusal(NamedTuple):
    """Why a choice is illegal. It is put in words by the message `refusals.<kind>`."""

    rule: str
    kind: str
    values: Mapping[str, Value]


def mentioned(told: Event | Refusal) -> Iterator[int | str]:
    """Each number and id among its values, those in lists included."""
    for value in told.values.values():
        yield from value if isinstance(value, tuple) else (value,)
