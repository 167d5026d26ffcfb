"""Which part of a round a hand-written position plays, so that an example can stop short."""

from collections.abc import Sequence
from typing import Any

from insuto.core import BadPosition, Frame
from insuto.games.hegemony.rules.final_scoring import FinalScoring
from insuto.games.hegemony.rules.rounds import PHASES, BeginPhase, EndRound
from insuto.games.hegemony.rules.tasks import Task
from insuto.games.hegemony.rules.turns import PassOn, TakeTurn

_ROUND: list[tuple[str, str, Task]] = [
    *(
        (phase, step, task)
        for phase, steps in PHASES.items()
        for step, task in ((phase, BeginPhase(phase)), *steps.items())
    ),
    ("end", "end", EndRound()),
]
STEPS = (*(step for _, step, _ in _ROUND), "final-scoring")
"""Each phase, followed by its steps. From "end", play goes on to the end of the game."""


def phase_of(name: str) -> str:
    return next((phase for phase, step, _ in _ROUND if step == name != "end"), "scoring")


def work(
    to_play: str, turn: int, phase: str | None, then: str | None, until: str | None
) -> list[Task]:
    if phase:
        return _span(phase, until)
    if then:
        return [TakeTurn(turn, seat=to_play), *_span(then, until)]
    later = _span("production", until) if until and phase_of(until) != "actions" else []
    return [TakeTurn(turn, seat=to_play), PassOn(turn, seat=to_play), *later]


def _span(first: str, last: str | None) -> list[Task]:
    if first == "final-scoring":
        return [FinalScoring()]
    last = "end" if last == "final-scoring" else last or first
    start = STEPS.index(first)
    stop = max(at for at, (phase, step, _) in enumerate(_ROUND) if last in (phase, step))
    if stop < start:
        raise BadPosition([f"{last!r} comes before {first!r} in a round"])
    return [task for _, _, task in _ROUND[start : stop + 1]]


def parts_for(tasks: Sequence[Frame[Any]]) -> dict[str, Any]:
    """What `work` takes to give these tasks, or else to begin again the turn or step in hand."""
    steps = [step for each in tasks for _, step, task in _ROUND if task == each]
    if tasks and tasks[0] == FinalScoring():
        return {"phase": "final-scoring"}
    turn = next((each for each in tasks if isinstance(each, TakeTurn | PassOn)), None)
    last = {"until": steps[-1]} if steps[1:] else {}
    if turn is None:
        return {"phase": steps[0], **last} if steps else {}
    skips = steps and not any(isinstance(each, PassOn) for each in tasks)
    return {"to_play": turn.seat, "turn": turn.number, "then": steps[0] if skips else None, **last}
