"""A battle's score sheet: a line for each step, and a column for each player."""

from collections.abc import Iterator, Sequence

from insuto.core import Event
from insuto.core.drawing import Content, bold, tag
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.rules.battle import BATTLE_STEPS
from insuto.games.wars_tcg.rules.in_play import forces
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.state import SEATS, Battle

_DESTINY, _ATTRITION, _POWER, _LOSS, _END = BATTLE_STEPS
_Entry = tuple[tuple[str, str], Content]
"""A step and a seat, and what to write there."""


def score_sheet(subject: Subject) -> str:
    """Of the battle being fought, or else of the story's last."""
    pen, battle = subject.pen, subject.state.battle
    starts = [at for at, event in enumerate(subject.events) if event.kind == "attacked"]
    events = subject.events[starts[-1] if starts else 0 :]
    is_over = any(event.kind == "battle-over" for event in events)
    if not battle and (subject.scene.whole or not is_over):
        return ""
    cells = dict(_standing(subject, battle) if battle else ()) | dict(_told(subject, events))
    titles = (pen.say("battle"), *map(pen.name, SEATS))
    lines = [tag("tr", "", (tag("th", "", each, scope="col") for each in titles))]
    for step in BATTLE_STEPS:
        entries = (tag("td", "", cells.get((step, seat))) for seat in SEATS)
        is_now = bool(battle and battle.step == step)
        # A whole table has no room for empty lines.
        if subject.scene.whole and not (is_now or any((step, seat) in cells for seat in SEATS)):
            continue
        name = tag("th", "", pen.title(step), scope="row")
        lines.append(tag("tr", "", name, entries, aria_current=is_now and "step"))
    return tag("table", "wt-battle", tag("tbody", "", lines))


def _standing(subject: Subject, battle: Battle) -> Iterator[_Entry]:
    """What the table itself shows, for a story that began in the middle of the battle."""
    state, pen = subject.state, subject.pen
    for seat in SEATS:
        present = [figures(state, each) for each in forces(state, seat, battle.place)]
        tactics = pen.say("tactics", tactics=sum(each.tactics for each in present))
        destiny = battle.destiny.get(seat)
        yield (_DESTINY, seat), tactics if destiny is None else (f"{tactics} → ", bold(destiny))
        power = sum(each.power for each in present)
        yield (_POWER, seat), f"{power} + {destiny}" if destiny else str(power)
    for seat, casualties in battle.casualties.items():
        yield (_LOSS, seat), bold(pen.say("casualties", casualties=casualties))


def _told(subject: Subject, events: Sequence[Event]) -> Iterator[_Entry]:
    pen = subject.pen
    tactics: dict[str, str] = {}
    destroyed: dict[str, list[str]] = {seat: [] for seat in SEATS}
    may_reveal = ""
    for _, kind, values, _ in events:
        seat = str(values.get("seat"))
        match kind:
            case "enough-tactics" | "too-few-tactics":
                tactics[seat] = pen.say("tactics", tactics=values["tactics"])
                may_reveal = seat if kind == "enough-tactics" else ""
                yield (_DESTINY, seat), tactics[seat]
            case "destiny-revealed" if seat == may_reveal:
                may_reveal = ""
                yield (_DESTINY, seat), (f"{tactics[seat]} → ", bold(str(values["destiny"])))
            case "destiny-declined" | "no-destiny":
                may_reveal = ""
            case "attrition":
                yield (_ATTRITION, seat), pen.say("suffers", amount=values["amount"])
            case "power":
                sum_ = f"{values['power']} + {values['destiny']} = " * bool(values["destiny"])
                yield (_POWER, seat), (sum_, bold(str(values["total"])))
            case "battle-won":
                casualties = pen.say("casualties", casualties=values["casualties"])
                yield (_LOSS, str(values["loser"])), bold(casualties)
            case "destroyed":
                _, owner, card = str(values["piece"]).split(":", 2)
                destroyed[owner].append(card)
                yield (_END, owner), pen.say("destroyed", cards=tuple(destroyed[owner]))
            case "battle-over":
                return
