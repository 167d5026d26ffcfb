"""The directives that a reader acts on. Each is drawn here as it starts, and then by its script."""

import posixpath
import re
from dataclasses import dataclass
from doctest import DocTestParser
from typing import Any

from markupsafe import Markup

from insuto.browser.exercise import Attempt
from insuto.browser.form import option_inputs, seatings, work_out
from insuto.browser.service import to_json
from insuto.browser.story import Telling, recount, tell_all
from insuto.core import CHANCE, Choice, Exercise, Question, Scene, Table
from insuto.core.replay import MAX_INPUT_BYTES
from insuto.core.trace import Trace
from insuto.site.context import Context
from insuto.site.files import ASSETS
from insuto.site.model import Link, anchor_of
from insuto.verify import Directive, Field

SCRIPTED = (
    "example",
    "exercise",
    "question",
    "progress",
    "calculator",
    "checker",
    "play",
    "replay",
)
"""The directives that have a script of their own name in `assets/live/`."""
TASKS = ("exercise", "question")


@dataclass(frozen=True)
class _Option:
    id: Choice
    label: str
    verdict: str
    explanation: str
    trial: Telling
    """What the engine made of it."""


def head(context: Context) -> str:
    """The scripts that a page needs, and their messages."""
    used = {each.name for each in context.page.all(Directive)}
    scripts = [context.relative(f"{ASSETS}/live/{name}.js") for name in SCRIPTED if name in used]
    # A game may put a message in its own terms, such as "Round" for "Turn".
    own = context.words.messages if context.page.game else {}
    messages = {
        key.removeprefix("script."): own.get(key, text)
        for key, text in context.ui.messages.items()
        if key.startswith("script.")
    }
    return context.render("live/head.html", scripts=scripts, messages=_embedded(messages))


def exercise(directive: Directive, context: Context) -> str:
    run = context.run(directive.arguments[0])
    task = run.trace.all(Exercise)[0]
    solution = [move.choice for move in task.solution if move.actor == task.seat]
    statements = [each.source for each in DocTestParser().get_examples(run.source)]
    board = Attempt(task, context.box, context.words).standing().board
    decision = {"prompt": board.prompt, "options": board.options}
    links = _links(re.findall(r'data-rule="([^"]+)"', board.diagram), context)
    return context.render(
        "live/exercise.html",
        name=directive.arguments[0],
        anchor=anchor_of(context.page, directive),
        goal=context.inline(directive.text.text),
        hint=_field(directive, "hint", context),
        solved=_field(directive, "solved", context),
        board=board,
        solution=solution,
        scenes=[Attempt(task, context.box, context.words, solution).telling()],
        data=_embedded({"statements": statements, "links": links, **decision}),
    )


def question(directive: Directive, context: Context) -> str:
    trace = context.run(directive.arguments[0]).trace
    task = trace.all(Question)[0]
    return context.render(
        "live/question.html",
        name=directive.arguments[0],
        anchor=anchor_of(context.page, directive),
        question=context.inline(directive.text.text),
        position=_position(trace, task, context),
        options=[_option(field, task, context) for field in directive.fields],
    )


def progress(directive: Directive, context: Context) -> str:
    """The lessons are the pages of this folder that set a task."""
    folder = posixpath.dirname(context.page.name)
    lessons = []
    for page in context.site.outline(context.language):
        tasks = [each for each in page.all(Directive) if each.name in TASKS]
        if tasks and page.name.startswith(f"{folder}/"):
            lessons.append({**vars(context.near(context.site.link(page))), "tasks": tasks})
    return context.render("live/progress.html", lessons=lessons)


def calculator(directive: Directive, context: Context) -> str:
    name = directive.arguments[0]
    sheet = work_out(context.box.calculators[name], {}, context.words)
    links = _links([answer.rule for answer in sheet.answers if answer.rule], context)
    return context.render(
        "live/calculator.html",
        name=name,
        caption=context.inline(directive.text.text),
        data=_embedded({"name": name, "sheet": sheet, "links": links}),
    )


def checker(directive: Directive, context: Context) -> str:
    """A sound file can be taken to the game's Play page, if it has one."""
    name = directive.arguments[0]
    pages = (page for page in context.game.pages if page.language == context.language)
    play = next((p for p in pages if any(d.name == "play" for d in p.all(Directive))), None)
    return context.render(
        "live/checker.html",
        name=name,
        kind=context.box.files[name],
        label=context.inline(directive.text.text),
        play=context.near(context.site.link(play)) if play else None,
    )


def play(directive: Directive, context: Context) -> str:
    ruleset, words = context.box.ruleset, context.words
    options = list(option_inputs(ruleset, words))
    tables = list(seatings(ruleset, options))
    possible = (*Table(ruleset).state.seats, *(seat for each in tables for seat in each.seats))
    seats = {seat: words.name(seat) for seat in possible}
    data = _embedded(
        {"seats": seats, "seatings": tables, "options": options, "limit": MAX_INPUT_BYTES}
    )
    return context.render("live/play.html", seats=seats, data=data)


def replay(directive: Directive, context: Context) -> str:
    return context.render("live/replay.html", data=_embedded({"limit": MAX_INPUT_BYTES}))


def _option(field: Field, task: Question[Any], context: Context) -> _Option:
    option = next(each for each in task.options if str(each) == field.key)
    tables = task.trials[option].all(Table)
    story = [each for table in tables[-1:] for each in table.story()]
    if (refusal := task.refusals.get(option)) and refusal not in story:
        story.append(refusal)
    return _Option(
        option,
        context.inline(field.label.text) if field.label else context.words.phrase(option),
        "right" if option == task.answer else "wrong",
        context.inline(field.text.text),
        Telling("", recount(story, context.box, context.words)),
    )


def _position(trace: Trace, task: Question[Any], context: Context) -> list[Telling]:
    """The position that every option starts from, if there is one, with no hint of the answer."""
    trials = [trial.all(Table) for trial in task.trials.values()]
    starts = [tables[0].start for tables in trials if tables]
    if not (starts and context.box.diagram and all(each == starts[0] for each in starts)):
        return [Telling(each.diagram, ()) for each in tell_all(trace, context.box, context.words)]
    moves = (move for tables in trials for table in tables for move in table.moves)
    focus = (*task.options, *(move.choice for move in moves if move.actor != CHANCE))
    return [Telling(context.box.diagram(Scene(starts[0], focus=focus), context.words), ())]


def _links(rules: list[str], context: Context) -> dict[str, Link]:
    """The few links that a widget needs before the engine brings them all."""
    return {rule: context.site.rule(context.game.id, context.language, rule) for rule in rules}


def _field(directive: Directive, key: str, context: Context) -> str:
    field = directive.field(key)
    return context.inline(field.text.text) if field else ""


def _embedded(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return Markup(to_json(value).replace("<", "\\u003c"))
