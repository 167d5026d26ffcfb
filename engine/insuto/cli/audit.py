"""`insuto audit`."""

import json
import sys

import click

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.reporting import project_of
from insuto.core.discovery import has_engine
from insuto.pages.faults import counted, short, suggest
from insuto.verify.audit.auditing import Audit, NotPassing


@click.command()
@click.argument("game")
@click.option("--faults", type=click.IntRange(min=1), default=100, help="How many to plant.")
@click.option("--seed", type=int, default=0, help="The same seed plants the same faults.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def audit(game: str, faults: int, seed: int, as_json: bool) -> None:
    """Plant faults in GAME's rules, one at a time, and list those that the check misses."""
    is_watched = sys.stderr.isatty()
    project = project_of()
    if game not in project.games:
        hint = suggest(game, project.games) or f"; it has {', '.join(project.games) or 'none'}"
        raise BadUsage(f"{short(project.config)}:1: the project has no game `{game}`{hint}")
    if not has_engine(project.games[game]):
        raise BadUsage(f"{game} has no engine, so it has no rules to plant faults in")
    if is_watched:
        click.echo(f"Checking {game} as it stands", err=True)
    try:
        trials = Audit(project, game, faults, seed)
    except NotPassing as error:
        refusal = f"{game} must pass `insuto check` before it can be audited."
        raise WrongContent("\n".join([*map(str, error.faults), refusal])) from None
    planted = len(trials.mutations)
    with click.progressbar(
        trials.verdicts(),
        planted,
        "Planting",
        show_pos=True,
        file=sys.stderr,
        hidden=not is_watched,
    ) as verdicts:
        escaped = sorted(mutation for mutation, is_caught in verdicts if not is_caught)

    missed = [{"path": short(e.path), "line": e.line, "change": e.describe()} for e in escaped]
    caught = planted - len(missed)
    if as_json:
        click.echo(json.dumps({"planted": planted, "caught": caught, "missed": missed}, indent=2))
        return
    for each in missed:
        click.echo("{path}:{line}: missed {change}".format_map(each))
    advice = " Pin each missed line down with an example, a bound figure or a claim."
    click.echo(f"Caught {caught} of {counted(planted, 'fault')}.{advice if missed else ''}")
