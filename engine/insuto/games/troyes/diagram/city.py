"""The places printed on the board: the three buildings, the cathedral and agriculture."""

from collections.abc import Collection, Iterator

from insuto.core import compound
from insuto.core.drawing import (
    NOTHING,
    Markup,
    Pen,
    bold,
    div,
    join,
    row,
    section,
    small,
    span,
    tag,
    tile,
)
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.diagram.tokens import operator, place, swatch, token
from insuto.games.troyes.rules.agriculture import FARMING_DIVISOR, HARVEST
from insuto.games.troyes.rules.buildings import BUILDINGS, Building
from insuto.games.troyes.rules.cathedral import HIGH_REWARD, LEVELS, LOW_REWARD, columns
from insuto.games.troyes.rules.citizens import space_id
from insuto.games.troyes.state import State


def city(subject: Subject, pen: Pen) -> Iterator[Markup]:
    yield from (_building(b, subject, pen) for b in BUILDINGS.values() if subject.shows(b.id))
    if subject.shows("cathedral"):
        yield _cathedral(subject.state, subject.before, pen)
    if subject.shows("agriculture"):
        gain = pen.say("farming", deniers=HARVEST.deniers)
        body = row(swatch(pen, "yellow"), bold(f"÷{FARMING_DIVISOR}"), operator("→"), gain)
        yield tile(pen.title("agriculture"), body, classes="tr-yellow", choice="agriculture")


def _building(building: Building, subject: Subject, pen: Pen) -> Markup:
    state, before = subject.state, subject.before
    entries = [
        each.values["value"]
        for each in subject.events
        if each.kind == "citizen-enters" and each.values["building"] == building.id
    ]
    body = _floor(building, state, before, entries, pen)
    if entries and not subject.scene.whole:
        earlier = section(pen.say("before"), _floor(building, before, None, entries, pen))
        body = row(earlier, section(pen.say("after"), body), classes="tr-push")
    return tile(
        (swatch(pen, building.colour), pen.title(building.id)),
        body,
        aside=small(pen.say("wage", wage=building.wage)),
        classes=f"tr-{building.colour}",
        choice=building.id,
    )


def _floor(
    building: Building, state: State, before: State | None, entries: Collection[object], pen: Pen
) -> Markup:
    """Without `before` it is a picture of the past, where nothing can be chosen."""
    spaces, rows = state.buildings[building.id], []
    for values in building.rows:
        doors = (tag("b" if each in entries else "i", "", each) for each in values)
        drawn = (
            place(
                pen,
                "space",
                token(pen, "citizen", spaces[at]),
                changed=before is not None and before.buildings[building.id][at] != spaces[at],
                choice=space_id(building.id, at) if before else "",
            )
            for at in building.row_of(values[0])
        )
        spoken = pen.say("entered-with", values=values)
        rows.append(row(span("tr-doors", doors, spoken=spoken), drawn))
    return join(div(f"tr-floor tr-{building.id}", rows), _lying(building, state, before, pen))


def _lying(building: Building, state: State, before: State | None, pen: Pen) -> Markup:
    if not (lying := state.lying[building.id]):
        return NOTHING
    heap = span(
        "tr-heap",
        (token(pen, "lying", owner) for owner in lying),
        choice=compound("lying", building.id) if before else "",
        changed=before is not None and before.lying[building.id] != lying,
    )
    return row(small(pen.say("lying")), heap)


def _cathedral(state: State, before: State, pen: Pen) -> Markup:
    drawn = []
    for value, cubes in columns(state).items():
        earlier = columns(before)[value]
        stones = (
            place(
                pen,
                "stone",
                token(pen, "cube", cubes[level]) if cubes[level:] else "",
                changed=cubes[level : level + 1] != earlier[level : level + 1],
            )
            for level in range(LEVELS)
        )
        drawn.append(div("", span("tr-doors", tag("i", "", value)), stones))
    rewards = (
        small(pen.say("stone-reward", vp=each.vp, influence=each.influence))
        for each in (LOW_REWARD, HIGH_REWARD)
    )
    title = swatch(pen, "white"), pen.title("cathedral")
    return tile(title, div("tr-columns", drawn, rewards), classes="tr-white", choice="cathedral")
