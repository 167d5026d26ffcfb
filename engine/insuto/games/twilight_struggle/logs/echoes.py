"""Drops the lines that only say again what was announced, or that a later choice took back.

A line that moves influence or a track is never an echo.
"""

from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line

_ANNOUNCEMENTS = (lines.Happens, lines.CardMove, lines.Chooses)
_CHOICES = (lines.Plays, lines.Returns, lines.Chooses)


def without_echoes(entry: list[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in entry:
        if isinstance(line, lines.Takes):
            _take(kept, lines.Reveals(**vars(line)))
        elif isinstance(line, lines.Action) and line != _last_event(kept):
            if kept and isinstance(line, _CHOICES) and isinstance(kept[-1], _CHOICES):
                kept.pop()
            kept.append(line)
            _drop_repeated_block(kept)
    others = [line for line in entry if not isinstance(line, lines.Action)]
    return sorted([*others, *kept], key=lambda line: line.number)


def _take(actions: list[Line], shown: lines.Reveals) -> None:
    """Grain Sales names its card again each time that the US is asked what to do with it."""
    if actions[-2:-1] == [shown] and isinstance(actions[-1], _CHOICES):
        actions.pop()
    elif actions[-1:] != [shown]:
        actions.append(shown)


def _last_event(actions: list[Line]) -> Line | None:
    return next((each for each in reversed(actions) if isinstance(each, lines.Happens)), None)


def _drop_repeated_block(actions: list[Line]) -> None:
    for length in range(1, len(actions) // 2 + 1):
        if not isinstance(actions[-length], _ANNOUNCEMENTS):
            return
        if actions[-length:] == actions[-2 * length : -length]:
            del actions[-length:]
            return
