"""Reads `mkdocs.yml`, by MkDocs's own rules."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from unicodedata import normalize

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, set_exclusions
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from insuto.pages.faults import Unreadable, suggest, without_traceback
from insuto.pages.source import odd_space, read_source

OPTIONS = ("languages", "games", "folders")
DEFAULT_LANGUAGES = ("en", "ja")
_PUBLISHED = (InclusionLevel.INCLUDED, InclusionLevel.NOT_IN_NAV)
_ICON = re.compile(r"'((?:material|fontawesome|octicons|simple)/[\w/-]+)'")
_THEME_SHAPES = {"palette": (dict | list, "{primary: pink}"), "features": (list, "[toc.follow]")}


class NotAProject(Unreadable):
    """There is no `mkdocs.yml`, or it does not use the `insuto` plugin."""


class _Loader(yaml.SafeLoader):
    """Leaves tags such as `!!python/name` as nodes, so that reading runs none of a file's code."""


_Loader.add_multi_constructor("", lambda loader, tag, node: node)


def load_yaml(text: str, path: Path, first_line: int) -> Any:
    try:
        return yaml.safe_load(text)
    except RecursionError:
        raise Unreadable(path, first_line, "this YAML is nested too deeply") from None
    except (yaml.YAMLError, ValueError) as error:
        raise _invalid(error, text, path, first_line) from None


def _invalid(error: Exception, text: str, path: Path, first_line: int = 1) -> Unreadable:
    mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
    line = first_line + (mark.line if mark else 0)
    for number, written in enumerate(text.split("\n")[: line - first_line + 1], first_line):
        if reason := odd_space(written):
            line, problem = number, reason
    return Unreadable(path, line, f"this is not valid YAML: {problem}")


class Settings:
    """What the file says, with what it inherits, and Insuto's options validated."""

    def __init__(self, config: Path) -> None:
        self._config = config
        self._text = read_source(config)
        with self._reading() as file:
            written = yaml_load(file, get_yaml_loader(_Loader))
        self.written: dict[str, Any] = written if isinstance(written, dict) else {}
        self.plugins = by_name(self.written.get("plugins"))
        theme = self.written.get("theme")
        self.theme: dict[str, Any] = theme if isinstance(theme, dict) else {}
        self._options = self._plugin_options()

    def validated(self) -> MkDocsConfig:
        """As MkDocs takes them, so that settings which pass a check are ones that it builds."""
        config = MkDocsConfig(config_file_path=str(self._config))
        with self._reading() as file:
            config.load_file(file)
            errors, _ = config.validate()
        for key, problem in errors:
            raise self.error(key, f"`{key}`: {without_traceback(str(problem))}")
        if config.theme.name != "material":
            raise self.error("theme", "set `theme` to `material`")
        for key, (kind, example) in _THEME_SHAPES.items():
            if not isinstance(self.theme.get(key) or [], kind):
                raise self.error(key, f"write `{key}` as in `{key}: {example}`")
        for icon in _ICON.findall(str(self.theme)):
            if not any(Path(each, f".icons/{icon}.svg").is_file() for each in config.theme.dirs):
                raise self.error("icon", f"the theme has no icon `{icon}`")
        return config

    def allows_directory_urls(self) -> bool:
        """Material's `offline` plugin turns them off."""
        return not self.plugins.get("offline", {"enabled": False}).get("enabled", True)

    def docs_dir(self) -> str:
        folder = self.written.get("docs_dir") or "docs"
        if not isinstance(folder, str) or not (self._config.parent / folder).is_dir():
            raise self.error("docs_dir", f"the folder of pages, `{folder}`, does not exist")
        return folder

    def languages(self) -> tuple[str, ...]:
        codes = self._options.get("languages", list(DEFAULT_LANGUAGES))
        if not (codes and isinstance(codes, list) and all(isinstance(c, str) for c in codes)):
            raise self.error("languages", "`languages` must be a list of codes, as in [en, ja]")
        return tuple(dict.fromkeys(codes))

    def games(self) -> dict[str, str]:
        games = self._options.get("games") or {}
        if not isinstance(games, dict) or not all(
            isinstance(game, str) and isinstance(box, str) for game, box in games.items()
        ):
            raise self.error(
                "games", '`games` must give each id a box or figures, as in {id: "module:BOX"}'
            )
        return games

    def folders(self) -> tuple[str, ...] | None:
        if "folders" not in self._options:
            return None
        folders = self._options["folders"] or []
        if not (isinstance(folders, list) and all(map(_is_inner_path, folders))):
            raise self.error("folders", "`folders` must be a list of folders, as in [rules, faq]")
        return tuple(folders)

    def error(self, key: str, message: str) -> Unreadable:
        return Unreadable(self._config, self.line_of(key), message)

    def line_of(self, key: str) -> int:
        return self._text.count("\n", 0, max(self._text.find(f"{key}:"), 0)) + 1

    @contextmanager
    def _reading(self) -> Iterator[BinaryIO]:
        try:
            with self._config.open("rb") as file:
                yield file
        except Exception as error:  # Tags, plugins and hooks are other people's code.
            if isinstance(cause := error.__context__, yaml.MarkedYAMLError) and cause.problem_mark:
                path = Path(cause.problem_mark.name)  # It may be one that is inherited.
                raise _invalid(cause, read_source(path), path) from None
            reason = "they are nested too deeply" if isinstance(error, RecursionError) else error
            raise self.error("INHERIT", f"these settings cannot be read: {reason}") from None

    def _plugin_options(self) -> dict[str, Any]:
        if (options := self.plugins.get("insuto")) is None:
            raise NotAProject(self._config, self.line_of("plugins"), "add `insuto` to `plugins`")
        if not isinstance(options, dict):
            raise self.error("insuto", "the options of `insuto` must be `name: value` pairs")
        for name in options.keys() - OPTIONS:
            hint = suggest(str(name), OPTIONS) or f"; its options are {', '.join(OPTIONS)}"
            raise self.error(str(name), f"`insuto` has no option `{name}`{hint}")
        return options


def by_name(listed: Any) -> dict[str, Any]:
    """Plugins or extensions, however they are listed, each with its options."""
    entries = listed if isinstance(listed, list) else [listed or {}]
    named = (each if isinstance(each, dict) else {str(each): {}} for each in entries)
    return {name: options or {} for each in named for name, options in each.items()}


def published_files(config: MkDocsConfig) -> dict[str, Path]:
    """Those that MkDocs would publish, by their composed path under the docs folder."""
    docs = Path(config.docs_dir)
    files = [
        File(os.path.relpath(Path(folder, name), docs), config.docs_dir, config.site_dir, True)
        for folder, _, names in os.walk(docs, followlinks=True)
        for name in names
    ]
    set_exclusions(files, config)
    names = sorted(file.src_uri for file in files if file.inclusion in _PUBLISHED)
    return {normalize("NFC", name): docs / name for name in names}


def _is_inner_path(path: object) -> bool:
    return isinstance(path, str) and not (Path(path).anchor or ".." in Path(path).parts)
