"""How a game's players put things, from `search/<game>/<language>.toml`. No page shows it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from insuto.pages.faults import Fault, Topic, Unreadable, suggest
from insuto.pages.project import Project
from insuto.pages.words import read_toml
from insuto.verify.game import Game

VERSION = 1


@dataclass
class SearchWords:
    synonyms: list[str] = field(default_factory=list)
    """Each is some words that mean much the same, with commas between."""
    readings: list[str] = field(default_factory=list)
    """Each is a word and then other ways to type it, with commas between."""
    phrasings: dict[str, str] = field(default_factory=dict)
    """By a rule's id, the ways in which it is asked for, with commas between."""
    faults: list[Fault] = field(default_factory=list)

    @classmethod
    def read(cls, project: Project, game: Game, language: str) -> "SearchWords":
        """Whatever is sound in the file, if there is one."""
        words, path = cls(), project.search / game.id / f"{language}.toml"
        try:
            table, lines = read_toml(path) if path.is_file() else ({}, {})
        except Unreadable as error:
            return cls(faults=[error.fault])

        def fault(key: str, message: str, topic: Topic = Topic.SYNTAX) -> None:
            words.faults.append(Fault(path, lines.get(key, 1), topic, message))

        if table.pop("version", VERSION) != VERSION:
            fault("version", f"this Insuto reads version {VERSION} of this file; upgrade it")
            return words
        for key, value in table.items():
            match key, value:
                case "synonyms" | "readings", list() if _are_strings(value):
                    setattr(words, key, value)
                case "rules", dict() if _are_strings(value.values()):
                    words.phrasings = value
                case "synonyms" | "readings", _:
                    fault(key, f'`{key}` must be a list of strings, as in ["crate, box"]')
                case "rules", _:
                    fault(key, 'each of `rules` must be a string, as in sinking = "too heavy"')
                case _:
                    fault(key, f"`{key}` is none of `synonyms`, `readings` and `rules`")
        rules = {section.id for page in game.pages for section in page.sections if section.is_rule}
        for rule in words.phrasings.keys() - rules if game.is_readable else ():
            hint = suggest(rule, rules) or "; remove its line"
            fault(f"rules.{rule}", f"there is no rule `{rule}`{hint}", Topic.LINKS)
        return words


def _are_strings(values: Iterable[object]) -> bool:
    return all(isinstance(each, str) for each in values)


def search_word_faults(project: Project, game: Game) -> Iterator[Fault]:
    for language in game.languages:
        yield from SearchWords.read(project, game, language).faults
