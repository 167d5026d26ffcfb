"""How the stock theme is set up, so that a project's `mkdocs.yml` need say almost nothing."""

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


def theme_settings(project: Project, language: str) -> dict[str, Any]:
    """For the pages of one language. What the author has set stands."""
    written = project.settings.written.get("theme")
    own = written if isinstance(written, dict) else {}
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
