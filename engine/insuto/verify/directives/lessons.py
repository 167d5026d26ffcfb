"""What exercises and questions show, once the engine has confirmed them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from insuto.browser.exercise import Attempt
from insuto.browser.story import Telling, recount, tell_all
from insuto.core import CHANCE, Box, Choice, Exercise, Question, Scene, Table, Words
from insuto.core.playthrough import Playthrough
from insuto.core.words import MissingMessage
from insuto.pages.blocks import Directive, Field
from insuto.pages.faults import short
from insuto.verify.crashes import describe
from insuto.verify.examples.running import Run
from insuto.verify.messages.engine import unsayable

T = TypeVar("T")


class Wrong(Exception):
    """A directive with nothing sound to show. Each argument is a fault's message."""


@dataclass(frozen=True)
class Option:
    id: Choice
    field: Field
    name: str
    """Empty if the field has a label."""
    verdict: str
    trial: Telling
    """What the engine made of it."""


def exercise(directive: Directive, run: Run, box: Box[Any], words: Words) -> dict[str, Any]:
    wrong = list(_wrong_fields(directive))
    if directive.field("hint") is None:
        wrong.append("this exercise has no hint; add an indented line `hint: ...`")
    task = _only(run, Exercise, "solved", wrong)
    if directive.field("otherwise") and not task.teaches:
        wrong.append(f"`otherwise:` is never shown; say in {short(run.path)} what it `teaches=`")
    _refuse([*wrong, *_wrong_exercise(task, run, words)])
    states = [task.attempt().state, *(move.state for move in task.solution)]
    moves = zip(states, task.solution, strict=False)
    made = [(state, move.choice) for state, move in moves if move.actor == task.seat]
    solution = [choice for _, choice in made]
    board = Attempt(task, box, words).standing().board
    rules = re.findall(r'data-rule="([^"]+)"', board.diagram)
    _refuse(
        f"the board links to `{e}`, which is no rule" for e in rules if e not in box.ruleset.rules
    )
    return {
        "board": board,
        "rules": rules,
        "solution": [(choice, words.choice(state, choice)) for state, choice in made],
        "scenes": [Attempt(task, box, words, solution).telling()],
        "statements": [each.source for each in run.session.statements],
    }


def question(directive: Directive, run: Run, box: Box[Any], words: Words) -> dict[str, Any]:
    wrong = list(_wrong_fields(directive))
    task = _only(run, Question, "answer", wrong)
    _refuse([*wrong, *_wrong_options(directive, task, words)])
    return {
        "position": _position(run, task, box, words),
        "options": [_option(field, task, box, words) for field in directive.fields],
    }


def _refuse(messages: Iterable[str]) -> None:
    if wrong := list(messages):
        raise Wrong(*wrong)


def _only(run: Run, kind: type[T], result: str, wrong: list[str]) -> T:
    made, file, name = run.trace.all(kind), short(run.path), kind.__name__
    if len(made) != 1:
        raise Wrong(*wrong, f"{file} must make one `insuto.core.{name}`, and makes {len(made)}")
    if not any(f".{result}" in source for source in run.session.assertions):
        raise Wrong(*wrong, f"{file} must assert its {name.lower()}'s `.{result}`")
    return made[0]


def _wrong_fields(directive: Directive) -> Iterator[str]:
    for field in directive.fields:
        if not field.text.text:
            yield f"`{field.key}:` says nothing; write its text"
        elif directive.field(field.key) is not field:
            yield f"`{field.key}:` is given twice; keep one"


def _wrong_exercise(task: Exercise[Any], run: Run, words: Words) -> Iterator[str]:
    if not (task.solved and task.solution):
        yield f"{short(run.path)} does not reach the goal; play the solution out"
        return
    try:
        obstacle = _obstacle(task)
    except Exception as error:  # The goal is an author's code, and meets new positions here.
        obstacle = f"got {describe(error)}"
    if obstacle:
        yield f"a learner cannot play out {short(run.path)}: {obstacle}"
    for state in (task.attempt().state, *(move.state for move in task.solution)):
        try:
            words.prompt(state)
        except (MissingMessage, ValueError) as error:
            yield unsayable(state.decision.prompt, words, error)


def _obstacle(task: Exercise[Any]) -> str | None:
    """What keeps a learner who makes the solution's moves from solving it, if anything does."""
    play = Playthrough(task)
    for choice in (move.choice for move in task.solution if move.actor == task.seat):
        if play.solved:
            return f"the goal is met before the move `{choice}`; end there, or ask for more"
        if play.is_over:
            return f"another seat must decide before the move `{choice}`; end the exercise there"
        if not task.offers(choice):
            return f"it is `hiding` the move `{choice}`"
        play.table.choose(choice)
        play.carry_on()
    if not play.solved:
        return "its moves miss the goal; let the goal look only at what follows the start"
    if play.skipped:
        kinds = dict.fromkeys(event.kind for move in play.table.moves for event in move.events)
        return f"it teaches `{play.skipped[0]}`, which is none of its events: {', '.join(kinds)}"
    return None


def _wrong_options(directive: Directive, task: Question[Any], words: Words) -> Iterator[str]:
    options = {str(option): option for option in task.options}
    for key in (field.key for field in directive.fields if field.key not in options):
        yield f"`{key}` is not one of this question's options: {', '.join(options)}"
    for key, option in options.items():
        if (field := directive.field(key)) is None:
            yield f"the option `{key}` has no explanation; add an indented line `{key}: ...`"
        elif isinstance(option, str) and not field.label and f"names.{key}" not in words.messages:
            yield f"the option `{key}` has no name; label it, as in `{key} (Its label): ...`"


def _option(field: Field, task: Question[Any], box: Box[Any], words: Words) -> Option:
    option = next(each for each in task.options if str(each) == field.key)
    tables = task.trials[option].all(Table)
    story = [each for table in tables[-1:] for each in table.story()]
    if (refusal := task.refusals.get(option)) and refusal not in story:
        story.append(refusal)
    name = "" if field.label else words.phrase(option)
    verdict = "right" if option == task.answer else "wrong"
    return Option(option, field, name, verdict, Telling("", recount(story, box, words)))


def _position(run: Run, task: Question[Any], box: Box[Any], words: Words) -> list[Telling]:
    """The position that every option starts from, if there is one, with no hint of the answer."""
    trials = [trial.all(Table) for trial in task.trials.values()]
    starts = [tables[0].start for tables in trials if tables]
    if not (starts and box.diagram and all(each == starts[0] for each in starts)):
        return [Telling(each.diagram, ()) for each in tell_all(run.trace, box, words)]
    moves = (move for tables in trials for table in tables for move in table.moves)
    focus = (*task.options, *(move.choice for move in moves if move.actor != CHANCE))
    return [Telling(box.diagram(Scene(starts[0], focus=focus), words), ())]
