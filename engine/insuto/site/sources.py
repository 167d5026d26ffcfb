"""What a site is built from, for a server that rebuilds it on every edit."""

import sys
from contextlib import suppress
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from pathlib import Path

from insuto.pages.faults import Unreadable
from insuto.pages.pages import Pages
from insuto.pages.project import INSUTO, Project


def sources(project: Project) -> set[Path]:
    """The files and folders whose edits change the site. Some may not exist yet."""
    found = {project.config, project.docs, project.examples, project.claims, project.translations}
    found |= {project.root / each for each in ("words", "snippets", "unchecked")}
    found |= {project.editions, project.search, *map(project.language_file, project.languages)}
    written, theme = project.settings.written, project.settings.theme
    for given in (written.get("watch"), written.get("hooks"), [theme.get("custom_dir")]):
        found |= {project.root / str(each) for each in given or () if each}
    found.add(INSUTO)
    found |= {project.root / each for pair in project.games.items() for each in pair}
    # Looked up without importing, since an engine that is being edited may not import.
    for package in {box.split(":")[0].split(".")[0] for box in project.games.values()}:
        if spec := PathFinder.find_spec(package, [*sys.path, str(project.root)]):
            found.update(map(Path, spec.submodule_search_locations or [str(spec.origin)]))
    return {path.resolve() for path in found}


def snippets(project: Project) -> set[Path]:
    """The other files that the pages are made of. Finding them takes reading every page."""
    with suppress(Unreadable):
        paths = {line.path for page in Pages(project) for line in page.lines}
        return {path for path in paths if not path.is_relative_to(project.docs)}
    return set()


def forget(project: Project) -> None:
    """Have the next import of each engine read its files again."""
    packages = {box.partition(":")[0] for box in project.games.values()}
    # Our own games keep their boxes in a module of their package.
    tops = (
        each.rpartition(".")[0] if each.startswith("insuto.") else each.partition(".")[0]
        for each in packages
    )
    prefixes = tuple(f"{package}." for package in tops)
    for module in [name for name in sys.modules if f"{name}.".startswith(prefixes)]:
        del sys.modules[module]
    invalidate_caches()
