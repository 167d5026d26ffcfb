"""`insuto build`."""

import logging
import sys
from pathlib import Path

import click
from mkdocs.commands.build import build as build_with_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.reporting import project_of
from insuto.core import BadInput
from insuto.pages.faults import short
from insuto.pages.project import Project
from insuto.site import guard, zensical
from insuto.site.stage import HasFaults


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
    with project_of() as project:
        out = out or Path(project.mkdocs.site_dir)
        if out.resolve().is_relative_to(project.docs):
            raise BadUsage(f"{out}: the site should not be within the folder of pages")
        if zensical.is_installed() and guard.NAME not in project.mkdocs.markdown_extensions:
            click.echo(f"{short(project.config)}:1: warning: {guard.ADVICE}", err=True)
        _build(project, out, generator)
    click.echo(f"The site is in {short(out.resolve())}")


def _build(project: Project, out: Path, generator: str) -> None:
    try:
        GENERATORS[generator](project, out)
    except (MkDocsException, HasFaults) as error:
        is_bad_usage = error.exit_code == BadUsage.exit_code
        raise (BadUsage if is_bad_usage else WrongContent)(
            getattr(error, "message", str(error))
        ) from None
    except BadInput as error:
        raise BadUsage(str(error)) from None
    except OSError as error:
        raise BadUsage(f"{error.filename or out}: cannot be written: {error.strerror}") from None


def _show_log() -> None:
    """Warnings always, and on a terminal the steps of the build as well."""
    logging.basicConfig(format="%(message)s")
    if sys.stderr.isatty():
        logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)
