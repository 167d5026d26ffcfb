"""For commands that answer in a game's own words."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from insuto.cli.failure import BadUsage
from insuto.core import Box, Words

_F = TypeVar("_F", bound=Callable[..., Any])

DEFAULT_LANGUAGE = "en"


def language_option(about: str) -> Callable[[_F], _F]:
    return click.option(
        "--lang",
        "language",
        metavar="CODE",
        help=f"{about} By default {DEFAULT_LANGUAGE}, if the game has it.",
    )


def words_of(box: Box[Any], language: str | None = None) -> Words:
    known = box.ruleset.languages or [DEFAULT_LANGUAGE]
    if language not in (None, *known):
        raise BadUsage(f"{box.ruleset.id} has no words in `{language}`; try {' or '.join(known)}")
    usual = DEFAULT_LANGUAGE if DEFAULT_LANGUAGE in known else known[0]
    return box.ruleset.words(language or usual)
