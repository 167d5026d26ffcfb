"""Settles the lines whose meaning depends on their neighbours."""

from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.echoes import without_echoes
from insuto.games.twilight_struggle.logs.lines import Entry, Line
from insuto.games.twilight_struggle.rules.cards.special.coups import CRISIS_BASES

CRISIS = "cuban_missile_crisis"
_ROLL_OFFS = (lines.Happens("olympic_games"), lines.Happens("summit"))


def tidy(entries: list[Entry]) -> None:
    for entry in entries:
        entry.lines = without_echoes(entry.lines)
    for previous, entry, following in zip(entries, entries[1:], [*entries[2:], None], strict=False):
        turn_goes_on = following is not None and isinstance(following.header, lines.Round)
        _mark_backing_down(previous, entry, turn_goes_on)
    for entry in entries:
        entry.lines = [line for line in entry.lines if not isinstance(line, lines.Aside)]
    _drop_unfinished(entries[-1])
    for entry in entries:
        _mark_declined_coups(entry)
        if entry is not entries[-1] or any(line in _ROLL_OFFS for line in entry.lines):
            _drop_ties(entry)


def _mark_backing_down(previous: Entry, entry: Entry, turn_goes_on: bool) -> None:
    """Influence given up to end the crisis has no other cause, or the crisis ends right after it.

    The engine offers this before a round or a coup, but the log may have it anywhere. So it moves
    to just before its round, unless it depends on what came earlier there.
    """
    for index, line in enumerate(entry.lines):
        if not isinstance(line, lines.Influence) or not _could_back_down(line):
            continue
        earlier, later = entry.lines[:index], entry.lines[index + 1 :]
        # The crisis also ends with the turn, after whatever influence was changed last.
        marked = later[:1] == [lines.CrisisEnds()] and (turn_goes_on or _actions(later))
        if not marked and _could_remove_influence(earlier):
            continue
        backing_down = lines.BacksDown(
            line.side, line.country, line.change, line.total, line.enemy_total, number=line.number
        )
        if any(_leads_to(backing_down, each) for each in earlier):
            entry.lines = [*earlier, backing_down, *later]
        else:
            entry.lines = [*earlier, *later]
            previous.lines.append(backing_down)
        return


def _actions(among: list[Line]) -> list[lines.Action]:
    return [line for line in among if isinstance(line, lines.Action)]


def _could_back_down(line: lines.Influence) -> bool:
    return line.change < 0 and line.country in CRISIS_BASES[line.side]


def _could_remove_influence(play: list[Line]) -> bool:
    """Whether an event or a roll is under way, and not just a placement or a heading."""
    causes = [line for line in _actions(play) if not isinstance(line, lines.Influence)]
    return any(
        not isinstance(line, lines.Operation) and line != lines.Happens(CRISIS)
        for line in causes[-1:]
    )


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


def _drop_ties(entry: Entry) -> None:
    """A tie in mid-game is one of the dice, and no ending."""
    entry.lines = [line for line in entry.lines if line != lines.Wins(lines.NOBODY)]


def _mark_declined_coups(entry: Entry) -> None:
    following: Line | None = None
    for index, line in reversed(list(enumerate(entry.lines))):
        match line:
            case lines.Operation("coup") if not isinstance(following, lines.Target | lines.Roll):
                entry.lines[index] = lines.DeclinedCoup(**vars(line))
        if isinstance(line, lines.Action):
            following = line
