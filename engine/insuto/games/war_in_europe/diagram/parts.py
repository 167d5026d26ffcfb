"""Small pieces of markup."""

from collections.abc import Iterable
from html import escape

from insuto.core import Rule, Words, label, say


def heading(words: Words, thing: str) -> str:
    """A name that stands alone."""
    text = label(words, thing)
    return text[:1].upper() + text[1:]


def title(words: Words, thing: str) -> str:
    return escape(heading(words, thing))


def by_title(words: Words, things: Iterable[str]) -> list[str]:
    """In the order in which a reader of this language would look for them."""
    return sorted(things, key=lambda thing: heading(words, thing))


def chip(choice: str, text: str, *, is_on: bool | None = None) -> str:
    """Something to tap. A setting also says whether it is the one in force."""
    pressed = "" if is_on is None else f' aria-pressed="{str(is_on).lower()}"'
    return f'<span class="we-chip" data-choice="{escape(choice)}"{pressed}>{text}</span>'


def row(items: Iterable[str], caption: str = "") -> str:
    head = f'<div class="we-heading">{caption}</div>' if caption else ""
    return f'<div>{head}<div class="we-row">{"".join(items)}</div></div>'


def banner(text: str, chips: Iterable[str]) -> str:
    """The top of a screen. A board scrolls to what can be tapped, so chips keep it in sight."""
    return f'<div class="we-row we-banner"><b>{text}</b>{"".join(chips)}</div>'


def fold(summary: str, content: str, *, is_open: bool = False) -> str:
    opened = ' open=""' if is_open else ""
    return f'<details class="insuto-more"{opened}><summary>{summary}</summary>{content}</details>'


def rule_link(words: Words, rule: Rule) -> str:
    text = say(words, "rule")
    return f'<span class="we-rule" data-rule="{rule.id}" title="{text}">{text}</span>'
