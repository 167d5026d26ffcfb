"""Who pays whom: a production phase, played from the starting position."""

from collections import Counter
from math import atan2, degrees, hypot

from insuto.core import Event, Words
from insuto.games.hegemony.diagram.pen import Pen, box, span
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import CAPITALIST, MIDDLE, STATE, WORKING

_CENTRES = {CAPITALIST: (170, 22), WORKING: (50, 170), MIDDLE: (290, 170), STATE: (170, 318)}
_HALF_WIDTH, _HALF_HEIGHT, _GAP = 48, 19, 4
_LANE = 6
"""How far an arrow keeps to its own side of the line between two roles."""
_PURPOSES = {"producing": "wages", "covering-needs": "food"}
_KINDS = ("wages", "food", "taxes")


def money_flow(words: Words) -> str:
    pen, game = Pen(words), Game.at(phase="production")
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
    arrows = "".join(_arrow(pen, *flow, amount) for flow, amount in flows.items())
    roles = "".join(_role(pen, seat) for seat in _CENTRES)
    svg = f'<svg viewBox="0 0 340 340" role="img" aria-label="{told}">{arrows}{roles}</svg>'
    legend = (
        f"<div>{span(f'key {kind}-flow', '')}<span>{pen.say(f'flow.{kind}')}</span></div>"
        for kind in _KINDS
    )
    notes = f'<div class="insuto-notes">{"".join(legend)}<div>{pen.say("flow.rest")}</div></div>'
    return box("table annotated", box("flow", svg), notes)


def _role(pen: Pen, seat: str) -> str:
    x, y = _CENTRES[seat]
    size = f'width="{2 * _HALF_WIDTH}" height="{2 * _HALF_HEIGHT}" rx="8"'
    shape = f'<rect x="{x - _HALF_WIDTH}" y="{y - _HALF_HEIGHT}" {size}/>'
    name = f'<text x="{x}" y="{y + 5}">{pen.say(f"roles.{seat}")}</text>'
    return f'<g class="hg-{seat}">{shape}{name}</g>'


def _arrow(pen: Pen, payer: str, payee: str, kind: str, amount: int) -> str:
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
    upright = f'transform="rotate(180 {at} {lane - 11})"' if across < 0 else ""
    text = f"{pen.title(f'flow_{kind}')} {amount}"
    return (
        f'<g class="hg-{kind}-flow" transform="translate({x} {y}) rotate({angle:.0f})">'
        f'<path d="M{start} {lane}H{end - 8}"/><polygon points="{end},{lane} '
        f'{end - 10},{lane - 5} {end - 10},{lane + 5}"/>'
        f'<text x="{at}" y="{lane - 6}" {upright}>{text}</text></g>'
    )
