"""How Material for MkDocs is set up, so that a project's `mkdocs.yml` need say almost nothing."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from insuto.core import Words
from insuto.site.files import ASSETS

TEMPLATES = Path(__file__).parent / "theme"
EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "pymdownx.details": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"clickable_checkbox": True},
}
FEATURES = (
    "content.tabs.link",
    "navigation.footer",
    "navigation.indexes",
    "navigation.prune",
)
MARK = f"{ASSETS}/mark.svg"
STOCK_FAVICON = "assets/images/favicon.png"

Theme = MutableMapping[str, Any]


def dress(theme: Theme) -> None:
    theme["font"] = False  # It would come from another host.
    theme["features"] = list(dict.fromkeys([*(theme.get("features") or ()), *FEATURES]))
    theme["logo"] = theme.get("logo") or MARK
    if theme["favicon"] == STOCK_FAVICON:
        theme["favicon"] = MARK


def speak(theme: Theme, words: Words) -> None:
    """Put the theme's own words in the language of the page that is rendered next."""
    theme["language"] = words.language
    theme["palette"] = [
        {
            "media": f"(prefers-color-scheme: {light})",
            "scheme": scheme,
            "primary": "custom",
            "accent": "custom",
            "toggle": {"icon": f"material/{icon}", "name": words.say(f"page.{switch}")},
        }
        for light, scheme, icon, switch in (
            ("light", "default", "weather-night", "to-dark"),
            ("dark", "slate", "white-balance-sunny", "to-light"),
        )
    ]
