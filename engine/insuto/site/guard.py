"""A Markdown extension that stops a generator from publishing pages that Insuto has not checked.

Zensical passes over plugins in silence, but it does load the extensions that `mkdocs.yml` lists.
Insuto takes this one off that list whenever it is at work.
"""

import os
import sys

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

NAME = "insuto"
_REFUSAL = (
    "These pages have not been checked, and hold syntax that only Insuto reads. "
    "Delete the half-built site, and run `insuto build --generator zensical` or `insuto build`."
)
ADVICE = (
    "`zensical build` alone would publish these pages unchecked; "
    "add `markdown_extensions: [insuto]`, which stops it"
)


class Guard(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_Refusal(md), NAME, 100)


class _Refusal(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        print(_REFUSAL, file=sys.stderr, flush=True)
        os._exit(1)  # After an exception, Zensical still says "No issues found".
