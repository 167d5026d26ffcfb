"""Reads a doctest strictly: every line is run, compared, or refused."""

import ast
import doctest
import re
from collections.abc import Iterator

from sybil import Region

_HARMLESS_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
_FULL_WIDTH = {
    "＞＞＞": "a full-width `＞＞＞`; write `>>>`",
    "\u3000": "a full-width space; use plain spaces",
}
_MISTYPED = re.compile(r"^ *(?:(?:>>>|\.\.\.) *)?(＞＞＞|\u3000)", re.MULTILINE)
_LITERAL = re.compile(r"""(?:True|False|None|-?[\d.]+|'[^']*'|"[^"]*")\s*(?:#.*)?""")


def mistyped(source: str) -> Iterator[tuple[int, str]]:
    """Full-width prompts and indents, each with its line counted from 0."""
    for match in _MISTYPED.finditer(source):
        yield source.count("\n", 0, match.start()), f"this line starts with {_FULL_WIDTH[match[1]]}"


def loopholes(source: str, regions: list[Region]) -> Iterator[tuple[int, str]]:
    """Whatever would let a claim through untested, each with its line counted from 0."""
    untested = dict(enumerate(source.split("\n")))
    for region in regions:
        statement: doctest.Example = region.parsed
        first = statement.lineno
        lines = source[region.start : region.end].rstrip("\n").split("\n")
        for number, line in enumerate(lines, first):
            del untested[number]
            if line.lstrip().startswith("#"):
                yield number, "this comment would be read as a result; leave a blank line above it"
        yield from ((first, message) for message in _weakening(statement))
    for number, line in untested.items():
        if line and not re.match(r" *(?:#|(?:>>>|\.\.\.) *(?:#|$))", line):
            yield (
                number,
                "this line is neither run nor compared; start it with `>>> ` or `#`, "
                "or put it straight under the statement that gives it",
            )


def asserts(source: str, expected: str = "") -> bool:
    """Whether a statement makes a claim that could be false."""
    if expected:
        return not _is_literal(source)
    return "assert" in source and any(
        isinstance(node, ast.Assert) and not _is_literal(ast.unparse(node.test))
        for node in ast.walk(ast.parse(source))
    )


def _is_literal(source: str) -> bool:
    return _LITERAL.fullmatch(source.strip()) is not None


def _weakening(statement: doctest.Example) -> Iterator[str]:
    for name, flag in doctest.OPTIONFLAGS_BY_NAME.items():
        if flag in statement.options and not flag & _HARMLESS_FLAGS:
            yield f"the doctest flag {name} would let a false claim through; remove it"
    expected = statement.exc_msg or statement.want
    if statement.options.get(doctest.ELLIPSIS) and not re.search(r"\w", expected):
        yield "with ELLIPSIS this result matches nearly anything; spell the result out"


def malformed(error: ValueError) -> tuple[int, str]:
    """The line, counted from 0, and the gist of one of doctest's own complaints."""
    match = re.match(r"line (\d+) of the .*? ((?:has|lacks) .*)", str(error), re.DOTALL)
    return (int(match[1]) - 1, f"this line {match[2]}") if match else (0, str(error))
