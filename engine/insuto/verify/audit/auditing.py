"""Chooses the faults, and shares their trials out among the processor's cores."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import as_completed
from functools import cache
from pathlib import Path
from random import Random

from insuto.pages.faults import Fault
from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.verify.audit.importing import Importer
from insuto.verify.audit.mutations import Mutation, mutations
from insuto.verify.audit.reach import Reach, survey
from insuto.verify.audit.trial import Trials
from insuto.verify.game import Game, load_game
from insuto.verify.workers import MOST_PROCESSES, Workers

_FEW = 10
"""So many trials take less time than it takes to start a process and read the pages again."""


class NotPassing(Exception):
    """A game that fails its check would seem to catch every fault."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


class Audit:
    def __init__(self, project: Project, game: str, count: int, seed: int) -> None:
        """It checks the game first, and may raise `NotPassing`."""
        sys.dont_write_bytecode = True
        self._project, self._game, self._pages = project, game, Pages(project)
        loaded = load_game(game, self._pages)
        if not isinstance(loaded, Game):
            raise NotPassing(loaded)
        self._package, files = loaded.box.ruleset.package, _rules_files(loaded)
        self._importer = Importer(self._package, project.root)
        possible = [each for path in files for each in mutations(path)]
        Random(seed).shuffle(possible)
        self.mutations = possible[:count]
        self._reaches, faults = survey(self._pages, game, self._importer, files, self.mutations)
        if faults:
            raise NotPassing(faults)

    def verdicts(self) -> Iterator[tuple[Mutation, bool]]:
        """Each fault with whether it was caught, as soon as that is known."""
        cases = list(zip(self.mutations, self._reaches, strict=True))
        count = min(os.cpu_count() or 1, MOST_PROCESSES, len(cases) // _FEW)
        if count < 2:
            trials = Trials(self._pages, self._game, self._importer)
            yield from ((each, trials.catches(each, reach)) for each, reach in cases)
            return
        with Workers(self._project, count) as workers:
            pending = {
                workers.start(_catches, self._game, self._package, mutation, reach): mutation
                for mutation, reach in cases
            }
            yield from ((pending[each], each.result()) for each in as_completed(pending))


def _rules_files(game: Game) -> list[Path]:
    """Those that the game has imported as its `rules`, be that one module or a package."""
    rules = f"{game.box.ruleset.package}.rules."
    files = (each.__file__ for name, each in sys.modules.items() if f"{name}.".startswith(rules))
    paths = {Path(file).resolve() for file in files if file and file.endswith(".py")}
    return sorted(paths, key=Path.as_posix)


def _catches(project: Project, game: str, package: str, mutation: Mutation, reach: Reach) -> bool:
    return _trials(project, game, package).catches(mutation, reach)


@cache
def _trials(project: Project, game: str, package: str) -> Trials:
    """One for each worker."""
    sys.dont_write_bytecode = True
    return Trials(Pages(project), game, Importer(package, project.root))
