"""The `insuto` command."""

import gc
import io
import sys
from importlib import import_module

import click

from insuto.cli.failure import BadUsage
from insuto.core import BadInput
from insuto.core.discovery import installed_games
from insuto.pages.faults import Unreadable

# Each command is imported only when it is run: `insuto check` should not wait for MkDocs to load.
COMMANDS = (
    "new",
    "serve",
    "build",
    "check",
    "accept",
    "coverage",
    "changes",
    "audit",
    "simulate",
    "replay",
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Input that nothing can be made of is bad usage, whichever command meets it."""
        try:
            return super().invoke(ctx)
        except (BadInput, Unreadable) as error:
            raise BadUsage(str(error)) from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        from insuto.cli.games import working_boxes

        boxes = working_boxes(installed_games())
        return [*COMMANDS, *(box.ruleset.id for box in boxes if box.files)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return _game_commands(cmd_name)
        command: click.Command = getattr(import_module(f"insuto.cli.{cmd_name}"), cmd_name)
        return command


def _game_commands(game: str) -> click.Command | None:
    from insuto.cli.game_files import game_commands
    from insuto.cli.games import known_games, open_game

    games = known_games()
    return game_commands(open_game(game, games)) if game in games else None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="insuto")
def main() -> None:
    """Build and check board-game rules sites whose every example runs on a reference engine."""
    # Most of what a command makes lives until it ends, so seeking garbage often is time lost.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Escape what the terminal cannot show.
            stream.reconfigure(errors="backslashreplace")
