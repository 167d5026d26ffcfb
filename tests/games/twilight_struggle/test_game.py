import doctest

import pytest

from insuto.core import BadInput, BadPosition, IllegalMove
from insuto.games.twilight_struggle import Game, game
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES


def test_the_docstrings_example_is_true():
    assert doctest.testmod(game) == (0, 3)


def test_every_border_can_be_crossed_both_ways():
    borders = {(each.id, other) for each in COUNTRIES.values() for other in each.neighbours}
    assert borders == {(other, each) for each, other in borders}
    assert len(borders) == 2 * 112


def test_the_cards_are_numbered_without_a_gap():
    assert [card.number for card in CARDS.values()] == list(range(1, 111))


def test_every_defect_of_a_position_is_reported_at_once():
    with pytest.raises(BadPosition) as error:
        Game.at(
            influence={"siria": (0, 1), "iran": (-1, 0)},
            defcon=6,
            hands={"us": ["fidel", "junta"], "ussr": ["fidel"]},
        )
    assert sorted(error.value.defects) == [
        "DEFCON must be from 2 to 5, not 6",
        "fidel is in 2 places",
        "junta is not in the deck on turn 1",
        "the influence in iran must be a whole number from 0, not -1",
        "there is no country 'siria' (did you mean 'syria'?)",
    ]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"defcom": 3}, "did you mean 'defcon'"),
        ({"turn": 11}, "from 1 to 10"),
        ({"to_play": "usa"}, "did you mean 'us'"),
        ({"phase": "lunch"}, "the phase must be"),
        ({"action_round": 7}, "no action round 7"),
        ({"influence": {"cuba": 3}}, "must be a pair"),
        ({"happened": ["natoo"]}, "did you mean 'nato'"),
        ({"happened": ["red_scare_purge"]}, "say who played it"),
        ({"vp": 20}, "from -19 to 19"),
    ],
)
def test_a_malformed_position_is_explained(position, message):
    with pytest.raises(BadInput, match=message):
        Game.at(**position)


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(BadInput, match="did you mean 'syria'"):
        Game.at().influence("Siria")
    with pytest.raises(BadInput, match="did you mean 'marshall_plan'"):
        Game.at().play("Marshall Plan")


def test_a_refused_verb_leaves_the_card_on_the_table_and_the_map_alone():
    table = Game.at(influence={"iraq": (0, 1)}).play("comecon")
    before = table.state
    with pytest.raises(IllegalMove, match="reach"):
        table.place("iraq", "chile")
    assert table.state == before


def test_a_verb_out_of_its_time_says_what_is_awaited():
    with pytest.raises(BadInput, match="ussr must decide 'headline'"):
        Game.at(phase="headline").play("fidel")


def test_a_deal_must_be_complete():
    table = Game.new()
    with pytest.raises(BadInput, match="draws more cards"):
        table.deal(us=["fidel"], ussr=["nato"])
    assert table.hand("us") == ()


def test_a_headline_is_secret_until_both_are_chosen():
    table = Game.at(phase="headline", hands={"ussr": ["fidel", "nasser"], "us": ["nato"]})
    other = table.from_here()
    table.choose("fidel")
    other.choose("nasser")
    assert table.view("us") == other.view("us")
    assert table.view("ussr") != other.view("ussr")
    assert list(table.story()) == []


def test_a_dealt_card_is_told_only_to_its_side():
    table = Game.new()
    table.choose("fidel")
    (event,) = table.moves[-1].events
    assert [event.is_open_to(seat) for seat in ("ussr", "us", None)] == [True, False, False]
    assert table.view("us").hands["ussr"] == (None,)


def test_the_suggested_opening_takes_exactly_the_free_points():
    game = Game.new(unknown_hands=True)
    game.place(*["poland"] * 4, "east_germany", "austria")
    game.place(*["west_germany"] * 4, *["italy"] * 3)
    assert (game.state.decision.prompt, game.action_round) == ("headline", 0)
    assert game.influence("east_germany").ussr == 4
