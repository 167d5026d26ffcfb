"""Finds files that no check would otherwise reach, or that could not all be published."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from insuto.pages.faults import Fault, Topic, short, suggest
from insuto.pages.outline import SEARCH
from insuto.pages.pages import Pages
from insuto.pages.project import PAGE_SUFFIXES, Project
from insuto.verify.game import EXAMPLE_SUFFIX, Game, files_under


def file_faults(pages: Pages) -> Iterator[Fault]:
    if not pages.project.is_guest:
        yield from _stray_pages(pages)
    yield from _clashes(pages)
    yield from _stray_examples(pages.project)


def _stray_pages(pages: Pages) -> Iterator[Fault]:
    project = pages.project
    folders = " and ".join(f"{short(project.home(code))}/" for code in project.languages)
    wrong = (
        f"this page is in no language; move it into {folders}, "
        "or list under `folders` in mkdocs.yml the only folders that Insuto is to look after"
    )
    for name, path in pages.files.items():
        if path.suffix in PAGE_SUFFIXES and not project.locate(name):
            yield Fault(path, 1, Topic.PARITY, wrong)


def _clashes(pages: Pages) -> Iterator[Fault]:
    """Two files with one address, of which a build would publish only one."""
    project = pages.project
    languages = () if project.is_guest else project.languages
    taken = {
        project.destination(f"{code}/{SEARCH}"): "the site's search page" for code in languages
    }
    folders = {
        str(folder): short(path)
        for name, path in pages.files.items()
        for folder in PurePosixPath(project.destination(name)).parents
    }
    for name, path in pages.files.items():
        address = project.destination(name)
        first = folders.get(address) or taken.setdefault(address, short(path))
        if first != short(path):
            yield Fault(path, 1, Topic.LINKS, f"{first} has this address; rename or remove a file")
        elif not path.exists():
            yield Fault(path, 1, Topic.UNREADABLE, "this is a link to a file that is not there")


def _stray_examples(project: Project) -> Iterator[Fault]:
    taken: dict[tuple[str, str], Path] = {}
    for name, path in files_under(project.examples).items():
        game = name.partition("/")[0]
        if path.suffix != EXAMPLE_SUFFIX:
            if project.is_guest and game not in project.games:
                continue  # the host's own
            if path.suffix == ".py" or (path.is_file() and b">>> " in path.read_bytes()):
                wrong = f"this file would not be run; make it a doctest named *{EXAMPLE_SUFFIX}"
                yield Fault(path, 1, Topic.CODE, wrong)
        elif game not in project.games:
            hint = suggest(game, project.games) or "; name the game under `games` in mkdocs.yml"
            yield Fault(path, 1, Topic.CODE, f"this example is in no game's folder{hint}")
        elif (first := taken.setdefault((game, Path(name).stem), path)) != path:
            yield Fault(
                path, 1, Topic.CODE, f"{short(first)} has the same name; rename one of them"
            )


def unshown(game: Game, example: str) -> Iterator[Fault]:
    if game.is_readable and not any(game.example_place(example, code) for code in game.words):
        wrong = f"no page shows this example; add `@example {example}` to one, or delete it"
        yield Fault(game.examples[example], 1, Topic.CODE, wrong)
