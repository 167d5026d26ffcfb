"""The games of examples, as addresses on the Try it page."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from insuto.browser.trying import example_line
from insuto.core import BaseState, Table
from insuto.core.address import write
from insuto.pages.blocks import Directive
from insuto.verify.directives.lessons import Wrong
from insuto.verify.game import Game


class Positions:
    """They are the same in every language."""

    def __init__(self, game: Game) -> None:
        self._game, self._box = game, game.box

    def tables(self, example: str) -> list[Table[Any]]:
        tables = self._game.run(example).trace.all(Table)
        return [each for each in tables if each.ruleset.id == self._box.ruleset.id]

    @cached_property
    def at_the_start(self) -> dict[str, list[str]]:
        """By example, an address for each of its games."""
        box = self._box
        return {
            name: [write(box.ruleset, example_line(box, table)) for table in self.tables(name)]
            for name in self._game.examples
        }

    def ready_made(self, example: str) -> str:
        """With all its moves made."""
        shown = (each.name for page in self._game.pages for each in page.all(Directive))
        if not self._box.editor or "try-it" not in shown:
            raise Wrong("there is nowhere to open it; put `@try-it` on one of the game's pages")
        lines = [example_line(self._box, table) for table in self.tables(example)]
        if len(lines) != 1 or isinstance(lines[0].start, BaseState):
            raise Wrong(f"`{example}` must set up one game, in a position that the editor can hold")
        return write(self._box.ruleset, replace(lines[0], made=len(lines[0].moves)))
