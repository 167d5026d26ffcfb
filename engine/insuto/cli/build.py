"""`insuto build`."""

import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import click
from mkdocs.commands.build import build as build_with_mkdocs
from mkdocs.config import load_config

from insuto.cli.failure import BadUsage
from insuto.cli.reporting import project_of
from insuto.core import BadInput
from insuto.pages.faults import Unreadable, short
from insuto.pages.project import Project
from insuto.site import guard, zensical
from insuto.verify.crashes import gist, origin


def _mkdocs(project: Project, out: Path) -> None:
    config = load_config(str(project.config), site_dir=str(out), strict=False)
    config.strict = True  # Only now: the check lets MkDocs's warnings about settings pass.
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build_with_mkdocs(config)
    finally:
        config.plugins.on_shutdown()


GENERATORS = {"mkdocs": _mkdocs, "zensical": zensical.build}


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to build in. By default, site/ or whatever mkdocs.yml names.",
)
@click.option(
    "--generator",
    type=click.Choice(list(GENERATORS)),
    default="mkdocs",
    show_default=True,
    help="What puts the theme around the checked pages.",
)
def build(out: Path | None, generator: str) -> None:
    """Check the project and build its site. A failed build leaves the last good one in place."""
    _show_log()
    project = project_of()
    out = out or Path(project.mkdocs.site_dir)
    if out.resolve().is_relative_to(project.docs):
        raise BadUsage(f"{out}: the site should not be within the folder of pages")
    for key, advice in _warnings(project):
        click.echo(str(project.settings.error(key, f"warning: {advice}")), err=True)
    try:
        GENERATORS[generator](project, out)
    except (click.ClickException, BadInput, Unreadable):
        raise
    except Exception as error:  # Hooks, plugins and templates are other people's code.
        if isinstance(error, OSError) and error.strerror:
            raise BadUsage(
                f"{error.filename or out}: cannot be written: {error.strerror}"
            ) from None
        path, line = origin(error) or (project.config, 1)
        raise Unreadable(path, line, f"this stopped the build: {gist(error)}") from None
    click.echo(f"The site is in {short(out.resolve())}")


def _warnings(project: Project) -> Iterator[tuple[str, str]]:
    if zensical.is_installed() and guard.NAME not in project.mkdocs.markdown_extensions:
        yield "markdown_extensions", guard.ADVICE
    if project.mkdocs.nav and not project.is_guest:
        yield "nav", "`nav` is not used; remove it, and give each page an `order` in front matter"


def _show_log() -> None:
    """Warnings always, and on a terminal the steps of the build as well."""
    logging.basicConfig(format="%(message)s")
    if sys.stderr.isatty():
        logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)
