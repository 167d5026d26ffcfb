"""What must hold of any game's engine, written once.

A game's tests extend `EngineProperties` with its box, and with positions to start from that
reach the parts of the game that random play from the set-up seldom does.
"""

from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from insuto.core import CHANCE, BadInput, IllegalMove, Table, apply, load, save
from insuto.core.codec import decode, encode

LANGUAGES = ("en", "ja")
MOST_DECISIONS = 5000


def seeded(games):
    """Run a test on so many games, the same ones every time. A seed cannot usefully shrink."""
    fixed = settings(
        max_examples=games,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: fixed(given(seed=st.integers(0, 2**32))(test))


class EngineProperties:
    box = None

    def start(self, rng):
        """A table to play on from."""
        return Table(self.box.ruleset)

    def choose(self, table, rng):
        return table.state.decision.pick(table.state, rng)

    def with_other_secrets(self, state, seat, rng):
        """A state that differs only in what `seat` may not know."""
        return state

    def walk(self, seed, one_in=1):
        """The table at each decision of a random game, or at a random share of them."""
        rng = Random(seed)
        table = self.start(rng)
        while table.outcome is None:
            assert table.state.decision, "the game stopped without an outcome"
            assert len(table.moves) < MOST_DECISIONS, "the game is endless"
            if rng.randrange(one_in) == 0:
                yield table
            table.choose(self.choose(table, rng))

    @seeded(games=12)
    def test_every_offered_option_applies(self, seed):
        for table in self.walk(seed, one_in=4):
            assert table.options
            for option in table.options:
                after = apply(table.state, option).state
                assert (after.decision is None) == (after.outcome is not None)

    @seeded(games=8)
    def test_every_other_choice_is_refused_by_a_rule_and_changes_nothing(self, seed):
        ruleset = self.box.ruleset
        for table in self.walk(seed, one_in=4):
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
                assert all(ruleset.words(language).refusal(refusal) for language in LANGUAGES)

    @seeded(games=8)
    def test_a_state_saved_at_any_decision_goes_on_the_same(self, seed):
        ruleset = self.box.ruleset
        for table in self.walk(seed, one_in=5):
            restored = decode(ruleset.state, encode(table.state), ruleset.package)
            assert restored == table.state
            choice = table.options[-1]
            assert apply(restored, choice) == apply(table.state, choice)

    @seeded(games=8)
    def test_a_record_replays_to_its_last_state(self, seed):
        for table in self.walk(seed, one_in=60):
            opened = load(self.box.ruleset, save(table))
            assert opened.divergence is None
            assert opened.table.moves == table.moves

    @seeded(games=15)
    def test_nothing_is_lost_or_doubled(self, seed):
        for table in self.walk(seed):
            assert list(table.state.defects()) == []

    @seeded(games=15)
    def test_a_view_does_not_depend_on_other_seats_secrets(self, seed):
        rng = Random(seed)
        for table in self.walk(seed):
            for seat in (*table.state.seats, None):
                other = self.with_other_secrets(table.state, seat, rng)
                assert other.view(seat) == table.view(seat)

    @seeded(games=15)
    def test_a_view_is_enough_to_know_ones_options(self, seed):
        for table in self.walk(seed, one_in=2):
            if table.actor != CHANCE:
                view = table.view(table.actor)
                assert tuple(view.decision.options(view)) == table.options

    @seeded(games=15)
    def test_all_that_happens_cites_a_rule_and_has_words(self, seed):
        ruleset = self.box.ruleset
        for table in self.walk(seed):
            events = table.moves[-1].events if table.moves else table.opening
            assert {event.rule for event in events} <= ruleset.rules.keys()
            for words in map(ruleset.words, LANGUAGES):
                assert words.prompt(table.state)
                assert words.phrase(table.options[-1])
                assert all(map(words.event, events))

    @seeded(games=3)
    def test_the_bot_picks_a_legal_option_from_its_view(self, seed):
        for table in self.walk(seed, one_in=2):
            if table.actor != CHANCE:
                choice = self.box.bot(table.view(table.actor), table.options, Random(seed))
                assert choice in table.options
