"""`insuto accept`."""

import sys
from pathlib import Path

import click

from insuto.cli.reporting import paths_argument, project_of
from insuto.pages.faults import exit_code, short
from insuto.verify.records import accepting


@click.command()
@paths_argument
def accept(paths: tuple[Path, ...]) -> None:
    """Record that the languages and the engine agree as they stand.

    Use it after an edit that needs no counterpart, such as mending a typo, or once you have read a
    flagged section against the engine. It excuses nothing else.
    """
    project = project_of(paths)
    accepted = accepting.accept(project, paths)
    for path in accepted.written:
        click.echo(f"Wrote {short(path)}")
    for path in accepted.removed:
        click.echo(f"Removed {short(path)}")
    for fault in accepted.faults:
        click.echo(str(fault), err=True)
    if not (accepted.written or accepted.removed or accepted.faults):
        click.echo("The records are up to date.")
    sys.exit(exit_code(accepted.faults))
