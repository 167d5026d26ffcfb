"""Every benchmark, one after another: `make benchmarks`.

With WORDs, only those whose command holds one of them. The exit status is 1 if any
misses a target.
"""

import os
import platform
import subprocess
import sys

import click

from insuto.core.discovery import installed_games, open_box

SIMULATED_GAMES = 100


def commands() -> list[list[str]]:
    """Each as the arguments of `python -m`."""
    games = sorted(installed_games())
    return [
        ["benchmarks.generator"],
        ["benchmarks.browser"],
        ["benchmarks.pages"],
        ["benchmarks.lengths"],
        ["benchmarks.search"],
        ["benchmarks.questions"],
        *(["insuto", "simulate", game, "--games", str(SIMULATED_GAMES)] for game in games),
        ["benchmarks.wars_decks"],
        *(["benchmarks.bots", game] for game in games if open_box(game).bot),
    ]


@click.command(help=__doc__)
@click.argument("words", nargs=-1, metavar="[WORD]...")
def main(words: tuple[str, ...]) -> None:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"{machine}, Python {platform.python_version()}")
    missed = []
    for command in commands():
        line = " ".join(command)
        if not words or any(word in line for word in words):
            click.secho(f"\npython -m {line}", bold=True)
            if subprocess.run([sys.executable, "-m", *command], check=False).returncode:
                missed.append(line)
    if missed:
        raise click.ClickException(f"missed or failed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
