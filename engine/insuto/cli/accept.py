"""`insuto accept`."""

import sys
from pathlib import Path

import click

from insuto import verify
from insuto.cli.reporting import paths_argument, project_of


@click.command()
@paths_argument
def accept(paths: tuple[Path, ...]) -> None:
    """Record that the languages agree as they stand.

    Use it after an edit that needs no counterpart, such as mending a typo. It excuses nothing else.
    """
    with project_of(paths) as project:
        accepted = verify.accept(project, paths)
    for path in accepted.written:
        click.echo(f"Wrote {verify.short(path)}")
    for path in accepted.removed:
        click.echo(f"Removed {verify.short(path)}")
    for fault in accepted.faults:
        click.echo(str(fault), err=True)
    if not (accepted.written or accepted.removed or accepted.faults):
        click.echo("The records are up to date.")
    sys.exit(verify.exit_code(accepted.faults))
