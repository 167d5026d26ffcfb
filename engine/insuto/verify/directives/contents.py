"""What each directive shows. All of a game's own code that a page needs is run here, once."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeAlias, TypeVar

from insuto.browser.example import scenes_of
from insuto.browser.form import option_inputs, seatings, work_out
from insuto.browser.story import Telling
from insuto.browser.trying import answer
from insuto.core import Chart, Table, Words
from insuto.core.deadline import within
from insuto.pages.blocks import Directive
from insuto.pages.faults import Fault, Topic, Unreadable, suggest
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.verify.cards import Cards
from insuto.verify.crashes import FAILURES, describe, explain
from insuto.verify.directives import lessons
from insuto.verify.directives.api import public_names
from insuto.verify.directives.images import images_in, wrong_images
from insuto.verify.directives.lessons import Wrong
from insuto.verify.directives.positions import Positions
from insuto.verify.editions.changes import compare
from insuto.verify.editions.edition import present_edition, read_edition, saved_editions
from insuto.verify.game import Game
from insuto.verify.messages.engine import telling_faults

T = TypeVar("T")

Content: TypeAlias = dict[str, Any]
"""The values that a directive's template is given."""


class Contents:
    def __init__(self, game: Game | None, pages: Pages) -> None:
        self._time_limit = pages.project.time_limit
        self._shown: dict[Directive, Content] = {}
        self._game = game
        self._makers: dict[str, _Maker] = {}
        if game:
            positions = Positions(game)
            self._makers = {code: _Maker(game, code, positions) for code in game.languages}
        self._errata = cache(partial(_errata, pages=pages))
        self.images = images_in(game.folder) if game else {}
        self.example_faults = cache(self._example_faults)

    def of(self, directive: Directive, language: str) -> Content:
        if directive not in self._shown:
            work = partial(self._content, directive, language)
            self._shown[directive] = within(self._time_limit * 3, work)
        return self._shown[directive]

    def faults(self, page: Page) -> Iterator[Fault]:
        for directive in page.all(Directive):
            topic = Topic.LESSONS if directive.kind.is_task else Topic.LINKS
            try:
                for wrong in wrong_images(self.of(directive, page.language), self.images):
                    yield page.fault(directive.line, Topic.LINKS, wrong)
            except Wrong as error:
                yield from (page.fault(directive.line, topic, each) for each in error.args)
            except Unreadable as error:
                yield error.fault
            except FAILURES as error:
                failure = f"`@{directive.name}` cannot be shown in {page.language}"
                yield page.fault(directive.line, Topic.ENGINE, f"{failure}: {explain(error)}")

    def _content(self, directive: Directive, language: str) -> Content:
        if directive.name == "api":
            return _api(*directive.arguments)
        if (game := self._game) is None:
            return {}
        if directive.name == "errata":
            return self._errata(game, *directive.arguments)
        if directive.kind.needs_moves and not game.has_engine:
            raise Wrong(f"`@{directive.name}` needs an engine, and `{game.id}` has only figures")
        if name := directive.example:
            if name not in game.examples:
                mend = suggest(name, game.examples) or f"; write examples/{game.id}/{name}.pycon"
                raise Wrong(f"there is no example `{name}`{mend}")
            if self.example_faults(name):
                return {}
        if directive.kind.shows_cards and game.cards[language].problems:
            return {}  # They are reported once, and not at each of a hundred cards.
        if directive.kind.is_task:
            lesson = lessons.exercise if directive.name == "exercise" else lessons.question
            return lesson(directive, game.run(*directive.arguments), game.box, game.words[language])
        method = directive.name.replace("-", "_")
        make: Callable[..., Content] = getattr(self._makers[language], method, dict)
        return make(*directive.arguments)

    def _example_faults(self, name: str) -> list[Fault]:
        assert self._game, "only a game has examples"
        run = self._game.run(name)
        return [*run.faults, *telling_faults(run, self._game)]


class _Maker:
    """A method for each directive that shows something of the engine's, given its arguments."""

    def __init__(self, game: Game, language: str, positions: Positions) -> None:
        self._game, self._box, self._positions = game, game.box, positions
        self._words: Words = game.words[language]
        self._scenes = cache(self._tell)
        self._chart = cache(self._make_chart)  # A page of cards asks once for each card.

    def example(self, name: str) -> Content:
        source, games = self._game.run(name).source, len(self._positions.tables(name))
        return {"scenes": self._scenes(name), "source": source, "games": games}

    def position(self, name: str) -> Content:
        self._positions.require_ready_made(name)
        return {}

    def diagram(self, name: str) -> Content:
        if not any(scene.diagram for scene in self._scenes(name)):
            raise Wrong(f"there is nothing to draw: `{name}` must set up a game that has a diagram")
        return {"drawings": [scene.diagram for scene in self._scenes(name)]}

    def picture(self, name: str) -> Content:
        return {"drawings": [_named("picture", name, self._box.pictures)(self._words)]}

    def table(self, name: str) -> Content:
        return {"chart": self._chart(name)}

    def row(self, name: str, row: str) -> Content:
        chart = self._chart(name)
        cells = _named("row", row, {each.id: each.cells for each in chart.rows})
        return {"facts": list(zip(chart.columns, cells, strict=True))}

    def card(self, name: str) -> Content:
        return {"ids": [_named("card", name, self._cards().faces).id]}

    def cards(self, group: str) -> Content:
        return {"ids": _named("group of cards", group, self._cards().groups)}

    def finder(self) -> Content:
        if not self._cards().faces:
            raise Wrong("there is nothing to find; give the game's `Box` its `cards`")
        return {}

    def calculator(self, name: str) -> Content:
        sheet = work_out(_named("calculator", name, self._box.calculators), {}, self._words)
        self._require_rules(each.rule for each in sheet.answers)
        return {"sheet": sheet}

    def checker(self, name: str) -> Content:
        kind = _named("kind of file", name, self._box.files)
        return {"kind": kind, "labels": self._file_labels(name)}

    def play(self) -> Content:
        ruleset, words = self._box.ruleset, self._words
        options = list(option_inputs(ruleset, words))
        tables = list(seatings(ruleset, options))
        possible = (*Table(ruleset).state.seats, *(seat for each in tables for seat in each.seats))
        return {
            "seats": {seat: words.name(seat) for seat in possible},
            "seatings": tables,
            "options": options,
            "labels": {name: self._file_labels(name) for name in self._box.files},
        }

    def try_it(self) -> Content:
        if not self._box.editor:
            raise Wrong("there is no position to set up; give the game's `Box` an `editor`")
        for panel in answer(self._box, self._words, "", editing=True).panels:
            answer(self._box, self._words, "", panel)  # So that a missing label is found now.
        self._require_rules(r for r in self._box.quiet_moves.values() if isinstance(r, str))
        return {"examples": self._positions.at_the_start, "anchors": self._positions.anchors}

    def _tell(self, name: str) -> tuple[Telling, ...]:
        return scenes_of(self._game.run(name).session, self._box, self._words)

    def _cards(self) -> Cards:
        return self._game.cards[self._words.language]

    def _make_chart(self, name: str) -> Chart:
        make = _named("chart", name, self._box.charts)
        try:
            chart = make(self._words)
        except Exception as error:
            language = self._words.language
            raise Wrong(
                f"the chart `{name}` cannot be made in {language}: {describe(error)}"
            ) from None
        for row in chart.rows:
            if len(row.cells) != len(chart.columns) or {*map(type, row.cells)} - {str}:
                raise Wrong(f"the row `{row.id}` of `{name}` must have a string for each column")
        self._require_rules(row.rule for row in chart.rows)
        return chart

    def _file_labels(self, name: str) -> dict[str, str]:
        """By each option that such a file can give."""
        options = self._box.files[name].options
        return {each: self._words.say(f"files.{name}.label", option=each) for each in options}

    def _require_rules(self, cited: Iterator[str | None]) -> None:
        for rule in filter(None, cited):
            _named("rule", rule, self._box.ruleset.rules)


def _api(module: str) -> Content:
    try:
        entries = public_names(module)
    except (Exception, SystemExit) as error:
        raise Wrong(f"the `__all__` of `{module}` cannot be described: {describe(error)}") from None
    if bare := [f"`{each.name}`" for each in entries if not each.doc]:
        raise Wrong(f"there is nothing to show for {', '.join(bare)}; write a docstring for each")
    return {"entries": entries}


def _errata(game: Game, edition: str, pages: Pages) -> Content:
    saved = saved_editions(pages.project, game.id)
    if edition not in saved:
        mend = suggest(edition, saved) or f"; run `insuto changes REV {game.id} --save {edition}`"
        raise Wrong(f"there is no edition `{edition}`{mend}")
    return {"changes": list(compare(read_edition(saved[edition]), present_edition(pages, game)))}


def _named(kind: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        listed = f"; there are: {', '.join(known)}" if 0 < len(known) <= 12 else ""
        raise Wrong(f"the game has no {kind} `{name}`{suggest(name, known) or listed}")
    return known[name]
