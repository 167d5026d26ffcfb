"""What a diagram shows, and what it leaves out."""

from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from tests.support.diagrams import choices, of_kind, text

from insuto.browser.story import tell
from insuto.core import Scene
from insuto.games.troyes import Game, read_cards
from insuto.games.troyes.box import BOX

EN, JA = BOX.ruleset.words("en"), BOX.ruleset.words("ja")
OWN_CARDS = Path(__file__).with_name("card_files") / "version-1.toml"
BUTTONS = {"pass", "put_back", "counter", "give_way", "done"}


def told(game):
    """Parsed as XML, so that markup that is not well formed fails every test."""
    return ElementTree.fromstring(tell(game, BOX, EN).diagram)


def table(game, seat, words=EN):
    scene = Scene(game.view(seat), seat=seat, whole=True)
    return ElementTree.fromstring(BOX.diagram(scene, words))


def titles(part):
    return [text(head) for head in of_kind(part, "kit-head")]


def test_a_purchase_shows_both_districts_the_sum_and_no_other_place():
    game = Game.at(dice={"blue": ["yellow 5", "red 1"], "green": ["yellow 4"]})
    game.take("yellow 5", "green yellow 4").farm()
    drawing = told(game)

    assert [text(each) for each in of_kind(drawing, "tr-name")] == ["B Blue", "G Green"]
    assert [text(each) for each in of_kind(drawing, "tr-spent")] == ["5 Y", "4 Y"]
    assert text(of_kind(drawing, "tr-sum")[0]) == (
        "5 Y + 4 Y G = 9 → 9 ÷ 2 → 4 1 bought × 4 = 4 deniers"
    )
    assert titles(drawing) == ["Agriculture"]


def test_a_push_is_shown_before_and_after():
    game = Game.at(
        bishopric=["orange", "neutral", "green"],
        supply={"blue": 1},
        dice={"blue": ["white 3", "red 1"]},
    )
    game.take("white 3").enter("bishopric")
    before, after = of_kind(told(game), "tr-push")[0]

    assert [text(each) for each in of_kind(before, "tr-citizen")] == ["O", "N", "G"]
    assert [text(each) for each in of_kind(after, "tr-citizen")] == ["B", "O", "N"]
    assert [text(each) for each in of_kind(after, "tr-lying")] == ["G"]
    assert choices(before) == set()


def test_only_the_new_stone_of_the_cathedral_is_marked():
    game = Game.at(cathedral={2: ["green"]}, dice={"blue": ["white 2", "red 1"]})
    game.take("white 2").build()
    stones = of_kind(told(game), "tr-stone")

    assert [text(each) for each in stones[3:6]] == ["G", "B", ""]
    assert [at for at, each in enumerate(stones) if "data-changed" in each.attrib] == [4]


def test_a_countered_event_stays_in_its_story_with_the_cubes_that_did_it():
    game = Game.at(
        events={"hailstorm": ["green"]}, dice={"blue": ["yellow 6", "yellow 3", "red 1"]}
    )
    game.take("yellow 6", "yellow 3").fight("hailstorm")
    drawing = told(game)

    assert [text(each) for each in of_kind(drawing, "tr-banner")] == ["G", "B", "B", "B"]
    assert "hailstorm" not in choices(drawing)
    assert "Hailstorm" not in text(table(game, "blue"))


def test_a_defence_shows_red_doubled_against_every_die_taken_on():
    game = Game.at(dice={"blue": ["red 3", "white 2", "white 6"]}, black_dice=[5, 3])
    game.counter("red 3", "white 2", also=[3])
    assert text(of_kind(told(game), "tr-sum")[0]) == "3 R ×2 + 2 W = 8 ≥ 5 + 3"


def test_of_two_dice_alike_only_one_looks_picked():
    game = Game.at(dice={"blue": ["red 4", "red 4"]})
    game.take("red 4")
    assert len(of_kind(table(game, "blue"), "tr-picked")) == 1


def test_the_table_shows_a_seat_only_its_own_secrets():
    game = Game.at(
        vp={"blue": 31, "green": 47},
        characters={"blue": ["urban"], "green": ["thibaut"]},
        dice={"blue": ["red 1"]},
    )
    secrets = ("31", "Urban", "47", "Thibaut")
    for seat, known in (("blue", secrets[:2]), ("green", secrets[2:]), (None, ())):
        markup = ElementTree.tostring(table(game, seat), encoding="unicode")
        assert tuple(each for each in secrets if each in markup) == known


@pytest.mark.parametrize("influence", [0, 1])
def test_a_lesson_offers_the_uses_of_influence_only_to_a_reader_who_has_some(influence):
    view = Game.at(influence={"blue": influence}, dice={"blue": ["red 1"]}).view("blue")
    drawing = ElementTree.fromstring(BOX.diagram(Scene(view, seat="blue"), EN))
    assert ("reroll" in choices(drawing)) == bool(influence)


def test_a_practice_card_is_labelled_and_an_owners_is_not():
    cards = read_cards(OWN_CARDS)
    odd = cards.activities[2].id
    game = Game.at(cards=cards, activities={odd: [], "weaver": []}, dice={"blue": ["red 1"]})
    drawing = table(game, "blue")

    assert {"Crêpière & <fils>", "Weaver practice", "Marauding"} <= set(titles(drawing))
    assert odd in choices(drawing)


@pytest.mark.parametrize(("players", "words"), [(2, EN), (4, JA)])
def test_every_piece_that_can_be_chosen_is_on_the_table(players, words):
    game, rng = Game.new(players), Random(players)
    while game.actor:
        if game.actor in game.state.seats and game.state.decision.prompt not in ("uses", "tally"):
            assert set(game.options) - BUTTONS <= choices(table(game, game.actor, words))
        game.choose(game.state.decision.pick(game.state, rng))


@pytest.mark.parametrize("words", [EN, JA])
@pytest.mark.parametrize("name", ["activity-anatomy", "event-anatomy"])
def test_each_letter_on_a_card_has_its_note(name, words):
    cards, notes = ElementTree.fromstring(BOX.pictures[name](words))
    letters = sorted({text(each) for each in of_kind(cards, "insuto-sign")})
    assert letters == list("ABCDEF"[: len(notes)])
