"""Whether random games of WARS finish, with random legal decks of real cards.

    python -m benchmarks.wars_decks --games 1000

The property tests that every engine shares are then run on more games than the suite can afford:
some from the set-up, and as many from crowded tables, where far more text comes into play.
"""

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from random import Random
from time import perf_counter

import click
from tests.games.wars_tcg.real_decks import CARDS, crowded_table, random_game
from tests.games.wars_tcg.test_properties import WarsProperties

from insuto.core import apply
from insuto.core.playout import MOST_DECISIONS
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.defects import defects

GAMES_AT_FULL_EFFORT = 15
"""The most that any one property test plays, as `effort` scales it."""


def play(seed: int, dealt: set[str], played: set[str]) -> int:
    """Play one game, noting its cards, and give the number of decisions."""
    rng = Random(seed)
    state, decisions = random_game(rng).state, 0
    dealt.update(state.options.south, state.options.north)
    while (decision := state.decision) and decisions < MOST_DECISIONS:
        state, events = apply(state, decision.pick(state, rng))
        played.update(str(each.values["card"]) for each in events if each.kind == "played")
        decisions += 1
    if faults := list(defects(state)) if state.outcome else ["it comes to no end"]:
        raise click.ClickException(f"game {seed}: {'; '.join(faults)}")
    return decisions


def check_properties(start: Callable[[Random], Game], games: int) -> int:
    """Give the number of properties, all of which have held."""
    members = {"effort": games / GAMES_AT_FULL_EFFORT, "start": staticmethod(start)}
    tests = type("Properties", (WarsProperties,), members)()
    names = [name for name in dir(tests) if name.startswith("test_")]
    with redirect_stdout(StringIO()) as seeds:
        for name in names:
            try:
                getattr(tests, name)()
            except Exception as error:
                error.add_note(seeds.getvalue().splitlines()[-1])
                raise
    return len(names)


@click.command(help=__doc__)
@click.option("--games", default=100, help="How many games to play.")
@click.option("--checked", default=15, help="How many of each kind the properties are tried on.")
def main(games: int, checked: int) -> None:
    dealt: set[str] = set()
    played: set[str] = set()
    began = perf_counter()
    decisions = sum(play(seed, dealt, played) for seed in range(games))
    click.echo(f"{games} games finished: {decisions} decisions in {perf_counter() - began:.0f} s")
    click.echo(f"Of {len(CARDS)} cards, {len(dealt)} were in a deck and {len(played)} were played")
    for start, origin in ((random_game, "the set-up"), (crowded_table, "crowded tables")):
        held = check_properties(start, checked)
        click.echo(f"{held} properties hold, in up to {checked} games from {origin}")


if __name__ == "__main__":
    main()
