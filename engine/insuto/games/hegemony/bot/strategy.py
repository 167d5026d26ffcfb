"""The bot's choices. It plays each option out to the end of its action, and takes the best."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil
from random import Random
from typing import Any

from insuto.core import Choice, Frame, apply
from insuto.games.hegemony.bot.judgement import worth
from insuto.games.hegemony.bot.politics import stake
from insuto.games.hegemony.pieces import AGAINST, FOR
from insuto.games.hegemony.rules.assigning import TakeStock
from insuto.games.hegemony.rules.elections import Bid, Declare, vote_of
from insuto.games.hegemony.rules.tasks import DONE, ChooseSeveral, Task
from insuto.games.hegemony.rules.turns import END_TURN, Discard, PassOn, TakeTurn
from insuto.games.hegemony.state import State

MOST_WEIGHED = 24
MOST_GLANCED_AT = 8
"""While playing an action out, only so many answers to each small decision are tried."""
LONGEST_ACTION = 12
VP_PER_INFLUENCE_BID = 1.5


def choose(view: State, options: Sequence[Choice], rng: Random) -> Choice:
    match view.decision:
        case Declare(seat=seat):
            return FOR if stake(view, seat, vote_of(view).section) > 0 else AGAINST
        case Bid(seat=seat):
            at_stake = abs(stake(view, seat, vote_of(view).section))
            return min(ceil(at_stake / VP_PER_INFLUENCE_BID), max(map(int, options)))
        case ChooseSeveral(made=made) if len(made) >= LONGEST_ACTION and DONE in options:
            return DONE  # Or it could move a worker to and fro for ever.
        case Discard() | None:
            return rng.choice(options)
        case decision:
            seat = decision.actor(view)
    action = replace(view, stack=_action_in_hand(view, seat))

    def promise(option: Choice) -> tuple[float, bool]:
        end = _played_out(apply(action, option).state, seat, rng)
        return worth(end, seat), option in (DONE, END_TURN)

    return max(_some(options, MOST_WEIGHED, rng), key=promise)


def _action_in_hand(view: State, seat: str) -> tuple[Frame[Any], ...]:
    """The pending decision and the rest of its action, so that the game stops when that is over."""

    def belongs(frame: Frame[Any]) -> bool:
        if isinstance(frame, TakeTurn | PassOn):
            return False
        return isinstance(frame, TakeStock) or (isinstance(frame, Task) and frame.seat == seat)

    pending, *waiting = reversed(view.stack)
    return tuple(reversed([pending, *takewhile(belongs, waiting)]))


def _played_out(state: State, seat: str, rng: Random) -> State:
    """It stops at a vote, a draw or another's decision, and judges what it has so far."""
    for _ in range(LONGEST_ACTION):
        decision = state.decision
        if not decision or decision.actor(state) != seat or isinstance(decision, TakeTurn | Bid):
            break
        options = list(decision.options(state))
        tried = _some(options, 1 if isinstance(decision, Discard) else MOST_GLANCED_AT, rng)
        # An answer that changes nothing yet, such as picking a worker, comes before giving up.
        ends = (apply(state, option).state for option in sorted(tried, key=lambda o: o == DONE))
        state = max(ends, key=lambda end: worth(end, seat))
    return state


def _some(options: Sequence[Choice], most: int, rng: Random) -> list[Choice]:
    """The last option is always among them: it is the largest amount, or the one that declines."""
    *others, last = options
    return [*rng.sample(others, min(most - 1, len(others))), last]
