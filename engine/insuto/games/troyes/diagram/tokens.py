"""Dice, citizens and cubes, and the room for them. A letter repeats each piece's colour."""

from typing import Literal

from insuto.core import compound
from insuto.core.drawing import NOTHING, Markup, Pen, piece, span, tag
from insuto.games.troyes.rules.dice import back

BLACK = "black"
_SHAPES: dict[str, Literal["disc", "cube", "pawn"]] = {
    "badge": "disc",
    "cube": "cube",
    "citizen": "pawn",
    "lying": "pawn",
}


def die(pen: Pen, colour: str, value: int, mark: str = "", choice: str = "") -> Markup:
    """`mark` is "picked" or "spent", if the die is either."""
    name = compound(BLACK, value) if colour == BLACK else compound("face", colour, value)
    spoken = pen.name(choice or name) + (mark and pen.say(f"marks.{mark}"))
    initial = "" if colour == BLACK else tag("i", "", pen.say(f"initials.{colour}"))
    classes = f"tr-die tr-{colour}" + (mark and f" tr-{mark}")
    choice = back(choice) if choice and mark == "picked" else choice
    return tag("b", classes, span("", value), initial, spoken=spoken, choice=choice)


def swatch(pen: Pen, colour: str) -> Markup:
    """Stands for dice of a colour, whatever they show."""
    initial, spoken = pen.say(f"initials.{colour}"), pen.say("dice-of", colour=colour)
    return piece("cube", f"tr-swatch tr-{colour}", initial, spoken)


def token(pen: Pen, kind: str, owner: str | None) -> Markup:
    """A "citizen", one that is "lying", a "cube", or the "badge" of a player, if any."""
    if owner is None:
        return NOTHING
    initial, spoken = pen.say(f"initials.{owner}"), pen.say(f"pieces.{kind}", owner=owner)
    return piece(_SHAPES[kind], f"tr-{kind} tr-{owner}", initial, spoken)


def place(pen: Pen, kind: str, content: str, *, changed: bool, choice: str = "") -> Markup:
    """Room for one piece: a "space", a "banner", or a "stone" of the cathedral."""
    spoken = "" if content else pen.say("empty")
    return span(f"tr-{kind}", content, changed=changed, choice=choice, spoken=spoken)


def operator(symbol: str) -> Markup:
    return span("tr-operator", symbol)
