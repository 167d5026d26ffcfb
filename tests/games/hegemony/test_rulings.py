"""Fine points of the rulebook and its FAQ that no page's example reaches."""

import pytest

from insuto.core import IllegalMove
from insuto.games.hegemony import Game


def pass_to(game, seat):
    game.end_turn()
    while game.actor != seat:
        game.pressure()
        game.end_turn()


def test_an_event_seen_and_not_used_comes_up_next_round():
    game = Game.at(to_play="state", events=[], then="new-events")
    game.play("high_priority", "neighbors_at_war", "earthquake")
    game.answer("neighbors_at_war")
    game.event("neighbors_at_war")
    game.spend(6, "health")
    game.end_turn()
    game.answer("civil_unrest", "agenda:B:A:C:A:C")
    assert game.events == ("earthquake", "civil_unrest")
    assert game.player("state").peeked == ()


def test_a_second_look_finds_the_event_that_was_put_back():
    game = Game.at(to_play="state")
    game.play("high_priority", "neighbors_at_war", "earthquake")
    game.answer("neighbors_at_war")
    game.event("neighbors_at_war")
    game.spend(6, "health")
    pass_to(game, "state")
    game.play("high_priority", "drought")
    assert game.options == ("earthquake", "drought")


def test_a_card_that_ends_in_an_event_action_is_refused_if_there_can_be_none():
    # With no health or education the State can answer neither, and the board is full.
    events, stock = ["neighbors_at_war", "developing_countries"], {"health": 0, "education": 0}
    game = Game.at(to_play="state", events=events, stock={"state": stock})
    assert "play:high_priority" not in game.options
    assert "play:shift_focus" in game.options


def test_from_one_seats_view_the_hidden_bids_are_asked_for_again():
    game = Game.at(bills={"2A": "working"}, phase="votes", influence={"working": 3})
    game.declare(against=["middle", "capitalist", "state"])
    game.draw("WWMCC")
    game.choose(3, 0, 0)
    game = Game(game.ruleset, position=game.view("state"))
    game.choose(1)
    assert (game.actor, game.prompt) == ("working", "bid")
    game.choose(3, 0, 0)
    assert game.state.section("labor") == "2A"  # 2 cubes and 3 influence, against 3 and 1


def test_from_another_seats_view_an_event_that_the_state_has_seen_may_be_any():
    game = Game.at(to_play="state", events=["drought"], then="new-events")
    game.play("high_priority", "neighbors_at_war", "earthquake")
    game = Game(game.ruleset, position=game.view("working"))
    assert "drought" not in game.options
    game.answer("developing_countries")
    game.event("developing_countries")
    game.spend(6, "education")
    game.end_turn()
    assert game.state.players["state"].peeked == ()


def test_a_change_of_fiscal_policy_makes_up_for_a_privatised_company():
    game = Game.at(to_play="state", bills={"1B": "state"}, then="votes")
    game.play("privatization", "university_hospital")
    game.end_turn()
    game.vote(cubes="WWWWW")
    for company in ("public_hospital", "public_university", "regional_tv_station"):
        game.build(company)
    game.build("public_hospital_2")
    assert len(game.companies("state")) == 6


def test_a_privatised_company_that_is_sold_goes_back_face_down():
    game = Game.at(to_play="state")
    game.play("privatization", "university_hospital")
    pass_to(game, "capitalist")
    game.sell("university_hospital")
    assert "university_hospital" in game.state.face_down


def test_nobody_is_asked_who_staffs_a_new_row_when_there_is_no_choice():
    game = Game.at(
        players=3,
        phase="votes",
        bills={"1B": "working"},
        unemployed={"working": ["media", "unskilled"], "middle": ["health", "unskilled"]},
    )
    game.vote(cubes="WWWWW")
    assert (game.actor, game.unemployed("working"), game.unemployed("middle")) == (None, (), ())


def test_a_leap_to_the_largest_public_sector_staffs_both_rows():
    jobless = ["health", "health", "unskilled", "unskilled"]
    game = Game.at(
        players=2, phase="votes", bills={"1A": "working"}, unemployed={"working": jobless}
    )
    game.vote(cubes="WWWWW")
    assert (len(game.companies("state")), game.unemployed("working")) == (9, ())


def test_a_cooperative_farm_can_lift_a_demonstration():
    game = Game.at(demonstration=True, unemployed={"working": 9})
    game.play("cooperative_farm")
    assert not game.state.demonstration


def test_a_new_company_that_hires_too_few_does_not_lift_a_demonstration():
    game = Game.at(
        to_play="capitalist", demonstration=True, unemployed={"working": 12}, market=["hotel"]
    )
    game.build("hotel", hire="working")
    assert game.state.demonstration


def test_a_public_company_that_opens_does_not_lift_a_demonstration():
    jobless = ["health", *["unskilled"] * 8]
    game = Game.at(players=3, demonstration=True, unemployed={"working": jobless})
    game.propose("1B", immediate=True)
    game.vote(cubes="WWWWW")
    assert (game.committed("public_hospital"), game.state.demonstration) == (2, True)


def test_a_raise_after_a_change_of_policy_commits_nobody():
    game = Game.at(phase="votes", bills={"2C": "capitalist"})
    game.vote(cubes="CCCCC")
    game.decline("middle")
    game.adjust_wages(supermarket="L3")
    assert (game.wage("supermarket"), game.committed("supermarket")) == ("L3", 0)


def test_the_middle_class_must_eat_from_its_storage_before_it_buys():
    game = Game.at(phase="needs", stock={"middle": {"food": 4}})
    assert (game.stock("middle", "food"), game.money("middle"), game.actor) == (1, 40, "working")


def test_a_worker_in_a_trade_union_is_employed():
    game = Game.at(companies={"clinic": "working"}, unions=["health"])
    game.play("supplemental_income")
    game.decline()
    # Supermarket 2, College 2, Clinic 2, University Hospital 3, and the union's own.
    assert game.money("working") == 30 + 10


def test_revenue_makes_up_the_price_of_a_private_island():
    game = Game.at(to_play="capitalist", capital=20)
    game.play("buy_private_island")
    assert (game.capital, game.money("capitalist"), game.vp("capitalist")) == (0, 90, 7)


def test_an_infant_industry_takes_only_unemployed_workers():
    game = Game.at(
        to_play="state",
        events=["infant_industry"],
        market=["hotel", "pharmacy"],
        unemployed={"middle": 0},
    )
    with pytest.raises(IllegalMove, match="hiring"):
        game.event("infant_industry", "pharmacy")


def test_an_unplayed_state_keeps_no_luxury():
    game = Game.at(players=2, to_play="capitalist")
    game.play("bid_rigging", 2)
    assert (game.stock("state", "luxury"), game.money("capitalist")) == (0, 140)
