"""Cuts a page into blocks, each with its line. What prose means is left to Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insuto.pages import fences
from insuto.pages.blocks import Block, Directive, Heading, Prose, Section
from insuto.pages.directive_syntax import parse_directive
from insuto.pages.directives import MARKS
from insuto.pages.faults import Fault, Malformed, Topic, Unreadable
from insuto.pages.settings import load_yaml
from insuto.pages.source import Line

_FRONT_MATTER = re.compile(r"---\n(.*?\n)??(?:---|\.\.\.)\n", re.DOTALL)
_SHOWN_META = ("title", "description", "subtitle")
_ATTRIBUTES = re.compile(r"(?<!\])\{:?([^{}]*)\}$")
_SYBIL_COMMENT = re.compile(r"<!--+ *(?:skip:|invisible-code-block|clear-namespace)")
_TAB_INDENT = "    "
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")


class Scanner:
    """Making one may raise `Unreadable`. Anything else that is wrong is in its `faults`."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.faults = [line.fault for line in lines if line.fault]
        self.meta: dict[str, object] = {}
        self.marks: dict[str, Directive] = {}
        self._origins = lines
        self._lines = [line.text for line in lines]
        self._at = 0
        self._ids: dict[str, int] = {}
        if front := _FRONT_MATTER.match("\n".join([*self._lines, ""])):
            path = lines[0].path
            meta = load_yaml(front[1] or "", path, 2) or {}
            if not isinstance(meta, dict):
                raise Unreadable(path, 2, "front matter must be `name: value` lines")
            self.meta, self._at = meta, front[0].count("\n")
        self.sections = tuple(self._sections())

    def _sections(self) -> Iterator[Section]:
        front = {
            key: Prose(str(self.meta[key]), meta_line(self._origins, key))
            for key in _SHOWN_META
            if self.meta.get(key) is not None
        }
        blocks: list[Block] = []
        section_id, line = "", 1
        for block in self._blocks():
            if isinstance(block, Directive) and block.name in MARKS:
                if self.marks.setdefault(section_id, block) is not block:
                    self._fault(block.line, "there is a mark above already; keep one of the two")
                continue
            if isinstance(block, Heading):
                if blocks or front:
                    yield Section(section_id, line, tuple(blocks), front)
                section_id, line, blocks, front = block.id, block.line, [], {}
            blocks.append(block)
        if blocks or front:
            yield Section(section_id, line, tuple(blocks), front)

    def _blocks(self) -> Iterator[Block]:
        start = self._at
        while self._at < len(self._lines):
            here = self._at
            block = self._block()
            if self._at == here:
                self._at += 1
                continue
            yield from self._prose(start, here)
            start = self._at
            if block:
                yield block
        yield from self._prose(start, self._at)

    def _prose(self, start: int, end: int) -> Iterator[Prose]:
        text = "\n".join(self._lines[start:end])
        if kept := text.lstrip("\n"):
            yield Prose(kept.rstrip("\n"), start + 1 + len(text) - len(kept))

    def _block(self) -> Block | None:
        """Take the block that starts at this line. Prose is left where it is."""
        line, number = self._lines[self._at], self._at + 1
        topic = Topic.SYNTAX
        try:
            if line.startswith("#"):
                return self._heading(line, number)
            if line.startswith("@"):
                return self._directive(number)
            if line.startswith(f"{_TAB_INDENT}@") and self._is_in_tab():
                return self._directive(number, _TAB_INDENT)
            if line.startswith("<!--"):
                self._pass_comment()
            elif opening := fences.OPENING.fullmatch(line):
                topic = Topic.CODE
                return self._fence(opening, number)
        except Malformed as error:
            self._fault(number, str(error), topic)
        return None

    def _heading(self, line: str, number: int) -> Heading:
        self._at += 1
        level = len(line[:6]) - len(line[:6].lstrip("#"))
        title, *braced = _ATTRIBUTES.split(line[level:])
        attributes = "".join(braced).split()
        ids = [each[1:] for each in attributes if each.startswith("#")]
        section_id = ids[0] if len(ids) == 1 and _ID.fullmatch(ids[0]) else ""
        if not section_id:
            self._fault(
                number,
                "this heading needs an id in ASCII, the same in every language; "
                "end it with one such as `{#coup-roll}`",
            )
        else:
            self._take_id(section_id, number)
        classes = tuple(each[1:] for each in attributes if each.startswith("."))
        former = tuple(self._former_ids(attributes, number))
        words = Prose(re.sub(r" #+$", "", title.strip()).rstrip(), number)
        return Heading(level, words, section_id, classes, number, former, " ".join(attributes))

    def _former_ids(self, attributes: list[str], number: int) -> Iterator[str]:
        for name, _, ids in (each.partition("=") for each in attributes):
            for former in ids.split(",") if name == "was" else ():
                if _ID.fullmatch(former):
                    self._take_id(former, number)
                    yield former
                else:
                    self._fault(number, "`was=` takes ids with no spaces, as in `was=old,older`")

    def _take_id(self, name: str, number: int) -> None:
        if name in self._ids:
            first = self._origins[self._ids[name] - 1].in_page
            self._fault(number, f"the id `{name}` is taken at line {first}; choose another")
        self._ids.setdefault(name, number)

    def _is_in_tab(self) -> bool:
        above = (line for line in reversed(self._lines[: self._at]) if line[:1].strip())
        return next(above, "").startswith("===")

    def _directive(self, number: int, margin: str = "") -> Block:
        start = self._at
        self._at += 1
        while self._next_line(margin)[:1].isspace():
            if "\u3000" in re.split(r"\S", self._lines[self._at], maxsplit=1)[0]:
                self._fault(self._at + 1, "this line has a full-width indent; use plain spaces")
            self._at += 1
        following = self._next_line(margin)
        if following and not following.startswith(("@", "#", "<!--")):
            self._fault(
                self._at + 1,
                "indent this line if it goes on with the directive above, "
                "or else leave a blank line before it",
            )
        lines = [
            re.sub(r"^\s+", lambda m: " " * len(m[0]), s) for s in self._lines[start : self._at]
        ]
        lines[0] = lines[0].lstrip()
        return replace(parse_directive(lines, number), indent=len(margin))

    def _next_line(self, margin: str) -> str:
        return "".join(self._lines[self._at : self._at + 1]).removeprefix(margin)

    def _fence(self, opening: re.Match[str], number: int) -> Block:
        start = self._at + 1
        for end in range(start, len(self._lines)):
            if fences.closes(opening, self._lines[end]):
                self._at = end + 1
                return fences.parse_fence(opening, self._lines[start:end], number)
        self._at = start
        raise Malformed(f"this block is never closed; end it with {opening['marks']}")

    def _pass_comment(self) -> None:
        """Drop a comment that has its lines to itself, so that nothing in it counts as shown."""
        if _SYBIL_COMMENT.match(self._lines[self._at]):
            wrong = (
                "Sybil's comments do nothing here; mark a fence `not-run` to keep it from running"
            )
            self._fault(self._at + 1, wrong, Topic.CODE)
        for end in range(self._at, len(self._lines)):
            _, closed, rest = self._lines[end].partition("-->")
            if closed and not rest:
                self._at = end + 1
            if closed and rest and end > self._at:
                self._at = end + 1
                raise Malformed("text follows the end of this comment; give it a line of its own")
            if closed:
                return
        self._at += 1
        raise Malformed("this comment is never closed; end it with `-->`")

    def _fault(self, line: int, message: str, topic: Topic = Topic.SYNTAX) -> None:
        origin = self._origins[line - 1]
        self.faults.append(Fault(origin.path, origin.number, topic, message))


def meta_line(lines: Sequence[Line], key: str) -> int:
    return next((n for n, line in enumerate(lines, 1) if line.text.startswith(key)), 1)
