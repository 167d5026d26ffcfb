"""`insuto build`."""

import logging
import sys
from pathlib import Path

import click
from mkdocs.commands.build import build as build_with_mkdocs
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.reporting import project_of
from insuto.core import BadInput
from insuto.site.folder import replacing
from insuto.verify import Project, short


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to build in. By default, site/ or whatever mkdocs.yml names.",
)
def build(out: Path | None) -> None:
    """Check the project and build its site. A failed build leaves the last good one in place."""
    _show_log()
    with project_of() as project:
        config = settings(project, out)
    out = out or Path(config.site_dir)
    try:
        with replacing(out) as staging:
            config.site_dir = str(staging.resolve())
            run_mkdocs(config)
    except BadInput as error:
        raise BadUsage(str(error)) from None
    except OSError as error:
        raise BadUsage(f"{error.filename or out}: cannot be written: {error.strerror}") from None
    click.echo(f"The site is in {short(out.resolve())}")


def settings(project: Project, out: Path | None) -> MkDocsConfig:
    try:
        return load_config(str(project.config), site_dir=out and str(out.resolve()), strict=True)
    except MkDocsException as error:
        raise BadUsage(f"{short(project.config)}:1: {error.message}") from None


def run_mkdocs(config: MkDocsConfig) -> None:
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build_with_mkdocs(config)
    except MkDocsException as error:
        is_bad_usage = error.exit_code == BadUsage.exit_code
        raise (BadUsage if is_bad_usage else WrongContent)(error.message) from None
    finally:
        config.plugins.on_shutdown()


def _show_log() -> None:
    """Warnings always, and on a terminal the steps of the build as well."""
    logging.basicConfig(format="%(message)s")
    if sys.stderr.isatty():
        logging.getLogger("mkdocs.plugins").setLevel(logging.INFO)
