"""Who pays whom: a production phase, played from the starting position."""

from collections import Counter
from math import atan2, degrees, hypot

from insuto.core import Event, Words
from insuto.core.drawing import Markup, annotated, div, group, path, rect, span, svg, tag, text
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import CAPITALIST, MIDDLE, STATE, WORKING

_CENTRES = {CAPITALIST: (170, 22), WORKING: (50, 170), MIDDLE: (290, 170), STATE: (170, 318)}
_HALF_WIDTH, _HALF_HEIGHT, _GAP = 48, 19, 4
_LANE = 6
"""How far an arrow keeps to its own side of the line between two roles."""
_PURPOSES = {"producing": "wages", "covering-needs": "food"}
_KINDS = ("wages", "food", "taxes")


def money_flow(words: Words) -> str:
    pen, game = Painter(words), Game.at(phase="production")
    game.buy("food", capitalist=3)
    flows: Counter[tuple[str, str, str]] = Counter()
    for each in game.story():
        if isinstance(each, Event) and each.kind == "paid":
            payer, payee, amount = (str(each.values[key]) for key in ("seat", "payee", "amount"))
            flows[payer, payee, _PURPOSES.get(each.rule, "taxes")] += int(amount)
    told = " ".join(
        pen.say("flow.spoken", payer=payer, payee=payee, amount=amount, what=f"flow_{kind}")
        for (payer, payee, kind), amount in flows.items()
    )
    arrows = (_arrow(pen, *flow, amount) for flow, amount in flows.items())
    roles = (_role(pen, seat) for seat in _CENTRES)
    legend = (
        div("", span(f"hg-key hg-{kind}-flow"), span("", pen.say(f"flow.{kind}")))
        for kind in _KINDS
    )
    drawing = div("hg-flow", svg("", (0, 0, 340, 340), arrows, roles, spoken=told))
    return annotated("hg", drawing, div("insuto-notes", legend, div("", pen.say("flow.rest"))))


def _role(pen: Painter, seat: str) -> Markup:
    shape = rect("", -_HALF_WIDTH, -_HALF_HEIGHT, 2 * _HALF_WIDTH, 2 * _HALF_HEIGHT, radius=8)
    return group(f"hg-{seat}", *_CENTRES[seat], shape, text("", 0, 5, pen.say(f"roles.{seat}")))


def _arrow(pen: Painter, payer: str, payee: str, kind: str, amount: int) -> str:
    """Drawn along the x axis from the payer's centre, and then turned towards the payee."""
    (x, y), (to_x, to_y) = _CENTRES[payer], _CENTRES[payee]
    across, down = to_x - x, to_y - y
    length, angle = hypot(across, down), degrees(atan2(down, across))
    is_diagonal = bool(across and down)
    start = _GAP + (
        2 * _HALF_HEIGHT - _LANE if is_diagonal else _HALF_HEIGHT if down else _HALF_WIDTH
    )
    end, lane = round(length - start), -_LANE * is_diagonal
    # The two straight arrows cross in the middle, so their labels stay clear of it.
    at = round(length * (0.5 if is_diagonal else 0.35))
    upright = f"rotate(180 {at} {lane - 11})" if across < 0 else ""
    return tag(
        "g",
        f"hg-{kind}-flow",
        path("", f"M{start} {lane}H{end - 8}"),
        tag("polygon", points=f"{end},{lane} {end - 10},{lane - 5} {end - 10},{lane + 5}"),
        text("", at, lane - 6, f"{pen.title(f'flow_{kind}')} {amount}", transform=upright),
        transform=f"translate({x} {y}) rotate({angle:.0f})",
    )
