"""Settles the lines whose meaning depends on their neighbours."""

from itertools import pairwise

from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Entry, Line
from insuto.games.twilight_struggle.rules.cards.special.coups import CRISIS_BASES

CRISIS = "cuban_missile_crisis"


def tidy(entries: list[Entry]) -> None:
    for previous, entry, following in zip(entries, entries[1:], [*entries[2:], None], strict=False):
        turn_goes_on = following is not None and isinstance(following.header, lines.Round)
        _mark_backing_down(previous, entry, turn_goes_on)
    _drop_unfinished(entries[-1])
    for entry in entries:
        _mark_declined_coups(entry)


def _mark_backing_down(previous: Entry, entry: Entry, turn_goes_on: bool) -> None:
    """Influence given up to end the crisis is followed by the card's leaving play.

    The engine offers this before a round or a coup, but the log may have it anywhere. So it moves
    to just before its round, unless it depends on what came earlier there.
    """
    for index, (line, after) in enumerate(pairwise(entry.lines)):
        if after != lines.OutOfPlay(CRISIS) or not isinstance(line, lines.Influence):
            continue
        if line.change > 0 or line.country not in CRISIS_BASES[line.side]:
            return
        earlier, later = entry.lines[:index], entry.lines[index + 2 :]
        # The card also leaves play with the turn, after whatever influence was changed last.
        if not (turn_goes_on or _actions(later) or _is_only_begun(earlier)):
            return
        backing_down = lines.BacksDown(**vars(line))
        if any(_leads_to(backing_down, each) for each in earlier):
            entry.lines = [*earlier, backing_down, *later]
        else:
            entry.lines = [*earlier, *later]
            previous.lines.append(backing_down)
        return


def _actions(among: list[Line]) -> list[lines.Action]:
    return [line for line in among if isinstance(line, lines.Action)]


def _is_only_begun(play: list[Line]) -> bool:
    return all(isinstance(line, lines.Operation) for line in _actions(play)[-1:])


def _leads_to(backing_down: lines.BacksDown, line: Line) -> bool:
    match line:
        case lines.Operation("coup"):
            return True
        case lines.Influence(country=country):
            return country == backing_down.country
    return line == lines.Happens(CRISIS)


def _drop_unfinished(entry: Entry) -> None:
    """A log may stop part-way through what the engine takes as a single step."""
    match entry.lines[-2:]:
        case [lines.Operation("coup"), lines.Influence() | lines.BacksDown()]:
            del entry.lines[-2:]
        case [*_, lines.Operation("coup") | lines.War() | lines.RealignmentRoll(side="ussr")]:
            del entry.lines[-1:]


def _mark_declined_coups(entry: Entry) -> None:
    following: Line | None = None
    for index, line in reversed(list(enumerate(entry.lines))):
        match line:
            case lines.Operation("coup") if not isinstance(following, lines.Target | lines.Roll):
                entry.lines[index] = lines.DeclinedCoup(**vars(line))
        if isinstance(line, lines.Action):
            following = line
