"""The Try it page's engine, in every game."""

import json
import tomllib
import zlib
from base64 import urlsafe_b64encode
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest
from tests.conftest import ROOT
from tests.support.trying import QUESTIONS

from insuto.browser.board import address_of
from insuto.browser.doctests import Session
from insuto.browser.replay import Reel
from insuto.browser.service import Service
from insuto.browser.trying import answer, example_line
from insuto.browser.verdict import rule_allowing
from insuto.core import CHANCE, BadPosition, Defect, Table, apply, save, verbatim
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
LONGEST_ORDINARY = 1900
"""It leaves a link of 2,000 characters room for the page's own address."""
STATES = tomllib.loads(Path(__file__).with_name("addresses.toml").read_text("utf-8"))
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


@cache
def random_game(ruleset):
    """Every state of it in which there is something to decide."""
    rng, table = Random(0), Table(ruleset)
    while table.actor and len(table.moves) < 1500:
        table.choose(table.state.decision.pick(table.state, rng))
    return [move.state for move in table.moves if move.state.decision]


@every_game
def test_any_seats_view_of_a_random_game_comes_back_exactly_from_a_short_address(box):
    rng, words = Random(0), box.ruleset.words("ja")
    states = random_game(box.ruleset)
    for count, state in enumerate(states[:: len(states) // 20]):
        seat = rng.choice([*state.seats, None])
        view, address = state.view(seat), address_of(box, state, seat)
        assert json.dumps(encode(read(box.ruleset, address).start)) == json.dumps(encode(view))
        assert len(address) < LONGEST_ORDINARY
        if count % 5 == 1:
            sheet = play_on(box, words, answer(box, words, address), rng, 3)
            assert passes(sheet.example), sheet.example


@every_game
def test_play_goes_on_from_an_onlookers_view_of_every_kind_of_decision(box):
    rng, met = Random(0), Counter()
    for state in random_game(box.ruleset):
        met[kind := type(state.decision)] += 1
        if met[kind] <= 4:
            table = Table(box.ruleset, position=state.view(None))
            assert table.state.decision == state.decision
            while table.actor and len(table.moves) < 8:
                table.choose(table.state.decision.pick(table.state, rng))
            assert table.actor or table.outcome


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
        assert len(address) < LONGEST_ORDINARY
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
                assert answer(box, languages[0], address, editing=True).board.options
                sheet = answer(box, languages[1], address, panel)
                assert passes(play_on(box, languages[1], sheet, rng, 2).example)


@every_game
def test_a_link_of_version_1_keeps_its_ruling(box):
    words = box.ruleset.words("en")
    for question in QUESTIONS[box.ruleset.id]:
        sheet = answer(box, words, question["link"])
        assert sheet.made == len(question["moves"]), question["asks"]
        refused = None if sheet.verdict.allowed else sheet.verdict.rule
        assert refused == question.get("refused"), question["asks"]


@every_game
def test_an_address_of_version_1_keeps_its_state(box):
    kept = STATES[box.ruleset.id]
    line = read(box.ruleset, kept["address"])
    table = Table(box.ruleset, position=line.start)
    table.choose(*line.moves)
    assert (table.state.turn, table.actor, table.prompt) == tuple(kept["comes_to"])


@every_game
def test_each_question_names_a_common_mistake(box):
    for question in QUESTIONS[box.ruleset.id]:
        page, _, anchor = question["mistake"].partition("#")
        assert f"{{#{anchor}}}" in (ROOT / "docs/en" / box.ruleset.id / page).read_text("utf-8")


def test_an_impossible_market_or_row_of_events_is_explained():
    market = ("hotel", "stadium", "fish_farm", "radio_station", "tv_station")
    position = replace(HEGEMONY.editor.plain, market=market, events=("drought", "drought"))
    assert [each.kind for each in defects_of(HEGEMONY.editor, position)] == ["market", "copies"]


def test_a_card_is_inverted_and_another_put_on_top_of_the_reserve():
    words, address = WARS.ruleset.words("en"), ""
    for panel, *turn in (
        ("south", "in_play/place:spaceport/1/south", "shifter"),
        ("south", "inverted/piece:south:shifter", "upside-down"),
        ("tops", "reserve_top/north/1", "trooper"),
        ("tops", "top/south/active", "sergeant"),
    ):
        address = answer(WARS, words, address, panel, turn=turn).address
    state = WARS.editor.table(read(WARS.ruleset, address, type(WARS.editor.plain)).start).state
    assert state.pieces["piece:south:shifter"].inverted
    assert state.piles["north"]["reserve"] == ("trooper", *[None] * 53)
    assert state.piles["south"]["active"] == ("sergeant", *[None] * 5)


def test_a_neutral_that_joins_a_side_gives_up_its_own_wars():
    at = replace(EUROPE.editor.plain, wars=(("axis", "poland"),), keepers={"poland": "allies"})
    address, turn = write(EUROPE.ruleset, Line(at)), ("country/poland", "member_of:allies")
    sheet = answer(EUROPE, EUROPE.ruleset.words("en"), address, "countries", turn=turn)
    assert (sheet.address != address, sheet.defects) == (True, ())


def test_an_example_opens_at_its_start_with_the_refused_move_ahead():
    game = Game.at(defcon=4, influence={"italy": (2, 0)})
    with pytest.raises(Exception, match="defcon"):
        game.play("fidel").coup("italy", roll=4)
    sheet = answer(STRUGGLE, ENGLISH, write(STRUGGLE.ruleset, example_line(STRUGGLE, game)))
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
    *found, always = answer(STRUGGLE, ENGLISH, write(STRUGGLE.ruleset, line), odds=True).outcomes
    assert [each.ways for each in found] == [("1", "2"), ("3",), ("4",), ("5",), ("6",)]
    assert [Fraction(*each.likelihood) * 6 for each in found] == [2, 1, 1, 1, 1]
    assert found[0].gist == "The coup in Italy fails."
    assert (always.ways, always.gist) == ((), "DEFCON moves from 5 to 4.")


def test_a_roll_that_can_lead_to_every_outcome_is_not_told_as_certain():
    # With no influence of its own to lose, the US gets each result against a Soviet 1.
    position = Position(to_play="us", influence={"angola": (0, 1)})
    line = Line(position, ("truman_doctrine", "realign", "angola"), 3)
    always = answer(STRUGGLE, ENGLISH, write(STRUGGLE.ruleset, line), odds=True).outcomes[-1]
    assert not any("rolls" in each.text for each in always.steps)


def test_the_odds_do_not_leave_out_the_end_of_the_game():
    line = Line(Position(defcon=2, influence={"angola": (1, 0)}), ("fidel", "coup", "angola"), 3)
    always = answer(STRUGGLE, ENGLISH, write(STRUGGLE.ruleset, line), odds=True).outcomes[-1]
    assert always.gist.endswith("The game is over. Winner: the US.")


@every_game
def test_every_move_of_a_random_game_that_tells_nothing_has_a_rule(box):
    rng = Random(0)
    for state in random_game(box.ruleset)[::3]:
        choice = state.decision.pick(state, rng)
        if state.decision.actor(state) != CHANCE and not apply(state, choice).events:
            assert rule_allowing(box, state, choice) in box.ruleset.rules, state.decision


def test_a_move_with_no_effect_is_given_its_rule_and_that_rules_standing():
    words, axis = EUROPE.ruleset.words("en"), EUROPE.editor.plain
    line = Line(replace(axis, step="declaration"), ("war_on_power",), 1)
    verdict = answer(EUROPE, words, write(EUROPE.ruleset, line)).verdict
    assert (verdict.allowed, verdict.why) == (True, "")
    assert (verdict.rule, verdict.standing) == ("declaring-on-powers", "house-rule")


@pytest.mark.parametrize(
    ("box", "thing", "dial"),
    [
        (STRUGGLE, "iran", "influence/iran/ussr"),
        (STRUGGLE, "defcon", "defcon"),
        (TROYES, "green", "dice/green/1"),
        (TROYES, "cathedral", "cathedral/1/1"),
        (HEGEMONY, "supermarket", "wages/supermarket"),
        (HEGEMONY, "state", "loans/state"),
        (WARS, "place:spaceport", "in_play/place:spaceport/1/north"),
        (EUROPE, "panzers", "units/panzers"),
    ],
)
def test_while_editing_a_thing_on_the_board_brings_up_its_dials(box, thing, dial):
    sheet = answer(box, box.ruleset.words("ja"), "", thing, editing=True)
    assert f'data-choice="{thing}"' in sheet.board.diagram
    assert thing in [each.id for each in sheet.board.options]
    assert dial in [each.id for each in sheet.inputs]
    assert len({each.label for each in sheet.inputs}) == len(sheet.inputs)


def test_no_odds_are_offered_for_a_combat_whose_table_the_engine_lacks():
    link = QUESTIONS["war-in-europe"][1]["link"]
    sheet = answer(EUROPE, EUROPE.ruleset.words("en"), link, odds=True)
    assert sheet.board.prompt.startswith("Give the result")
    assert (sheet.has_odds, sheet.outcomes) == (False, ())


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
    "foreign class": (packed(GOOD | {"state": {"stack": [{"$type": "Popen"}]}}), "damaged"),
    "newer": ("2.abc", "newer"),
    "another game": (packed(GOOD | {"game": "troyes"}), "other-game"),
}


@pytest.mark.parametrize(("address", "cause"), BAD.values(), ids=BAD)
def test_a_bad_address_gets_a_message(address, cause):
    reply = Service(STRUGGLE, "en").answer(json.dumps({"verb": "try", "address": address}))
    assert json.loads(reply) == {"problem": "bad-address", "cause": f"address-{cause}"}


def test_an_address_survives_a_chat_app():
    for count in range(300):
        line = Line(Position(), (count,))
        address = write(STRUGGLE.ruleset, line)
        assert address[-1].isalnum()
        added = ("", ").", "_", "」を見て", " is why", "?utm_source=chat")[count % 6]
        assert read(STRUGGLE.ruleset, f"{address[:30]}\n{address[30:]}{added}", Position) == line


def test_a_move_that_means_nothing_is_left_out():
    sheet = answer(STRUGGLE, ENGLISH, packed(GOOD | {"moves": [verbatim("<b>")], "made": 1}))
    assert (sheet.made, sheet.ahead, sheet.verdict) == (0, 0, None)
