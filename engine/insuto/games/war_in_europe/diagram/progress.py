"""Where the game-turn stands, who acts, and what they may do."""

from collections.abc import Iterator

from insuto.core import Words, say
from insuto.games.war_in_europe.diagram.parts import banner, chip, rule_link, title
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


def _track(stops: dict[str, bool], current: str, words: Words) -> str:
    """From each stop, and whether it is skipped."""

    def stop(name: str, skipped: bool) -> str:
        text = say(words, f"short.{name}")
        if name == current:
            return f'<b role="listitem" aria-current="step">{text}</b>'
        if skipped:
            hint = say(words, "skipped")
            return f'<span role="listitem" class="we-skipped" title="{hint}">{text}</span>'
        return f'<span role="listitem">{text}</span>'

    return f'<div class="we-track" role="list">{"".join(map(stop, stops, stops.values()))}</div>'


def whole_turn(state: State, words: Words) -> str:
    is_opening = not state.phasing and state.step != CLOSING_STEP.id
    order = turn_order(state) if is_opening else state.order
    parties = {party: not camps_of(state, party) for party in order}
    stops = {OPENING_PHASE.id: False, **parties, CLOSING_STEP.id: False}
    current = OPENING_PHASE.id if is_opening else state.phasing or CLOSING_STEP.id
    chips = [chip(AMEND, title(words, AMEND))] if state.is_tracker else []
    return banner(say(words, "turn", turn=state.turn), chips) + _track(stops, current, words)


def this_phase(state: State, words: Words, *, with_turn: bool) -> str:
    if not (place := state.place):
        return ""
    trail = [say(words, "turn", turn=state.turn)] if with_turn else []
    if place.party and place.phase:
        phase = PHASES[place.phase]
        trail += [say(words, "player-turn", party=place.party), title(words, phase.id)]
        stops = {step.id: _is_left_out(state, step.id) for step in phase.steps}
    else:
        part = CLOSING_STEP if place.step == CLOSING_STEP.id else OPENING_PHASE
        stops = {step.id: False for step in part.steps}
    if not (trail or stops.keys() - {place.step}):
        return ""  # A lone step, which the track of the whole turn has shown already.
    heading = " · ".join(f"<span>{each}</span>" for each in trail)
    return f'<div><div class="we-trail">{heading}</div>{_track(stops, place.step, words)}</div>'


def _is_left_out(state: State, step: str) -> bool:
    # Until the air segment opens, `grounded` still speaks of the one before.
    is_grounded = state.grounded and state.step != "declaration"
    return is_skipped(state, step) or (is_grounded and step in AIR_STEPS[1:])


def briefing(state: State, words: Words) -> str:
    if not (step := state.step):
        return ""
    heading = f"<b>{title(words, step)}</b> {rule_link(words, STEPS[step].rule)}"
    notes = "".join(f"<div>{note}</div>" for note in _notes(state, step, words))
    return f'<div class="we-now"><div class="we-step">{heading}</div>{notes}</div>'


def _notes(state: State, step: str, words: Words) -> Iterator[str]:
    camps = taking_part(state)
    yield f"<b>{say(words, 'who', camps=camps)}</b>"
    if state.phasing == NEUTRALS and step in ("declaration", "conclusion"):
        yield say(words, f"allowed.neutral_{step}")
    elif step == "action" and held_back(state, state.phasing):
        yield say(words, "allowed.at_peace")
    else:
        yield say(words, f"allowed.{step}")
    if step not in ("action", "reaction"):
        return
    if step == "action" and state.place and state.place.phase == max(PHASES):
        yield say(words, "no-reaction")
    for name, country in state.countries.items():
        if name in camps and country.keeper:
            yield say(words, "played-by", country=name, side=country.keeper)
    members = {name: each for name, each in state.countries.items() if each.side in camps}
    if playing := tuple(name for name, each in members.items() if not each.waiting):
        yield say(words, "with", countries=playing)
    if waiting := tuple(name for name, each in members.items() if each.waiting):
        yield f'<span class="insuto-change">{say(words, "not-yet", countries=waiting)}</span>'
