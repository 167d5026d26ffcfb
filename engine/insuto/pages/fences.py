"""Reads a code fence. One whose language is in any doubt is refused, never passed over."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from insuto.pages.blocks import Fence, Prose
from insuto.pages.faults import Malformed, suggest
from insuto.pages.flowcharts import labels_of

OPENING = re.compile(r"(?P<indent> *)(?P<marks>`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))(?P<info>.*)")
PROMPT = re.compile(r"^\s*(?:>>>|＞＞＞)", re.MULTILINE)

_PYTHON = dict.fromkeys(("python", "py", "python3", "py3"), "python") | {
    "pycon": "pycon",
    "python-console": "pycon",
    "doctest": "pycon",
}
_TITLE = re.compile(r"""title=(["'])(.*?)\1""")
_OPTION = re.compile(r"""[\w-]+=(?:"[^"]*"|'[^']*'|\S+)""")
PAGE_LANGUAGES = ("markdown", "md")
_MEND = "mark the fence `pycon` or `python` to have it run, or add `not-run`"


def closes(opening: re.Match[str], line: str) -> bool:
    marks = opening["marks"]
    inside = line.lstrip()
    near = len(line) - len(inside) < len(opening["indent"]) + 4
    return near and inside.startswith(marks) and not inside.strip(marks[0])


def parse_fence(opening: re.Match[str], lines: Sequence[str], line: int) -> Fence:
    indent = len(opening["indent"])
    if any(each[:indent].strip() for each in lines):
        raise Malformed("a line of this block is indented less than its fence; line them up")
    code = "".join(f"{each[indent:]}\n" for each in lines)
    title = _TITLE.search(opening["info"])
    words = re.findall(r"[^\s{}.,][^\s{},]*", _OPTION.sub(" ", opening["info"]).lower())
    not_run = "not-run" in words
    written, *others = [word for word in words if word != "not-run"] or [""]
    language = _PYTHON.get(written, written)
    if language == "python" and PROMPT.match(code):
        language = "pycon"
    caption = Prose(title[2], line) if title else None
    fence = Fence(language, code, line, line + len(lines) + 1, indent, caption, not_run)
    if others:
        hint = suggest(others[0], ["not-run"]) or "; it takes a language, `not-run` and a title"
        raise Malformed(f"`{others[0]}` means nothing on a fence{hint}")
    if fence.is_flowchart:
        return replace(fence, labels=labels_of(code, line + 1))
    if not (fence.is_run or not_run):
        _refuse_if_python(fence)
    return fence


def _refuse_if_python(fence: Fence) -> None:
    language = fence.language
    if not language:
        raise Malformed(f"this block names no language; name one, {_MEND}")
    if language not in other_languages():
        hint = suggest(language, ("pycon", "python")) or suggest(language, other_languages())
        raise Malformed(
            f"`{language}` is not a language that is run or known{hint or f'; {_MEND}'}"
        )
    if language not in PAGE_LANGUAGES and PROMPT.search(fence.code):
        raise Malformed(f"this `{language}` block holds a `>>>` that would not be run; {_MEND}")


@cache
def other_languages() -> frozenset[str]:
    """Those that are known, and are no kind of Python."""
    from pygments.lexers import get_all_lexers  # only pages with such a fence wait for it

    return frozenset(
        alias
        for name, aliases, _, _ in get_all_lexers(plugins=False)
        if not re.search("python|numpy", name, re.IGNORECASE)
        for alias in aliases
    ) | {"txt", "plaintext", "yml", "csv", "mermaid"}
