"""How Material for MkDocs is set up, so that a project's `mkdocs.yml` need say almost nothing."""

from collections.abc import MutableMapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown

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


def converter(*more: Extension) -> Markdown:
    """Markdown as a page is read, for text that does not pass through MkDocs."""
    return Markdown(extensions=["tables", *EXTENSIONS, *more], extension_configs=EXTENSIONS)


def dress(theme: Theme) -> None:
    theme["font"] = False  # It would come from another host.
    theme["features"] = list(dict.fromkeys([*(theme.get("features") or ()), *FEATURES]))
    theme["logo"] = theme.get("logo") or MARK
    if theme["favicon"] == STOCK_FAVICON:
        theme["favicon"] = MARK


def speak(theme: Theme, words: Words) -> None:
    """Put the theme's own words in the language of the page that is rendered next."""
    theme["language"] = _theme_language(words.language)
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


def in_language(html: str, language: str) -> str:
    """A page that states its own language, even if the theme's words are in another."""
    spoken = _theme_language(language)
    return html.replace(f'<html lang="{spoken}"', f'<html lang="{language}"', 1)


@cache
def _theme_language(language: str) -> str:
    """The nearest that Material has words in."""
    known = files("material") / "templates/partials/languages"
    near = (language, language.partition("-")[0])
    return next((each for each in near if (known / f"{each}.html").is_file()), "en")
