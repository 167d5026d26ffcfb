"""A whole game, between people who share a screen and bots."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from insuto.browser.board import Board, address_of, draw, events_since, open_to, options, try_choice
from insuto.browser.news import ending, news
from insuto.browser.story import Sentence, recount
from insuto.core import CHANCE, BaseState, Box, Choice, Event, Scene, Table, Words, apply

__all__ = ["Match", "Screen", "log"]


@dataclass(frozen=True)
class Screen:
    """All that whoever holds the device may see."""

    board: Board
    seat: str | None
    """Whose secrets it shows, if anyone's."""
    turns: list[int]
    """The turns that the log covers."""
    log: tuple[Sentence, ...]
    """The last of those turns."""
    can_undo: bool
    over: bool
    ending: tuple[Sentence, ...]
    """Who has won, and why."""
    pass_to: str | None
    """The person who must take the device before the game goes on."""
    bot: str | None
    """The bot that is to move."""
    is_watched: bool
    """Whether every seat is a bot's."""


class Match:
    """Chance is seeded by the move's number, so undo does not offer a second roll."""

    def __init__(
        self, table: Table[Any], box: Box[Any], words: Words, bots: Collection[str], seed: int
    ) -> None:
        self._table, self._box, self._words, self._seed = table, box, words, seed
        self._people: list[str] = [seat for seat in table.state.seats if seat not in bots]
        self._run_on()

    def choose(self, choice: Choice) -> Sentence | None:
        """Make a person's move and roll the dice for it, or say why it is refused."""
        refusal = try_choice(self._table, choice, self._words)
        self._run_on()
        return refusal

    def move_bot(self) -> None:
        """Let the bot that is to move go on until another seat must decide."""
        table, seat = self._table, self._bot()
        while seat is not None and table.actor == seat:
            if bot := self._box.bot:
                table.choose(bot(table.view(seat), table.options, self._rng()))
            else:
                self._pick()
            self._run_on()

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if (last := self._last_move_by(self._people)) is not None:
            while len(self._table.moves) > last:
                self._table.undo()

    def screen(self, holder: str | None) -> Screen:
        """What to show, given who had the device last."""
        table, words = self._table, self._words
        seat = self._seat(holder)
        is_waited_for = table.actor in self._people
        is_deciding = is_waited_for and table.actor == seat
        since = self._last_move_by([seat] if seat else table.state.seats) or 0
        before = table.moves[since - 1].state if since else table.start
        view, story = table.view(seat), events_since(table, since, seat)
        board = Board(
            draw(self._box, Scene(view, before.view(seat), story, seat=seat, whole=True), words),
            news(table, since, seat, self._box, words),
            words.prompt(view) if is_deciding else "",
            options(table, words) if is_deciding else (),
            address_of(self._box, table.state, seat),
        )
        # By when each was last played, since a game may let its players set the turn back.
        played = [table.start.turn, *(move.state.turn for move in table.moves[:-1])]
        turns = list(dict.fromkeys(reversed(played)))[::-1]
        return Screen(
            board,
            seat,
            turns,
            log(table, turns[-1], seat, self._box, words),
            can_undo=self._last_move_by(self._people) is not None,
            over=table.actor is None,
            ending=ending(table, words),
            pass_to=table.actor if is_waited_for and not is_deciding else None,
            bot=self._bot(),
            is_watched=not self._people,
        )

    def _seat(self, holder: str | None) -> str | None:
        table = self._table
        if len(self._people) == 1:
            return self._people[0]
        if table.actor not in self._people or table.actor == holder:
            return holder if holder in self._people else None
        return None if self._has_secrets() else table.actor

    def _has_secrets(self) -> bool:
        """Whether any seat has one, or could have once the pending decision is made."""
        table = self._table
        told = (*table.opening, *(event for move in table.moves for event in move.events))
        ahead = (apply(table.state, option) for option in table.options)
        return _hides(table.state, told) or any(_hides(*result) for result in ahead)

    def _bot(self) -> str | None:
        return None if self._table.actor in self._people else self._table.actor

    def _last_move_by(self, seats: Collection[str]) -> int | None:
        table = self._table
        for n in reversed(range(len(table.moves))):
            before = table.moves[n - 1].state if n else table.start
            if table.moves[n].actor in seats and not self._is_idle(before):
                return n
        return None

    def _is_idle(self, state: BaseState) -> bool:
        """Whether the only person can but pass. A bot cannot tell that they were not asked."""
        decision = state.decision
        if not decision or decision.passing is None or self._people != [decision.actor(state)]:
            return False
        return all(each == decision.passing for each in decision.options(state))

    def _run_on(self) -> None:
        """Make the moves that call for nobody's judgement."""
        while self._table.actor == CHANCE or self._is_idle(self._table.state):
            self._pick()

    def _pick(self) -> None:
        state = self._table.state
        self._table.choose(state.decision.pick(state, self._rng()))

    def _rng(self) -> Random:
        return Random(f"{self._seed}:{len(self._table.moves)}")


def _hides(state: BaseState, events: Iterable[Event]) -> bool:
    public = state.view(None)
    if any(state.view(seat) != public for seat in state.seats):
        return True
    return not all(event.is_open_to(None) for event in events)


def log(
    table: Table[Any], turn: int, seat: str | None, box: Box[Any], words: Words
) -> tuple[Sentence, ...]:
    """What `seat` may know of the moves made in one turn."""
    state = table.start
    events: list[Event] = list(table.opening) if state.turn == turn else []
    for move in table.moves:
        if state.turn == turn:
            events += move.events
        state = move.state
    return recount(open_to(seat, events), box, words)
