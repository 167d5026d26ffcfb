"""Draws a position as SVG. The colours are in diagram.css."""

from html import escape

from insuto.core import Scene, Words
from sunbeam.rules import CUSHIONS, State

WIDTH = 54
SUN = '<path class="ray" d="M21 16h12l20 82H1z"/><circle class="sun" cx="27" cy="14" r="11"/>'
CAT = (
    '<path class="fur" d="M13 92q-5-15 4-24l-3-19 9 7h8l9-7-3 19q9 9 4 24z"/>'
    '<path class="tail" d="M41 89q11-2 7-16"/><path class="face" d="M20 64q2 3 5 0m4 0q3 3 5 0"/>'
)


def draw(scene: Scene[State], words: Words) -> str:
    state = scene.state
    label = words.say("diagram.veranda", **state.cushions)
    if state.sun:
        label += words.say("diagram.sun", cushion=state.sun)
    scores = "".join(
        f'<text x="{(1.5 + 3 * side) * WIDTH}" y="140">'
        f"{escape(words.say('diagram.naps', cat=cat, naps=state.naps[cat]))}</text>"
        for side, cat in enumerate(state.seats)
    )
    return (
        f'<svg class="sunbeam" viewBox="0 0 {len(CUSHIONS) * WIDTH} 148" role="group" '
        f'aria-label="{escape(label)}">'
        f"{''.join(cushion(state, number) for number in CUSHIONS)}{scores}</svg>"
    )


def cushion(state: State, number: int) -> str:
    """With `data-choice`, a reader can tap it. `insuto-target` is outlined when that is legal."""
    cats = (f'<g class="{cat}">{CAT}</g>' for cat, at in state.cushions.items() if at == number)
    return (
        f'<g data-choice="{number}" transform="translate({(number - 1) * WIDTH})">'
        f"{SUN if state.sun == number else ''}"
        f'<rect width="{WIDTH}" height="120" fill="none"/>'
        '<rect class="cushion insuto-target" x="4" y="90" width="46" height="24" rx="10"/>'
        f'<text x="27" y="107">{number}</text>{"".join(cats)}</g>'
    )
