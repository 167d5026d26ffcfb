"""The small parts that every drawing is made of. A letter or a shape repeats each colour."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from insuto.core import Value, Words, before_and_after, label, say
from insuto.games.hegemony.pieces import UNSKILLED, worker_id
from insuto.games.hegemony.state import Worker

CHANGED = ' data-changed=""'


def box(kind: str, *parts: str, attributes: str = "") -> str:
    """Nothing, if it would be empty."""
    content = " ".join(filter(None, parts))
    return f'<div class="{_classes(kind)}"{attributes}>{content}</div>' if content else ""


def span(kind: str, content: str, attributes: str = "") -> str:
    return f'<span class="{_classes(kind)}"{attributes}>{content}</span>'


def small(content: str) -> str:
    return f"<small>{content}</small>" if content else ""


def spoken(text: str) -> str:
    """The attributes of a part that is read out as `text`."""
    return f' role="img" aria-label="{text}"'


def section(heading: str, kind: str, parts: Iterable[str]) -> str:
    content = box(kind, *parts)
    return content and box("section", box("heading", heading), content)


def _classes(kinds: str) -> str:
    return " ".join(f"hg-{each}" for each in kinds.split())


@dataclass(frozen=True)
class Pen:
    words: Words
    offered: Mapping[str, object] = field(default_factory=dict)
    """The reader's choices, each with what it means to the engine."""
    signs: Mapping[str, str] = field(default_factory=dict)
    """For a picture with notes: the letter to put beside each part."""

    def say(self, key: str, /, **values: Value) -> str:
        return say(self.words, key, **values)

    def title(self, thing: str) -> str:
        name = label(self.words, thing)
        return escape(name[:1].upper() + name[1:])

    def choice(self, thing: str) -> str:
        """The attribute that makes a part stand for a choice, if that is on offer."""
        return f' data-choice="{thing}"' if thing in self.offered else ""

    def sign(self, part: str) -> str:
        return f'<i class="insuto-sign">{self.signs[part]}</i>' if part in self.signs else ""

    def piece(self, kind: str, seat: str) -> str:
        """A role's "badge", one of its "cube"s, or its "bill" marker."""
        name = self.say(f"pieces.{kind}", seat=seat)
        return span(f"{kind} {seat}", self.say(f"initials.{seat}"), spoken(name))

    def icon(self, item: str, *, is_named: bool = False) -> str:
        """`is_named` if the name is written beside it."""
        return span(f"icon {item}", "", "" if is_named else spoken(escape(self.words.name(item))))

    def worker(self, worker: Worker, kind: str = "", attributes: str = "") -> str:
        key = "pieces.committed" if worker.committed else "pieces.worker"
        name = self.say(key, seat=worker.seat, worker=worker_id(worker.skill))
        body = span(f"worker {worker.seat}", self.say(f"initials.{worker.seat}"))
        if worker.skill != UNSKILLED:
            body += span("skill", self.icon(worker.skill, is_named=True))
        return span(f"slot {kind}" + " locked" * worker.committed, body, spoken(name) + attributes)

    def reading(self, name: str, before: object, after: object, sign: str = "") -> str:
        figure = before_and_after(*(str(each).replace("-", "−") for each in (before, after)))
        return span("reading", f"{self.sign(sign)}{small(name)} {figure}")

    def track(self, spaces: Sequence[int], was: int, now: int, name: str) -> str:
        """The marker has moved from one index to another. Either may be off the track."""
        cells = (
            f"<b{CHANGED * (was != now)}>{value}</b>"
            if at == now
            else f"<em>{value}</em>"
            if at == was
            else f"<i>{value}</i>"
            for at, value in enumerate(spaces)
        )
        return span("track", "".join(cells), spoken(name))

    def notch(self, content: str, thing: str, *, was: bool, now: bool) -> str:
        """One of several settings, such as a wage level, of which one is in force."""
        kind = "notch on" if now else "notch was" if was else "notch"
        current = ' aria-current="true"' * now
        return span(kind, content, current + CHANGED * (now and not was) + self.choice(thing))

    def chip(self, thing: str, content: str, name: str = "") -> str:
        """A choice that has no place of its own on the table."""
        return span("chip", content, self.choice(thing) + (spoken(name) if name else ""))

    def cover(self, thing: str) -> str:
        """Makes a choice of the part that it is in. A button's own contents are not read out, and
        it could not hold workers and wages, which are choices too."""
        return span("cover", "", self.choice(thing)) if thing in self.offered else ""

    def card(self, kind: str, title: str, aside: str, *body: str, thing: str = "") -> str:
        head = box("head", f"<b>{title}</b>", aside)
        return box(f"card {kind}", head, *body, self.cover(thing))
