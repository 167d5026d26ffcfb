"""Markup that every game's diagrams use. The site's stylesheet gives it its looks."""

from collections.abc import Iterable
from html import escape
from string import ascii_uppercase

from insuto.core.rules import Value
from insuto.core.words import Words


def say(words: Words, key: str, /, **values: Value) -> str:
    """The message `diagram.<key>`, as markup."""
    return escape(words.say(f"diagram.{key}", **values))


def label(words: Words, thing: str) -> str:
    """A name as a heading has it, without its article: `labels.<thing>`, if there is one."""
    return str(words.messages.get(f"labels.{thing}") or words.name(thing))


def before_and_after(before: str, after: str) -> str:
    """A reading, marked if it has changed."""
    if before == after:
        return f"<b>{after}</b>"
    return f'<b class="insuto-change" data-changed="">{before} → {after}</b>'


def lettered(notes: Iterable[str], signs: Iterable[object] = ascii_uppercase) -> str:
    """Notes on the parts of a drawing, each after the sign that the drawing has for it."""
    items = "".join(
        f'<div role="listitem"><i class="insuto-sign">{sign}</i> <span>{note}</span></div>'
        for sign, note in zip(signs, notes, strict=False)
    )
    return f'<div class="insuto-notes" role="list">{items}</div>'


def sequence(
    words: Words, steps: Iterable[str], signs: Iterable[object] = ascii_uppercase, **values: Value
) -> str:
    """Steps on a line, in the words of `diagram.sequence.<step>.title` and `.text`."""
    notes = (
        f"<b>{say(words, f'sequence.{step}.title')}</b> "
        + say(words, f"sequence.{step}.text", **values)
        for step in steps
    )
    return f'<div class="insuto-sequence">{lettered(notes, signs)}</div>'
