"""Reads `mkdocs.yml` without MkDocs, which a check should not wait for."""

from pathlib import Path
from typing import Any

import yaml

from insuto.verify.faults import Unreadable, suggest
from insuto.verify.source import odd_space, read_source

OPTIONS = ("languages", "games", "folders")
DEFAULT_LANGUAGES = ("en", "ja")


class NotAProject(Unreadable):
    """There is no `mkdocs.yml`, or it does not use the `insuto` plugin."""


class _Loader(yaml.SafeLoader):
    """Passes over tags such as `!ENV` and `!!python/name`, which only MkDocs needs."""


_Loader.add_multi_constructor("", lambda loader, tag, node: None)


def load_yaml(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        line = first_line + (mark.line if mark else 0)
        for number, written in enumerate(text.split("\n")[: line - first_line + 1], first_line):
            if reason := odd_space(written):
                line, problem = number, reason
        raise Unreadable(path, line, f"this is not valid YAML: {problem}") from None


class Settings:
    """The parts of `mkdocs.yml` that a check needs, validated."""

    def __init__(self, config: Path) -> None:
        self._config = config
        self._text = read_source(config)
        top = load_yaml(self._text, config)
        self._top: dict[str, Any] = top if isinstance(top, dict) else {}
        self._options = self._plugin_options()

    def docs_dir(self) -> str:
        folder = self._top.get("docs_dir", "docs")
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
            raise self.error("games", '`games` must give each id a box, as in {id: "module:BOX"}')
        return games

    def folders(self) -> tuple[str, ...] | None:
        if "folders" not in self._options:
            return None
        folders = self._options["folders"] or []
        if not (isinstance(folders, list) and all(map(_is_inner_path, folders))):
            raise self.error("folders", "`folders` must be a list of folders, as in [rules, faq]")
        return tuple(folders)

    def _plugin_options(self) -> dict[str, Any]:
        listed = self._top.get("plugins")
        plugins: dict[Any, Any] = {}
        for entry in listed if isinstance(listed, list) else [listed]:
            plugins |= entry if isinstance(entry, dict) else {str(entry): None}
        if "insuto" not in plugins:
            raise NotAProject(
                self._config, line_of(self._text, "plugins"), "add `insuto` to `plugins`"
            )
        options = plugins["insuto"] or {}
        if not isinstance(options, dict):
            raise self.error("insuto", "the options of `insuto` must be `name: value` pairs")
        # Options further from these are the site's, and the plugin validates them.
        for name in options.keys() - OPTIONS:
            if hint := suggest(str(name), OPTIONS):
                raise self.error(str(name), f"`insuto` has no option `{name}`{hint}")
        return options

    def error(self, key: str, message: str) -> Unreadable:
        return Unreadable(self._config, line_of(self._text, key), message)


def _is_inner_path(path: object) -> bool:
    return isinstance(path, str) and not (Path(path).anchor or ".." in Path(path).parts)


def line_of(text: str, key: str) -> int:
    return text.count("\n", 0, max(text.find(f"{key}:"), 0)) + 1
