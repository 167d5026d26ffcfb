"""When a card's choices are made, and what it counts, where a looser engine would differ."""

import pytest

from insuto.core import BadInput

RETALIATION = "CISyn Retaliation"


def _drain_to_answer(duel, south_hand=(), south_side=()):
    t = duel(
        phase="control",
        south={"crater": ["trooper"], "side": list(south_side)},
        north={"ice_plain": ["Horatio Hicks"]},
        hand={"south": list(south_hand), "north": [RETALIATION]},
    )
    t.drain("crater", wait=True)
    return t


def test_cisyn_retaliation_is_paid_for_before_it_can_be_answered(duel):
    t = _drain_to_answer(duel, ["countermand"])
    t.play(RETALIATION, True, wait=True)
    assert t.paid("north") == 2 + 1
    t.play("countermand")
    t.answer()
    assert (t.energy_lost("north"), RETALIATION in t.lost("north")) == (2, True)


def test_chained_is_paid_for_as_the_interrupt_is_played_and_stacks_it_afterwards(duel):
    t = duel(north={"side": ["Chained"]}, hand=["Revenge"])
    t.play("Revenge", True, wait=True)
    assert (t.paid("north"), t.energy_lost("north"), t.stacked("Chained")) == (3, 0, [])
    t.answer()
    assert (t.energy_lost("north"), t.stacked("Chained")) == (2, ["Revenge"])


def test_chained_stacks_nothing_if_the_interrupt_is_cancelled(duel):
    t = duel(north={"side": ["Chained"]}, hand={"south": ["Revenge"], "north": ["countermand"]})
    t.play("Revenge", True, wait=True)
    t.play("countermand", False)
    t.answer()
    assert (t.stacked("Chained"), t.lost("south")) == ([], ["Revenge"])


def test_chained_stacks_an_interrupt_that_would_have_been_used(duel):
    t = _drain_to_answer(duel, south_side=["Chained"])
    t.play(RETALIATION, True, True)
    t.answer()
    assert (t.stacked("Chained"), t.energy_lost("north")) == ([RETALIATION], 0)
    assert RETALIATION not in t.pile("north", "used")


def test_overburdened_shows_which_effect_it_has_while_it_can_be_answered(duel):
    t = duel(hand={"south": ["Overburdened"], "north": ["brute"] * 2})
    t.play("Overburdened", "lost", wait=True)
    assert (t.told("mode-picked", "mode"), t.paid("south")) == (["to_mode_b:to_put_lost"], 0)
    t.answer(True)
    assert (t.lost("north"), t.paid("south")) == (["brute"] * 2, 4)


def test_energy_tap_counts_cards_lost_from_hand_too(duel):
    hand = {"south": ["Energy Tap"], "north": ["brute"]}
    t = duel(phase="control", south={"crater": ["trooper"]}, hand=hand, lost=["rifle"] * 4)
    t.drain("crater", wait=True)
    t.play("Energy Tap")
    t.answer("brute", "reserve")
    assert (t.hand("north"), t.told("retrieved", "amount")) == ([], [2])


def test_energy_tap_retrieves_nothing_if_nothing_is_lost(duel):
    hand = {"south": ["Energy Tap"], "north": ["static"]}
    t = duel(phase="control", south={"crater": ["trooper"]}, hand=hand, lost=["rifle"] * 4)
    t.drain("crater", wait=True)
    t.play("Energy Tap")
    t.play("static")
    t.end_turn()
    assert (t.energy_lost("north"), t.told("retrieved", "amount")) == (0, [])


def test_fire_for_effect_ends_where_its_vehicle_has_gone(duel):
    hand = {"south": ["Rising Dread"], "north": ["Fire for Effect"]}
    south, north = {"crater": ["trooper"]}, {"caverns": ["skimmer"]}
    t = duel(phase="control", south=south, north=north, hand=hand)
    t.play("Fire for Effect")
    t.play("Rising Dread")
    t.drain("crater")
    assert (t.in_play("skimmer"), t.energy_lost("north")) == (False, 2)


def test_one_may_retrieve_with_an_empty_lost_pile(duel):
    t = duel(south={"crater": ["Horatio Hicks"]}, hand=["Unbidden Martyr"])
    t.play("Unbidden Martyr", "Horatio Hicks")
    assert (t.told("retrieved", "amount"), len(t.pile("south", "removed"))) == ([0], 2)


def test_the_harness_has_every_destiny_that_a_card_has(duel):
    assert duel(destiny=[7]).pile("south", "reserve")[0] == "countermand"
    with pytest.raises(BadInput, match="destiny"):
        duel(destiny=[8])


def test_a_cost_other_than_energy_is_met_at_once_and_stays_met_if_cancelled(duel):
    t = duel(south={"side": ["cache"]}, hand={"north": ["sidestep"]})
    t.use("cache", wait=True)
    assert t.lost("south") == ["cache"]
    t.play("sidestep")
    t.answer()
    assert (t.lost("south"), t.piles("south").active) == (["cache"], 10)
