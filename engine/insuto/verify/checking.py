"""Checks a project."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from insuto.core import Words
from insuto.core.discovery import open_box
from insuto.verify.faults import Fault
from insuto.verify.game import Game
from insuto.verify.pages import Pages
from insuto.verify.project import Project


@dataclass(frozen=True)
class Report:
    """The faults of a project, with the model that they were found in."""

    project: Project
    faults: list[Fault]
    pages: Pages
    games: dict[str, Game]


def check(project: Project, paths: Sequence[Path] = ()) -> Report:
    if str(project.root) not in sys.path:
        sys.path.append(str(project.root))
    Words.load.cache_clear()
    pages = Pages(project)
    games = {
        game: Game(project, game, open_box(game, dict(project.games)), pages)
        for game in project.games
    }
    faults = [fault for page in pages for fault in page.faults]
    faults += [f for game in games.values() for n in game.examples for f in game.run(n).faults]
    return Report(project, sorted(faults), pages, games)
