"""Insuto's own messages in a project's languages. A project supplies any that Insuto lacks.

Those of the site are in the project's `words/<language>/`. Those that every game shares are in
each game's words, so that they go to the browser with its engine.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby

from insuto.core import Words
from insuto.pages.faults import Fault, Topic, short, suggest
from insuto.pages.project import INSUTO, Project
from insuto.pages.words import CORE, INTERFACE, Message, WordsFiles
from insuto.verify.figures.language import Language
from insuto.verify.game import Game
from insuto.verify.messages.engine import placeholder_faults

_MODEL = "en"
"""The language that has every message."""


def interface_faults(project: Project) -> Iterator[Fault]:
    supplied, model = WordsFiles.read(INTERFACE, project.root, project.languages), _model(INTERFACE)
    yield from supplied.faults
    for message in (each for own in supplied.messages.values() for each in own.values()):
        if message.key not in model:
            unknown = f"the interface has no message `{message.key}`{suggest(message.key, model)}"
            yield message.fault(Topic.PARITY, unknown)
    yield from _lacking(project, INTERFACE, model, supplied)
    for code in project.languages if project.games else ():
        if not (Language.load(code).numbers or project.language_file(code).exists()):
            yield project.language_fault(
                f"figures in {code} cannot be told from other words; write "
                f"{short(project.language_file(code))}, "
                f"after {short(INSUTO / 'verify/languages' / f'{_MODEL}.toml')}"
            )


def shared_message_faults(project: Project, game: Game) -> Iterator[Fault]:
    # The remarks are about files that players type, which few games have.
    model = {
        key: message
        for key, message in _model(CORE).items()
        if game.box.files or not key.startswith("remarks.")
    }
    yield from _lacking(project, CORE, model, game.words_files)


def _lacking(
    project: Project, package: str, model: Mapping[str, Message], supplied: WordsFiles
) -> Iterator[Fault]:
    """One fault for each table, since a new language lacks messages by the hundred."""
    for language, own in supplied.messages.items() if supplied.is_readable else ():
        for key in own.keys() & model.keys():
            yield from placeholder_faults(own[key], model[key])
        known = own.keys() | Words.load(language, package).messages.keys()
        missing = (each for key, each in model.items() if key not in known and each.is_shared)
        for (path, _), table in groupby(missing, lambda each: (each.path, each.key.split(".")[0])):
            yield project.language_fault(
                f"{language} lacks {', '.join(f'`{each.key}`' for each in table)}; translate from "
                f"{short(path)} into {short(supplied.folder / language / path.name)}"
            )


def _model(package: str) -> dict[str, Message]:
    folder = INSUTO / package.rpartition(".")[2]
    return WordsFiles.read(package, folder, (_MODEL,)).messages[_MODEL]
