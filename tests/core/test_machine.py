import pickle
from dataclasses import FrozenInstanceError, dataclass, replace
from fractions import Fraction
from random import Random

import pytest
from tests.support.ferry import Game, position
from tests.support.ferry.rules import LOADING, WINNING, LoadOrSail

from insuto.core import (
    BadInput,
    BadPosition,
    FrozenMap,
    IllegalMove,
    Step,
    WeightedChance,
    apply,
    begin,
    odds,
)
from insuto.core.playout import cautious, play_out, seated


@dataclass(frozen=True)
class Say(Step):
    word: str
    next: tuple = ()

    def run(self, state):
        state.tell(LOADING, self.word)
        for frame in self.next:
            state.then(frame)


@dataclass(frozen=True)
class Win(Step):
    def run(self, state):
        state.finish(WINNING, "south")


@dataclass(frozen=True)
class Bag(WeightedChance):
    def choices(self, state):
        return (1, 2)

    def weight(self, state, choice):
        return {1: 9, 2: 1}[choice]

    def resolve(self, state, choice):
        state.aboard = choice


@dataclass(frozen=True)
class Gamble(LoadOrSail):
    def objection(self, state, choice):
        return None

    def resolve(self, state, choice):
        state.then(Win() if choice == "sail" else LoadOrSail())


def pending(*frames):
    return replace(position(), stack=frames)


def test_a_state_cannot_be_changed_before_or_after_a_move():
    start = position()
    for state in (start, apply(start, "load").state):
        with pytest.raises(FrozenInstanceError):
            state.aboard = 3
        with pytest.raises(TypeError):
            state.landed["north"] = 3
    assert start == position()


def test_a_frozen_map_is_a_value():
    before = FrozenMap(a=1)
    assert (before.put("b", 2), before.without("a"), before) == ({"a": 1, "b": 2}, {}, {"a": 1})
    assert {before, pickle.loads(pickle.dumps(before))} == {FrozenMap(a=1)}


def test_work_runs_in_the_order_scheduled_and_ahead_of_what_was_waiting():
    result = begin(pending(Say("last"), Say("first", (Say("second"), Say("third")))))
    assert [event.kind for event in result.events] == ["first", "second", "third", "last"]


def test_the_end_of_the_game_drops_all_pending_work():
    state, events = begin(pending(Say("never"), Win()))
    assert (state.decision, state.outcome.winners) == (None, ("south",))
    assert [event.kind for event in events] == ["game-won"]
    with pytest.raises(BadInput, match="the game is over"):
        apply(state, "load")


def test_malformed_input_is_not_an_illegal_move():
    with pytest.raises(BadInput, match="did you mean 'sail'"):
        apply(position(), "sale")
    with pytest.raises(IllegalMove, match=r"^empty-ferry$"):
        apply(position(), "sail")


@pytest.mark.parametrize("roll", [0, 7, True, 1.0, "1", None, [1]])
def test_only_a_face_of_the_die_is_a_roll(roll):
    with pytest.raises(BadInput):
        Game.new().load(roll)


def test_odds_are_exact():
    ends = list(odds(apply(position(aboard=3), "load").state))
    assert sum(likelihood for likelihood, _ in ends) == 1
    assert sum(likelihood for likelihood, end in ends if not end.aboard) == Fraction(2, 6)


def test_weights_shape_both_odds_and_random_picks():
    state, rng = pending(Bag()), Random(0)
    assert {end.aboard: p for p, end in odds(state)} == {1: Fraction(9, 10), 2: Fraction(1, 10)}
    assert 850 < sum(Bag().pick(state, rng) == 1 for _ in range(1000)) < 950


def test_a_random_pick_is_uniform_over_the_legal_options():
    rng = Random(0)
    assert {LoadOrSail().pick(position(), rng) for _ in range(50)} == {"load"}
    assert 450 < sum(LoadOrSail().pick(position(1), rng) == "sail" for _ in range(1000)) < 550


def test_cautious_play_does_not_lose_on_the_spot():
    assert {cautious(pending(Gamble()), Random(seed)) for seed in range(20)} == {"load"}


def test_a_seated_bot_makes_its_own_seats_choices_only():
    seats = set()

    def bot(view, options, rng):
        seats.add(view.to_play)
        return options[-1]

    _, end = play_out(position(), Random(0), {"south": seated(bot)})
    assert end.outcome
    assert seats == {"south"}


def test_a_verb_that_fails_half_way_changes_nothing():
    game = Game.new()
    with pytest.raises(IllegalMove):
        game.choose("load", 4, "sail", "sail")
    assert (game.state, game.moves) == (position(), [])
    assert [each.kind for each in game.story()] == ["ferry-empty"]


def test_undo_is_the_previous_state():
    game = Game.at(aboard=2)
    game.sail()
    game.undo()
    assert game.state == position(aboard=2)
    with pytest.raises(BadInput, match="nothing to undo"):
        game.undo()


def test_a_game_from_here_has_no_past_and_leaves_the_first_alone():
    first = Game.new()
    first.load(4)
    second = first.from_here()
    second.sail()
    assert (first.aboard, second.aboard) == (4, 0)
    assert [each.kind for each in second.story()] == ["sailed"]


def test_a_hand_written_position_is_validated():
    with pytest.raises(BadPosition, match="cannot hold 9"):
        Game.at(aboard=9)
