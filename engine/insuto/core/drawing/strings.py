"""For a diagram that is written as strings, and so does its own escaping."""

from collections.abc import Iterable
from html import escape
from string import ascii_uppercase

from insuto.core.drawing import pen
from insuto.core.drawing.markup import Markup
from insuto.core.drawing.parts import change
from insuto.core.rules import Value
from insuto.core.words import Words


def say(words: Words, key: str, /, **values: Value) -> Markup:
    """The message `diagram.<key>`, as markup."""
    return Markup(escape(pen.Pen(words).say(key, **values)))


def before_and_after(before: str, after: str) -> Markup:
    """A reading, given as markup, and marked if it has changed."""
    return change(Markup(before), Markup(after))


def lettered(notes: Iterable[str], signs: Iterable[object] = ascii_uppercase) -> Markup:
    """Notes on the parts of a drawing, given as markup, each after its sign."""
    return pen.notes(map(Markup, notes), signs)
