"""What the commands that work on a project's content share."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import click

from insuto.pages.faults import Fault, short
from insuto.pages.project import Project
from insuto.pages.settings import NotAProject

JSON_VERSION = 1

paths_argument = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path)
)


def project_of(paths: Sequence[Path] = ()) -> Project:
    """The project that the first path is in, or else the one in the working directory."""
    try:
        return Project.find(paths[0] if paths else Path())
    except NotAProject:
        return Project.find(Path())


def as_json(faults: Sequence[Fault]) -> str:
    listed = [
        {"path": short(each.path), "line": each.line, "topic": each.topic, "message": each.message}
        for each in faults
    ]
    return json.dumps({"version": JSON_VERSION, "ok": not faults, "faults": listed}, indent=2)


def as_annotation(fault: Fault) -> str:
    """A workflow command, which GitHub shows beside the line.

    It shows only ten a step, and its log hides the rest's places, so each message has its own.
    """
    # GitHub counts paths from the repository's root, and a project may lie deeper.
    root = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    file = fault.path.relative_to(root) if fault.path.is_relative_to(root) else fault.path
    path = _escaped(short(file)).replace(":", "%3A").replace(",", "%2C")
    return f"::error file={path},line={fault.line},title={fault.topic}::{_escaped(str(fault))}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
