"""The `insuto` command."""

from importlib import import_module

import click

# Each command is imported only when it is run: `insuto check` should not wait for MkDocs to load.
COMMANDS = ("serve", "build", "check", "accept", "coverage", "simulate", "replay")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"insuto.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="insuto")
def main() -> None:
    """Build and check board-game rules sites whose every example runs on a reference engine."""
