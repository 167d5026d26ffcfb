"""`insuto simulate`."""

import json
import sys
import time
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from random import Random
from typing import Any

import click

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.games import known_games, open_game
from insuto.core import Choice, Ruleset, Table, begin, save
from insuto.core.playout import play_out


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    turns: int = 0
    decisions: int = 0
    seconds: float = 0


@click.command()
@click.argument("game")
@click.option("--games", type=click.IntRange(min=1), default=100, help="How many games to play.")
@click.option("--seed", type=int, default=0, help="The same seed plays the same games.")
@click.option("--players", type=int, help="For a game that takes different numbers of players.")
@click.option(
    "--record",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each game's record in this folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the totals as JSON.")
def simulate(
    game: str, games: int, seed: int, players: int | None, folder: Path | None, as_json: bool
) -> None:
    """Play whole games of GAME, choosing uniformly at random among the legal options."""
    ruleset = open_game(game, known_games()).ruleset
    options = _options(ruleset, players)
    tally = Tally()
    numbers = range(1, games + 1)
    with click.progressbar(numbers, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        for number in progress:
            choices = _play(ruleset, options, Random(f"{seed}-{number}"), tally)
            if folder:
                _record(Table(ruleset, options), choices, folder / f"{game}-{seed}-{number}.json")

    if as_json:
        click.echo(json.dumps(asdict(tally)))
    else:
        click.echo(
            f"{tally.finished} of {tally.games} games finished: {tally.turns} turns and "
            f"{tally.decisions} decisions in {tally.seconds:.2f} s"
        )
    if tally.finished < tally.games:
        raise WrongContent(f"{tally.games - tally.finished} of the games came to no end")


def _options(ruleset: Ruleset[Any], players: int | None) -> Any:
    varies = any(field.name == "players" for field in fields(ruleset.options))
    given = {"players": players} if varies and players is not None else {}
    options = ruleset.options(**given)
    seats = len(ruleset.set_up(options).seats)
    if players not in (None, seats):
        raise BadUsage(f"{ruleset.id} is for {seats} players, not {players}")
    return options


def _play(ruleset: Ruleset[Any], options: Any, rng: Random, tally: Tally) -> list[Choice]:
    started = time.perf_counter()
    choices, state = play_out(begin(ruleset.set_up(options)).state, rng)
    tally.seconds += time.perf_counter() - started
    tally.games += 1
    tally.finished += state.outcome is not None
    tally.turns += state.turn
    tally.decisions += len(choices)
    return choices


def _record(table: Table[Any], choices: list[Choice], path: Path) -> None:
    table.choose(*choices)
    record = save(table).encode()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.read_bytes() != record:
            raise BadUsage(f"{path}: a different file is already there; choose another folder")
        path.write_bytes(record)
    except OSError as error:
        raise BadUsage(f"{path}: cannot be written: {error.strerror}") from error
