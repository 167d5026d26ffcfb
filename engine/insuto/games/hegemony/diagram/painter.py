"""Hegemony's own pieces. A letter or a shape repeats each colour."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from insuto.core.drawing import Content, Markup, Pen, change, cover, piece, reading, span, tile
from insuto.games.hegemony.pieces import UNSKILLED, worker_id
from insuto.games.hegemony.state import Worker

_SHAPES: dict[str, Literal["disc", "cube", "flag"]] = {
    "badge": "disc",
    "cube": "cube",
    "bill": "flag",
}


@dataclass(frozen=True)
class Painter(Pen):
    offered: Mapping[str, object] = field(default_factory=dict)
    """The reader's choices, each with what it means to the engine."""
    editing: bool = False

    def choice(self, thing: str) -> str:
        """The thing, if it is on offer."""
        return thing if thing in self.offered else ""

    def handle(self, thing: str) -> Markup:
        """Brings up the thing's dials, while the position is being changed."""
        return cover(thing * self.editing)

    def piece(self, kind: str, seat: str) -> Markup:
        """A role's "badge", one of its "cube"s, or its "bill" marker."""
        spoken = self.say(f"pieces.{kind}", seat=seat)
        return piece(_SHAPES[kind], f"hg-{seat}", self.say(f"initials.{seat}"), spoken)

    def icon(self, item: str, *, is_named: bool = False) -> Markup:
        """`is_named` if the name is written beside it."""
        return span(f"hg-icon hg-{item}", spoken="" if is_named else self.name(item))

    def worker(
        self, worker: Worker, kind: str = "", changed: bool = False, choice: str = ""
    ) -> Markup:
        key = "pieces.committed" if worker.committed else "pieces.worker"
        return span(
            f"hg-slot hg-{kind or 'unskilled'}" + " hg-locked" * worker.committed,
            piece("pawn", f"hg-{worker.seat}", self.say(f"initials.{worker.seat}")),
            span("hg-skill", self.icon(worker.skill, is_named=True)) * (worker.skill != UNSKILLED),
            spoken=self.say(key, seat=worker.seat, worker=worker_id(worker.skill)),
            changed=changed,
            choice=choice,
        )

    def reading(self, name: str, before: str | int, after: str | int, part: str = "") -> Markup:
        return reading((self.sign(part), name), change(before, after))

    def notch(self, content: Content, thing: str, *, was: bool, now: bool) -> Markup:
        """One of several settings, such as a wage level, of which one is in force."""
        return span(
            "hg-notch hg-on" if now else "hg-notch hg-was" if was else "hg-notch",
            content,
            aria_current=now and "true",
            changed=now and not was,
            choice=self.choice(thing),
        )

    def card(
        self, kind: str, title: Content, *body: Content, aside: Content = None, thing: str = ""
    ) -> Markup:
        return tile(
            title, body, self.handle(thing), aside=aside, classes=kind, choice=self.choice(thing)
        )
