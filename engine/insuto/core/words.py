"""Puts ids and values into one language's words.

A package keeps its messages in `words/<language>/*.toml`. A message is a template:

    {die}                  a number as it is, an id by its name, several of them as a list
    {change:+}             a number with its sign
    {points:point|points}  a number followed by the form that agrees with it

Things too many to name one by one have `compound` ids, named by a template that numbers the parts:
`compound("die", "red", 4)` with `names.die = "the {0} {1}"` is "the red 4".
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from string import Formatter
from typing import Any
from unicodedata import normalize

from insuto.core.errors import Defect
from insuto.core.rules import Event, Refusal, Value
from insuto.core.state import BaseState

_VERBATIM = "verbatim"


@lru_cache(maxsize=4096, typed=True)  # Listing a decision's choices names the same few again.
def compound(kind: str, *parts: str | int) -> str:
    """The id of a thing that is named from its parts. Only the last part may be compound too."""
    return ":".join((kind, *map(str, parts)))


def verbatim(name: str) -> str:
    """The id of a thing that a user has named, such as their own card. No language changes it."""
    return compound(_VERBATIM, name)


class MissingMessage(LookupError):
    """A language lacks a message that is needed."""


@dataclass(frozen=True, eq=False)
class Words:
    """One language's messages, from a package's `words/<language>/*.toml`."""

    language: str
    messages: Mapping[str, Any]
    """By dotted key, such as `events.coup-rolled` or `names.syria`."""

    @staticmethod
    @cache
    def load(language: str, *packages: str) -> "Words":
        """The packages' messages in one language. A later package's take precedence."""
        messages: dict[str, Any] = {}
        for package in packages:
            folder = files(package) / "words" / language
            for file in sorted(folder.iterdir() if folder.is_dir() else (), key=str):
                # macOS leaves a binary ._name.toml beside each file on some disks.
                if file.name.endswith(".toml") and not file.name.startswith("."):
                    text = normalize("NFC", file.read_text("utf-8-sig"))
                    messages.update(flatten(tomllib.loads(text)))
        return Words(language, messages)

    def name(self, thing: str) -> str:
        """What a seat, a component or a choice is called."""
        kind, is_compound, rest = thing.partition(":")
        if kind == _VERBATIM:
            return rest
        template = self._template(f"names.{kind}")
        if not is_compound:
            return template
        parts = rest.split(":", template.count("{") - 1)
        values = {str(at): int(part) if part.isdecimal() else part for at, part in enumerate(parts)}
        return self.say(f"names.{kind}", **values)

    def say(self, key: str, /, **values: Value) -> str:
        """Fill in a message."""
        parts: list[str] = []
        for text, field, form, _ in Formatter().parse(self._template(key)):
            # A name such as "T.S.V." lends its full stop to the sentence that it ends.
            parts.append(text.removeprefix(".") if parts and parts[-1].endswith(".") else text)
            if field is not None:
                if field not in values:
                    raise MissingMessage(f"{key} ({self.language}) is given no {{{field}}}")
                parts.append(self.phrase(values[field], form or ""))
        return "".join(parts)

    def phrase(self, value: Value, form: str = "") -> str:
        """One value in words."""
        if isinstance(value, str):
            return self.name(value)
        if isinstance(value, tuple):
            phrases = [self.phrase(each, form) for each in value]
            return self._template("lists.separator").join(phrases) or self._template("lists.empty")
        if "|" in form:
            one, many = form.split("|")
            return f"{value} {one if value == 1 else many}"
        return format(value, form).replace("-", "−")

    def event(self, event: Event) -> str:
        return capitalised(self.say(f"events.{event.kind}", **event.values))

    def refusal(self, refusal: Refusal) -> str:
        return capitalised(self.say(f"refusals.{refusal.kind}", **refusal.values))

    def defect(self, defect: Defect) -> str:
        return capitalised(self.say(f"defects.{defect.kind}", **defect.values))

    def prompt(self, state: BaseState) -> str:
        """What the pending decision asks; nothing once the game is over."""
        if (decision := state.decision) is None:
            return ""
        values = {"actor": decision.actor(state), **decision.values(state)}
        return capitalised(self.say(f"prompts.{decision.prompt}", **values))

    def choice(self, state: BaseState, choice: str | int) -> str:
        """What an answer to the pending decision is called."""
        return self.phrase(state.decision.label(state, choice) if state.decision else choice)

    def _template(self, key: str) -> str:
        if key not in self.messages:
            raise MissingMessage(f"there is no message {key} in {self.language}")
        return str(self.messages[key])


def flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The leaves of nested tables, by dotted key."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def capitalised(text: str) -> str:
    """As at the start of a sentence. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]
