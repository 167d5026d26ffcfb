import doctest
from dataclasses import replace

import pytest

from insuto.core import BadInput, BadPosition, IllegalMove
from insuto.games.troyes import Game, game
from insuto.games.troyes.calculators.setting import practice_with
from insuto.games.troyes.cards import EventCard
from insuto.games.troyes.practice import PRACTICE


def test_the_docstrings_example_is_true():
    assert doctest.testmod(game) == (0, 3)


def test_every_defect_of_a_position_is_reported_at_once():
    with pytest.raises(BadPosition) as error:
        Game.at(
            deniers={"blue": -1},
            influence={"green": 21},
            dice={"gren": ["red 7"]},
            activities={"weever": [], "painter": ["blue", "blue"]},
            events={"cattle_raid": ["blue"] * 3},
        )
    assert sorted(error.value.defects) == [
        "a player has two tradesmen on painter",
        "blue cannot have less than nothing",
        "cattle_raid has no free banner, so it would have been countered",
        "green cannot have more than 20 influence",
        "no die shows 7",
        "painter is not turned up until round 3",
        "there is no activity 'weever' (did you mean 'weaver'?)",
        "there is no player 'gren' (did you mean 'green'?)",
    ]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"denier": {}}, "did you mean 'deniers'"),
        ({"players": 5}, "2, 3 or 4 players"),
        ({"players": 2, "round": 5}, "from 1 to 4"),
        ({"to_play": "purple"}, "no player 'purple'"),
        ({"phase": "lunch"}, "the phase must be"),
        ({"dice": {"blue": ["4 red"]}}, "is no die"),
        ({"dice": {"blue": ["red 1"] * 7}}, "only 6 red dice"),
        ({"palace": ["blue"] * 7}, "6 spaces, not 7"),
        ({"cathedral": {7: ["blue"]}}, "no column 7"),
        ({"cathedral": {1: ["blue"] * 4}}, "3 levels"),
        ({"supply": {"blue": 12}, "palace": ["blue"]}, "does not have that many citizens"),
        ({"characters": {"blue": ["urban"], "green": ["urban"]}}, "dealt 2 times"),
        ({"events": {"siege": []}, "events_won": {"blue": ["siege"]}}, "in 2 places"),
    ],
)
def test_a_malformed_position_is_explained(position, message):
    with pytest.raises(BadInput, match=message):
        Game.at(**position)


def test_a_position_reads_back_as_it_was_written():
    table = Game.at(
        round=2,
        start_player="green",
        vp={"blue": 3},
        dice={"neutral": ["white 2"], "green": ["red 4"]},
        black_dice=[2, 5],
        bishopric=["blue", None, "neutral"],
        lying={"palace": ["orange"]},
        cathedral={4: ["green", "blue"]},
        activities={"chaplain": [None, "blue", "green"]},
        cubes={"chaplain": ["blue"]},
        events={"siege": ["orange"]},
    )
    assert (table.round, table.start_player, table.actor) == (2, "green", "green")
    assert (table.vp("blue"), table.dice("neutral"), table.black_dice) == (3, ["white 2"], (5, 2))
    assert table.building("bishopric") == ("blue", None, "neutral", None, None, None)
    assert (table.lying("palace"), table.column(4)) == (("orange",), ("green", "blue"))
    assert table.tradesmen("chaplain") == (None, "blue", "green")
    assert (table.cubes("chaplain"), table.cubes("siege")) == (("blue",), ("orange",))
    assert (table.activities, table.events) == (("chaplain",), ("marauding", "siege"))


def test_a_misspelt_name_gets_the_nearest():
    table = Game.at(dice={"blue": ["yellow 3"]}, activities={"weaver": []})
    with pytest.raises(BadInput, match="did you mean 'green'"):
        table.deniers("Green")
    with pytest.raises(BadInput, match="did you mean 'city_hall'"):
        table.building("city hall")
    with pytest.raises(BadInput, match="did you mean 'weaver'"):
        table.take("yellow 3").activate("Weaver")


def test_a_refused_verb_takes_back_all_its_steps():
    table = Game.at(
        dice={"blue": ["yellow 6", "red 1"]}, supply={"blue": 1}, activities={"weaver": []}
    )
    before = table.take("yellow 6").state
    with pytest.raises(IllegalMove, match="activating"):
        table.activate("weaver", uses=0)
    assert table.state == before
    table.activate("weaver", uses=1)
    assert table.deniers("blue") == 5 - 4 + 3


@pytest.mark.parametrize(
    ("citizen", "palace", "lying", "tradesmen"),
    [
        ("palace 2", None, ("blue",), ("blue", None)),
        ("lying palace", "blue", (), ("blue", None)),
        ("weaver", "blue", ("blue",), (None, None)),
    ],
)
def test_a_citizen_comes_from_where_the_verb_says(citizen, palace, lying, tradesmen):
    table = Game.at(
        dice={"blue": ["white 1", "red 1"]},
        palace=[None, "blue"],
        lying={"palace": ["blue"]},
        activities={"weaver": ["blue"]},
    )
    table.take("white 1").enter("bishopric", citizen=citizen)
    assert table.building("bishopric")[0] == "blue"
    assert table.building("palace")[1] == palace
    assert (table.lying("palace"), table.tradesmen("weaver")) == (lying, tradesmen)


def test_a_verb_out_of_its_time_changes_nothing():
    table = Game.at(dice={"blue": ["yellow 6"]}, black_dice=[2])
    with pytest.raises(BadInput):
        table.pass_turn()
    assert table.moves == []


def test_a_character_is_told_only_to_its_holder():
    table = Game.new()
    table.choose("urban")
    (event,) = table.moves[-1].events
    assert [event.is_open_to(seat) for seat in ("blue", "green", None)] == [True, False, False]
    hidden = table.view("green").players["blue"]
    assert (hidden.characters, hidden.vp) == ((None,), None)


def test_a_players_citizen_is_never_taken_for_a_neutral_one():
    table = Game.new(players=2)
    table.choose("henry", "urban", "thibaut", "hugues")
    with pytest.raises(BadInput, match="call place_neutrals"):
        table.place_first("palace 1")
    with pytest.raises(BadInput, match="no neutral citizen is waiting"):
        table.place_neutrals(*(f"palace {space}" for space in range(1, 7)), "bishopric 1")
    assert table.building("palace") == (None,) * 6


@pytest.mark.parametrize(
    ("cubes", "vp", "influence", "keeper"),
    [([], (3, 0), 4 + 2, "blue"), (["green"], (1, 1), 4 + 1, "green")],
)
def test_a_real_event_pays_as_a_player_reported(cubes, vp, influence, keeper):
    """Its divisor, its banners and the sum of its rewards are reported."""
    event = EventCard("hailstorm", "yellow", "yellow", 5, 2, first_vp=2, second_vp=1)
    events = tuple(event if each.id == event.id else each for each in PRACTICE.events)
    table = Game.at(
        cards=replace(PRACTICE, events=events),
        dice={"blue": ["yellow 5", "yellow 6", "red 1"]},
        events={event.id: cubes},
    )
    table.take("yellow 5", "yellow 6").fight(event.id)
    assert ((table.vp("blue"), table.vp("green")), table.influence("blue")) == (vp, influence)
    assert table.player(keeper).events_won == (event.id,)


def test_the_influence_that_a_cards_cubes_earn_cannot_pay_for_its_later_uses():
    game = Game.at(dice={"blue": ["red 6"]}, activities={"envoy": ["blue"]}, influence={"blue": 1})
    with pytest.raises(IllegalMove, match="immediate-cards"):
        game.take("red 6").activate("envoy", uses=2)


def test_a_tradesman_takes_the_better_space_whichever_a_card_lists_first():
    cards = practice_with(replace(PRACTICE.activity("weaver"), vp_spaces=(1, 2)))
    game = Game.at(
        cards=cards, dice={"blue": ["yellow 3"]}, activities={"weaver": []}, supply={"blue": 1}
    )
    game.take("yellow 3").activate("weaver")
    assert game.tradesmen("weaver") == (None, "blue")
