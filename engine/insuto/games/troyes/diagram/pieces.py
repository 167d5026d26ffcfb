"""Dice, citizens and cubes, and the tiles they stand on. A letter repeats each piece's colour."""

from collections.abc import Iterable
from html import escape

from insuto.core import Words, compound, say

BLACK = "black"


def choice(thing: str) -> str:
    """The attribute that makes a part stand for a choice. An owner's card may be named anything."""
    return f' data-choice="{escape(thing)}"' if thing else ""


def die(words: Words, colour: str, value: int, mark: str = "", stands_for: str = "") -> str:
    """`mark` is "picked" or "spent", if the die is either."""
    name = compound(BLACK, value) if colour == BLACK else compound("face", colour, value)
    spoken = escape(words.name(stands_for or name))
    if mark:
        spoken += say(words, f"marks.{mark}")
    initial = "" if colour == BLACK else f"<i>{say(words, f'initials.{colour}')}</i>"
    classes = f"tr-die tr-{colour}" + f" tr-{mark}" * bool(mark)
    attributes = f'class="{classes}" role="img" aria-label="{spoken}"{choice(stands_for)}'
    return f"<b {attributes}><span>{value}</span>{initial}</b>"


def swatch(words: Words, colour: str) -> str:
    """Stands for dice of a colour, whatever they show."""
    spoken, initial = say(words, "dice-of", colour=colour), say(words, f"initials.{colour}")
    return f'<b class="tr-swatch tr-{colour}" role="img" aria-label="{spoken}">{initial}</b>'


def piece(words: Words, kind: str, owner: str) -> str:
    """A "citizen", one that is "lying", a "cube", or the "badge" of a player."""
    spoken, initial = say(words, f"pieces.{kind}", owner=owner), say(words, f"initials.{owner}")
    return f'<b class="tr-{kind} tr-{owner}" role="img" aria-label="{spoken}">{initial}</b>'


def place(
    words: Words, kind: str, content: str, *, changed: bool = False, stands_for: str = ""
) -> str:
    """Room for one piece: a "space", a "banner", or a "stone" of the cathedral."""
    attributes = ' data-changed=""' * changed + choice(stands_for)
    if not content:
        attributes += f' role="img" aria-label="{say(words, "empty")}"'
    return f'<span class="tr-{kind}"{attributes}>{content}</span>'


def sign(content: str) -> str:
    return f'<span class="tr-operator">{content}</span>'


def row(*parts: str, kind: str = "") -> str:
    content = " ".join(filter(None, parts))
    return f'<div class="{f"tr-row {kind}".strip()}">{content}</div>' if content else ""


def tile(title: str, aside: str, body: str, kind: str, stands_for: str = "") -> str:
    """The part that stands for the choice is a blank cover. A button's contents are not read out,
    and a button could not hold the cubes, which are choices of their own."""
    cover = f'<span class="tr-cover"{choice(stands_for)}></span>' if stands_for else ""
    head = f'<div class="tr-head"><b>{title}</b> <small>{aside}</small></div>'
    return f'<div class="tr-tile {kind}">{head}{body}{cover}</div>'


def section(heading: str, parts: Iterable[str], kind: str) -> str:
    content = "".join(parts)
    title = f'<div class="tr-heading">{heading}</div>' if heading else ""
    return f'<div>{title}<div class="{kind}">{content}</div></div>' if content else ""
