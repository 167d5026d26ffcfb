from dataclasses import replace
from inspect import signature

import pytest

from insuto.core import BadInput, BadPosition, IllegalMove
from insuto.games.hegemony import Game
from insuto.games.hegemony.charts import CHARTS
from insuto.games.hegemony.components import COMPANIES
from insuto.games.hegemony.ruleset import RULESET


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"money": {"workng": 5}}, "there is no player 'workng' (did you mean 'working'?)"),
        ({"players": 3, "to_play": "state"}, "there is no player 'state'"),
        ({"players": 2, "companies": {"pharmacy": "middle"}}, "there is no owner 'middle'"),
        ({"players": 3, "legitimacy": (2, 2, 2)}, "only with a State player"),
        ({"phase": "tax"}, "did you mean 'taxes'?"),
        ({"phase": "taxes", "until": "produce"}, "'produce' comes before 'taxes'"),
        ({"policies": "8A"}, "there is no section '8A'"),
        ({"companies": {"clinic": ["working health"]}}, "fully staffed by one class, or empty"),
        ({"companies": {"clinic": ["working food"] * 2}}, "slot 1 of clinic is not for that"),
        ({"wages": {"clinic": "L1"}}, "clinic pays less than the minimum wage"),
        ({"stock": {"state": {"health": 13}}}, "state has room for only 12 health"),
        ({"bag": {"working": 26}}, "there are 25 working cubes"),
        ({"bag": {"state": 1}}, "there is no class 'state'"),
        ({"bills": {"2A": "working", "2C": "state"}}, "the labor policy takes one bill"),
        ({"hands": {"working": ["fake_news"] * 2}}, "that many copies of fake_news"),
        ({"events": ["draught"]}, "did you mean 'drought'?"),
    ],
)
def test_an_impossible_position_is_explained(position, complaint):
    with pytest.raises(BadPosition) as refused:
        Game.at(**position)
    assert complaint in str(refused.value)


def test_every_defect_is_reported_at_once():
    with pytest.raises(BadPosition) as refused:
        Game.at(round=6, legitimacy=(11, 2, 2))
    assert len(refused.value.defects) == 2


@pytest.mark.parametrize("options", [{"players": 5}, {"imf": "never"}])
def test_options_that_the_game_lacks_are_bad_input(options):
    with pytest.raises(BadInput):
        Game.new(**options)


def test_a_verb_refused_half_way_changes_nothing():
    game = Game.at()
    with pytest.raises(IllegalMove):
        game.buy("health", state=2, middle=2)
    assert (game.moves, game.money("working")) == ([], 30)


def test_a_position_shows_editors_its_typed_keywords():
    assert signature(Game.at).parameters["players"].annotation is int
    with pytest.raises(BadInput, match="did you mean 'players'"):
        Game.at(player=2)


def test_part_of_an_id_is_no_answer():
    game = Game.at(phase="needs")
    with pytest.raises(BadInput, match="no answer to the decision 'buy-food'"):
        game.answer("2 abroad")


def test_an_offer_waits_until_it_is_taken_or_declined():
    game = Game.at()
    game.play("supplemental_income")
    with pytest.raises(BadInput, match="'buy' is being asked"):
        game.end_turn()
    game.decline()
    game.end_turn()
    assert game.actor == "middle"


def test_no_card_is_discarded_unless_it_is_named():
    game = Game.at(turn=5, hands={"working": ["migration", "fake_news", "signing_bonus"]})
    with pytest.raises(BadInput, match="'discard'"):
        game.propose("2A")
    game.discard("fake_news", to="propose")
    game.propose("2A")
    assert game.player("working").discards == ("fake_news",)


def test_a_verb_does_not_answer_another_actions_question():
    game = Game.at(to_play="capitalist")
    game.play("extra_shift")
    with pytest.raises(BadInput, match="'overtime' is being asked"):
        game.sell("supermarket")


def test_a_position_stops_where_it_is_told_to():
    game = Game.at(phase="taxes")
    assert (game.actor, game.outcome) == (None, None)
    with pytest.raises(BadInput, match="nothing is left to decide"):
        game.pressure()


def test_a_bid_is_told_to_its_bidder_alone():
    game = Game.at(phase="votes", bills={"7A": "working"})
    game.declare()
    game.draw("WWMMC")
    game.choose(1)
    assert [event.secret_of for event in game.moves[-1].events] == ["working"]
    assert game.view("middle").players["working"].influence == 1
    assert dict(game.view("middle").vote.bids) == {"working": None}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_table_has_a_blank_cell(language):
    for chart in (make(RULESET.words(language)) for make in CHARTS.values()):
        assert chart.rows
        assert all(len(row.cells) == len(chart.columns) and all(row.cells) for row in chart.rows)


def test_an_empty_company_deck_is_made_anew_from_the_discards():
    state = Game.at(players=3, round=2, phase="markets", market=["pharmacy", "game_store"]).state
    all_drawn = replace(state, drawn=tuple(COMPANIES))
    game = Game(RULESET, state.options, all_drawn)
    game.decline()
    assert len(game.options) == 17 - 2 - 2
    assert not {"pharmacy", "doctors_office"} & {*game.options}
