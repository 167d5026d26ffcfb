"""Icons and figures. A letter or a shape always repeats what a colour says."""

from collections.abc import Iterable

from insuto.core.drawing import NOTHING, Markup, Pen, div, span, tag
from insuto.games.wars_tcg.rules.strength import Figures


def glyph(kind: str) -> Markup:
    """The silhouette of a type of card."""
    return tag("i", f"wt-glyph wt-{kind}")


def energy_icons(pen: Pen, count: int, whose: str) -> Markup:
    """`whose` is a seat, or `"owner"` or `"opponent"` on a card that is not in play."""
    spoken = pen.say("energy-icons", whose=whose, icons=count)
    return span("wt-icons", tag("i", "wt-bolt") * count or "\N{EN DASH}", spoken=spoken)


def support_icons(pen: Pen, faction: str, count: int = 1) -> Markup:
    if not (faction and count):
        return NOTHING
    icon = tag("i", f"wt-support wt-{faction}", pen.name(faction)[0])
    return span(
        "wt-icons", icon * count, spoken=pen.say("support-icons", faction=faction, icons=count)
    )


def strength(pen: Pen, values: Figures, printed: Figures | None = None) -> Markup:
    """Power, tactics and defense. One that differs from the printed figure is marked."""
    cells = (
        tag(
            "span",
            "wt-altered" * (value != usual),
            tag("i", "", pen.say(f"initials.{name}")),
            value,
        )
        for name, value, usual in zip(Figures._fields, values, printed or values, strict=True)
    )
    return div("wt-figures", cells, spoken=pen.say("figures", **values._asdict()))


def tags(labels: Iterable[str]) -> Markup:
    return div("wt-tags", (span("", each) for each in labels if each))
