"""The moves that claims are held to: those of a game's examples, and of some seeded games."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from types import SimpleNamespace
from typing import Any

from insuto.browser.form import option_inputs
from insuto.core import Choice, Event, Question, Table, random_game
from insuto.pages.faults import short
from insuto.verify.examples.running import Run
from insuto.verify.game import Game

SEEDED_MOVES = 8000
"""Seeded games are played until they have this many moves between them."""
LONGEST_GAME = 2500
MOST_GAMES = 50


@dataclass
class Move:
    """What a claim is given. What happens as a game is set up is a move too, with no actor."""

    before: Any
    after: Any
    actor: str | None
    choice: Choice | None
    events: tuple[Event, ...]
    locate: Callable[[], str]
    """Tells an author how to see it."""

    def __post_init__(self) -> None:
        self._kinds = {event.kind for event in self.events}

    def told(self, kind: str) -> list[SimpleNamespace]:
        """Its events of one kind, each with its `rule` and its values as attributes."""
        if kind not in self._kinds:  # Every claim asks this of every move.
            return []
        events = (each for each in self.events if each.kind == kind)
        return [SimpleNamespace(**{"rule": each.rule, **each.values}) for each in events]

    @cached_property
    def prompt(self) -> str | None:
        """What the actor was asked."""
        return None if self.actor is None else self.before.decision.prompt

    @cached_property
    def options(self) -> tuple[Choice, ...]:
        """All that the actor might have chosen."""
        return () if self.actor is None else tuple(self.before.decision.options(self.before))


def example_moves(run: Run, game: Game) -> Iterator[Move]:
    def locate(table: Table[Any], made: int) -> str:
        move = f"the move `{table.moves[made].choice}`" if made >= 0 else "the set-up"
        return f"{move} in {short(run.path)}"

    trials = (trial for each in run.trace.all(Question) for trial in each.trials.values())
    for trace in (run.trace, *trials):
        for table in trace.all(Table):
            if table.ruleset.id == game.id:
                yield from table_moves(table, partial(locate, table))


def seeded_moves(game: Game, box: str) -> Iterator[Move]:
    """`box` is its `module:name`. The games take turns with the options that Play offers,
    unless the box has its own for them."""
    ruleset, (module, _, name) = game.box.ruleset, box.partition(":")
    inputs = list(option_inputs(ruleset, next(iter(game.words.values()))))
    menus = {each.id: [value for value, _ in each.choices] for each in inputs if each.choices}
    menus |= {each.id: [each.value, not each.value] for each in inputs if type(each.value) is bool}
    own_options = game.box.seeded_options or (lambda seed: {})

    def locate(table: Table[Any], seed: int, options: dict[str, Any], made: int) -> str:
        given = "".join(f", {key}={value!r}" for key, value in options.items())
        given += f", **{name}.seeded_options({seed})" if own_options(seed) else ""
        lines = [
            "from insuto.core import random_game",
            f"from {module} import {name}",
            f"game = random_game({name}.ruleset, {seed}, {max(made, 0)}{given})",
            *([f"game.choose({table.moves[made].choice!r})"] if made >= 0 else []),
        ]
        return "a seeded game:" + "".join(f"\n    >>> {line}" for line in lines)

    played = 0
    for seed in count():
        own = own_options(seed)
        options = {key: of[-1 - seed % len(of)] for key, of in menus.items() if key not in own}
        table = random_game(ruleset, seed, LONGEST_GAME, **options, **own)
        yield from table_moves(table, partial(locate, table, seed, options))
        played += len(table.moves)
        if played >= SEEDED_MOVES or seed + 1 == MOST_GAMES:
            return


def table_moves(table: Table[Any], locate: Callable[[int], str]) -> Iterator[Move]:
    before = table.start
    if table.opening:
        unplayed = table.position or table.ruleset.set_up(table.settings)
        yield Move(unplayed, before, None, None, table.opening, partial(locate, -1))
    for made, move in enumerate(table.moves):
        yield Move(before, move.state, move.actor, move.choice, move.events, partial(locate, made))
        before = move.state
