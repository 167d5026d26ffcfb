"""The Try it page: any position, any move, and the ruling on it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from insuto.browser.board import Board, draw, options
from insuto.browser.dials import Dials, defects_in, dial_id, dial_input
from insuto.browser.form import Input
from insuto.browser.outcomes import Outcome, outcomes
from insuto.browser.pycon import as_example
from insuto.browser.story import recount
from insuto.browser.verdict import Verdict, latest, verdict_on
from insuto.core import CHANCE, BadInput, BaseState, Box, Choice, IllegalMove, Scene, Table, Words
from insuto.core.address import BadAddress, Line, read, write
from insuto.core.editor import Editor

__all__ = ["Sheet", "answer", "example_line"]


@dataclass(frozen=True)
class Sheet:
    """All that the page shows."""

    address: str
    panels: dict[str, str]
    panel: str
    """One of those, or a thing on the board."""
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
    *,
    editing: bool = False,
    odds: bool = False,
    **action: Any,
) -> Sheet:
    """Open an address, and act: `choice` a move, `step` to a move, or `turn` a dial."""
    assert box.editor, "the check allows the page only to a game with an editor"
    plain = box.editor.plain
    line = read(box.ruleset, address, type(plain)) if address else Line(plain)
    try:
        return _Trial(box, words, line).act(panel, **action).sheet(panel, editing, odds)
    except Exception as error:
        if action or not address:
            raise
        # Data of the right shape can still be nonsense, such as work on a card that is not there.
        raise BadAddress(f"the address makes no sense: {error!r}") from error


def example_line(box: Box[Any], table: Table[Any]) -> Line:
    """Where an example starts, with its moves ahead: up to its first refused one, if it has any."""
    assert box.editor
    state = table.position or table.start
    moves = table.first_refused or tuple(move.choice for move in table.moves)
    return Line(_shortest(box.editor, state), moves)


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
        position = box.editor.describe(line.start) if self._is_state else line.start
        self._dials = Dials(box.editor.panels(position) if position else {})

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
            dial = next((each for each in self._dials.of(panel) if dial_id(each) == turn[0]), None)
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

    def sheet(self, panel: str, editing: bool, odds: bool) -> Sheet:
        words, line, dials = self._words, self._line, self._dials
        panel = panel if dials.of(panel) else next(iter(dials.panels), "")
        sheet = Sheet(
            write(self._box.ruleset, line),
            {name: words.say(f"panels.{name}") for name in dials.panels},
            panel,
            tuple(dial_input(each, words) for each in dials.of(panel)),
            self._is_state and _shortest(self._editor, line.start) is line.start,
            line.is_partial,
        )
        try:
            table = self._play()
        except BadInput as error:
            return replace(sheet, defects=tuple(dict.fromkeys(defects_in(error, words))))
        made = len(table.moves) + bool(table.first_refused)
        verdict = verdict_on(table, self._box, words)
        is_stuck = made < line.made or table.first_refused
        has_odds = self._editor.has_odds and table.actor == CHANCE
        return replace(
            sheet,
            board=self._board_to_edit(table) if editing else self._board(table, verdict),
            verdict=verdict,
            made=made,
            ahead=0 if is_stuck else len(line.moves) - made,
            has_odds=has_odds,
            outcomes=outcomes(table.state, self._box, words) if odds and has_odds else (),
            example=as_example(self._editor, line.start, table),
        )

    def _play(self) -> Table[Any]:
        line, ruleset = self._line, self._box.ruleset
        start = line.start
        table = Table(ruleset, position=start) if self._is_state else self._editor.table(start)
        with suppress(IllegalMove, BadInput):
            for choice in line.moves[: line.made]:
                table.choose(choice)
        return table

    def _board(self, table: Table[Any], verdict: Verdict | None) -> Board:
        state, words, (before, _, story) = table.state, self._words, latest(table)
        actors = (table.actor, *(move.actor for move in reversed(table.moves)))
        seat = next((each for each in actors if each in state.seats), None)
        diagram = draw(self._box, Scene(state, before, story, seat=seat, whole=True), words)
        # The verdict of an allowed move has told its first step.
        steps = recount(story, self._box, words)[bool(verdict and verdict.allowed) :]
        return Board(diagram, steps, words.prompt(state), options(table, words))

    def _board_to_edit(self, table: Table[Any]) -> Board:
        """The dials set the start, so that is what is drawn."""
        scene = Scene(table.start, table.position, whole=True, editing=True)
        return Board(draw(self._box, scene, self._words), (), "", self._dials.things(self._words))
