"""Whether the check catches one fault.

The likeliest parts of the check go first, and the first objection ends the trial. A fault is
called missed only when the whole check has passed with it, or when nothing at all runs its code.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property, partial
from time import monotonic, process_time

from insuto.core.deadline import within
from insuto.core.discovery import open_box
from insuto.pages.pages import Pages
from insuto.pages.text import NOT_A_RULE, Binding
from insuto.verify.audit.importing import Importer
from insuto.verify.audit.mutations import Mutation
from insuto.verify.audit.reach import Reach
from insuto.verify.check import Check
from insuto.verify.crashes import FAILURES
from insuto.verify.examples.running import Runner
from insuto.verify.figures.bindings import BindingChecker
from insuto.verify.figures.constants import Constants
from insuto.verify.game import Game
from insuto.verify.selection import Selection

_PATIENCE = 2
"""An example that computes for so many seconds longer than it might is taken to be endless."""


class Trials:
    """Of one game. Its pages are read once, and its engine is imported for each fault."""

    def __init__(self, pages: Pages, game: str, importer: Importer) -> None:
        self._pages, self._project = pages, pages.project
        self._game, self._importer = game, importer

    def catches(self, mutation: Mutation, reach: Reach) -> bool:
        if not reach.at_all:
            return False
        began, computed = monotonic(), process_time()
        limit = min(_PATIENCE + reach.slowest * 2, self._project.time_limit)
        is_caught = self._try(mutation, reach, limit)
        # On a busy machine, time can run out on code that has hardly had a turn.
        if is_caught and monotonic() - began >= limit > (process_time() - computed) * 2:
            return self._try(mutation, reach, self._project.time_limit)
        return is_caught

    def _try(self, mutation: Mutation, reach: Reach, limit: float) -> bool:
        project = self._project
        with self._importer.changing({mutation.path: mutation.tree()}):
            try:
                within(limit * 3, partial(open_box, self._game, dict(project.games)))
            except FAILURES:
                return True
            chosen = Selection(project, self._game, pages=self._pages)
            if chosen.game is None or self._fails_early(chosen.game, reach, limit):
                return True
            return bool(Check(chosen, "leave").report.faults)

    def _fails_early(self, game: Game, reach: Reach, limit: float) -> bool:
        constants = Constants(game.box.ruleset, game.folder)
        figures = BindingChecker(game, self._project.languages[0], constants)
        if reach.at_import and any(map(figures.mismatch, self._bindings[""])):
            return True
        examples = dict.fromkeys([*reach.examples, *(game.examples if reach.at_import else ())])
        patient, game.runner = game.runner, Runner(replace(self._project, time_limit=limit))
        for example in examples:
            if game.run(example).faults or any(map(figures.mismatch, self._bindings[example])):
                return True
        game.runner = patient
        return False

    @cached_property
    def _bindings(self) -> defaultdict[str, set[Binding]]:
        """Those of the first language, by their example. The constants' have none."""
        bindings = defaultdict[str, set[Binding]](set)
        first = self._project.languages[0]
        pages = (page for page in self._pages.of_game(self._game) if page.language == first)
        for text in (text for page in pages for text in page.texts()):
            for each in (each for each in text.bindings.values() if each.target != NOT_A_RULE):
                bindings[each.target.rpartition(":")[0]].add(each._replace(line=0))
        return bindings
