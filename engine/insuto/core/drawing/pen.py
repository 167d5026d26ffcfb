"""A language's words on a drawing, and notes that explain one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

from insuto.core.drawing.markup import NOTHING, Content, Markup, bold, div, span, tag
from insuto.core.drawing.parts import diagram
from insuto.core.rules import Value
from insuto.core.words import Words, capitalised


@dataclass(frozen=True)
class Pen:
    """Writes on a drawing in one language. Its words are plain text, which the parts escape."""

    words: Words
    signs: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """For a picture with notes: the letter to put beside each part."""

    def say(self, key: str, /, **values: Value) -> str:
        """The message `diagram.<key>`."""
        return self.words.say(f"diagram.{key}", **values)

    def name(self, thing: str) -> str:
        """What a thing is called in a sentence."""
        return self.words.name(thing)

    def title(self, thing: str) -> str:
        """A name that stands alone, with a capital and no article."""
        return capitalised(label(self.words, thing))

    def sign(self, part: str) -> Markup:
        """The letter of a part's note, if it has one."""
        return sign(self.signs[part]) if part in self.signs else NOTHING


def sign(letter: object) -> Markup:
    """A letter or a number in a disc."""
    return tag("i", "insuto-sign", str(letter))


def notes(texts: Iterable[Content], signs: Iterable[object] = ascii_uppercase) -> Markup:
    """Notes on the parts of a drawing, each after the sign that the drawing has for it."""
    items = (
        div("", sign(letter), span("", text), role="listitem")
        for letter, text in zip(signs, texts, strict=False)
    )
    return div("insuto-notes", items, role="list")


def annotated(classes: str, /, *content: Content) -> Markup:
    """A whole drawing that stands beside its notes, or above them on a phone."""
    return diagram(f"kit-annotated {classes}".rstrip(), content)


def sequence(
    words: Words, steps: Iterable[str], signs: Iterable[object] = ascii_uppercase, **values: Value
) -> Markup:
    """Steps on a line, in the words of `diagram.sequence.<step>.title` and `.text`."""
    pen = Pen(words)
    texts = (
        (bold(pen.say(f"sequence.{step}.title")), pen.say(f"sequence.{step}.text", **values))
        for step in steps
    )
    return div("insuto-sequence", notes(texts, signs))


def label(words: Words, thing: str) -> str:
    """A name as a heading has it, without its article: `labels.<thing>`, if there is one."""
    return str(words.messages.get(f"labels.{thing}") or words.name(thing))
