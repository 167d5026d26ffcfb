"""Every directive, declared once: how it is written, and what the rest of Insuto must know of it.

What it shows is worked out in `verify/directives/`, and its looks are a template of its name.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Kind:
    arguments: tuple[str, ...] = ()
    needs: str = ""
    """What its text must say, if it must have any."""
    takes_text: bool = True
    keys: str = ""
    """A pattern for the keys of its fields, if it has any."""
    needs_game: bool = True
    shows_example: bool = False
    """Whether its argument is the name of an example file."""
    shows_cards: bool = False
    is_task: bool = False
    """Whether it counts toward a learner's progress."""
    has_script: bool = False
    """Of its own name, in `assets/live/`."""
    needs_engine: bool = False
    """In the reader's browser."""
    needs_moves: bool = False
    """Whether it is of no use to a game that has only figures."""
    is_printed: bool = True
    is_searched: bool = True
    """False if it only lists what is found elsewhere. Search omits its section, unless a rule."""


_NAMED = Kind(("NAME",))
_BARE = Kind(takes_text=False)
_WIDGET = Kind(("NAME",), has_script=True, needs_engine=True, is_printed=False)
_TASK = replace(_WIDGET, shows_example=True, is_task=True)
_TABLE = replace(_WIDGET, arguments=(), takes_text=False, needs_moves=True)

UNTRANSLATED, ONE_LANGUAGE = MARKS = "untranslated", "one-language"
"""These show nothing, and are no blocks. They say how a page or a section stands in translation."""

KINDS = {
    UNTRANSLATED: Kind(needs_game=False),
    ONE_LANGUAGE: replace(_BARE, needs_game=False),
    "example": replace(_WIDGET, shows_example=True, is_printed=True),
    "diagram": replace(_NAMED, shows_example=True),
    "position": replace(
        _NAMED, needs="What it shows.", shows_example=True, needs_moves=True, is_printed=False
    ),
    "exercise": replace(
        _TASK, needs="The goal in words.", keys="hint|solved|otherwise", needs_moves=True
    ),
    "question": replace(_TASK, needs="The question?", keys=r"[A-Za-z0-9_.+-]+", needs_engine=False),
    "table": _NAMED,
    "row": replace(_BARE, arguments=("NAME", "ROW")),
    "card": replace(_BARE, arguments=("ID",), shows_cards=True),
    "cards": replace(_BARE, arguments=("GROUP",), shows_cards=True),
    "finder": replace(_BARE, shows_cards=True, has_script=True, is_printed=False),
    "api": replace(_BARE, arguments=("MODULE",), needs_game=False),
    "picture": _NAMED,
    "calculator": _WIDGET,
    "checker": replace(_WIDGET, needs="What to paste."),
    "unconfirmed": Kind(needs="The reason."),
    "house-rule": Kind(needs="The reason."),
    "doubt": Kind(needs="What is in doubt."),
    "glossary": _BARE,
    "coverage": replace(_BARE, is_searched=False),
    "errata": replace(_BARE, arguments=("EDITION",)),
    "play": _TABLE,
    "replay": _TABLE,
    "try-it": _TABLE,
    "progress": replace(_BARE, has_script=True, is_printed=False, is_searched=False),
    "rulebook": replace(_BARE, is_printed=False, is_searched=False),
    "games": replace(_BARE, needs_game=False),
}
