"""The places printed on the board: the three buildings, the cathedral and agriculture."""

from collections.abc import Collection, Iterator
from html import escape

from insuto.core import Words, compound, label, say
from insuto.games.troyes.diagram.pieces import choice, piece, place, row, sign, swatch, tile
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.rules.agriculture import FARMING_DIVISOR, HARVEST
from insuto.games.troyes.rules.buildings import BUILDINGS, Building
from insuto.games.troyes.rules.cathedral import HIGH_REWARD, LEVELS, LOW_REWARD, columns
from insuto.games.troyes.rules.citizens import space_id
from insuto.games.troyes.state import State


def city(subject: Subject, words: Words) -> Iterator[str]:
    yield from (_building(b, subject, words) for b in BUILDINGS.values() if subject.shows(b.id))
    if subject.shows("cathedral"):
        yield _cathedral(subject.state, subject.before, words)
    if subject.shows("agriculture"):
        gain = say(words, "farming", deniers=HARVEST.deniers)
        body = row(swatch(words, "yellow"), f"<b>÷{FARMING_DIVISOR}</b>", sign("→"), gain)
        yield tile(escape(label(words, "agriculture")), "", body, "tr-yellow", "agriculture")


def _building(building: Building, subject: Subject, words: Words) -> str:
    state, before = subject.state, subject.before
    entries = [
        each.values["value"]
        for each in subject.events
        if each.kind == "citizen-enters" and each.values["building"] == building.id
    ]
    body = _floor(building, state, before, entries, words)
    if entries and not subject.scene.whole:
        earlier = _floor(building, before, None, entries, words)
        body = row(
            f"<div><small>{say(words, 'before')}</small>{earlier}</div>",
            f"<div><small>{say(words, 'after')}</small>{body}</div>",
            kind="tr-push",
        )
    title = f"{swatch(words, building.colour)} {escape(label(words, building.id))}"
    wage = say(words, "wage", wage=building.wage)
    return tile(title, wage, body, f"tr-{building.colour}", building.id)


def _floor(
    building: Building,
    state: State,
    before: State | None,
    entries: Collection[object],
    words: Words,
) -> str:
    """Without `before` it is a picture of the past, where nothing can be chosen."""
    spaces, rows = state.buildings[building.id], []
    for values in building.rows:
        doors = "".join(f"<b>{v}</b>" if v in entries else f"<i>{v}</i>" for v in values)
        spoken = say(words, "entered-with", values=values)
        drawn = (
            place(
                words,
                "space",
                piece(words, "citizen", owner) if (owner := spaces[at]) else "",
                changed=before is not None and before.buildings[building.id][at] != owner,
                stands_for=space_id(building.id, at) if before else "",
            )
            for at in building.row_of(values[0])
        )
        rows.append(
            row(f'<span class="tr-doors" role="img" aria-label="{spoken}">{doors}</span>', *drawn)
        )
    floor = f'<div class="tr-floor tr-{building.id}">{"".join(rows)}</div>'
    return floor + _lying(building, state, before, words)


def _lying(building: Building, state: State, before: State | None, words: Words) -> str:
    if not (lying := state.lying[building.id]):
        return ""
    is_new = before is not None and before.lying[building.id] != lying
    attributes = choice(compound("lying", building.id) if before else "")
    attributes += ' data-changed=""' * is_new
    pieces = "".join(piece(words, "lying", owner) for owner in lying)
    return row(
        f"<small>{say(words, 'lying')}</small>",
        f'<span class="tr-heap"{attributes}>{pieces}</span>',
    )


def _cathedral(state: State, before: State, words: Words) -> str:
    drawn = ""
    for value, cubes in columns(state).items():
        earlier = columns(before)[value]
        stones = "".join(
            place(
                words,
                "stone",
                piece(words, "cube", cubes[level]) if cubes[level:] else "",
                changed=cubes[level : level + 1] != earlier[level : level + 1],
            )
            for level in range(LEVELS)
        )
        drawn += f'<div><span class="tr-doors"><i>{value}</i></span>{stones}</div>'
    rewards = "".join(
        f"<small>{say(words, 'stone-reward', vp=each.vp, influence=each.influence)}</small>"
        for each in (LOW_REWARD, HIGH_REWARD)
    )
    title = f"{swatch(words, 'white')} {escape(label(words, 'cathedral'))}"
    body = f'<div class="tr-columns">{drawn}{rewards}</div>'
    return tile(title, "", body, "tr-white", "cathedral")
