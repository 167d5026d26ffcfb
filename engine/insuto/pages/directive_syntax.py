"""Reads a directive: a line that starts with `@`, and the indented lines under it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from insuto.pages.blocks import Directive, Field, Prose
from insuto.pages.directives import KINDS, Kind
from insuto.pages.faults import Malformed, suggest


def parse_directive(lines: Sequence[str], line: int) -> Directive:
    name = lines[0].split()[0][1:]
    if name not in KINDS:
        hint = suggest(f"@{name}", (f"@{each}" for each in KINDS))
        raise Malformed(f"there is no directive `@{name}`{hint or '; for a plain @, write &#64;'}")
    kind = KINDS[name]
    count = len(kind.arguments)
    words = lines[0].split(maxsplit=count + 1)[1:]
    arguments = tuple(words[:count])
    usage = " ".join(filter(None, (f"@{name}", *kind.arguments, kind.needs)))
    example = arguments[0] if kind.shows_example and arguments else None
    text, fields = _split(Prose("".join(words[count:]), line, example), lines[1:], kind)
    if len(arguments) < count or (kind.needs and not text.text):
        raise Malformed(f"something is missing; write `{usage}`")
    if text.text and not kind.takes_text:
        raise Malformed(f"`{usage}` takes no text; put it in a paragraph of its own")
    return Directive(name, arguments, text, tuple(fields), line)


def _split(text: Prose, lines: Sequence[str], kind: Kind) -> tuple[Prose, list[Field]]:
    """Share the indented lines out between the directive's text and its fields."""
    pattern = re.compile(rf"( +)({kind.keys})(?: *[(（](.+?)[)）])?(?::(?![!-~])|：) *(.*)")
    fields: list[Field] = []
    indent = None
    for number, line in enumerate(lines, text.line + 1):
        match = pattern.fullmatch(line) if kind.keys else None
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
