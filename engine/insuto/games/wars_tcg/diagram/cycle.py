"""The energy cycle: the three piles that are a player's energy, and the ways out and back."""

from insuto.core import Words, label, say
from insuto.games.wars_tcg.state import ACTIVE, HAND, LOST, RESERVE, USED

_PILES = {RESERVE: (56, 70), ACTIVE: (264, 70), USED: (160, 152), LOST: (56, 268), HAND: (264, 268)}
"""The centre of each."""
_ARROWS = {
    "activate": ("M84 64Q160 36 232 62", 160, 42),
    "pay": ("M236 114Q220 144 190 152", 238, 152),
    "recycle": ("M134 152Q100 146 84 118", 66, 152),
    "draw": ("M282 116V238", 256, 226),
    "lose": ("M44 208V238", 22, 228),
    "retrieve": ("M82 262Q150 254 158 200", 166, 264),
}
"""Each way that a card goes, and where its name is written."""


def energy_cycle(words: Words) -> str:
    piles = (_pile(words, pile, x, y) for pile, (x, y) in _PILES.items())
    arrows = (
        f'<path class="wt-arrow" d="{path}" marker-end="url(#wt-tip)"></path>'
        f'<text class="wt-verb" x="{x}" y="{y}">{say(words, f"cycle.{verb}")}</text>'
        for verb, (path, x, y) in _ARROWS.items()
    )
    return (
        '<div class="wt wt-annotated"><svg class="wt-cycle" viewBox="0 0 320 316" role="img" '
        f'aria-label="{say(words, "cycle.description")}">'
        '<marker id="wt-tip" viewBox="0 0 8 8" refX="5" refY="4" markerWidth="4.5" '
        'markerHeight="4.5" orient="auto"><path d="M0 0 8 4 0 8z"></path></marker>'
        '<rect class="wt-ring" x="2" y="2" width="316" height="204" rx="16"></rect>'
        f'<text class="wt-caption" x="160" y="21">{say(words, "cycle.energy")}</text>'
        f"{''.join(piles)}{''.join(arrows)}</svg></div>"
    )


def _pile(words: Words, pile: str, x: int, y: int) -> str:
    """Face down if it is energy. The hand is fanned."""
    turns = (-16, 0, 16) if pile == HAND else (0, 0, 0)
    side = "front" if pile in (HAND, LOST) else "back"
    cards = "".join(
        f'<rect class="wt-{side}" x="{-12 - 3 * n * (pile != HAND)}" y="{-18 - 2 * n}" width="30" '
        f'height="42" rx="4" transform="rotate({turn} 3 34)"></rect>'
        for n, turn in enumerate(turns)
    )
    bolt = '<path class="wt-spark" d="M0-12-10 1h6l-2 9 10-13h-6z"></path>' * (side == "back")
    name = f'<text y="39">{label(words, pile)}</text>'
    return f'<g transform="translate({x} {y})">{cards}{bolt}{name}</g>'
