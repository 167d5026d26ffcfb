"""How a command ends when its user has made a mistake: with a message, never a traceback."""

from typing import IO, Any

import click


class Failure(click.ClickException):
    """Printed as it is, so that `path:line:` starts the line and editors can follow it."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file=file, err=True)


class WrongContent(Failure):
    """A failed check, an illegal move or deck."""

    exit_code = 1


class BadUsage(Failure):
    """Bad usage, or input that cannot be read."""

    exit_code = 2
