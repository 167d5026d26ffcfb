"""Puts a diagram together: the tracker's screen, or as much as a story needs."""

from collections.abc import Iterator

from insuto.core import Scene, Words
from insuto.games.war_in_europe.diagram import hex_map, progress, situation
from insuto.games.war_in_europe.diagram.agenda import agenda
from insuto.games.war_in_europe.diagram.controls import controls
from insuto.games.war_in_europe.state import State


def draw(scene: Scene[State], words: Words) -> str:
    layout = "we we-whole" if scene.whole else "we"
    return f'<div class="{layout}">{"".join(_parts(scene, words))}</div>'


def _parts(scene: Scene[State], words: Words) -> Iterator[str]:
    state, before = scene.state, scene.before or scene.state
    if settings := controls(state, words):
        yield settings
        return
    if scene.whole:
        yield progress.whole_turn(state, words)
    yield progress.this_phase(state, words, with_turn=not scene.whole)
    if scene.whole and not state.outcome:
        yield progress.briefing(state, words)
    if scene.seat:
        yield agenda(state, words)
    if state.units or before.units or (scene.seat and not state.is_tracker):
        yield hex_map.draw(scene, words, None if scene.seat else _mentioned(scene))
    yield situation.draw(state, before, None if scene.whole else _mentioned(scene), words)


def _mentioned(scene: Scene[State]) -> set[object]:
    values = [value for told in scene.story for value in told.values.values()]
    listed = (each for value in values if isinstance(value, tuple) for each in value)
    return {*values, *listed, *scene.focus}
