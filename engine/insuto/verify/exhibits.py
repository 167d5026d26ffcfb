"""Checks that each directive has something to show, and that the engine confirms each lesson."""

from collections.abc import Iterator, Mapping
from typing import Any

from insuto.core import Chart, Exercise, Question, Table
from insuto.core.words import MissingMessage
from insuto.verify.crashes import describe
from insuto.verify.faults import Fault, Topic, short, suggest
from insuto.verify.game import Game
from insuto.verify.messages import unsayable
from insuto.verify.page import Directive, Page
from insuto.verify.running import Run
from insuto.verify.solutions import unplayable


class Exhibits:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._drawn: dict[tuple[str, str, str], object] = {}

    def faults(self, page: Page) -> Iterator[Fault]:
        for directive in page.all(Directive):
            is_lesson = directive.name in ("exercise", "question")
            for wrong in self._wrong(directive, page.language):
                yield page.fault(directive.line, Topic.LESSONS if is_lesson else Topic.LINKS, wrong)

    def _wrong(self, directive: Directive, language: str) -> Iterator[str]:
        box = self._game.box
        if directive.example:
            yield from self._wrong_example(directive, directive.example, language)
        elif directive.name in ("table", "row"):
            yield from self._wrong_part(directive, "chart", box.charts, language)
        elif directive.name == "picture":
            yield from self._wrong_part(directive, "picture", box.pictures, language)
        elif (
            directive.name == "calculator"
            and (name := directive.arguments[0]) not in box.calculators
        ):
            yield _unknown("calculator", name, box.calculators)
        elif directive.name == "checker" and (name := directive.arguments[0]) not in box.files:
            yield _unknown("kind of file", name, box.files)

    def _wrong_part(
        self, directive: Directive, kind: str, parts: Mapping[str, Any], language: str
    ) -> Iterator[str]:
        name, *row = directive.arguments
        if name not in parts:
            yield _unknown(kind, name, parts)
            return
        if (key := (kind, name, language)) not in self._drawn:
            try:
                self._drawn[key] = parts[name](self._game.words[language])
            except Exception as error:
                self._drawn[key] = None
                yield f"the {kind} `{name}` cannot be made in {language}: {describe(error)}"
        if row and isinstance(chart := self._drawn[key], Chart):
            rows = dict.fromkeys(each.id for each in chart.rows)
            if row[0] not in rows:
                yield _unknown("row", row[0], rows)

    def _wrong_example(self, directive: Directive, name: str, language: str) -> Iterator[str]:
        if name not in self._game.examples:
            hint = suggest(name, self._game.examples)
            mend = hint or f"; write examples/{self._game.id}/{name}.pycon"
            yield f"there is no example `{name}`{mend}"
        elif (run := self._game.run(name)).faults:
            return
        elif directive.name == "exercise":
            yield from self._wrong_exercise(directive, run, language)
        elif directive.name == "question":
            yield from self._wrong_question(directive, run, language)
        elif directive.name == "diagram" and not (self._game.box.diagram and run.trace.all(Table)):
            yield f"there is nothing to draw: `{name}` must set up a game that has a diagram"

    def _wrong_exercise(self, directive: Directive, run: Run, language: str) -> Iterator[str]:
        yield from _wrong_fields(directive)
        if directive.field("hint") is None:
            yield "this exercise has no hint; add an indented line `hint: ...`"
        exercises = run.trace.all(Exercise)
        if wrong := _unconfirmed(run, len(exercises), "Exercise", "solved"):
            yield wrong
        elif not (exercises[0].solved and exercises[0].solution):
            yield f"{short(run.path)} does not reach the goal; play the solution out"
        else:
            words, exercise = self._game.words[language], exercises[0]
            if wrong := unplayable(exercise):
                yield f"a learner cannot play out {short(run.path)}: {wrong}"
            for state in (exercise.attempt().state, *(move.state for move in exercise.solution)):
                try:
                    words.prompt(state)
                except (MissingMessage, ValueError) as error:
                    yield unsayable(state.decision.prompt, words, error)

    def _wrong_question(self, directive: Directive, run: Run, language: str) -> Iterator[str]:
        yield from _wrong_fields(directive)
        questions = run.trace.all(Question)
        if wrong := _unconfirmed(run, len(questions), "Question", "answer"):
            yield wrong
            return
        options = {str(option): option for option in questions[0].options}
        for key in (field.key for field in directive.fields if field.key not in options):
            yield f"`{key}` is not one of this question's options: {', '.join(options)}"
        names = self._game.words[language].messages
        for key, option in options.items():
            if (field := directive.field(key)) is None:
                yield f"the option `{key}` has no explanation; add an indented line `{key}: ...`"
            elif isinstance(option, str) and not field.label and f"names.{key}" not in names:
                yield f"the option `{key}` has no name; label it, as in `{key} (Its label): ...`"


def _unconfirmed(run: Run, made: int, kind: str, result: str) -> str | None:
    if made != 1:
        return f"{short(run.path)} must make one `insuto.core.{kind}`, and makes {made}"
    if not any(f".{result}" in source for source in run.assertions):
        return f"{short(run.path)} must assert its {kind.lower()}'s `.{result}`"
    return None


def _wrong_fields(directive: Directive) -> Iterator[str]:
    for field in directive.fields:
        if not field.text.text:
            yield f"`{field.key}:` says nothing; write its text"
        elif directive.field(field.key) is not field:
            yield f"`{field.key}:` is given twice; keep one"


def _unknown(kind: str, name: str, known: Mapping[str, object]) -> str:
    listed = f"; there are: {', '.join(known)}" if 0 < len(known) <= 12 else ""
    return f"the game has no {kind} `{name}`{suggest(name, known) or listed}"
