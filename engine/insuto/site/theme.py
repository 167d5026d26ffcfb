"""How the stock theme is set up, so that a project's `mkdocs.yml` need say almost nothing."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from insuto.pages.project import Project
from insuto.pages.words import interface_words
from insuto.site.static import ASSETS

TEMPLATES = Path(__file__).parent / "theme"
FEATURES = ("content.tabs.link", "navigation.footer", "navigation.indexes", "navigation.prune")
_MARK = f"{ASSETS}/mark.svg"
_OUR_COLOURS = {"primary": "custom", "accent": "custom"}
_SCRIPTED_SETTINGS = {"extra", "extra_javascript", "hooks", "repo_url", "features", "custom_dir"}
_PLAIN_PLUGINS = {"insuto", "search", "material/search"}
_SCRIPTED_MARKUP = re.compile(r"data-(?:tabs=|preview|clipboard)")
_ANNOTATED = re.compile(r'class="[^"]*\bannotate\b')


def theme_settings(project: Project, language: str) -> dict[str, Any]:
    """For the pages of one language. What the author has set stands."""
    own = project.settings.theme
    palette = own.get("palette") or _light_and_dark(project, language)
    return {
        "font": own.get("font", False),  # By default it would come from another host.
        "features": list(dict.fromkeys([*(own.get("features") or ()), *FEATURES])),
        "logo": own.get("logo") or (None if "logo" in (own.get("icon") or ()) else _MARK),
        "favicon": own.get("favicon") or _MARK,
        "language": _nearest_language(language),
        "palette": [
            _OUR_COLOURS | each for each in ([palette] if isinstance(palette, dict) else palette)
        ],
    }


def needs_stock_script(project: Project, article: str) -> bool:
    """The theme's script outweighs a page of rules, so `assets/frame/` stands in where it can.

    It cannot for content tabs and the like, nor where the author has added to the theme.
    """
    settings = project.settings.written | project.settings.theme
    return bool(
        any(settings.get(name) for name in _SCRIPTED_SETTINGS)
        or project.settings.plugins.keys() - _PLAIN_PLUGINS
        or _SCRIPTED_MARKUP.search(article)
        or ("annotate" in article and _ANNOTATED.search(article))
    )


def _light_and_dark(project: Project, language: str) -> list[dict[str, Any]]:
    say = interface_words(project, language).say
    return [
        {
            "media": f"(prefers-color-scheme: {light})",
            "scheme": scheme,
            "toggle": {"icon": f"material/{icon}", "name": say(f"page.{switch}")},
        }
        for light, scheme, icon, switch in (
            ("light", "default", "weather-night", "to-dark"),
            ("dark", "slate", "white-balance-sunny", "to-light"),
        )
    ]


@cache
def _nearest_language(language: str) -> str:
    """That the theme has words in."""
    known = files("material") / "templates/partials/languages"
    near = (language, language.partition("-")[0])
    return next((each for each in near if (known / f"{each}.html").is_file()), "en")
