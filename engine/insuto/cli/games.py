"""Finds games for the commands that play rather than check."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from insuto.core import BadInput, Box
from insuto.core.discovery import has_engine, installed_games, open_box
from insuto.pages.project import Project
from insuto.pages.settings import NotAProject
from insuto.verify.crashes import gist


def known_games() -> dict[str, str]:
    """Those installed, and those that the project in the working directory names."""
    try:
        project = Project.find(Path())
    except NotAProject:
        return installed_games()
    project.make_importable()
    return {**installed_games(), **project.games}


def open_game(game: str, games: dict[str, str]) -> Box[Any]:
    """Importing runs a game's own code, so any error at all may come of it."""
    try:
        return open_box(game, games)
    except BadInput:
        raise
    except Exception as error:
        raise BadInput(
            f"the game `{game}` cannot be loaded from {games[game]}: "
            f"{gist(error)}; mend, reinstall or remove it"
        ) from None


def working_boxes(games: dict[str, str]) -> Iterator[Box[Any]]:
    """A broken game gets a warning, and does not stand in the way of the others."""
    for game in sorted(each for each in games if has_engine(games[each])):
        try:
            yield open_game(game, games)
        except BadInput as error:
            click.echo(f"warning: {error}", err=True)
