"""Checks and builds a few pages, for `insuto serve`. It is no command of its own.

It loads all that it can, and only then reads the pages' paths, as JSON on standard input.
"""

import json
import sys
from pathlib import Path
from typing import cast

import click

from insuto import verify
from insuto.cli.build import run_mkdocs, settings
from insuto.cli.reporting import project_of
from insuto.site.plugin import InsutoPlugin


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
def draft(out: Path) -> None:
    with project_of() as project:
        config = settings(project, out)
        verify.warm_up(project)
    plugin = cast("InsutoPlugin", config.plugins["insuto"])
    plugin.only = [Path(each) for each in json.loads(sys.stdin.read())]
    run_mkdocs(config)


if __name__ == "__main__":
    draft()
