"""How often a game's bot beats random play that avoids losing on the spot, in each seat.

python benchmarks/bots.py twilight-struggle --games 200
"""

from collections import Counter
from random import Random

import click

from insuto.core import begin
from insuto.core.discovery import open_box
from insuto.core.playout import cautious, play_out, seated


@click.command()
@click.argument("game")
@click.option("--games", default=200, help="Games in each seat.")
@click.option("--seed", default=0)
@click.option("--players", "seats", type=int, help="For a game that takes different numbers.")
def main(game: str, games: int, seed: int, seats: int | None) -> None:
    box = open_box(game)
    if box.bot is None:
        raise click.ClickException(f"{game} has no bot")
    options = box.ruleset.options(players=seats) if seats else box.ruleset.options()
    start = begin(box.ruleset.set_up(options)).state
    for seat in start.seats:
        players = {**dict.fromkeys(start.seats, cautious), seat: seated(box.bot)}
        wins: Counter[str] = Counter()
        others: Counter[str] = Counter()
        for number in range(games):
            _, end = play_out(start, Random(f"{seed}-{seat}-{number}"), players)
            (wins if end.outcome.winners == (seat,) else others)[end.outcome.rule] += 1
        click.echo(f"{seat}: won {wins.total()} of {games} ({wins.total() / games:.1%})")
        click.echo(f"  won by {dict(wins.most_common())}\n  not won: {dict(others.most_common())}")


if __name__ == "__main__":
    main()
