"""Makes a page of a rulebook that was written for GitHub or an editor's preview.

Those read CommonMark, which is laxer than Python-Markdown about blank lines and indents. So it is
parsed as they parse it, and only its layout is changed: never its words.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from unicodedata import normalize
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from insuto.pages.fences import other_languages

_FRONT_MATTER = re.compile(r"---\n(?:.*?\n)??---\n", re.DOTALL)
_OWN_ID = re.compile(r" *\{:? *#([A-Za-z0-9][\w.-]*)[^{}]*\}$", re.ASCII)
_OWN_NUMBER = re.compile(
    r"(?:§ ?)?\d+(?:\.\d+)*[.．)]?(?=\s)|\d+(?:\.\d+)*[.．](?!\d)|第\d+[章節条]"
)
_ANCHOR_LINK = re.compile(r"""(\]\(<?|\]: *<?|href=["'])#([^\s()<>"']+)""")
_AS_TYPED: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^[#＃](?:\u3000|(?=[^\x00-\x7f＃]))\s*", "# "),
    (r"^([#＃]{2,6})(?![#＃])\s*(?=\S)", lambda marks: f"{'#' * len(marks[1])} "),
    (r"^■\s*(?=[^。]{1,30}$)", "## "),
    (r"^・(?!・)\s*", "- "),
    (r"^([０-９]+[．）](?![０-９])|[①-⑳])", r"\n[\1]{-}"),
    (r"^※", "\n※"),
)
"""Headings, items and notes as they are typed with an IME, which no Markdown knows."""
_MARKDOWN = MarkdownIt("commonmark").enable("table")


@dataclass
class Imported:
    name: str
    """Its title, as plain text."""
    text: str
    files: set[str]
    """The relative paths that it links to, or shows."""
    has_own_numbers: bool
    """Its cross-references rest on them, so the site adds none."""


def import_rulebook(source: str, name: str) -> Imported:
    """`name` is its title if it has none of its own."""
    front = "".join(_FRONT_MATTER.findall(source)[:1]) if source.startswith("---\n") else ""
    body = _retyped(source.removeprefix(front))
    tree = SyntaxTreeNode(_MARKDOWN.parse(body))
    headings = [node for node in tree.children if node.type == "heading"]
    if [node for node in headings if node.tag == "h1"] != headings[:1] or not headings:
        # It has no title, or its chapters are at the title's level.
        has_title = headings and headings[0].tag == "h1" and _is_bare(headings[0])
        title = "" if has_title else f"# {name}\n\n"
        return import_rulebook(front + title + _demoted(body, headings[bool(has_title) :]), name)
    writer = _Writer(body.split("\n"), headings)
    text = "\n".join(writer.blocks(tree)).rstrip()
    text = _ANCHOR_LINK.sub(
        lambda link: f"{link[1]}#{writer.anchors.get(unquote(link[2]), link[2])}", text
    )
    numbered = [node for node in headings[1:] if _OWN_NUMBER.match(_title(node))]
    return Imported(
        _plain(headings[0]), f"{front}{text}\n", set(_files(body, tree)), len(numbered) > 1
    )


def slug(text: str) -> str:
    """In ASCII. It is empty for a title with no Latin letter."""
    words = re.findall(
        "[a-z0-9]+", re.sub(r"[\u0300-\u036f'’]", "", normalize("NFKD", text).lower())
    )
    return "-".join(words) if any(word.isalpha() for word in words) else ""


def _retyped(body: str) -> str:
    lines = body.split("\n")
    for token in (each for each in _MARKDOWN.parse(body) if each.type == "paragraph_open"):
        for at in range(*token.map or (0, 0)):
            for typed, meant in _AS_TYPED:
                lines[at] = re.sub(typed, meant, lines[at])
    return "\n".join(lines)


class _Writer:
    def __init__(self, lines: list[str], headings: list[SyntaxTreeNode]) -> None:
        self._lines = lines
        self._title = headings[0]
        self._ids: dict[SyntaxTreeNode, str] = {}
        self.anchors: dict[str, str] = {}
        """Each heading's id, by the anchor that GitHub gives it."""
        repeats = Counter[str]()
        for count, node in enumerate(headings):
            own, plain = _OWN_ID.search(node.children[0].content), _plain(node)
            wanted = own[1] if own else slug(_OWN_NUMBER.sub("", plain, 1)) or f"section-{count}"
            self._ids[node] = wanted + f"-{count}" * (wanted in self._ids.values())
            anchor = re.sub(r"[^\w -]", "", plain.lower()).replace(" ", "-")
            self.anchors[f"{anchor}-{repeats[anchor]}".removesuffix("-0")] = self._ids[node]
            repeats[anchor] += 1

    def blocks(self, parent: SyntaxTreeNode) -> Iterator[str]:
        """With whatever lies between them, such as `[label]: target` lines."""
        end = 0
        for node in parent.children:
            start, stop = node.map or (end, end)
            if between := list(filter(str.strip, self._lines[end:start])):
                yield from (*between, "")
            yield from (*"\n".join(self._block(node)).rstrip().split("\n"), "")
            end = stop
        yield from filter(str.strip, self._lines[end:])

    def _block(self, node: SyntaxTreeNode) -> list[str]:
        if node in self._ids:
            return [self._heading(node)]
        if node.type in ("fence", "code_block"):
            language = "".join(node.info.lower().split()[:1])
            marks = "`" * max([3, *(len(each) + 1 for each in re.findall("`+", node.content))])
            shown = language if language in other_languages() else "text"
            info = language if language == "mermaid" else f"{shown} not-run"
            return [marks + info, *node.content.splitlines(), marks]
        if node.type.endswith("_list"):
            return [line for item in node.children for line in self._item(item)]
        if node.type == "blockquote":
            return [f"> {line}".rstrip() for line in self._spaced(node.children)]
        if node.type == "heading":  # Inside a list or a quotation, where it can start no section.
            return [f"**{_title(node)}**"]
        if node.type == "paragraph":
            text = re.sub(r"(?: {2,}|\\)\n", "<br>\n", node.children[0].content)
            return [
                re.sub("^([@#])", lambda sign: f"&#{ord(sign[0])};", line.strip())
                for line in text.split("\n")
            ]
        start, stop = node.map or (0, 0)
        return (
            node.content.splitlines()
            if node.type == "html_block"
            else [line.lstrip("> ") for line in self._lines[start:stop]]
        )

    def _heading(self, node: SyntaxTreeNode) -> str:
        title = _title(node)
        if number := _OWN_NUMBER.match(title):
            title = f"[{number[0]}]{{-}}{title[number.end() :]}"
        is_rule = node is not self._title and not _is_bare(node) and not _is_contents(node)
        return f"{'#' * int(node.tag[1])} {title} {{#{self._ids[node]}{' .rule' * is_rule}}}"

    def _item(self, item: SyntaxTreeNode) -> Iterator[str]:
        first, *rest = list(self._spaced(item.children)) or [""]
        yield f"{item.info}. {first}" if item.info else f"- {first}"
        yield from (f"    {line}".rstrip() for line in rest)
        if "" in rest:
            yield ""

    def _spaced(self, nodes: list[SyntaxTreeNode]) -> Iterator[str]:
        for above, node in zip([None, *nodes], nodes, strict=False):
            if above and not (node.type.endswith("_list") and above.hidden):
                yield ""
            yield from self._block(node)


def _title(heading: SyntaxTreeNode) -> str:
    return _OWN_ID.sub("", " ".join(heading.children[0].content.split("\n")))


def _plain(heading: SyntaxTreeNode) -> str:
    texts = (each.content for each in heading.walk() if each.type in ("text", "code_inline"))
    return _OWN_ID.sub("", "".join(texts))


def _is_bare(heading: SyntaxTreeNode) -> bool:
    """Whether it only heads other headings."""
    return heading.next_sibling is None or heading.next_sibling.type == "heading"


def _is_contents(heading: SyntaxTreeNode) -> bool:
    below = heading.next_sibling
    items = below.children if below and below.type.endswith("_list") else []
    return bool(items) and all(any(each.type == "link" for each in item.walk()) for item in items)


def _demoted(body: str, headings: list[SyntaxTreeNode]) -> str:
    lines = body.split("\n")
    for node in headings if any(each.tag == "h1" for each in headings) else ():
        start, stop = node.map or (0, 0)
        level = min(int(node.tag[1]) + 1, 6)
        lines[start:stop] = [
            f"{'#' * level} {node.children[0].content}",
            *[""] * (stop - start - 1),
        ]
    return "\n".join(lines)


def _files(body: str, tree: SyntaxTreeNode) -> Iterator[str]:
    nodes = (each for each in tree.walk() if each.type in ("link", "image"))
    targets = [str(each.attrs.get("href") or each.attrs.get("src") or "") for each in nodes]
    for target in (*targets, *re.findall(r"""(?:src|href)=["']([^"']+)""", body)):
        if (path := unquote(re.split("[?#]", target)[0])) and not re.match(r"/|\w+:", path):
            yield path
