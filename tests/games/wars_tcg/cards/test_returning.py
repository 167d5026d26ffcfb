"""A card that leaves play and comes back is a new card, whatever still remembers the old one."""

import pytest
from tests.games.wars_tcg.cards.battles import armed

from insuto.games.wars_tcg.ruleset import RULESET


def _shelter(t, card):
    t.play("Sheltered", card, card, "crater")


@pytest.mark.parametrize("rescue", ["Patch Job", "First Aid"])
@pytest.mark.parametrize("comes_back", [False, True])
def test_a_waiting_rescue_is_not_for_the_new_card(duel, rescue, comes_back):
    t = duel(
        south={"crater": ["duellist"], "side": ["First Aid"]},
        north={"crater": ["hatchling"], "hatchling": ["rifle"]},
        hand=["Patch Job", "Sheltered"],
        lost=["Ikazuchi"],
        destiny={"north": [6]},
    )
    (t.play if rescue == "Patch Job" else t.use)(rescue, "duellist")
    if comes_back:
        _shelter(t, "duellist")
    t.until("battle")
    t.attack("crater")
    t.use("rifle", "duellist")
    assert t.damaged == ["duellist"]
    t.finish()
    assert t.in_play("duellist") != comes_back


def test_a_pending_shot_does_not_hit_the_new_card(duel):
    theirs, gear = ["brute", "Sumadar-Damir", "Chijo Warrior"], {"Chijo Warrior": ["barb"]}
    t = armed(duel, "rifle", theirs, north=gear, hand={"north": ["brute"]}, destiny=[6])
    t.use("rifle", "brute", wait=True)
    t.use("Sumadar-Damir", "brute")
    t.use("Chijo Warrior", "brute")
    t.answer()
    assert (t.in_play("brute"), t.damaged, len(t.told("target-gone", "action"))) == (True, [], 1)


def test_the_new_card_has_its_dots_again(duel):
    t = duel(south={"crater": ["Ikazuchi", "trooper"]}, hand=["Sheltered"], lost=["duellist"])
    t.use("Ikazuchi", "trooper")
    assert not t.can("use", "Ikazuchi", "trooper")
    _shelter(t, "Ikazuchi")
    assert t.can("use", "Ikazuchi", "trooper")


def test_the_new_card_has_not_moved(duel):
    pavel = "Pavel Royerk"
    t = duel(
        row=["crater", "ice_plain"],
        south={"crater": [pavel], "ice_plain": ["Horatio Hicks"]},
        hand=["Simple Wager", "Sheltered", "Ancestral Garden"],
        lost=["duellist"],
        active=20,
    )
    t.play("Simple Wager", 0)
    t.move(pavel, "ice_plain")
    t.play("Sheltered", pavel, "ice_plain")
    t.play("Ancestral Garden", "Horatio Hicks", "ice_plain")
    paid = t.paid("south")
    t.move(pavel, "crater")
    assert t.paid("south") == paid


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_old_card_keeps_its_name(duel, language):
    t = duel(south={"crater": ["duellist"]}, hand=["Patch Job", "Sheltered"], lost=["Ikazuchi"])
    t.play("Patch Job", "duellist")
    _shelter(t, "duellist")
    old, new = t.state.lasting[-1].scope.target.id, "piece:south:duellist"
    assert old != new
    assert RULESET.words(language).name(old) == RULESET.words(language).name(new)
