"""The policy table with its bills, and the bag."""

from collections.abc import Iterator

from insuto.core.drawing import bold, change, cover, div, reading, row, section, small, span
from insuto.games.hegemony.charts import section_figures
from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.diagram.subject import Subject
from insuto.games.hegemony.pieces import CLASSES, LETTERS, POLICIES, SCORED_POLICIES, section_id
from insuto.games.hegemony.rules.bag import CUBE_OWNERS, cube_id
from insuto.games.hegemony.rules.policies import multiplier


def policy_table(subject: Subject, pen: Painter) -> str:
    rows = [policy_row(subject, pen, each) for each in POLICIES if subject.shows(each)]
    was, now = multiplier(subject.before), multiplier(subject.state)
    if subject.shows("multiplier") or was != now:
        rows.append(pen.reading(pen.say("multiplier"), was, now, "multiplier"))
    return section(pen.say("policies"), rows)


def policy_row(subject: Subject, pen: Painter, policy: str) -> str:
    sections = (_section(subject, pen, policy, letter) for letter in LETTERS)
    return div("hg-policy", bold(pen.title(policy)), sections, pen.handle(policy))


def _section(subject: Subject, pen: Painter, policy: str, letter: str) -> str:
    state, before, name = subject.state, subject.before, section_id(policy, letter)
    was, now = before.policies[policy] == letter, state.policies[policy] == letter
    marks = [bold(name)]
    if name in _agenda(subject):
        marks.append(span("", "★", spoken=pen.say("on-the-agenda")))
    if proposer := state.bills.get(name):
        is_new = before.bills.get(name) != proposer
        marks.append(span("hg-marker", pen.piece("bill", proposer), changed=is_new))
    figures = small(pen.say(f"sections.{policy}", **section_figures(policy, letter)))
    content = span("hg-marks", marks, pen.sign(name)), figures, cover(pen.choice(name))
    return pen.notch(content, "", was=was, now=now)


def _agenda(subject: Subject) -> Iterator[str]:
    letters = AGENDAS[subject.state.agenda] if subject.state.agenda else ""
    return map(section_id, SCORED_POLICIES, letters)


def bag(subject: Subject, pen: Painter) -> str:
    if not subject.shows("bag"):
        return ""
    was, now = subject.before.bag, subject.state.bag
    counts = (
        reading("", pen.piece("cube", seat), change(was.get(seat, 0), now.get(seat, 0)))
        for seat in CLASSES
    )
    shares = (span(f"hg-{seat}", style=f"flex:{now[seat]}") for seat in CLASSES if seat in now)
    name = small(pen.sign("bag"), pen.say("bag"))
    counted = row(name, counts, pen.handle("bag"))
    return section("", counted, div("hg-shares", shares), _drawn(subject, pen))


def _drawn(subject: Subject, pen: Painter) -> str:
    """Cubes that a card has brought out of the bag. Those of a vote lie with its sides."""
    state, drawn = subject.state, subject.state.cubes_drawn
    if state.vote or any(each.kind == "votes-counted" for each in subject.events):
        return ""
    for each in () if subject.is_whole or drawn else subject.events:
        if each.kind == "cubes-drawn" and isinstance(cubes := each.values["cubes"], tuple):
            drawn = tuple(CUBE_OWNERS[str(cube)] for cube in cubes)
    pieces = [
        span("hg-drawn", pen.piece("cube", seat), choice=pen.choice(cube_id(seat)))
        for seat in drawn
    ]
    return row(small(pen.say("drawn")), pieces) if pieces else ""
