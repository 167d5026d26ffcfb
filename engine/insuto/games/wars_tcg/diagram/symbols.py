"""Icons and figures. A letter or a shape always repeats what a colour says."""

from collections.abc import Iterable, Mapping
from html import escape

from insuto.core import Words, say
from insuto.games.wars_tcg.rules.strength import Figures


def part(kind: str, *contents: str, attributes: str = "") -> str:
    """A box with these `wt-` classes, or nothing if it would be empty."""
    content = "".join(contents)
    classes = " ".join(f"wt-{each}" for each in kind.split())
    return f'<div class="{classes}"{attributes}>{content}</div>' if content else ""


def spoken(role: str, label: str) -> str:
    return f' role="{role}" aria-label="{label}"'


def changed(is_changed: bool) -> str:
    return ' data-changed=""' * is_changed


def sign(signs: Mapping[str, str], name: str) -> str:
    return f'<i class="insuto-sign">{signs[name]}</i>' if name in signs else ""


def glyph(kind: str) -> str:
    """The silhouette of a type of card."""
    return f'<i class="wt-glyph wt-{kind}"></i>'


def energy_icons(words: Words, count: int, whose: str) -> str:
    """`whose` is a seat, or `"owner"` or `"opponent"` on a card that is not in play."""
    label = say(words, "energy-icons", whose=whose, icons=count)
    icons = '<i class="wt-bolt"></i>' * count or "\N{EN DASH}"
    return f'<span class="wt-icons"{spoken("img", label)}>{icons}</span>'


def support_icons(words: Words, faction: str, count: int = 1) -> str:
    if not (faction and count):
        return ""
    label = say(words, "support-icons", faction=faction, icons=count)
    icon = f'<i class="wt-support wt-{faction}">{escape(words.name(faction)[0])}</i>'
    return f'<span class="wt-icons"{spoken("img", label)}>{icon * count}</span>'


def figures(words: Words, values: Figures, printed: Figures | None = None) -> str:
    """Power, tactics and defense. One that differs from the printed figure is marked."""
    cells = (
        f'<span class="wt-{"printed" if value == usual else "altered"}">'
        f"<i>{say(words, f'initials.{name}')}</i>{value}</span>"
        for name, value, usual in zip(Figures._fields, values, printed or values, strict=True)
    )
    label = say(words, "figures", **values._asdict())
    return part("figures", *cells, attributes=spoken("img", label))


def tags(labels: Iterable[str]) -> str:
    return part("tags", *(f"<span>{each}</span> " for each in labels if each))
