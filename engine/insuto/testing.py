"""What must hold of any game's engine, written once, for pytest."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from math import ceil
from random import Random
from typing import Any, ClassVar

import pytest

from insuto.core import CHANCE, BadInput, Box, Choice, Event, IllegalMove, Table, apply, load, save
from insuto.core.codec import decode, encode

__all__ = ["EngineProperties"]

MOST_DECISIONS = 5000
UNTESTED_SECRECY = (
    "No view was tested for leaks. Override `with_other_secrets` to return a state that differs "
    "in what the seat may not know, or set `has_secrets = False` if the game hides nothing."
)


class EngineProperties:
    """Tests that play seeded random games, the same ones every time.

    Extend it in a class whose name starts with `Test`, and give that the game's `box`.
    """

    box: ClassVar[Box[Any]]
    effort: ClassVar[float] = 1
    """Scales how many games each test plays. Lower it for a game that takes long to play."""
    has_secrets: ClassVar[bool] = True
    """False if every seat may know everything. Otherwise, override `with_other_secrets`."""

    def start(self, rng: Random) -> Table[Any]:
        """A table to play on from. Override it to reach what random play seldom does."""
        return Table(self.box.ruleset)

    def choose(self, table: Table[Any], rng: Random) -> Choice:
        """The next move. Override it to steer the play."""
        choice: Choice = table.state.decision.pick(table.state, rng)
        return choice

    def with_other_secrets(self, state: Any, seat: str | None, rng: Random) -> Any:
        """`state` with all that `seat` may not know changed, and nothing else: other hands, say."""
        return state

    def walk(self, seed: int, one_in: int = 1) -> Iterator[Table[Any]]:
        """The table at each decision of a random game, or at a random share of them."""
        rng = Random(seed)
        table = self.start(rng)
        while table.outcome is None:
            assert table.state.decision, "the game stopped without an outcome"
            assert len(table.moves) < MOST_DECISIONS, "the game is endless"
            if rng.randrange(one_in) == 0:
                yield table
            table.choose(self.choose(table, rng))

    def _tables(self, games: int, one_in: int = 1) -> Iterator[Table[Any]]:
        """Each game is played once, and all of the class's tests look at it."""
        tests: type = type(self)
        played = _games_of(tests)
        for seed in range(ceil(games * self.effort)):
            print(f"Playing self.walk({seed})")  # pytest shows it on a failure
            if seed not in played:
                played[seed] = [(table, len(table.moves)) for table in self.walk(seed)]
            rng = Random(seed)
            for table, made in played[seed]:
                if rng.randrange(one_in) == 0:
                    earlier = copy(table)
                    earlier.moves, earlier.refusals = table.moves[:made], []
                    yield earlier

    def test_every_offered_option_applies(self) -> None:
        for table in self._tables(games=12, one_in=4):
            assert table.options
            for option in table.options:
                after = apply(table.state, option).state
                assert (after.decision is None) == (after.outcome is not None)

    def test_every_other_choice_is_refused_by_a_rule_and_changes_nothing(self) -> None:
        ruleset = self.box.ruleset
        languages = list(map(ruleset.words, ruleset.languages))
        for table in self._tables(games=8, one_in=4):
            state, before = table.state, encode(table.state)
            refusals = {}
            for choice in set(state.decision.choices(state)) - set(table.options):
                with pytest.raises(IllegalMove) as refused:
                    apply(state, choice)
                refusal = refused.value.refusal
                refusals[refusal.rule, refusal.kind] = refusal
            with pytest.raises(BadInput):
                apply(state, "no such thing")
            assert encode(state) == before
            for refusal in refusals.values():
                assert refusal.rule in ruleset.rules
                assert all(words.refusal(refusal) for words in languages)

    def test_a_state_saved_at_any_decision_goes_on_the_same(self) -> None:
        ruleset = self.box.ruleset
        for table in self._tables(games=8, one_in=5):
            restored = decode(ruleset.state, encode(table.state), ruleset.package)
            assert restored == table.state
            choice = table.options[-1]
            assert apply(restored, choice) == apply(table.state, choice)

    def test_a_record_replays_to_its_last_state(self) -> None:
        for table in self._tables(games=8):
            # At doubling lengths, so that a short game is tried and a long one costs little.
            if len(table.moves).bit_count() == 1:
                opened = load(self.box.ruleset, save(table))
                assert opened.divergence is None
                assert opened.table.moves == table.moves

    def test_nothing_is_lost_or_doubled(self) -> None:
        for table in self._tables(games=15):
            assert list(self.box.ruleset.defects(table.state)) == []

    def test_a_view_does_not_depend_on_other_seats_secrets(self) -> None:
        rng = Random(0)
        is_tested = hides = False
        for table in self._tables(games=15):
            hides = hides or any(event.secret_of for event in _latest_events(table))
            for seat in (*table.state.seats, None):
                other, view = self.with_other_secrets(table.state, seat, rng), table.view(seat)
                assert other.view(seat) == view, f"{seat or 'an onlooker'} can see a secret"
                is_tested = is_tested or other != table.state
                hides = hides or view != table.state
        if not self.has_secrets:
            assert not hides, "`has_secrets` is False, but a view or an event hides something"
        elif not is_tested:
            assert not hides, UNTESTED_SECRECY
            # A view that hides nothing is right or wrong by rules that only the author knows.
            pytest.skip(UNTESTED_SECRECY)

    def test_a_view_is_enough_to_know_ones_options(self) -> None:
        for table in self._tables(games=15, one_in=2):
            if table.actor != CHANCE:
                view = table.view(table.actor)
                assert tuple(view.decision.options(view)) == table.options

    def test_all_that_happens_cites_a_rule_and_has_words(self) -> None:
        ruleset = self.box.ruleset
        languages = list(map(ruleset.words, ruleset.languages))
        assert languages, "the game has no words"
        for table in self._tables(games=15):
            events = _latest_events(table)
            assert {event.rule for event in events} <= ruleset.rules.keys()
            for words in languages:
                assert words.prompt(table.state)
                assert words.phrase(table.options[-1])
                assert all(map(words.event, events))

    def test_the_bot_picks_a_legal_option_from_its_view(self) -> None:
        if (bot := self.box.bot) is None:
            pytest.skip("the game has no bot")
        rng = Random(0)
        for table in self._tables(games=3, one_in=2):
            if table.actor != CHANCE:
                assert bot(table.view(table.actor), table.options, rng) in table.options


@lru_cache(maxsize=1)
def _games_of(tests: type) -> dict[int, list[tuple[Table[Any], int]]]:
    """By seed, the table of a game and the number of moves made at each of its decisions."""
    return {}


def _latest_events(table: Table[Any]) -> tuple[Event, ...]:
    return table.moves[-1].events if table.moves else table.opening
