"""A game's claims: the public functions in the files of `claims/<game>/`.

A claim is given each move, and yields a verdict for each thing in it that the claim is about.
"""

import inspect
import runpy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from insuto.core import BadInput
from insuto.core.deadline import within
from insuto.pages.faults import Fault, Topic, brief, short, suggest
from insuto.pages.page import Page
from insuto.pages.project import Project
from insuto.verify.claims.moves import Move, example_moves, seeded_moves
from insuto.verify.crashes import FAILURES, describe, origin
from insuto.verify.game import Game, files_under

UNTRIED = "applies to no move; write an example that it is about"


@dataclass(frozen=True)
class Claim:
    name: str
    test: Callable[[Move], Iterable[object]]
    path: Path
    line: int

    def wrong(self, moves: Iterable[Move]) -> str | None:
        """Why it does not hold of them, if it does not."""
        applies, test = False, self.test
        for move in moves:
            try:
                for verdict in test(move):
                    if verdict is False:
                        return f"is broken by {move.locate()}"
                    if verdict is not True:
                        return f"must yield True or False, and yields {brief(repr(verdict))}"
                    applies = True
            except Exception as error:
                if isinstance(error, TypeError) and not inspect.isgeneratorfunction(test):
                    return "must `yield` its verdicts, and not `return` them"
                return f"raises {describe(error)} at {move.locate()}"
        return None if applies else UNTRIED


def claims_in(path: Path) -> list[Claim]:
    return [
        Claim(name.replace("_", "-"), test, path, test.__code__.co_firstlineno)
        for name, test in runpy.run_path(str(path)).items()
        if inspect.isfunction(test) and test.__code__.co_filename == str(path) and name[0] != "_"
    ]


class Claims:
    def __init__(self, project: Project, game: Game) -> None:
        self._project, self._game = project, game
        self.all: dict[str, Claim] = {}
        self._unloaded: list[Fault] = []
        for path in files_under(project.claims / game.id).values():
            if path.suffix == ".py":
                self._load(path)

    def faults(self, pages: Sequence[Page], *, is_whole: bool) -> Iterator[Fault]:
        """Each is reported at the sentences that make the claim."""
        yield from self._unloaded
        bound: dict[str, list[tuple[Page, int]]] = {}
        for page in pages:
            for binding in (each for text in page.texts() for each in text.claims):
                bound.setdefault(binding.target[1:], []).append((page, binding.line))
        try:
            verdicts = {name: self._verdict(name) for name in bound}
        except FAILURES as error:
            path, line = origin(error) or (self._project.claims / self._game.id, 1)
            yield Fault(path, line, Topic.ENGINE, f"the claims cannot be tried: {describe(error)}")
            return
        for name, wrong in verdicts.items():
            yield from (
                page.fault(line, Topic.CLAIMS, wrong) for page, line in bound[name] if wrong
            )
        for name in self.all.keys() - bound.keys() if is_whole and self._game.is_readable else ():
            unbound = (
                f"no sentence makes this claim; bind one with `[only]{{!{name}}}`, or delete it"
            )
            yield Fault(self.all[name].path, self.all[name].line, Topic.CLAIMS, unbound)

    @cached_property
    def moves(self) -> list[Move]:
        """The examples' come first, since they make the plainer counterexamples."""
        game = self._game
        if not game.has_engine:
            raise BadInput("a claim is about moves, and only an engine makes any")
        moves = [move for name in game.examples for move in example_moves(game.run(name), game)]
        seeded = seeded_moves(game, self._project.games[game.id])
        return moves + within(self._project.time_limit * 3, lambda: list(seeded))

    def _verdict(self, name: str) -> str | None:
        if (claim := self.all.get(name)) is None:
            mend = f"; write `def {name.replace('-', '_')}(move):` in claims/{self._game.id}/"
            missing = f"there is no claim `{name}`{suggest(name, self.all) or mend}"
            return None if self._unloaded else missing
        wrong = within(self._project.time_limit, partial(claim.wrong, self.moves))
        return wrong and f"the claim `{name}` ({short(claim.path)}:{claim.line}) {wrong}"

    def _load(self, path: Path) -> None:
        try:
            claims = within(self._project.time_limit, partial(claims_in, path))
        except FAILURES as error:
            where, line = origin(error) or (path, 1)
            self._unloaded.append(Fault(where, line, Topic.CLAIMS, describe(error)))
            return
        for claim in claims:
            if (first := self.all.setdefault(claim.name, claim)) is not claim:
                taken = f"{short(first.path)} has a claim of this name; rename one"
                self._unloaded.append(Fault(path, claim.line, Topic.CLAIMS, taken))
