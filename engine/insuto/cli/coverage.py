"""`insuto coverage`."""

import json
import sys
from dataclasses import asdict

import click

from insuto.cli.reporting import project_of
from insuto.pages.directives import MARKS
from insuto.pages.faults import counted, exit_code
from insuto.pages.pages import Pages
from insuto.verify.coverage import Coverage, measure
from insuto.verify.marks import marked_parts


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the counts as JSON.")
def coverage(as_json: bool) -> None:
    """Show how many of each game's rules its examples exercise."""
    project = project_of()
    games, faults = measure(project)
    marked = [] if as_json else list(marked_parts(Pages(project)))
    if as_json:
        counts = {game: asdict(each) for game, each in games.items()}
        for fields in counts.values():
            del fields["unexercised"]
        click.echo(json.dumps(counts, indent=2))
    else:
        for game, each in games.items():
            click.echo(_in_words(game, each))
        for mark in MARKS:
            if parts := [part for part in marked if part.mark == mark]:
                click.echo(f"@{mark}: {counted(sum(part.sections for part in parts), 'section')}")
                click.echo("\n".join(f"  {part.where}" for part in parts))
    for fault in faults:
        click.echo(str(fault), err=True)
    sys.exit(exit_code(faults))


def _in_words(game: str, counts: Coverage) -> str:
    lines = [
        f"{game}: {counts.exercised} of {counted(counts.rules, 'rule')} exercised "
        f"by {counted(counts.examples, 'example')}; {counts.unconfirmed} unconfirmed",
        f"  {counted(counts.figures, 'figure')} bound, {counts.exempt} exempt; "
        f"{counted(counts.claims, 'claim')}",
        *[f"  {counts.unchecked} not yet checked, listed in unchecked/"] * bool(counts.unchecked),
        *(f"  not exercised: {rule}" for rule in counts.unexercised),
    ]
    return "\n".join(lines)
