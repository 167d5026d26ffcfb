"""What a diagram shows, and what it leaves out."""

from random import Random
from xml.etree import ElementTree

import pytest
from tests.support.diagrams import choices, of_kind, text

from insuto.browser.story import tell
from insuto.core import IllegalMove, Scene
from insuto.games.hegemony import Game
from insuto.games.hegemony.box import BOX

EN, JA = BOX.ruleset.words("en"), BOX.ruleset.words("ja")
ON_THE_TABLE = {"turn", "discard", "propose", "declare", "bid", "event", "buy", "buy-food"}
ON_THE_TABLE |= {"pick-worker", "place-worker", "build", "sell-company", "strike", "export", "deal"}
ON_THE_TABLE |= {"buy-amount", "meet", "offend", "let-down", "take-jobs"}
ON_THE_TABLE |= {"wages", "first-wage", "prices", "procure", "clear-market", "open-company"}


def told(game):
    """Parsed as XML, so that markup that is not well formed fails every test."""
    return ElementTree.fromstring(tell(game, BOX, EN).diagram)


def table(game, seat, words=EN):
    scene = Scene(game.view(seat), seat=seat, whole=True)
    return ElementTree.fromstring(BOX.diagram(scene, words))


def texts(part, kind):
    return [text(each) for each in of_kind(part, kind)]


def titles(part):
    return [[*head.find("b").itertext()][-1].strip() for head in of_kind(part, "kit-head")]


def test_a_purchase_shows_buyer_seller_and_the_policy_that_set_the_price():
    game = Game.at()
    game.buy("health", state=3)
    drawing = told(game)

    assert titles(drawing) == ["Working Class", "State"]
    assert {"Vardis 30 → 15", "Treasury 120 → 135", "VP 0 → 1"} <= {*texts(drawing, "kit-reading")}
    assert texts(drawing, "hg-shelf") == ["Health 6 → 3 / 12 Price 5"]
    assert [each.split()[0] for each in texts(drawing, "hg-on")] == ["4B"]


def test_a_refusal_shows_the_company_with_its_committed_workers():
    game = Game.at(committed=["college"])
    with pytest.raises(IllegalMove):
        game.strike("college")
    drawing = told(game)

    assert "College" in titles(drawing)
    assert "Clinic" not in titles(drawing)
    assert [each.get("aria-label") for each in of_kind(drawing, "hg-locked")] == [
        "an education worker of the Working Class, committed",
        "an unskilled worker of the Working Class, committed",
    ]


def test_a_counted_vote_is_put_together_from_its_story():
    game = Game.at(phase="votes", bills={"7A": "working"}, influence={"state": 2})
    game.vote(against=["middle", "capitalist"], cubes="WMMCC", bids={"state": 2, "middle": 1})
    drawing = told(game)

    assert texts(drawing, "hg-side") == [
        "For 3 Working W State 2",
        "Against 5 Middle M M 1 Capitalist C C",
    ]
    assert texts(drawing, "hg-won") == texts(drawing, "hg-side")[1:]
    assert texts(drawing, "kit-stamp") == ["Fails"]


def test_a_new_minimum_wage_is_a_line_on_each_board_and_not_every_company():
    game = Game.at(phase="votes", bills={"2A": "working"})
    game.vote(cubes="WWWWW")
    drawing = told(game)

    assert "Wages at 4 companies L2 → L3" in texts(drawing, "kit-reading")
    assert "Supermarket" not in titles(drawing)


def test_production_shows_every_company_at_work_unless_the_position_sets_one_apart():
    assert {"Supermarket", "College"} <= {*titles(told(Game.at(phase="produce")))}
    shown = titles(told(Game.at(phase="produce", machinery=["college"])))
    assert "College" in shown
    assert "Supermarket" not in shown


def test_an_event_that_was_dealt_with_stays_in_its_story_but_leaves_the_table():
    game = Game.at(to_play="state", events=["drought"])
    game.event("drought", "working")
    game.buy("food", abroad=2)
    drawing = told(game)

    assert "Drought" in titles(drawing)
    assert [each.get("aria-label") for each in of_kind(drawing, "kit-track")] == [
        *("from 2 to 3", "2", "2")
    ]
    assert "Drought" not in titles(table(game, "state"))


def test_the_table_shows_a_seat_only_its_own_hand_and_bid():
    hands = {"working": ["general_strike"], "capitalist": ["exit_strategy"]}
    game = Game.at(phase="votes", bills={"7A": "working"}, influence={"working": 3}, hands=hands)
    game.declare()
    game.draw("WWMMC")
    game.choose(3)
    secrets = ("General Strike", "a bid of 3", "Exit Strategy")
    for seat, known in (("working", secrets[:2]), ("capitalist", secrets[2:]), (None, ())):
        markup = ElementTree.tostring(table(game, seat), encoding="unicode")
        assert tuple(each for each in secrets if each in markup) == known


def test_only_the_choosing_class_has_workers_to_tap():
    game = Game.at(to_play="middle")
    game.choose("assign")
    tapped = [
        each for each in of_kind(table(game, "middle"), "hg-slot") if "data-choice" in each.attrib
    ]
    assert {text(each) for each in tapped} == {"M"}


def test_a_story_that_touches_nothing_still_has_a_picture():
    game = Game.at()
    with pytest.raises(IllegalMove):
        game.end_turn()
    assert titles(told(game)) == ["Working Class"]


@pytest.mark.parametrize(("players", "words"), [(2, EN), (4, JA)])
def test_every_piece_that_can_be_chosen_is_on_the_table(players, words):
    game, rng, met = Game.new(players), Random(players), []
    while decision := game.state.decision:
        kind = game.actor, decision.prompt
        if game.actor in game.state.seats and met.count(kind) < 2:
            met.append(kind)
            drawn = choices(table(game, game.actor, words))
            if decision.prompt in ON_THE_TABLE:
                assert set(map(str, game.options)) - {"done", "end_turn"} <= drawn
        game.choose(decision.pick(game.state, rng))


@pytest.mark.parametrize("name", sorted(BOX.pictures.keys() - {"money-flow", "round-sequence"}))
def test_each_sign_on_a_picture_has_its_note(name):
    for words in (EN, JA):
        drawing, notes = ElementTree.fromstring(BOX.pictures[name](words))
        signs = sorted(text(each) for each in of_kind(drawing, "insuto-sign"))
        assert signs == list("abcdefg"[: len(notes)])


def test_the_flow_of_money_is_that_of_a_first_production_phase():
    svg = ElementTree.fromstring(BOX.pictures["money-flow"](EN)).find(".//svg")
    flows = svg.get("aria-label")

    assert "From the Capitalist Class to the Working Class: 40 for wages." in flows
    assert "From the Working Class to the Capitalist Class: 36 for food." in flows
    assert "From the Middle Class to the State: 18 for taxes." in flows
