"""The files of a project that is made around a rulebook which its author already has."""

import json
import os
import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader

from insuto.pages.faults import Unreadable
from insuto.pages.importing import Imported, import_rulebook, slug
from insuto.pages.project import PAGE_SUFFIXES, Project
from insuto.pages.source import read_source
from insuto.verify.check import Check
from insuto.verify.selection import Selection
from insuto.verify.unchecked import Unchecked

_KANA = re.compile("[ぁ-ヿ]")
_PAGE = "rules.md"
_TEMPLATES = Environment(
    loader=PackageLoader("insuto.cli", "imported"), trim_blocks=True, keep_trailing_newline=True
)
_TEMPLATES.filters["json"] = partial(json.dumps, ensure_ascii=False)


def project_from(file: Path) -> dict[str, bytes]:
    """By their paths in the project. What the rulebook links to beside it comes along."""
    rulebook = _read(file)
    text = rulebook.text
    language = "ja" if len(_KANA.findall(text)) * 20 > len(text) else "en"
    game = slug(rulebook.name) or slug(file.stem) or "game"
    game += "-game" * (game in ("search", "assets", "docs", "site", "examples"))
    folder = f"docs/{language}/{game}"
    files = {f"{folder}/{name}": content for name, content in _with_linked(file, rulebook).items()}
    values = {"game": game, "language": language, "rulebook": rulebook}
    templates = {
        "mkdocs.yml": "mkdocs.yml",
        "README.md": "README.md",
        "figures.toml": "figures.toml",
        f"docs/{language}/index.md": "home.md",
        f"{folder}/index.md": "overview.md",
    }
    if ".rule}" in text and not rulebook.has_own_numbers:
        templates[f"{folder}/print.md"] = "print.md"
    return {
        path: _TEMPLATES.get_template(name).render(values).encode()
        for path, name in templates.items()
    } | files


def list_unchecked(project: Project) -> int:
    """Let a new project off the faults that it starts with, and say how many there are."""
    [game] = project.games
    chosen = Selection(project, game)
    Unchecked(project, game).begin(Check(chosen, "leave").report.faults, chosen.versions())
    return Unchecked(project, game).lines.total()


def _read(file: Path) -> Imported:
    source = read_source(file, keeps_spaces=True)
    if not source.strip():
        raise Unreadable(file, 1, "this file is empty; name a rulebook in Markdown")
    return import_rulebook(source, file.stem)


def _with_linked(file: Path, rulebook: Imported) -> dict[str, bytes]:
    """Nothing is taken from outside the rulebook's folder, since all of it will be published."""
    home, files = file.resolve().parent, dict[str, bytes]()
    waiting = [(Path(file.name), _PAGE, rulebook)]
    seen = {file.name}
    while waiting:
        path, name, page = waiting.pop()
        was, now = (os.path.relpath(each, path.parent) for each in (file.name, _PAGE))
        files[name] = page.text.replace(f"]({was}", f"]({now}").encode()
        for linked in (Path(os.path.normpath(path.parent / each)) for each in sorted(page.files)):
            source, target = (home / linked).resolve(), linked.as_posix()
            is_hidden = any(part.startswith(".") for part in linked.parts)
            is_beside = source.is_file() and source.is_relative_to(home)
            if target in seen or is_hidden or not is_beside:
                continue
            seen.add(target)
            if linked.suffix not in PAGE_SUFFIXES:
                files[target] = source.read_bytes()
            elif linked.stem not in ("index", "README", "rules", "print"):
                waiting.append((linked, target, _read(source)))
    if len(files) > 1 and not rulebook.text.startswith("---\n"):
        # So that it is numbered before the pages that it links to.
        files[_PAGE] = b"---\norder: 1\n---\n\n" + files[_PAGE]
    return files
