"""The Jinja templates in `templates/`, and their filters."""

import json
import re
from functools import cache, lru_cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown import markdown
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from insuto.browser.service import to_json
from insuto.core.replay import MAX_INPUT_BYTES
from insuto.site.folding import fold

_FORMATTER = HtmlFormatter(wrapcode=True)
_PLAIN_TOKEN = re.compile(r'<span class="[nopw]">([^<]*)</span>')
"""Names, operators, punctuation and spaces are most of any code, and need no colour."""


def render(template: str, /, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(template).render(values).strip())


@lru_cache(maxsize=512)
def _highlighted(code: str, language: str) -> Markup:
    return Markup(_PLAIN_TOKEN.sub(r"\1", highlight(code, _lexer(language), _FORMATTER)))


@cache
def _lexer(language: str) -> Lexer:
    try:
        lexer: Lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = TextLexer(stripnl=False)
    return lexer


_ENVIRONMENT = Environment(
    loader=PackageLoader("insuto.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals["MAX_INPUT_BYTES"] = MAX_INPUT_BYTES
_ENVIRONMENT.filters.update(
    # Unlike `tojson`, this leaves the escaping to Jinja, so it is safe in any attribute.
    json=partial(json.dumps, ensure_ascii=False, default=dict),
    # JSON that cannot end the script element that holds it.
    embedded=lambda value: Markup(to_json(value).replace("<", "\\u003c")),
    highlighted=_highlighted,
    markdown=cache(lambda docstring: Markup(markdown(docstring))),
    fold=fold,
)
