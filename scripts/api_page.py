"""Writes the docstrings into the manual's API page, so that it can be read in a checkout."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from insuto.verify.directives.api import Entry, public_names

PAGES = sorted(Path(__file__).parent.parent.glob("docs/*/manual/api.md"))
MODULES = ("insuto.core", "insuto.core.drawing", "insuto.testing")
DIVIDE = "<!-- `make api` writes all that follows. Edit the docstrings, and run it again. -->"


def up_to_date(page: str) -> str:
    """The page with its introduction as it is, and the rest as the code now has it."""
    paragraphs = [each for module in MODULES for each in _module(module)]
    introduction = page.partition(DIVIDE)[0].rstrip()
    return "\n\n".join([introduction, DIVIDE, '<div lang="en" markdown>', *paragraphs, "</div>\n"])


def _module(module: str) -> Iterator[str]:
    yield f"## {module} {{#{module.rpartition('.')[2]}}}"
    for entry in public_names(module):
        if not entry.doc:
            raise ValueError(f"{module}.{entry.name} is public; write its docstring")
        yield f"### `{entry.name}` {{#{module}.{entry.name}}}"
        if entry.signature:
            yield f"`{entry.name}{entry.signature}`"
        yield entry.doc
        if entry.members:
            yield "\n".join(map(_member, entry.members))


def _member(member: Entry) -> str:
    doc = f"<br>\n{indent(member.doc, '    ')}" if member.doc else ""
    return f"- `{member.name}{member.signature}`{doc}"


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(up_to_date(path.read_text("utf-8")), "utf-8", newline="\n")
