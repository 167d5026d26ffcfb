"""A whole table, laid out to fit one screen."""

from insuto.core.drawing.markup import Content, Markup, div
from insuto.core.drawing.parts import diagram


def screen(classes: str, /, *panes: Content, status: Content, tray: Content = None) -> Markup:
    """A whole drawing for a game in play. The `status` line and the `tray` stay in view.

    A phone shows one of the `panes` at a time, under tabs. A wide screen shows them all, unless
    `classes` has `kit-tabbed`.
    """
    parts = div("kit-status", status), div("kit-panes", panes), div("kit-tray", tray)
    return diagram(f"kit-screen {classes}", parts)


def pane(name: str, title: str, /, *content: Content, is_wanted: bool = False) -> Markup:
    """A part of a screen, or nothing if it is empty.

    The board turns to the pane that holds the legal moves, or else to one that `is_wanted`.
    """
    return div(
        "kit-pane", content, role="group", aria_label=title, data_pane=name, data_wanted=is_wanted
    )
