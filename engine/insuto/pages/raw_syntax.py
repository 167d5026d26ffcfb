"""Finds what an author meant as syntax, or as code to be run, and a reader would get otherwise."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from insuto.pages.blocks import Block, Prose
from insuto.pages.directives import KINDS
from insuto.pages.faults import Topic, brief
from insuto.pages.rendering import RenderedPage
from insuto.pages.text import MOST_REPEATS, Text
from insuto.pages.tree import BLOCK, HEADINGS, words

Problem = tuple[int, Topic, str]


class _Sign(NamedTuple):
    pattern: str
    topic: Topic
    message: str
    """`%s` is what was found, and `%l` the label in its last brackets."""
    before: str = ""
    """A pattern for what must precede it in the source."""


_LINE_START = r"^[ >]*(?:(?:[-*+:]|\d+\.) +)*"
_USE_A_FENCE = "put it in a `pycon` or `python` fence"
_PROMPT = f"this `>>>` would not be run; {_USE_A_FENCE}"
_AS_TYPED = (
    "`%s` would be shown as it is typed; inside HTML, add `markdown` to the tag, "
    "and elsewhere check its spacing, or escape it with a backslash"
)
# Markdown makes something else of these, and leaves no trace of them.
_IN_SOURCE = [
    _Sign(
        rf"{_LINE_START}\u3000*(?:`{{3,}}[^`\n]*|~{{3,}}[^~\n]*)$",
        Topic.CODE,
        "this fence would not be run; give it a line of its own, outside any quotation",
    ),
    _Sign(rf"{_LINE_START}>>>", Topic.CODE, _PROMPT),
    _Sign(r"(?<!\\)\\$", Topic.SYNTAX, "this backslash would be shown; break a line with `<br>`"),
    _Sign(r"^ *｀｀｀", Topic.CODE, "this fence has full-width backticks; write ```"),
    _Sign(
        r"^[ >]*\u3000", Topic.CODE, "this line has a full-width indent; use plain spaces, or none"
    ),
]
_IN_TEXT = [
    _Sign("＞＞＞", Topic.CODE, f"this is a full-width `＞＞＞`; write `>>>`, and {_USE_A_FENCE}"),
    _Sign(">>>", Topic.CODE, _PROMPT),
    _Sign(
        r"-8<-|\{![^\n\0{]*!\}|\{%-? *include",
        Topic.CODE,
        'an include of this kind would not be checked; write `--8<-- "file"` on a line of its own',
    ),
    _Sign(
        rf"[@＠](?:{'|'.join(KINDS)})\b",
        Topic.SYNTAX,
        "this directive would be shown as text; start it with a plain `@` at the left margin",
        _LINE_START,
    ),
    _Sign(
        r"\] [{｛](?:[A-Z]{2}|-\})|\]｛|］[{｛]|\]\{ +[A-Z]|\]\{[A-Z][^{}\s]*(?:\s|｝)"
        r"|\[[^\[\]]*\]\{[^{}\s]*\}",
        Topic.SYNTAX,
        "this binding is mistyped; write `[text]{NAME}` with plain brackets and no spaces",
    ),
    _Sign(
        r"\[[^\[\]\0]*\]\[[^\[\]\0]*\]|\[\^[^\[\]\s\0]+\]",
        Topic.LINKS,
        "`%s` has no target; add a line `[%l]: ...`",
    ),
    _Sign(
        r"\[[^\[\]\0]*\](?:\([^()\0]*\)?| ?[(（](?:\w+:[\w/]|[\w./-]+\.md))|`[^`\0]+`"
        r"|\*\*[^*\0]+\*\*|\*\*\w+|(?<![A-Za-z\d*])\*[^\W\d][^*\0]*(?<! )\*"
        r"|[{｛]:? ?[#.][A-Za-z_][^{}\n\0]*[}｝]",
        Topic.SYNTAX,
        _AS_TYPED,
    ),
    _Sign(r'(?:!!!|\?\?\?\+?) \w+|=== "', Topic.SYNTAX, _AS_TYPED, _LINE_START),
    _Sign(
        r"(?<=\n)(?:[-*+][ \u3000]\w{1,8}|1\. \w{1,8}(?=.*\n2\. )|\|? ?:?-+:? ?\|)"
        r"|(?<=[\n\0])\| ?\w{1,8}(?=[^\n\0]*\|)",
        Topic.SYNTAX,
        "`%s` would be shown as it is typed; a list or a table needs a blank line above it, "
        "a table its header, and either of them `markdown` on any tag around it",
        r"^[ >]*",
    ),
    _Sign(
        r"~~[^~\0]+~~|==\w[^=\0]*==|\[![A-Z]+\]|\[TOC\]|\[\[[^\[\]\0]+\]\]"
        r"|:material-[\w-]+:|(?<=[\n\0])(?::::|///) ?\w+",
        Topic.SYNTAX,
        "`%s` would be shown as it is typed; write it in plain Markdown or HTML, "
        "or list an extension that reads it under `markdown_extensions`",
    ),
]
_CODE_TAGS = ("pre", "xmp", "listing", "plaintext", "textarea")


def source_problems(prose: Prose) -> Iterator[Problem]:
    for sign in _IN_SOURCE:
        for match in re.finditer(sign.pattern, prose.text, re.MULTILINE):
            yield prose.line_at(match.start()), sign.topic, sign.message


def text_problems(text: Text) -> Iterator[Problem]:
    """Syntax that came through Markdown unchanged, and code that Markdown found."""
    if text.problem:
        yield text.line, Topic.SYNTAX, text.problem
    for sign in _IN_TEXT:
        for literal, count in Counter(re.findall(sign.pattern, text.content)).items():
            for nth in range(min(count, MOST_REPEATS)):
                if line := text.line_of(literal, nth, sign.before):
                    label = re.findall(r"\[([^\[\]]+)\]", literal)[-1:]
                    message = sign.message.replace("%l", "".join(label).lower())
                    yield line, sign.topic, message.replace("%s", brief(" ".join(literal.split())))
    for element in text.elements:
        is_block = element.tag in ("code", "samp") and (element.text or "").startswith("\n")
        if element.tag in _CODE_TAGS or is_block:
            if line := text.line_of(f"<{element.tag!s}", before="(?<!`)"):
                yield line, Topic.CODE, f"code in HTML would not be run; {_USE_A_FENCE}"
            else:
                first = element.text_content().strip().partition("\n")[0]
                yield (
                    text.line_of(first, before="    ") or text.line,
                    Topic.CODE,
                    "this indent makes a code block that would not be run; "
                    f"remove it, or {_USE_A_FENCE}",
                )


def block_problems(blocks: Iterable[Block], page: RenderedPage) -> Iterator[Problem]:
    """Where the scanner and Markdown disagree about what is a heading, a directive or a fence."""
    shown = {*page.headings, *(int(each.get("line", 0)) for each in page.tree.iter(BLOCK))}
    for block in blocks:
        if not (isinstance(block, Prose) or block.line in shown):
            hidden = "this is inside a comment, code or HTML, and would not be shown; move it out"
            yield block.line, Topic.SYNTAX, hidden
    known = set(page.headings.values())
    for text in page.texts.values():
        for each in text.elements:
            if each.tag in HEADINGS and each not in known:
                yield (
                    text.line_of(words(each)) or text.line,
                    Topic.SYNTAX,
                    "write a heading at the left margin, as in `## The coup roll {#coup-roll}`",
                )
