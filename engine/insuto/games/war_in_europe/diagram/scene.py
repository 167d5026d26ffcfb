"""Puts a diagram together: the tracker's screen, or as much as a story needs."""

from insuto.core import Scene, Words, mentioned
from insuto.core.drawing import Pen, diagram, pane, screen
from insuto.games.war_in_europe.diagram import hex_map, progress, situation
from insuto.games.war_in_europe.diagram.agenda import agenda
from insuto.games.war_in_europe.diagram.controls import controls
from insuto.games.war_in_europe.state import State


def draw(scene: Scene[State], words: Words) -> str:
    state, before, pen = scene.state, scene.before or scene.state, Pen(words)
    if settings := controls(state, pen):
        title = pen.say("panes.settings")
        return (
            screen("we", pane("settings", title, settings), status=None)
            if scene.whole
            else diagram("we", settings)
        )
    phase = progress.this_phase(state, pen, with_turn=not scene.whole)
    business = agenda(state, pen, scene.hiding) if scene.seat else ""
    has_map = state.units or before.units or (scene.seat and not state.is_tracker)
    ground = hex_map.draw(scene, pen, None if scene.seat else _mentioned(scene)) if has_map else ""
    facts = situation.draw(state, before, None if scene.whole else _mentioned(scene), pen)
    if not scene.whole:
        return diagram("we", phase, business, ground, facts)
    briefing = "" if state.outcome else progress.briefing(state, pen)
    return screen(
        "we",
        pane("step", pen.say("panes.step"), briefing, business, ground or facts),
        pane("powers", pen.say("panes.powers"), ground and facts),
        status=(progress.whole_turn(state, pen), phase),
    )


def _mentioned(scene: Scene[State]) -> set[object]:
    return {*scene.focus, *(each for told in scene.story for each in mentioned(told))}
