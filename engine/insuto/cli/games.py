"""Finds games for the commands that play rather than check."""

import sys
from pathlib import Path
from typing import Any

from insuto.cli.failure import BadUsage
from insuto.core import BadInput, Box
from insuto.core.discovery import installed_games, open_box
from insuto.verify import NotAProject, Project, Unreadable


def known_games() -> dict[str, str]:
    """Those installed, and those that the project in the working directory names."""
    try:
        project = Project.find(Path())
    except NotAProject:
        return installed_games()
    except Unreadable as error:
        raise BadUsage(str(error)) from None
    if str(project.root) not in sys.path:
        sys.path.append(str(project.root))
    return {**installed_games(), **project.games}


def find_box(game: str) -> Box[Any]:
    try:
        return open_box(game, known_games())
    except BadInput as error:
        raise BadUsage(str(error)) from None
