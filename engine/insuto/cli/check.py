"""`insuto check`."""

import sys
from pathlib import Path

import click

from insuto.cli.reporting import as_annotation, as_json, paths_argument, project_of
from insuto.pages.faults import counted, exit_code
from insuto.verify import check as checking


@click.command()
@paths_argument
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    show_default=True,
    help="How to print the faults.",
)
@click.option(
    "--locked",
    is_flag=True,
    help="Write nothing, and fail if a translation record is out of date. For CI.",
)
def check(paths: tuple[Path, ...], style: str, locked: bool) -> None:
    """Check examples, figures, rules, translations and links.

    A PATH is a page, an example, a words file or a folder. A page is checked in every language,
    with the examples that it uses. A game's folder stands for the whole game.
    """
    project = project_of(paths)
    report = checking.check(project, paths, "lock" if locked else "renew")
    if style == "json":
        click.echo(as_json(report.faults))
    else:
        for fault in report.faults:
            click.echo(as_annotation(fault) if style == "github" else str(fault))
        click.echo(_summary(report))
    sys.exit(exit_code(report.faults))


def _summary(report: checking.Report) -> str:
    found = counted(len(report.faults), "fault") if report.faults else "No faults"
    pages, examples = counted(report.pages_checked, "page"), counted(report.examples_run, "example")
    summary = f"{found} in {pages} and {examples}."
    if report.renewed:
        records = counted(len(report.renewed), "translation record")
        summary += f" Brought {records} up to date: commit translations/."
    return summary
