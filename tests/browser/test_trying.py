"""The Try it page's engine, in every game."""

import json
import zlib
from base64 import urlsafe_b64encode
from fractions import Fraction
from random import Random

import pytest
from tests.support.trying import QUESTIONS

from insuto.browser.board import address_of
from insuto.browser.doctests import Session
from insuto.browser.replay import Reel
from insuto.browser.service import Service
from insuto.browser.trying import answer, example_address
from insuto.core import BadPosition, Defect, Table, save, verbatim
from insuto.core.address import Line, read, write
from insuto.core.codec import encode
from insuto.games.hegemony.box import BOX as HEGEMONY
from insuto.games.troyes.box import BOX as TROYES
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.box import BOX as STRUGGLE
from insuto.games.twilight_struggle.position import Position
from insuto.games.war_in_europe.box import BOX as EUROPE
from insuto.games.wars_tcg.box import BOX as WARS

BOXES = (STRUGGLE, TROYES, HEGEMONY, WARS, EUROPE)
every_game = pytest.mark.parametrize("box", BOXES, ids=lambda box: box.ruleset.id)
ENGLISH = STRUGGLE.ruleset.words("en")


def passes(example):
    session = Session(example)
    session.run(60, lambda: [session.evaluate(each) for each in session.statements])
    return session.surprises == []


def play_on(box, words, sheet, rng, moves):
    for _ in range(moves):
        if legal := [each.id for each in sheet.board.options if each.legal]:
            sheet = answer(box, words, sheet.address, choice=rng.choice(legal))
    return sheet


def defects_of(editor, position):
    try:
        editor.table(position)
    except BadPosition as error:
        return error.defects
    return ()


def packed(data):
    return "1." + urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode().rstrip("=")


@every_game
@pytest.mark.parametrize("seed", [0])
def test_any_seats_view_of_a_random_game_comes_back_exactly_and_plays_on(box, seed):
    rng, words = Random(seed), box.ruleset.words("ja")
    table = box.editor.table(box.editor.plain) if box is EUROPE else Table(box.ruleset)
    while table.actor and len(table.moves) < 600:
        table.choose(table.state.decision.pick(table.state, rng))
        if len(table.moves) % 20:
            continue
        seat = rng.choice([*table.state.seats, None])
        view, address = table.view(seat), address_of(box, table.state, seat)
        assert json.dumps(encode(read(box.ruleset, address).start)) == json.dumps(encode(view))
        assert len(address) < 4000
        if len(table.moves) % 100 == 20:
            sheet = play_on(box, words, answer(box, words, address), rng, 3)
            assert passes(sheet.example), sheet.example


@every_game
@pytest.mark.parametrize("seed", [0])
def test_whatever_the_dials_make_is_sound_or_is_explained_in_both_languages(box, seed):
    rng, editor = Random(seed), box.editor
    languages = [box.ruleset.words(each) for each in ("en", "ja")]
    position = sound = editor.plain
    for count in range(60):
        panel, dials = rng.choice(list(editor.panels(position).items()))
        dial = rng.choice(list(dials))
        position = dial.turn(rng.choice(dial.choices))
        address = write(box.ruleset, Line(position))
        assert read(box.ruleset, address, type(position)).start == position
        assert len(address) < 2000
        if defects := defects_of(editor, position):
            assert not (unworded := [e for e in defects if not isinstance(e, Defect)]), unworded
            for words in languages:
                sheet = answer(box, words, address, panel)
                assert sheet.defects
                assert sheet.inputs
            position = sound
        else:
            sound = position
            if count % 6 == 0:
                sheet = answer(box, languages[1], address, panel)
                assert passes(play_on(box, languages[1], sheet, rng, 2).example)


@every_game
def test_a_link_of_version_1_keeps_its_ruling(box):
    words = box.ruleset.words("en")
    for question in QUESTIONS[box.ruleset.id]:
        sheet = answer(box, words, question["link"])
        assert sheet.made == len(question["moves"]), question["asks"]
        refused = None if sheet.verdict.allowed else sheet.verdict.why.rule
        assert refused == question.get("refused"), question["asks"]


def test_an_example_opens_at_its_start_with_the_refused_move_ahead():
    game = Game.at(defcon=4, influence={"italy": (2, 0)})
    with pytest.raises(Exception, match="defcon"):
        game.play("fidel").coup("italy", roll=4)
    sheet = answer(STRUGGLE, ENGLISH, example_address(STRUGGLE, game))
    assert (sheet.made, sheet.ahead, sheet.verdict, sheet.is_simplified) == (0, 3, None, False)

    refused = answer(STRUGGLE, ENGLISH, sheet.address, step=3)
    assert (refused.verdict.move, refused.verdict.allowed) == ("Italy", False)
    assert "Game.at(" in refused.example
    assert passes(refused.example)

    allowed = answer(STRUGGLE, ENGLISH, refused.address, "tracks", turn=("defcon", 5))
    assert (allowed.verdict.move, allowed.verdict.allowed) == ("Italy", True)


def test_the_odds_gather_the_rolls_that_come_to_the_same():
    # Two Ops against twice a stability of two: a roll of 1 or 2 does nothing.
    line = Line(Position(influence={"italy": (2, 0)}), ("fidel", "coup", "italy"), 3)
    found = answer(STRUGGLE, ENGLISH, write(STRUGGLE.ruleset, line), odds=True).outcomes
    assert [each.ways for each in found] == [("1", "2"), ("3",), ("4",), ("5",), ("6",)]
    assert [Fraction(*each.likelihood) * 6 for each in found] == [2, 1, 1, 1, 1]


def test_no_odds_are_offered_for_a_combat_whose_table_the_engine_lacks():
    sheet = answer(EUROPE, EUROPE.ruleset.words("en"), QUESTIONS["war-in-europe"][1]["link"])
    assert sheet.board.prompt.startswith("Give the result")
    assert not sheet.has_odds


def test_a_position_in_the_middle_of_a_card_says_that_a_change_would_simplify_it():
    game = Game.at(hands={"ussr": ["fidel"], "us": ["nato"]})
    game.choose("fidel", "place")
    sheet = answer(STRUGGLE, ENGLISH, address_of(STRUGGLE, game.state, "ussr"))
    assert (sheet.is_simplified, sheet.is_partial) == (True, True)
    assert sheet.board.prompt == ENGLISH.prompt(game.state)

    changed = answer(STRUGGLE, ENGLISH, sheet.address, "tracks", turn=("defcon", 3))
    assert not changed.is_simplified
    assert "hands={'ussr': ('fidel',), 'us': (None,)}" in changed.example


def test_a_stop_of_a_replay_opens_as_an_onlooker_saw_it():
    game = Game.at(hands={"ussr": ["fidel", "nasser"]})
    address = Reel(save(game), STRUGGLE, ENGLISH).board(0).address
    assert read(STRUGGLE.ruleset, address).start.hands["ussr"] == (None, None)
    assert answer(STRUGGLE, ENGLISH, address).board.prompt == ENGLISH.prompt(game.state)


GOOD = {"game": "twilight-struggle", "moves": [], "made": 0, "position": {}}
BAD = {
    "cut short": (packed(GOOD)[:-3], "damaged"),
    "no address": ("<b>hello</b>", "damaged"),
    "too long": (packed(GOOD) + "A" * 20_000, "damaged"),
    "too much inside": (packed(GOOD | {"moves": ["a"] * 100_000}), "damaged"),
    "no object": (packed([1]), "damaged"),
    "no such part": (packed(GOOD | {"position": {"__class__": 1}}), "damaged"),
    "wrong type": (packed(GOOD | {"position": {"turn": "1"}}), "damaged"),
    "huge number": (packed(GOOD | {"position": {"action_round": -(10**9)}}), "damaged"),
    "foreign class": (packed(GOOD | {"state": {"stack": [[{"$type": "Popen"}]]}}), "damaged"),
    "newer": ("2.abc", "newer"),
    "another game": (packed(GOOD | {"game": "troyes"}), "other-game"),
}


@pytest.mark.parametrize(("address", "cause"), BAD.values(), ids=BAD)
def test_a_bad_address_gets_a_message(address, cause):
    reply = Service(STRUGGLE, "en").answer(json.dumps({"verb": "try", "address": address}))
    assert json.loads(reply) == {"problem": "bad-address", "cause": f"address-{cause}"}


def test_a_move_that_means_nothing_is_left_out():
    sheet = answer(STRUGGLE, ENGLISH, packed(GOOD | {"moves": [verbatim("<b>")], "made": 1}))
    assert (sheet.made, sheet.ahead, sheet.verdict) == (0, 0, None)
