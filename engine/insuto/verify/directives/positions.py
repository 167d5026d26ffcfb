"""The games of examples, as addresses on the Try it page."""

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

    @cached_property
    def anchors(self) -> list[str]:
        """Of every link to the page, so that a checker of links finds that they land."""
        games = (
            f"example={name}" + f"/{nth}" * (nth > 1)
            for name, addresses in self.at_the_start.items()
            for nth in range(1, len(addresses) + 1)
        )
        ready = {f"example={each.example}/ready" for each in self._directives("position")}
        return sorted((*games, *ready))

    def require_ready_made(self, example: str) -> None:
        if not (self._box.editor and self._directives("try-it")):
            raise Wrong("there is nowhere to open it; put `@try-it` on one of the game's pages")
        lines = [example_line(self._box, table) for table in self.tables(example)]
        if len(lines) != 1 or isinstance(lines[0].start, BaseState):
            raise Wrong(f"`{example}` must set up one game, in a position that the editor can hold")

    def _directives(self, name: str) -> list[Directive]:
        found = (each for page in self._game.pages for each in page.all(Directive))
        return [each for each in found if each.name == name]
