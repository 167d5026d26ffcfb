"""What the page can ask of the engine, as JSON in and JSON out.

Every request carries all that its answer depends on, and what is kept here is only a cache. So
the page can replace a stuck worker at any time, and lose nothing.
"""

import json
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from insuto.browser import form, trying
from insuto.browser.exercise import Attempt, rebuild
from insuto.browser.files import game_text, read_file
from insuto.browser.play import Match, log
from insuto.browser.replay import Reel, explain, is_record
from insuto.core import BadRecord, Box, Choice, NotALog, Table, load, save
from insuto.core.address import BadAddress
from insuto.core.codec import decode
from insuto.core.record import Opened, Sitting
from insuto.core.replay import MAX_INPUT_BYTES
from insuto.core.text import NotText

__all__ = ["Service", "to_json"]


class TooLarge(Exception):
    """Input over `MAX_INPUT_BYTES`."""


_PROBLEMS: dict[type[Exception], str] = {
    TooLarge: "too-large",
    NotText: "unreadable",
    NotALog: "not-a-log",
    BadAddress: "bad-address",
    BadRecord: "bad-record",
}
"""The reader's own mistakes, by the name of the message that explains each."""


def to_json(value: object) -> str:
    """Plain data and dataclasses as JSON."""
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))


class Service:
    """One game in one language."""

    def __init__(self, box: Box[Any], language: str) -> None:
        self._box, self._words = box, box.ruleset.words(language)
        self._saved: tuple[str, Opened[Any]] | None = None
        self._exercise = lru_cache(rebuild)
        self._reel = lru_cache(1)(lambda text: Reel(_bounded(text), box, self._words))

    def answer(self, request: str) -> str:
        """Reply to `{"verb": ..., **arguments}` with `{"value": ...}` or `{"problem": ...}`."""
        verbs: dict[str, Callable[..., object]] = {
            "example": self.example,
            "exercise": self.exercise,
            "calculate": self.calculate,
            "read-file": self.read_file,
            "text": lambda data: game_text(b64decode(data)),
            "starter": self.starter,
            "set-up": self.set_up,
            "is-log": self.is_log,
            "seats": self.seats,
            "play": self.play,
            "log": self.log,
            "try": partial(trying.answer, self._box, self._words),
            "contents": lambda text: self._reel(text).contents(),
            "stop": lambda text, stop: self._reel(text).board(stop),
        }
        arguments = json.loads(request)
        try:
            return to_json({"value": verbs[arguments.pop("verb")](**arguments)})
        except tuple(_PROBLEMS) as error:
            problem = next(name for kind, name in _PROBLEMS.items() if isinstance(error, kind))
            # An error's own text is in English, so the page is given only its messages' names.
            thing = problem.removeprefix("bad-")
            cause = f"{thing}-{error.cause}" if isinstance(error, BadRecord) else ""
            return to_json({"problem": problem, "cause": cause})

    def example(self, source: str) -> object:
        # Importing doctest takes the browser a second, which nothing else need wait for.
        from insuto.browser.example import report

        return report(source, self._box, self._words)

    def exercise(
        self, statements: Sequence[str], made: Sequence[Choice], choice: Choice | None = None
    ) -> object:
        attempt = Attempt(self._exercise(tuple(statements)), self._box, self._words, made)
        if choice is not None and (refusal := attempt.choose(choice)):
            return {"refusal": refusal}
        return attempt.standing()

    def calculate(self, name: str, given: Mapping[str, Choice]) -> object:
        return form.work_out(self._box.calculators[name], given, self._words)

    def read_file(self, kind: str, data: str) -> object:
        """The file comes as bytes, in Base64, so that its encoding is judged as by the command."""
        return read_file(self._box.files[kind], b64decode(data), self._words)

    def starter(self, kind: str) -> str:
        starter = self._box.files[kind].starter
        return starter(self._words) if starter else ""

    def set_up(self, options: Mapping[str, object]) -> str:
        """The record of a game that has not begun."""
        ruleset = self._box.ruleset
        return save(Table(ruleset, decode(ruleset.options, options, ruleset.package)))

    def is_log(self, text: str) -> bool:
        """Whether it is a log of this game, which can be replayed but not played on from."""
        if is_record(text):
            return False
        try:
            self._reel(text)
        except NotALog:
            return False
        return True

    def seats(self, record: str) -> object:
        """A recorded game's seats, and who had them if the record says."""
        opened = self._open(record)
        self._saved = (record, opened)
        return {"seats": opened.table.state.seats, "sitting": opened.sitting}

    def play(
        self,
        record: str,
        bots: Sequence[str],
        seed: int,
        holder: str | None,
        action: str = "look",
        choice: Choice = "",
    ) -> object:
        """Take a recorded game up, `choose`, `undo`, `move-bot` or just `look`, and save it."""
        opened = self._open(record)
        match = Match(opened.table, self._box, self._words, bots, seed)
        if action == "choose" and (refusal := match.choose(choice)):
            self._saved = (record, opened)
            return {"refusal": refusal}
        if action == "undo":
            match.undo()
        elif action == "move-bot":
            match.move_bot()
        sitting = Sitting(tuple(bots), seed)
        self._saved = (save(opened.table, sitting), Opened(opened.table, None, sitting))
        divergence = explain(opened.divergence, self._words)
        return {"record": self._saved[0], "screen": match.screen(holder), "divergence": divergence}

    def log(self, record: str, turn: int, seat: str | None) -> object:
        opened = self._open(record)
        self._saved = (record, opened)
        return log(opened.table, turn, seat, self._box, self._words)

    def _open(self, record: str) -> Opened[Any]:
        """The cached table is given away, so a move that crashes cannot leave it half made."""
        saved, self._saved = self._saved, None
        if saved and saved[0] == record:
            return saved[1]
        return load(self._box.ruleset, _bounded(record))


def _bounded(text: str) -> str:
    if len(text.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise TooLarge
    return text
