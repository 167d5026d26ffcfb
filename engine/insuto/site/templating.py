"""The Jinja templates in `templates/`."""

import json
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from insuto.site.folding import stretches

_ENVIRONMENT = Environment(
    loader=PackageLoader("insuto.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)
# Unlike `tojson`, this leaves the escaping to Jinja, so it is safe in any attribute.
_ENVIRONMENT.filters["json"] = partial(json.dumps, ensure_ascii=False, default=dict)
_ENVIRONMENT.filters["stretches"] = stretches


def render(template: str, /, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(template).render(values).strip())
