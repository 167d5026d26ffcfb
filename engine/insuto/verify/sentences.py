"""Holds every sentence of a game to its figures and its glossary, wherever it is stored."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import TypeAlias

from insuto.pages.blocks import Directive, Section
from insuto.pages.faults import Fault, Topic, brief
from insuto.pages.page import Page
from insuto.pages.text import Text, gap
from insuto.verify.figures.bindings import BindingChecker
from insuto.verify.figures.constants import Constants
from insuto.verify.figures.finder import Figure, FigureFinder
from insuto.verify.figures.targets import targets_by_value
from insuto.verify.game import Game
from insuto.verify.glossary.usage import Usage

MakeFault: TypeAlias = Callable[[int, Topic, str], Fault]
Twins = Mapping[str, tuple[MakeFault, Sequence[Text]]]
"""One section or message, by language."""

_NOT_SENTENCES = ("names.", "lists.", "remarks.not-")
"""The last are the core's remarks on encodings, which a game words in a language of its own."""
_MOST_SUGGESTED = 5
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class Proofreader:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._finders: dict[str, FigureFinder] = {}
        self._usages: dict[str, Usage] = {}
        self._bindings: dict[str, BindingChecker] = {}
        constants = Constants(game.box.ruleset, game.folder)
        for code in game.words:
            glossary = game.glossary(code).values()
            names = game.names(code)
            terms = [each.term for each in glossary]
            self._finders[code] = FigureFinder(game.languages[code], terms, [*names, *terms])
            self._bindings[code] = BindingChecker(game, code, constants)
            self._usages[code] = Usage(glossary, names)

    def page_faults(self, versions: Sequence[Page]) -> Iterator[Fault]:
        sections: dict[str, dict[str, tuple[MakeFault, list[Text]]]] = {}
        for page in versions:
            for section in page.own_sections:
                twins = sections.setdefault(section.id, {})
                twins.setdefault(page.language, (page.fault, []))[1].extend(_texts(page, section))
        for twins in sections.values():
            yield from self._faults(twins)

    def words_faults(self) -> Iterator[Fault]:
        keys: dict[str, dict[str, tuple[MakeFault, list[Text]]]] = {}
        for code, messages in self._game.words_files.messages.items():
            for key, message in messages.items():
                if term := re.fullmatch(r"glossary\.(.+)\.definition", key):
                    text = self._game.definition(term[1], code)
                elif key.startswith(("glossary.", *_NOT_SENTENCES)):
                    continue
                else:
                    text = Text.plain(_PLACEHOLDER.sub(gap, str(message.value)), message.line)
                keys.setdefault(key, {})[code] = partial(Fault, message.path), [text]
        for key, twins in keys.items():
            yield from self._faults(twins, is_template=not key.startswith("glossary."))

    def _faults(self, twins: Twins, is_template: bool = False) -> Iterator[Fault]:
        @cache
        def in_passing(besides: str) -> set[Fraction]:
            others = ((code, text) for code in twins.keys() - {besides} for text in twins[code][1])
            return {each for code, text in others for each in self._finders[code].in_passing(text)}

        for code, (fault, texts) in twins.items():
            seen = Counter[tuple[int, str]]()
            for text in texts:
                for binding in text.bindings.values():
                    if wrong := self._bindings[code].disagreement(binding):
                        yield fault(binding.line, Topic.FIGURES, wrong)
                for figure in self._finders[code].figures(text):
                    if not (figure.is_loose and figure.value in in_passing(code)):
                        line, bare = text.line_at(figure.offset), self._bare(figure, is_template)
                        seen[line, bare] += 1
                        # Equal faults are one, and an old one that is let off would hide a new one.
                        again = f" (number {n} on this line)" if (n := seen[line, bare]) > 1 else ""
                        yield fault(line, Topic.FIGURES, bare + again)
                for line, slip in self._usages[code].slips(text):
                    yield fault(line, Topic.GLOSSARY, slip)

    def _bare(self, figure: Figure, is_template: bool) -> str:
        bare, numeral = f"`{brief(figure.phrase)}` is a bare figure", brief(figure.numeral, 20)
        if is_template:
            return f"{bare}; a message takes its numbers from the engine, through a {{placeholder}}"
        mend = f"bind it as `[{numeral}]{{NAME}}`, or write `[{numeral}]{{-}}` if it is not a rule"
        alike = [f"`{each}`" for each in self._targets.get(figure.value, ())]
        more = f" and {len(alike) - _MOST_SUGGESTED} more" * (len(alike) > _MOST_SUGGESTED)
        hint = f"; with this value: {', '.join(alike[:_MOST_SUGGESTED])}{more}" if alike else ""
        return f"{bare}; {mend}{hint}"

    @cached_property
    def _targets(self) -> dict[object, list[str]]:
        return targets_by_value(self._game)


def _texts(page: Page, section: Section) -> Iterator[Text]:
    """A section's texts. An option's label may repeat its number, which the engine has tried."""
    numbered = {
        page.text(field.label): field.key.lstrip("+-")
        for directive in section.all(Directive)
        for field in directive.fields
        if field.label and field.key.lstrip("+-").isdecimal()
    }
    for text in page.texts(section):
        if text in numbered and not text.bindings:
            yield Text.plain(
                re.sub(rf"(?<!\d){numbered[text]}(?!\d)", gap, text.content), text.line
            )
        else:
            yield text
