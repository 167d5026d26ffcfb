"""How the parts of the vocabulary meet one another, and what each player gets to know."""

from dataclasses import replace

import pytest

from insuto.core import IllegalMove
from insuto.games.wars_tcg import Game

BATTLE = {"phase": "battle", "north": {"crater": ["brute", "hatchling"]}}


def test_a_card_looked_at_is_known_to_the_looker_alone(duel):
    t = duel(south={"crater": ["CISyn Coordinators"]}, reserve={"north": 20})
    t.use("CISyn Coordinators", "north")
    tops = {seat: t.view(seat).piles["north"]["reserve"][0] for seat in ("south", "north", None)}
    assert tops["south"]
    assert tops["north"] is tops[None] is None


def test_a_search_shows_the_other_player_nothing_meanwhile():
    game = Game.at(
        row=["caverns"] + ["brood_camp"] * 2,
        hand=["The Beckoning"],
        active=5,
        used=["shifter", 2],
        to_play="north",
    )
    game.play("The Beckoning")
    while game.actor == "chance":
        game.choose(game.options[0])
    assert game.view("north").scopes[-1].shown
    assert not game.view("south").scopes[-1].shown
    assert not any(
        each.is_open_to("south") and "card" in each.values for each in game.moves[-1].events
    )


def test_a_card_put_face_down_from_hand_stays_secret(duel):
    t = duel(hand=["Fifth Ace", "rifle", "pilot"])
    t.play("Fifth Ace", "rifle", "pilot")
    assert t.pile("south", "reserve")[:2] == ["pilot", "rifle"]
    assert t.view("north").piles["south"]["reserve"][:2] == (None, None)


def test_a_card_is_not_its_own_cost(duel):
    assert not duel(hand=["Rousing Leap", *["trooper"] * 4]).can("play", "Rousing Leap")
    assert duel(hand=["Rousing Leap", "pilot", *["trooper"] * 4], used=1).can(
        "play", "Rousing Leap"
    )


def test_copies_go_back_in_the_order_picked(duel):
    t = duel(row=["spaceport"], hand=["Fortune Seeker"], reserve=["rifle", "pilot", "rifle", 9])
    t.play("Fortune Seeker", "spaceport", True, "pilot")
    assert t.pile("south", "reserve")[:3] == ["rifle", "rifle", "pilot"]


def test_text_does_nothing_to_a_target_that_has_slipped_away(duel):
    t = duel(
        south={"crater": ["Kizen Sentinel"]},
        north={"side": ["reactor", "Inquiry"]},
        hand=["Junshi"],
    )
    t.play("Junshi", "Inquiry", wait=True)
    t.use("Inquiry")
    t.answer()
    assert (t.lost("north"), t.lost("south")) == ([], ["Junshi"])


def test_a_passenger_can_be_saved_from_a_destroyed_ship(duel):
    t = duel(
        phase="move",
        row=["north Alnak Station/Hallway"],
        north={"io_orbit": ["interceptor"], "interceptor": ["brute"]},
        hand=["Few Escape"],
    )
    t.play("Few Escape", "interceptor", True)
    assert t.where("brute") == "Alnak Station/Hallway"
    assert not t.in_play("interceptor")


def test_a_damaged_passenger_that_is_saved_from_its_ship_outlives_the_battle(duel):
    north = {"io_orbit": ["interceptor"], "interceptor": ["brute"]}
    row = ["north Alnak Station/Hallway"]
    t = duel(phase="battle", row=row, south={"io_orbit": ["ark", "carrier"]}, north=north)
    t.attack("io_orbit")
    t.finish("interceptor", "brute", True)
    assert (t.where("brute"), t.damaged) == ("Alnak Station/Hallway", [])
    assert not t.in_play("interceptor")


def test_a_captured_card_goes_back_to_its_owner(duel):
    t = duel(
        **BATTLE, south={"crater": ["Qurim Ahmak", "sentinel"]}, hand=["Close Call"], active=20
    )
    t.attack("crater")
    t.finish("hatchling", True)
    t.until("move")
    t.play("Close Call", "south hatchling")
    assert (t.hand("north"), t.hand("south")) == (["hatchling"], [])


def test_a_card_lapses_once_the_action_is_over(duel):
    t = duel(
        phase="move",
        to_play="north",
        row=["ice_plain", "crater"],
        south={"ice_plain": ["Carrier Screen"]},
        north={"crater": ["brute"]},
    )
    t.move("brute", "ice_plain")
    assert t.lost("south") == ["Carrier Screen"]


def test_bonuses_that_depend_on_each_other_come_to_an_end(duel):
    t = duel(south={"crater": ["CGC Grunt", "Kizen Sentinel", "Kucha"]}, hand=["Snap Switch"])
    t.play("Snap Switch", "CGC Grunt")
    assert t.figures("CGC Grunt").power == 3


def test_an_icon_that_text_watches_is_used_last(duel):
    position = {
        "south": {"spaceport": []},
        "north": {"spaceport": ["Ivan McCarr"]},
        "hand": ["trooper"],
    }
    for row, paid in ((["spaceport"], 2), (["spaceport", "field_camp"], 1)):
        t = duel(**position, row=row, support={})
        t.play("trooper", "spaceport")
        assert t.paid("south") == paid


def test_each_of_a_cards_abilities_has_its_own_dots(duel):
    t = duel(
        **BATTLE, south={"crater": ["trooper"], "trooper": ["M44 Heavy Plasma Gun"]}, destiny=[4, 4]
    )
    t.attack("crater")
    t.use("M44 Heavy Plasma Gun", "brute")
    with pytest.raises(IllegalMove, match="abilities"):
        t.use("M44 Heavy Plasma Gun", "hatchling")
    t.use("M44 Heavy Plasma Gun", "brute", ability=2)
    assert t.lost("north") == ["brute"]


def test_battle_destiny_is_replaced_and_then_changed(duel):
    t = duel(
        **BATTLE,
        south={"crater": ["Jossel Swin", "sergeant", "Boxer"]},
        reserve=["trooper", "rifle", "pilot", 9],
    )
    t.attack("crater")
    t.until("attrition_step", True, "rifle", True)
    assert (t.battle_destiny("south"), t.paid("south")) == (5 + 1, 1 + 3 + 1)


def test_a_second_battle_can_be_granted(duel):
    t = duel(
        phase="battle",
        south={"crater": ["trooper"]},
        north={"crater": ["adept"]},
        hand=["Hostilities Unleashed"],
    )
    assert not t.can("play", "Hostilities Unleashed", "crater")
    t.attack("crater")
    t.finish()
    t.play("Hostilities Unleashed", "crater")
    assert t.step == "destiny_step"


def test_both_players_get_their_turn_at_a_pause(duel):
    t = duel(**BATTLE, south={"crater": ["Makal Shrieker"]}, hand={"north": ["Dauntless Defense"]})
    t.attack("crater")
    t.play("Dauntless Defense")
    t.use("Makal Shrieker")
    assert (t.step, t.figures("brute").defense) == ("destiny_step", 4)


@pytest.mark.parametrize(("hand", "prompt"), [(["trooper"] * 2, "accept"), ([], "act")])
def test_an_offer_is_made_whenever_an_onlooker_thinks_it_could_be_taken(hand, prompt):
    row = ["Earth/Corporate Headquarters", "spaceport"]
    game = Game.at(
        row=row,
        hand=["crawler", *hand],
        active=4,
        reserve=[30, "CGC Grunt"],
        south={"side": ["cache"]},
    )
    state = game.state
    piles = state.piles["south"].put("reserve", (None,) * 31)
    game.start = replace(state, piles=state.piles.put("south", piles))
    game.play("crawler", row[0])
    assert game.state.decision.prompt == prompt
    assert "yes" not in game.options
