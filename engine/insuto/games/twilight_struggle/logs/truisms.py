"""Lines that can be true of a game although the engine has no event to match."""

from collections.abc import Iterator, Sequence

from insuto.core import Event
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.lasting import rule_of
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.mentions import ingredients
from insuto.games.twilight_struggle.rules.effects.tracks import PickDefcon, SetDefcon
from insuto.games.twilight_struggle.rules.military import MILITARY_CHECK
from insuto.games.twilight_struggle.sides import US
from insuto.games.twilight_struggle.state import State


def holds_anyway(line: Line, state: State, story: Sequence[Event]) -> bool:
    """`story` is the engine's events in the line's entry."""
    if state.outcome and _is_overtaken(line, state, story):
        return True
    match line:
        case lines.NoScore(score):
            idle = any(not CARDS[card].scoring for card in _events(story))
            return idle and score in _scores(state, story)
        case lines.Defcon(level):
            return level in _levels_kept(state, story)
        case lines.Wins():
            return not line.on_the_table and (state.outcome is None or ends_with_the_turn(story))
    return isinstance(line, lines.Cleanup)


def ends_with_the_turn(story: Sequence[Event]) -> bool:
    """Such an ending can be undone by what the engine cannot see, such as a held scoring card."""
    return any(event.rule == MILITARY_CHECK.id for event in story)


def _is_overtaken(line: Line, state: State, story: Sequence[Event]) -> bool:
    """The engine stops the moment a game is decided. The log may first finish the step in hand."""
    coups = [event for event in story if event.kind in ("coup-launched", "coup-rolled")]
    if not coups or coups[-1].kind == "coup-rolled":
        return False
    if isinstance(line, lines.Influence):
        return line.country == coups[-1].values["country"]
    return isinstance(line, lines.CoupRoll | lines.MilitaryOps | lines.Defcon)


def _events(story: Sequence[Event]) -> set[str]:
    return {str(event.values["card"]) for event in story if event.kind == "event-happens"}


def _scores(state: State, story: Sequence[Event]) -> Iterator[int]:
    """Every score that the marker has stood at during the entry."""
    yield (score := state.vp)
    for event in reversed(story):
        if event.kind == "vp-scored" and isinstance(vp := event.values["vp"], int):
            yield (score := score - (vp if event.values["side"] == US else -vp))


def _levels_kept(state: State, story: Sequence[Event]) -> Iterator[object]:
    """Each level that DEFCON was set or raised to when it stood there already."""
    level: object = state.defcon
    moved_by = set()
    for event in reversed(story):
        if event.kind == "defcon-moved":
            level = event.values["before"]
            moved_by.add(event.rule)
        elif event.kind == "defcon-at-peace" and level == event.values["level"]:
            yield level
        elif event.kind == "event-happens":
            card = str(event.values["card"])
            sets_it = any(isinstance(each, SetDefcon | PickDefcon) for each in ingredients(card))
            if sets_it and rule_of(card).id not in moved_by:
                yield level
