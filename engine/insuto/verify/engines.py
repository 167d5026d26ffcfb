"""Loads a game's engine. One that cannot be loaded is a fault like any other."""

from importlib import invalidate_caches
from typing import Any

from insuto.core import BadInput, Box
from insuto.core.discovery import open_box
from insuto.verify.crashes import gist, origin
from insuto.verify.deadline import TimeIsUp, within
from insuto.verify.faults import Fault, Topic
from insuto.verify.project import Project


def load_box(project: Project, game: str) -> Box[Any] | Fault:
    def load() -> Box[Any]:
        box = open_box(game, dict(project.games))
        if box.ruleset.id != game:
            raise BadInput(f"its ruleset's id is {box.ruleset.id!r}; make the two the same")
        _ = box.ruleset.rules  # imports every module of rules
        return box

    project.make_importable()
    invalidate_caches()
    try:
        return within(project.time_limit * 3, load)
    except (Exception, SystemExit, TimeIsUp) as error:
        why = "it never finishes loading" if isinstance(error, TimeIsUp) else gist(error)
        path, line = origin(error) or (project.config, 1)
        return Fault(path, line, Topic.ENGINE, f"the game `{game}` cannot be loaded: {why}")
