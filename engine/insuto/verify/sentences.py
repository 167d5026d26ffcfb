"""Holds every sentence of a game to its figures and its glossary, wherever it is stored."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from insuto.verify import inline
from insuto.verify.bindings import disagreement
from insuto.verify.faults import Fault, Topic
from insuto.verify.figures import FigureFinder
from insuto.verify.game import Game
from insuto.verify.page import Directive, Page, Prose, Section
from insuto.verify.usage import Usage
from insuto.verify.words_files import Message

Twins = Mapping[str, Sequence[Prose]]
"""One section or message, by language."""

_NOT_SENTENCES = ("names.", "lists.", "remarks.not-")
"""The last are the core's remarks on encodings, which a game words in a language of its own."""
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class Proofreader:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._finders: dict[str, FigureFinder] = {}
        self._usages: dict[str, Usage] = {}
        for code in game.words:
            glossary = game.glossary(code).values()
            names = game.names(code)
            terms = [each.term for each in glossary]
            self._finders[code] = FigureFinder(game.languages[code], terms, [*names, *terms])
            self._usages[code] = Usage(glossary, names)

    def page_faults(self, versions: Sequence[Page]) -> Iterator[Fault]:
        twins: dict[str, dict[str, list[Prose]]] = {}
        for page in versions:
            for section in page.sections:
                twins.setdefault(section.id, {})[page.language] = list(_sentences(section))
        for page in versions:
            for section in page.sections:
                for prose in _sentences(section):
                    yield from self._faults(page.path, page.language, prose, twins[section.id])

    def words_faults(self) -> Iterator[Fault]:
        languages = self._game.words_files.messages
        for code, messages in languages.items():
            for key, message in messages.items():
                twins = {each: sentences_of(has.get(key)) for each, has in languages.items()}
                for prose in twins[code]:
                    is_template = not key.startswith("glossary.")
                    yield from self._faults(message.path, code, prose, twins, is_template)

    def _faults(
        self, path: Path, code: str, prose: Prose, twins: Twins, is_template: bool = False
    ) -> Iterator[Fault]:
        for binding in inline.bindings(prose):
            if wrong := disagreement(binding, self._game, code):
                yield Fault(path, binding.line, Topic.FIGURES, wrong)
        for figure in self._finders[code].figures(prose):
            if figure.is_loose and figure.value in self._in_passing(twins, code):
                continue
            mend = (
                "a message takes its numbers from the engine, through a {placeholder}"
                if is_template
                else f"bind it as `[{figure.numeral}]{{NAME}}`, "
                f"or write `[{figure.numeral}]{{-}}` if it is not a rule"
            )
            yield Fault(
                path, figure.line, Topic.FIGURES, f"`{figure.phrase}` is a bare figure; {mend}"
            )
        for line, slip in self._usages[code].slips(prose):
            yield Fault(path, line, Topic.GLOSSARY, slip)

    def _in_passing(self, twins: Twins, besides: str) -> set[Fraction]:
        return {
            number
            for code, sentences in twins.items()
            if code != besides
            for prose in sentences
            for number in self._finders[code].in_passing(prose)
        }


def sentences_of(message: Message | None) -> list[Prose]:
    """What a message says in its own words. Names and terms are not sentences."""
    if message is None or message.key.startswith(_NOT_SENTENCES):
        return []
    text = str(message.value)
    if message.key.startswith("glossary."):
        return [Prose(text, message.line)] if message.key.endswith(".definition") else []
    return [Prose(_PLACEHOLDER.sub(inline.gap, text), message.line)]


def _sentences(section: Section) -> Iterator[Prose]:
    """A section's prose. An option's label may repeat its number, which the engine has tried."""
    numbered = {
        field.label: field.key.lstrip("+-")
        for directive in section.all(Directive)
        for field in directive.fields
        if field.label and field.key.lstrip("+-").isdecimal()
    }
    for prose in section.prose():
        if prose in numbered and not inline.BINDING.search(prose.text):
            own = rf"(?<!\d){numbered[prose]}(?!\d)"
            yield Prose(re.sub(own, inline.gap, prose.text), prose.line, prose.example)
        else:
            yield prose
