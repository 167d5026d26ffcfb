"""The Try it page: any position, any move, and the ruling on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from insuto.browser.board import Board, draw, options
from insuto.browser.dials import defects_in, dial_id, dial_input
from insuto.browser.form import Input
from insuto.browser.outcomes import Outcome, outcomes
from insuto.browser.pycon import as_example
from insuto.browser.story import Sentence, narrate, recount
from insuto.core import (
    CHANCE,
    BadInput,
    BaseState,
    Box,
    Choice,
    Event,
    IllegalMove,
    Scene,
    Table,
    Words,
)
from insuto.core.address import BadAddress, Line, read, write
from insuto.core.editor import Dial, Editor

__all__ = ["Sheet", "Verdict", "answer", "example_address"]


@dataclass(frozen=True)
class Verdict:
    """The ruling on the last move that a player tried."""

    move: str
    allowed: bool
    why: Sentence | None
    """The refusal, or else the first thing that came of the move."""
    standing: str
    """Of the rule in `why`."""


@dataclass(frozen=True)
class Sheet:
    """All that the page shows."""

    address: str
    panels: dict[str, str]
    panel: str
    inputs: tuple[Input, ...]
    """Of the open panel."""
    is_simplified: bool
    """Whether a change would start from less than the whole state."""
    is_partial: bool
    defects: tuple[str, ...] = ()
    board: Board | None = None
    verdict: Verdict | None = None
    made: int = 0
    ahead: int = 0
    has_odds: bool = False
    outcomes: tuple[Outcome, ...] = ()
    example: str = ""


def answer(
    box: Box[Any],
    words: Words,
    address: str,
    panel: str = "",
    odds: bool = False,
    **action: Any,
) -> Sheet:
    """Open an address, and act: `choice` a move, `step` to a move, or `turn` a dial."""
    assert box.editor, "the check allows the page only to a game with an editor"
    plain = box.editor.plain
    line = read(box.ruleset, address, type(plain)) if address else Line(plain)
    try:
        return _Trial(box, words, line).act(panel, **action).sheet(panel, odds)
    except Exception as error:
        if action or not address:
            raise
        # Data of the right shape can still be nonsense, such as work on a card that is not there.
        raise BadAddress(f"the address makes no sense: {error!r}") from error


def example_address(box: Box[Any], table: Table[Any]) -> str:
    """Where an example starts, with its moves ahead: up to its first refused one, if it has any."""
    assert box.editor
    state = table.position or table.start
    moves = table.first_refused or tuple(move.choice for move in table.moves)
    return write(box.ruleset, Line(_shortest(box.editor, state), moves))


def _shortest(editor: Editor[Any], state: BaseState) -> Any:
    """The hand-written position that gives this very state, or else the state."""
    with suppress(BadInput):
        if position := editor.describe(state):
            table = editor.table(position)
            if state in (table.position, table.start):
                return position
    return state


class _Trial:
    """A line, played as far as it goes. It ends at a move that is refused or no longer fits."""

    def __init__(self, box: Box[Any], words: Words, line: Line) -> None:
        assert box.editor
        self._box, self._editor, self._words = box, box.editor, words
        self._line = line
        self._is_state = isinstance(line.start, BaseState)
        self._position = box.editor.describe(line.start) if self._is_state else line.start

    def act(
        self,
        panel: str,
        choice: Choice | None = None,
        step: int | None = None,
        turn: tuple[str, Choice] | None = None,
    ) -> "_Trial":
        line = self._line
        if turn:
            # Made in haste, a change may be to a dial that the one before it has taken away.
            dial = next((each for each in self._dials(panel) if dial_id(each) == turn[0]), None)
            if dial and turn[1] in dial.choices:
                line = replace(line, start=dial.turn(turn[1]))
        elif step is not None:
            line = replace(line, made=max(0, min(step, len(line.moves))))
        elif choice is not None:
            made = len(self._play().moves)
            is_next = line.moves[made : made + 1] == (choice,)
            moves = line.moves if is_next else (*line.moves[:made], choice)
            line = replace(line, moves=moves, made=made + 1)
        return self if line is self._line else _Trial(self._box, self._words, line)

    def sheet(self, panel: str, odds: bool) -> Sheet:
        words, line = self._words, self._line
        names = self._editor.panels(self._position) if self._position else {}
        panel = panel if panel in names else next(iter(names), "")
        sheet = Sheet(
            write(self._box.ruleset, line),
            {name: words.say(f"panels.{name}") for name in names},
            panel,
            tuple(dial_input(each, words) for each in self._dials(panel)),
            self._is_state and _shortest(self._editor, line.start) is line.start,
            line.is_partial,
        )
        try:
            table = self._play()
        except BadInput as error:
            return replace(sheet, defects=tuple(dict.fromkeys(defects_in(error, words))))
        made = len(table.moves) + bool(table.first_refused)
        verdict = self._verdict(table)
        is_stuck = made < line.made or table.first_refused
        return replace(
            sheet,
            board=self._board(table, verdict),
            verdict=verdict,
            made=made,
            ahead=0 if is_stuck else len(line.moves) - made,
            has_odds=self._editor.has_odds and table.actor == CHANCE,
            outcomes=outcomes(table.state, self._box, words) if odds else (),
            example=as_example(self._editor, line.start, table),
        )

    def _dials(self, panel: str) -> Iterator[Dial[Any]]:
        yield from self._editor.panels(self._position).get(panel, ()) if self._position else ()

    def _play(self) -> Table[Any]:
        line, ruleset = self._line, self._box.ruleset
        start = line.start
        table = Table(ruleset, position=start) if self._is_state else self._editor.table(start)
        with suppress(IllegalMove, BadInput):
            for choice in line.moves[: line.made]:
                table.choose(choice)
        return table

    def _board(self, table: Table[Any], verdict: Verdict | None) -> Board:
        state, words, since = table.state, self._words, _last_by_a_player(table)
        before = _before(table, since) if table.moves else table.position
        has_moved = any(move.actor != CHANCE for move in table.moves)
        story = [*(() if has_moved else table.opening), *_events(table, since)]
        actors = (table.actor, *(move.actor for move in reversed(table.moves)))
        seat = next((each for each in actors if each in state.seats), None)
        diagram = draw(self._box, Scene(state, before, story, seat=seat, whole=True), words)
        # The verdict of an allowed move has told its first step.
        steps = recount(story, self._box, words)[bool(verdict and verdict.allowed) :]
        return Board(diagram, steps, words.prompt(state), options(table, words))

    def _verdict(self, table: Table[Any]) -> Verdict | None:
        words, since = self._words, _last_by_a_player(table)
        if table.first_refused:
            state, choice = table.state, table.first_refused[-1]
            told = narrate([table.refusals[0][1]], words)
        elif table.moves and table.moves[since].actor != CHANCE:
            state, choice = _before(table, since), table.moves[since].choice
            told = recount(_events(table, since), self._box, words)
        else:
            return None
        why = told[0] if told else None
        return Verdict(
            words.choice(state, choice),
            not table.first_refused,
            why,
            self._box.ruleset.rules[why.rule].standing if why else "",
        )


def _last_by_a_player(table: Table[Any]) -> int:
    return max((n for n, move in enumerate(table.moves) if move.actor != CHANCE), default=0)


def _events(table: Table[Any], since: int) -> list[Event]:
    return [event for move in table.moves[since:] for event in move.events]


def _before(table: Table[Any], move: int) -> Any:
    return table.moves[move - 1].state if move else table.start
