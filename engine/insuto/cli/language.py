"""For commands that answer in a game's own words."""

import io
import sys
from collections.abc import Callable
from importlib.resources import files
from typing import Any, TypeVar

import click

_F = TypeVar("_F", bound=Callable[..., Any])

LANGUAGES = sorted(each.name for each in (files("insuto.core") / "words").iterdir())
DEFAULT_LANGUAGE = "en"


def language_option(about: str) -> Callable[[_F], _F]:
    return click.option(
        "--lang",
        "language",
        type=click.Choice(LANGUAGES),
        default=DEFAULT_LANGUAGE,
        show_default=True,
        help=about,
    )


def print_any_script() -> None:
    """Escape what the terminal cannot show, rather than crash on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
