"""Has Zensical put its theme around a staged site. It runs no plugins, and one language a run."""

import gzip
import re
import shutil
import subprocess
import sys
from functools import partial
from html import escape
from importlib.util import find_spec
from pathlib import Path
from posixpath import splitext
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from insuto.core import BadInput
from insuto.pages.conversion import EXTENSIONS
from insuto.pages.faults import without_traceback
from insuto.pages.project import PAGE_SUFFIXES, Project
from insuto.pages.settings import by_name, published_files
from insuto.site import guard, theme
from insuto.site.offline.packing import write_packing_lists
from insuto.site.output import publishing
from insuto.site.stage import Stage, stage
from insuto.site.staged_page import enclosed

_SITEMAP = "sitemap.xml"
_escape = partial(escape, quote=False)


class _Dumper(yaml.SafeDumper):
    """Writes tags such as `!!python/name` back as they were read."""


_Dumper.add_multi_representer(yaml.Node, lambda dumper, node: node)


def is_installed() -> bool:
    return find_spec("zensical") is not None


def build(project: Project, out: Path) -> None:
    """Check a project, and publish its site."""
    if not is_installed():
        raise BadInput("Zensical is not installed; run `pip install zensical`")
    with publishing(out) as folder:
        _write_site(project, stage(project), folder)


def _write_site(project: Project, staged: Stage, out: Path) -> None:
    # Zensical takes no other suffix for a page's.
    staged.pages = {f"{splitext(path)[0]}.md": page for path, page in staged.pages.items()}
    for language in [None] if project.is_guest else project.languages:
        with TemporaryDirectory(prefix="insuto-") as folder:
            _write_project(project, staged, language, Path(folder))
            _run(project, Path(folder))
            _merge(Path(folder, "site"), out)
    for path, page in staged.pages.items():
        file = out / project.destination(path)
        file.write_text(
            page.with_article(page.with_head_and_foot(file.read_text("utf-8"))), "utf-8"
        )
    own = {
        project.destination(name): path for name, path in published_files(project.mkdocs).items()
    }
    for path, content in (staged.files | own).items():
        if not (path in own and own[path].suffix in PAGE_SUFFIXES):
            _write(out / path, content)
    if not project.is_guest:
        write_packing_lists(project, out)


def _write_project(project: Project, staged: Stage, language: str | None, folder: Path) -> None:
    """With no language, the whole of a host's site."""
    (folder / "docs").mkdir()
    for name, path in published_files(project.mkdocs).items():
        if project.is_guest and not (project.locate(name) and path.suffix in PAGE_SUFFIXES):
            _write(folder / "docs" / name, path)
    for name, page in staged.pages.items():
        if language in (None, page.language):
            meta = page.meta | {
                key: _escape(page.meta[key]) for key in page.meta.keys() & {"title", "subtitle"}
            }
            text = f"---\n{_dump(meta)}---\n\n{enclosed(page.outline)}\n"
            _write(folder / "docs" / name, text.encode())
    (folder / "theme").mkdir()
    for templates in filter(None, (language and theme.TEMPLATES, project.mkdocs.theme.custom_dir)):
        shutil.copytree(templates, folder / "theme", dirs_exist_ok=True)
    _write(folder / "mkdocs.yml", _dump(_settings(project, staged, language)).encode())


def _settings(project: Project, staged: Stage, language: str | None) -> dict[str, Any]:
    written = project.settings.written
    extensions = EXTENSIONS | by_name(written.get("markdown_extensions"))
    extensions.pop(guard.NAME, None)
    # MkDocs only warns of a setting that it does not know.
    settings = {key: each for key, each in written.items() if hasattr(project.mkdocs, key)}
    settings |= {
        "docs_dir": "docs",
        "site_dir": "site",
        "watch": [],
        "theme": {"variant": "classic", **project.settings.theme, "custom_dir": "theme"},
        "markdown_extensions": extensions,
        "plugins": dict(project.settings.plugins),
        # It would see none of the anchors in our articles, which are put in afterwards.
        "validation": {"invalid_link_anchors": False},
    }
    del settings["plugins"]["insuto"]
    if language:
        settings["nav"] = staged.menu(language, _escape)
        settings["theme"] |= theme.theme_settings(project, language)
        settings["markdown_extensions"] = {"attr_list": {}, "toc": extensions.get("toc", {})}
        settings["plugins"] |= {"search": {"enabled": False}}
        settings["extra"] = {"homepage": f"{language}/", **(written.get("extra") or {})}
    return settings


def _run(project: Project, folder: Path) -> None:
    command = [sys.executable, "-m", "zensical", "build", "--strict", "-f", f"{folder}/mkdocs.yml"]
    done = subprocess.run(
        command, cwd=project.root, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = without_traceback(done.stderr.replace("No issues found", ""))
        raise BadInput(f"Zensical could not build the site:\n{said}")


def _merge(site: Path, out: Path) -> None:
    """The languages share their theme's files, and one map of the site."""
    if (out / _SITEMAP).exists():
        earlier = "".join(re.findall(r"(?s)<url>.*?</url>", (out / _SITEMAP).read_text("utf-8")))
        both = (site / _SITEMAP).read_text("utf-8").replace("</urlset>", f"{earlier}</urlset>")
        _write(site / _SITEMAP, both.encode())
    _write(site / f"{_SITEMAP}.gz", gzip.compress((site / _SITEMAP).read_bytes(), mtime=0))
    shutil.copytree(site, out, dirs_exist_ok=True)


def _dump(settings: dict[str, Any]) -> str:
    return yaml.dump(settings, Dumper=_Dumper, allow_unicode=True, sort_keys=False)


def _write(path: Path, content: bytes | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.read_bytes())
