"""Where the game-turn stands, who acts, and what they may do."""

from collections.abc import Iterator

from insuto.core.drawing import Pen, bold, chip, div, join, row, section, span, track
from insuto.games.war_in_europe.powers import NEUTRALS
from insuto.games.war_in_europe.rules.relations import camps_of
from insuto.games.war_in_europe.rules.sequence import (
    AIR_STEPS,
    CLOSING_STEP,
    OPENING_PHASE,
    PHASES,
    STEPS,
)
from insuto.games.war_in_europe.rules.situation import AMEND
from insuto.games.war_in_europe.rules.soviets import held_back, turn_order
from insuto.games.war_in_europe.rules.turn import is_skipped, taking_part
from insuto.games.war_in_europe.state import State


def _track(stops: dict[str, bool], current: str, pen: Pen) -> str:
    """From each stop, and whether it is skipped."""

    def stop(name: str, is_left_out: bool) -> str:
        short = pen.say(f"short.{name}")
        is_struck = is_left_out and name != current
        return span("we-skipped", short, title=pen.say("skipped")) if is_struck else short

    now = list(stops).index(current) if current in stops else -1
    return track(map(stop, stops, stops.values()), now)


def whole_turn(state: State, pen: Pen) -> str:
    is_opening = not state.phasing and state.step != CLOSING_STEP.id
    order = turn_order(state) if is_opening else state.order
    parties = {party: not camps_of(state, party) for party in order}
    stops = {OPENING_PHASE.id: False, **parties, CLOSING_STEP.id: False}
    current = OPENING_PHASE.id if is_opening else state.phasing or CLOSING_STEP.id
    chips = [chip(AMEND, pen.title(AMEND))] if state.is_tracker else []
    return join(
        row(bold(pen.say("turn", turn=state.turn)), chips, classes="we-banner"),
        _track(stops, current, pen),
    )


def this_phase(state: State, pen: Pen, *, with_turn: bool) -> str:
    if not (place := state.place):
        return ""
    trail = [pen.say("turn", turn=state.turn)] if with_turn else []
    if place.party and place.phase:
        phase = PHASES[place.phase]
        trail += [pen.say("player-turn", party=place.party), pen.title(phase.id)]
        stops = {step.id: _is_left_out(state, step.id) for step in phase.steps}
    else:
        part = CLOSING_STEP if place.step == CLOSING_STEP.id else OPENING_PHASE
        stops = {step.id: False for step in part.steps}
    if not (trail or stops.keys() - {place.step}):
        return ""  # A lone step, which the track of the whole turn has shown already.
    heading = div("we-trail", join((span("", each) for each in trail), between=" · "))
    return section("", heading, _track(stops, place.step, pen))


def _is_left_out(state: State, step: str) -> bool:
    # Until the air segment opens, `grounded` still speaks of the one before.
    is_grounded = state.grounded and state.step != "declaration"
    return is_skipped(state, step) or (is_grounded and step in AIR_STEPS[1:])


def briefing(state: State, pen: Pen) -> str:
    if not (step := state.step):
        return ""
    link = span("we-rule", pen.say("rule"), rule=STEPS[step].rule.id, title=pen.say("rule"))
    lines = (div("", note) for note in _notes(state, step, pen))
    return div("we-now", div("we-step", bold(pen.title(step)), link), lines, data_wanted=True)


def _notes(state: State, step: str, pen: Pen) -> Iterator[str]:
    camps = taking_part(state)
    yield bold(pen.say("who", camps=camps))
    if state.phasing == NEUTRALS and step in ("declaration", "conclusion"):
        yield pen.say(f"allowed.neutral_{step}")
    elif step == "action" and held_back(state, state.phasing):
        yield pen.say("allowed.at_peace")
    else:
        yield pen.say(f"allowed.{step}")
    if step not in ("action", "reaction"):
        return
    if step == "action" and state.place and state.place.phase == max(PHASES):
        yield pen.say("no-reaction")
    for name, country in state.countries.items():
        if name in camps and country.keeper:
            yield pen.say("played-by", country=name, side=country.keeper)
    members = {name: each for name, each in state.countries.items() if each.side in camps}
    if playing := tuple(name for name, each in members.items() if not each.waiting):
        yield pen.say("with", countries=playing)
    if waiting := tuple(name for name, each in members.items() if each.waiting):
        yield span("insuto-change", pen.say("not-yet", countries=waiting))
