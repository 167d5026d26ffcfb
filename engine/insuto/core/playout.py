"""Whole games with nobody at the table."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeAlias, TypeVar

from insuto.core.box import Bot
from insuto.core.codec import decode
from insuto.core.frames import Chance, Choice
from insuto.core.machine import apply
from insuto.core.ruleset import Ruleset
from insuto.core.state import BaseState
from insuto.core.table import Table

S = TypeVar("S", bound=BaseState)

Player: TypeAlias = Callable[[S, Random], Choice]
"""Answers the pending decision."""

MOST_DECISIONS = 100_000
"""A game that takes more is taken to be endless."""
_TRIES = 5
_PATIENCE = 500
"""Where a move can be taken back, `cautious` could put off a lost ending for ever. After so many
choices in a row it throws caution away."""


def play_out(
    state: S, rng: Random, players: Mapping[str, Player[S]] | None = None
) -> tuple[list[Choice], S]:
    """The choices made, and the last state. Chance, and seats with no player, choose at random."""
    choices: list[Choice] = []
    actor, in_a_row = None, 0
    while (decision := state.decision) and len(choices) < MOST_DECISIONS:
        previous, actor = actor, decision.actor(state)
        in_a_row = in_a_row + 1 if actor == previous else 0
        player = players.get(actor) if players else None
        if player is cautious and in_a_row > _PATIENCE:
            player = None
        choices.append(player(state, rng) if player else decision.pick(state, rng))
        state = apply(state, choices[-1]).state
    return choices, state


def seated(bot: Bot[S]) -> Player[S]:
    """A bot as a player. It is shown its own seat's view, and never the state."""

    def player(state: S, rng: Random) -> Choice:
        seat, options = _choice_of(state)
        return bot(state.view(seat), options, rng)

    return player


def cautious(state: BaseState, rng: Random) -> Choice:
    """Random play that avoids losing on the spot: what a bot has to beat."""
    seat, options = _choice_of(state)
    rng.shuffle(options)
    return next((each for each in options if not _loses(state, seat, each)), options[0])


def _choice_of(state: BaseState) -> tuple[str, list[Choice]]:
    if (decision := state.decision) is None:
        raise ValueError("the game is over")
    return decision.actor(state), list(decision.options(state))


def _loses(state: BaseState, seat: str, choice: Choice) -> bool:
    """Whether a choice loses at once, or on every outcome of the roll that follows it."""
    after = apply(state, choice).state
    if isinstance(roll := after.decision, Chance):
        return all(_is_lost(apply(after, each).state, seat) for each in roll.options(after))
    return _is_lost(after, seat)


def _is_lost(state: BaseState, seat: str) -> bool:
    winners = state.outcome.winners if state.outcome else ()
    return bool(winners) and seat not in winners


def random_game(ruleset: Ruleset[S], seed: int, moves: int, /, **options: object) -> Table[S]:
    """A game after so many random moves, or fewer if it ends. A seed always plays the same game.

    A player who would lose on the spot tries a few other moves, so that games reach later turns.
    """
    table = Table(ruleset, decode(ruleset.options, options, ruleset.package))
    rng = Random(seed)
    while (decision := table.state.decision) and len(table.moves) < moves:
        for _ in range(_TRIES):
            table.choose(decision.pick(table.state, rng))
            if not _is_lost(table.state, table.moves[-1].actor) or isinstance(decision, Chance):
                break
            table.undo()
        else:
            table.choose(decision.pick(table.state, rng))
    return table
