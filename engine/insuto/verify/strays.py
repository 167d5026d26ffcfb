"""Finds files that look like pages or examples, but that no check would otherwise reach."""

from collections.abc import Iterator
from pathlib import Path

from insuto.verify.faults import Fault, Topic, short, suggest
from insuto.verify.game import EXAMPLE_SUFFIX, Game
from insuto.verify.pages import PAGE_SUFFIXES, files_under
from insuto.verify.project import Project


def stray_files(project: Project) -> Iterator[Fault]:
    if not project.is_guest:
        yield from _stray_pages(project)
    yield from _stray_examples(project)


def _stray_pages(project: Project) -> Iterator[Fault]:
    folders = " and ".join(f"{short(project.home(code))}/" for code in project.languages)
    wrong = (
        f"this page is in no language; move it into {folders}, "
        "or list under `folders` in mkdocs.yml the only folders that Insuto is to look after"
    )
    for name, path in files_under(project.docs).items():
        if path.suffix in PAGE_SUFFIXES and name.partition("/")[0] not in project.languages:
            yield Fault(path, 1, Topic.PARITY, wrong)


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
