"""What a player missed while others moved, in brief, and how a game ended."""

from collections.abc import Sequence
from typing import Any

from insuto.browser.story import Sentence, recount
from insuto.core import CHANCE, Box, Event, Table, Words

__all__ = ["ending", "news"]

_MOST_SENTENCES = 4


def news(
    table: Table[Any], since: int, seat: str | None, box: Box[Any], words: Words
) -> tuple[Sentence, ...]:
    """A line for each player who has moved from that move on, as `seat` may know it.

    A die counts with whoever moved before it. The reader's own move is told if it made a headline,
    or if there is nothing else to tell.
    """
    doings: dict[str | None, list[Event]] = {}
    mover = None
    for move in table.moves[since:]:
        mover = mover if move.actor == CHANCE else move.actor
        if told := [each for each in move.events if each.is_open_to(seat)]:
            doings[mover] = doings.pop(mover, []) + told
    lines = []
    for mover, events in doings.items():
        headlines = [each for each in events if not box.headlines or each.kind in box.headlines]
        if mover != seat:
            lines.append(_line(recount(headlines or events[:1], box, words)))
        elif headlines or len(doings) == 1:
            lines.append(_line(recount(headlines or events, box, words)))
    return tuple(lines)


def ending(table: Table[Any], words: Words) -> tuple[Sentence, ...]:
    """Who has won, and then why, if the game has the message `endings.<rule>`."""
    if not (outcome := table.outcome):
        return ()
    kind, reason = "game-won" if outcome.winners else "game-drawn", f"endings.{outcome.rule}"
    verdict = words.event(Event(outcome.rule, kind, {"winners": outcome.winners}))
    why = [words.say(reason)] if reason in words.messages else []
    return tuple(Sentence(each, outcome.rule) for each in (verdict, *why))


def _line(sentences: Sequence[Sentence]) -> Sentence:
    texts = [each.text for each in sentences[:_MOST_SENTENCES]]
    more = ["…"] * (len(sentences) > _MOST_SENTENCES)
    return Sentence(" ".join(texts + more), sentences[0].rule)
