from random import Random

import pytest

from insuto.core import begin
from insuto.core.playout import cautious, play_out, seated
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX


def pick(game):
    return BOX.bot(game.view(game.actor), game.options, Random(0))


@pytest.mark.parametrize(("seat", "other"), [("south", "north"), ("north", "south")])
def test_the_bot_beats_cautious_play(seat, other):
    start = begin(BOX.ruleset.set_up(BOX.ruleset.options())).state
    players = {seat: seated(BOX.bot), other: cautious}
    winners = [play_out(start, Random(n), players)[1].outcome.winners for n in range(5)]
    assert winners.count((seat,)) >= 4


@pytest.mark.parametrize(
    ("own", "choice"), [("sergeant", "attacking:place:crater"), ("pilot", "done")]
)
def test_it_attacks_only_when_it_is_ahead(own, choice):
    game = Game.at(phase="battle", south={"crater": [own]}, north={"crater": ["brute"]}, active=1)
    assert pick(game) == choice


@pytest.mark.parametrize(("reserve", "choice"), [(30, "drawing:active"), (2, "done")])
def test_it_does_not_draw_itself_to_death(reserve, choice):
    assert pick(Game.at(phase="draw", active=2, reserve=reserve)) == choice


def test_it_fires_a_real_weapon_at_the_card_that_it_can_hit():
    game = Game.at(
        phase="battle",
        south={"crater": ["trooper"], "trooper": ["Spassky Quickfire II"]},
        north={"crater": ["sentinel", "brute"]},
        active=2,
    )
    game.attack("crater")
    game.choose(pick(game))
    assert pick(game) == "piece:north:brute"


def test_it_does_not_pay_for_power_outside_a_battle():
    assert pick(Game.at(phase="move", south={"crater": ["Makal Shrieker"]}, active=3)) == "done"


@pytest.mark.parametrize(("enemy", "destiny"), [(["brute"], None), (["sergeant", "brute"], 3)])
def test_it_keeps_defense_back_until_there_is_attrition(enemy, destiny):
    game = Game.at(
        phase="battle",
        row=["foundry", "observatory"],
        south={"crater": ["sentinel", "trooper"]},
        north={"crater": enemy},
        hand=["Dauntless Defense"],
        active=5,
    )
    game.attack("crater")
    played_before = []
    while game.step in ("destiny_step", "attrition_step", "power_step"):
        if game.prompt == "battle-destiny":
            game.reveal(destiny)
        else:
            played_before += [game.step] * pick(game).startswith("playing")
            game.choose(pick(game))
    assert played_before == (["attrition_step"] if destiny else [])


@pytest.mark.parametrize("card", ["Overburdened", "Expansion"])
def test_it_plays_no_card_that_would_do_nothing(card):
    # The deck's camps are all in sight, and North has no hand.
    game = Game.at(phase="move", hand=[card], active=3, lost=["field_camp"] * 6)
    assert f"playing:verbatim:{card}" in game.options
    assert pick(game) == "done"


@pytest.mark.parametrize(("card", "is_used"), [("sergeant", True), ("Zocho", False)])
def test_it_buys_the_support_icon_that_a_card_in_hand_lacks(card, is_used):
    south = {"callisto_orbit": ["Corporate Transport"]}
    game = Game.at(row=["spaceport"], south=south, hand=[card], active=5)
    assert pick(game).startswith("using") == is_used


@pytest.mark.parametrize(("reserve", "is_used"), [(30, True), (1, False)])
def test_it_does_not_pay_with_its_last_energy(reserve, is_used):
    game = Game.at(
        phase="move",
        south={"callisto_orbit": ["XeLabs Type IV"]},
        north={"callisto_orbit": ["flagship"]},
        reserve=reserve,
    )
    assert pick(game).startswith("using") == is_used


@pytest.mark.parametrize(
    ("card", "site", "is_played"),
    [
        ("sentinel", "Gongen/Ice Mine", True),
        ("crawler", "Gongen/Ice Mine", False),
        ("trooper", "Ganymede/Unstable Ground", False),
        ("Deigan", "crater", False),
    ],
)
def test_it_plays_no_card_where_text_would_take_it_away_at_once(card, site, is_played):
    sectors = ["triton_orbit", "Gongen/Pilgrims' Haven", "Pallas/Asteroid Stronghold"]
    game = Game.at(
        row=[site, *sectors, "Earth/Humanity's Home"],
        hand=[card],
        active=9,
        south={"Earth/Humanity's Home": ["interceptor"]},
    )
    assert any(each.startswith("playing") for each in game.options)
    assert pick(game).startswith("playing") == is_played
