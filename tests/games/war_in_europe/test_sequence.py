"""The figures of the sequence, as the engine plays them out."""

from fractions import Fraction

import pytest

from insuto.games.war_in_europe import Game, March
from insuto.games.war_in_europe.box import BOX
from insuto.games.war_in_europe.charts import turns_to_wait
from insuto.games.war_in_europe.rules.sequence import WHOLE_TURN

EVERYONE_FIGHTS = {
    "wars": [("axis", "allies"), ("axis", "soviets"), ("finland", "soviets")],
    "keepers": {"finland": "allies"},
}


def played(**position):
    game = Game.tracker(step="reinforcement", **position)
    game.skip_to("housekeeping")
    return [step for step, _ in game.steps]


def test_a_full_game_turn_walks_all_64_leaves_of_the_tree():
    steps = played(**EVERYONE_FIGHTS)
    assert len(steps) == 64
    assert steps == [step.id for step in WHOLE_TURN.steps]


def test_two_sides_play_34_steps_and_each_player_turn_has_15():
    steps = played(soviet_slot="absent")
    assert len(steps) == 34
    assert steps[3:18] == steps[18:33]
    assert steps[3:18].count("action") == 2
    assert steps[3:18].count("reaction") == 1


@pytest.mark.parametrize(
    ("checked_by", "waits"),
    [("axis", [1, 0, 0]), ("allies", [1, 1, 0]), ("soviets", [1, 1, 1])],
)
def test_the_table_of_start_times(checked_by, waits):
    assert [turns_to_wait(checked_by, side) for side in ("axis", "allies", "soviets")] == waits


@pytest.mark.parametrize("slot", ["first", "second", "third"])
def test_every_party_plays_once_wherever_the_soviets_do(slot):
    game = Game.tracker(step="reinforcement", soviet_slot=slot, **EVERYONE_FIGHTS)
    game.skip_to("housekeeping")
    order = [told.values["party"] for told in game.story() if told.kind == "player-turn-begins"]
    assert order.pop(["first", "second", "third"].index(slot)) == "soviets"
    assert order == ["axis", "allies", "neutrals"]


def test_allowances_are_exact():
    assert March(Fraction("12.6")).hexes == Fraction(5292, 330)
    assert [March(Fraction(speed)).allowance for speed in ("8", "12.6", "15.7")] == [5, 8, 10]
    assert March(Fraction(8)).map_km == 330


def test_the_tree_is_drawn_with_a_leaf_for_each_step():
    assert BOX.pictures["turn-tree"](BOX.ruleset.words("ja")).count('"we-leaf"') == 64


def test_a_player_turn_tells_of_both_its_phases():
    game = Game.tracker(step="declaration")
    game.skip_to("conclusion")
    game.skip_to("conclusion")
    phases = [told.values["phase"] for told in game.story() if told.kind == "phase-begins"]
    assert phases == ["first_phase", "second_phase"]


def test_a_newcomer_is_reminded_of_its_movement_conditions():
    game = Game.tracker(phase=2, step="conclusion")
    game.bring_in("hungary")
    game.skip_to("declaration", "axis")
    reminders = [told for told in game.story() if told.kind == "conditions-hold"]
    assert [told.values["country"] for told in reminders] == ["hungary"]
