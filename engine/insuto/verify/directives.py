"""Reads a directive: a line that starts with `@`, and the indented lines under it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from insuto.verify.faults import suggest
from insuto.verify.page import SHOWS_EXAMPLE, Directive, Field, Prose


class Malformed(Exception):
    """A block that cannot be understood. The message says how to mend it."""


@dataclass(frozen=True)
class Form:
    arguments: tuple[str, ...] = ()
    needs: str = ""
    """What its text must say, if it must have any."""
    takes_text: bool = True
    keys: str = ""
    """A pattern for the keys of its fields, if it has any."""


FORMS = {
    "example": Form(("NAME",)),
    "diagram": Form(("NAME",)),
    "exercise": Form(("NAME",), needs="The goal in words.", keys="hint|solved"),
    "question": Form(("NAME",), needs="The question?", keys=r"[A-Za-z0-9_.+-]+"),
    "table": Form(("NAME",)),
    "row": Form(("NAME", "ROW"), takes_text=False),
    "picture": Form(("NAME",)),
    "calculator": Form(("NAME",)),
    "unconfirmed": Form(needs="The reason."),
    "house-rule": Form(needs="The reason."),
    "doubt": Form(needs="What is in doubt."),
    "glossary": Form(takes_text=False),
    "coverage": Form(takes_text=False),
    "play": Form(takes_text=False),
    "replay": Form(takes_text=False),
    "progress": Form(takes_text=False),
    "rulebook": Form(takes_text=False),
    "games": Form(takes_text=False),
}


def parse_directive(lines: Sequence[str], line: int) -> Directive:
    name = lines[0].split()[0][1:]
    if name not in FORMS:
        hint = suggest(f"@{name}", (f"@{each}" for each in FORMS))
        raise Malformed(f"there is no directive `@{name}`{hint or '; for a plain @, write &#64;'}")
    form = FORMS[name]
    count = len(form.arguments)
    words = lines[0].split(maxsplit=count + 1)[1:]
    arguments = tuple(words[:count])
    usage = " ".join(filter(None, (f"@{name}", *form.arguments, form.needs)))
    if len(arguments) < count:
        raise Malformed(f"something is missing; write `{usage}`")
    example = arguments[0] if name in SHOWS_EXAMPLE else None
    text, fields = _split(Prose("".join(words[count:]), line, example), lines[1:], form)
    if form.needs and not text.text:
        raise Malformed(f"something is missing; write `{usage}`")
    if text.text and not form.takes_text:
        raise Malformed(f"`{usage}` takes no text; put it in a paragraph of its own")
    return Directive(name, arguments, text, tuple(fields), line, line + len(lines) - 1)


def _split(text: Prose, lines: Sequence[str], form: Form) -> tuple[Prose, list[Field]]:
    """Share the indented lines out between the directive's text and its fields."""
    pattern = re.compile(rf"( +)({form.keys})(?: *[(（](.+?)[)）])?(?::(?![!-~])|：) *(.*)")
    fields: list[Field] = []
    indent = None
    for number, line in enumerate(lines, text.line + 1):
        match = pattern.fullmatch(line) if form.keys else None
        # A line indented further than the first field goes on with a field, whatever it holds.
        if match and len(match[1]) <= (indent := indent or len(match[1])):
            label = Prose(match[3], number, text.example) if match[3] else None
            fields.append(Field(match[2], label, Prose(match[4], number, text.example)))
        elif fields:
            fields[-1] = replace(fields[-1], text=_continued(fields[-1].text, line, number))
        else:
            text = _continued(text, line, number)
    return text, fields


def _continued(prose: Prose, line: str, number: int) -> Prose:
    if not prose.text:
        return replace(prose, text=line.strip(), line=number)
    return replace(prose, text=f"{prose.text}\n{line.strip()}")
