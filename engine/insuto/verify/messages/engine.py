"""Checks that every language has every message, and can say all that the engine tells."""

import ast
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from insuto.core import Event, Words
from insuto.core.words import MissingMessage
from insuto.pages.faults import Fault, Topic, short, suggest
from insuto.pages.words import CORE, Message, WordsFiles
from insuto.verify.examples.running import Run
from insuto.verify.game import Game

_TELLERS = {"tell": ("events", 1), "confide": ("events", 2), "refuse": ("refusals", 0)}
"""For each method, the table of its messages and the place of the kind among its arguments."""
_NEVER_EMPTY = ("names.", "events.", "refusals.", "prompts.", "glossary.")


class _Need(NamedTuple):
    key: str
    line: int
    given: set[str] | None = None
    """The names of its values, where the source shows them all."""


def parity_faults(words: WordsFiles) -> Iterator[Fault]:
    """Keys or placeholders that differ between languages."""
    seen: dict[str, Message] = {}
    for messages in words.messages.values():
        for key, message in messages.items():
            if not message.is_shared:
                continue
            if message.value == "" and key.startswith(_NEVER_EMPTY):
                yield message.fault(Topic.PARITY, f"`{key}` is empty; write its text")
            faults = list(placeholder_faults(message, seen.get(key, message)))
            if not faults:
                seen.setdefault(key, message)
            yield from faults
    for language, has in words.messages.items():
        # A game need not repeat what the core says for every game.
        inherited = () if words.package == CORE else Words.load(language, CORE).messages
        for key in seen.keys() - has.keys() - {*inherited}:
            twin = short(words.folder / language / seen[key].path.name)
            missing = f"`{key}` is missing in {language}; add it to {twin}"
            yield seen[key].fault(Topic.PARITY, missing)


def placeholder_faults(message: Message, model: Message) -> Iterator[Fault]:
    """Placeholders that are malformed, or are not those of the same message in another language."""
    try:
        fields = placeholders(message)
    except ValueError as error:
        yield message.fault(Topic.SYNTAX, f"`{message.key}`: {error}; write a plain brace twice")
        return
    if fields != (expected := placeholders(model)):
        yield message.fault(
            Topic.PARITY,
            f"`{message.key}` has {_listed(fields)} here, but {_listed(expected)} at "
            f"{short(model.path)}:{model.line}; give both the same",
        )


def placeholders(message: Message) -> set[str]:
    if message.key.startswith(("glossary.", "names.")):
        return set()
    return {name for _, name, _, _ in Formatter().parse(str(message.value)) if name is not None}


def engine_faults(game: Game) -> Iterator[Fault]:
    """Kinds with no message that the engine can emit, whether or not an example makes it."""
    known = {key for words in game.words.values() for key in words.messages}
    if f"names.{game.id}" not in known:
        title = f"the game has no title; add `{game.id}` under [names] in its words"
        yield Fault(game.folder / "__init__.py", 1, Topic.PARITY, title)
    for path in sorted(game.folder.rglob("[!.]*.py")):
        for key, line, given in _needs(path):
            if key not in known:
                table = [each for each in known if each.startswith(key.partition(".")[0])]
                hint = suggest(key, table) or "; add it to the words of each language"
                yield Fault(path, line, Topic.PARITY, f"there is no message `{key}`{hint}")
            elif given is not None and (lacking := _wanted(game, key) - given):
                needs = f"the message `{key}` needs {_listed(lacking)}; pass it here"
                yield Fault(path, line, Topic.PARITY, needs)


def telling_faults(run: Run, game: Game) -> Iterator[Fault]:
    """What an example told that some language cannot put in words."""
    for told in run.story():
        if told.rule not in game.box.ruleset.rules:
            undeclared = f"the engine cites `{told.rule}`; make that rule a constant in its `rules`"
            yield Fault(run.path, run.line, Topic.RULES, undeclared)
        for words in game.words.values():
            try:
                _ = words.event(told) if isinstance(told, Event) else words.refusal(told)
            except (MissingMessage, ValueError, TypeError) as error:
                yield Fault(run.path, run.line, Topic.PARITY, unsayable(told.kind, words, error))


def unsayable(kind: str, words: Words, error: Exception) -> str:
    return f"`{kind}` cannot be put in words: {error}; mend the game's words/{words.language}"


def _wanted(game: Game, key: str) -> set[str]:
    try:
        found = (each[key] for each in game.words_files.messages.values() if key in each)
        return {name for message in found for name in placeholders(message)}
    except ValueError:
        return set()


def _needs(path: Path) -> Iterator[_Need]:
    source = path.read_bytes()
    if not any(word.encode() in source for word in ("prompt", *(f".{name}(" for name in _TELLERS))):
        return
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return  # the engine was imported, so this file is no part of it
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            yield from _call_needs(node)
        elif isinstance(node, ast.ClassDef):
            yield from _prompt_needs(node)


def _call_needs(call: ast.Call) -> Iterator[_Need]:
    if isinstance(call.func, ast.Attribute) and call.func.attr in _TELLERS:
        table, place = _TELLERS[call.func.attr]
        names = [keyword.arg for keyword in call.keywords]
        given = None if None in names else set(filter(None, names))
        for argument in call.args[place : place + 1]:
            yield from (_Need(f"{table}.{kind}", call.lineno, given) for kind in _texts(argument))


def _prompt_needs(decision: ast.ClassDef) -> Iterator[_Need]:
    for node in decision.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name) and target.id == "prompt":
                yield from (_Need(f"prompts.{kind}", node.lineno) for kind in _texts(node.value))


def _texts(node: ast.expr | None) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names)) or "no placeholder"
