"""`insuto new`."""

import os
import shlex
from pathlib import Path

import click

from insuto.cli.failure import BadUsage
from insuto.cli.from_rulebook import list_unchecked, project_from
from insuto.cli.wheel import files_of, own_wheel
from insuto.pages.project import Project

TEMPLATE = Path(__file__).parent / "template"
REQUIREMENTS = """\
# Insuto is on no package index, and a package of that name there would be someone else's.
# To upgrade, put a newer wheel in vendor/ and name it here, or give a git URL instead.
./{wheel}
"""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "rulebook",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A rulebook in Markdown to make the project of. It is left as it is.",
)
def new(folder: Path, rulebook: Path | None) -> None:
    """Start a project in DIR, from your rulebook or with a tiny game to replace with your own.

    DIR may exist. If any of the project's files is already there, nothing is written.
    """
    name, wheel = own_wheel()
    project = files_of(TEMPLATE)
    if rulebook:
        common = {path: each for path, each in project.items() if path.startswith(".git")}
        project = common | project_from(rulebook)
    project |= {
        "requirements.txt": REQUIREMENTS.format(wheel=f"vendor/{name}").encode(),
        f"vendor/{name}": wheel,
    }
    files = {folder / name: content for name, content in project.items()}
    if taken := sorted({each for path in files for each in _in_the_way(path)}):
        listed = "".join(f"{path}: this is already there\n" for path in taken)
        raise BadUsage(f"{listed}Nothing was written. Choose another folder, or move these away.")
    _write(files)
    if rulebook and (count := list_unchecked(Project.find(folder))):
        click.echo(f"{count} of its figures and rules are not yet checked: see unchecked/.")
    enter = "" if folder.samefile(".") else f"  cd {shlex.quote(str(folder))}\n"
    click.echo(f"Your rulebook is ready. To see it:\n\n{enter}  insuto serve")


def _in_the_way(path: Path) -> list[Path]:
    """Whatever has a file's name, a broken link included, or stands where its folders must."""
    files = [each for each in path.parents if os.path.lexists(each) and not each.is_dir()]
    return [path] if os.path.lexists(path) else files


def _write(files: dict[Path, bytes]) -> None:
    """All or none, since half a project would be in the way of the next try."""
    written = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except OSError as error:
        for each in written:
            each.unlink()
        raise BadUsage(f"{path}: cannot be written: {error.strerror}") from None
