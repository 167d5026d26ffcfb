"""A rulebook project, as its `mkdocs.yml` describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import yaml

from insuto.core.discovery import installed_games
from insuto.verify.faults import Unreadable, suggest
from insuto.verify.source import odd_space, read_source

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")
DEFAULT_LANGUAGES = ("en", "ja")


class NotAProject(Unreadable):
    """There is no `mkdocs.yml`, or it does not use the `insuto` plugin."""


@dataclass(frozen=True)
class Project:
    config: Path
    docs: Path
    languages: tuple[str, ...]
    games: Mapping[str, str]
    """Each game's id, with the `module:name` of its box."""
    time_limit: float = 10
    """Seconds after which an example is stopped."""

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def examples(self) -> Path:
        return self.root / "examples"

    @property
    def translations(self) -> Path:
        return self.root / "translations"

    @classmethod
    def find(cls, start: Path) -> Self:
        """The project that a file or folder is in."""
        start = start.resolve()
        for folder in (start, *start.parents):
            for name in CONFIG_NAMES:
                if (folder / name).is_file():
                    return cls.load(folder / name)
        raise NotAProject(
            start / CONFIG_NAMES[0], 1, "there is no such file here or above; run this in a project"
        )

    @classmethod
    def load(cls, config: Path) -> Self:
        """The project that an `mkdocs.yml` describes."""
        config = config.resolve()
        settings = _Settings(config)
        docs = (config.parent / settings.docs_dir()).resolve()
        languages = settings.languages()
        installed = {
            game: box
            for game, box in installed_games().items()
            if any((docs / language / game).is_dir() for language in languages)
        }
        return cls(config, docs, languages, installed | settings.games())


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


class _Settings:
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
            raise self._error("docs_dir", f"the folder of pages, `{folder}`, does not exist")
        return folder

    def languages(self) -> tuple[str, ...]:
        codes = self._options.get("languages", list(DEFAULT_LANGUAGES))
        if not (codes and isinstance(codes, list) and all(isinstance(c, str) for c in codes)):
            raise self._error("languages", "`languages` must be a list of codes, as in [en, ja]")
        return tuple(dict.fromkeys(codes))

    def games(self) -> dict[str, str]:
        games = self._options.get("games") or {}
        if not isinstance(games, dict) or not all(
            isinstance(game, str) and isinstance(box, str) for game, box in games.items()
        ):
            raise self._error("games", '`games` must give each id a box, as in {id: "module:BOX"}')
        return games

    def _plugin_options(self) -> dict[str, Any]:
        listed = self._top.get("plugins")
        plugins: dict[Any, Any] = {}
        for entry in listed if isinstance(listed, list) else [listed]:
            plugins |= entry if isinstance(entry, dict) else {str(entry): None}
        if "insuto" not in plugins:
            raise NotAProject(self._config, self._line("plugins"), "add `insuto` to `plugins`")
        options = plugins["insuto"] or {}
        if not isinstance(options, dict):
            raise self._error("insuto", "the options of `insuto` must be `name: value` pairs")
        # Options further from these are the site's, and the plugin validates them.
        for name in options.keys() - {"languages", "games"}:
            if hint := suggest(str(name), ("languages", "games")):
                raise self._error(str(name), f"`insuto` has no option `{name}`{hint}")
        return options

    def _error(self, key: str, message: str) -> Unreadable:
        return Unreadable(self._config, self._line(key), message)

    def _line(self, key: str) -> int:
        return self._text.count("\n", 0, max(self._text.find(f"{key}:"), 0)) + 1
