"""Lines that move no track must not reject a legal game, nor hide a wrong consequence."""

import re

import pytest
from tests.support.digital_log import OPENING, end, objection, replay

from insuto.core import NotALog
from insuto.games.twilight_struggle.logs import read_log
from insuto.games.twilight_struggle.logs.preamble import LONGEST_TITLE
from insuto.games.twilight_struggle.rules.deck import EARLY_WAR

LAST_STATE = read_log(OPENING).passages[-1].state
IN_PLAY = "Vietnam Revolts* is now in play."
ROUND = "Turn 1, US AR2: Truman Doctrine*: Realignment (1 Ops):"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("SETUP: : ", "League final\n======\nTurn 1 was wild\nSETUP: "),
        (IN_PLAY, ""),
        (IN_PLAY, f"{IN_PLAY}\n{IN_PLAY}\nThe Reformer* is no longer in play."),
        (IN_PLAY, "Something New is now in play.\nUS passes\nNATO* has no effect."),
        (IN_PLAY, "Event: Vietnam Revolts*"),
        ("Time per", "Game Type: Ranked\nTime per"),
        (ROUND, f"{ROUND}\n{ROUND}"),
        (ROUND, f"Turn 1, US AR2\n{ROUND}"),
        (ROUND, ROUND.replace("Real", "Coup (1 Ops):\nPlace Influence (1 Ops):\nReal")),
    ],
)
def test_bookkeeping_changes_nothing(old, new):
    text = OPENING.replace(old, new)
    result = read_log(text)
    assert (result.mismatch, result.passages[-1].state) == (None, LAST_STATE)
    assert read_log(text.replace("Cuba [0][1]", "Cuba [0][2]")).mismatch


def test_a_title_is_short():
    with pytest.raises(NotALog):
        read_log("Dear diary\n" * (LONGEST_TITLE + 1) + OPENING)


def test_no_figure_of_a_consequence_can_be_changed():
    consequence = r"(?m)^(?:USSR|US|DEFCON) (?:[+-]|gains|Military|advances|degrades).*"
    for line in re.finditer(consequence, OPENING):
        for figure in re.finditer(r"\d+", line[0]):
            start, stop = (line.start() + each for each in figure.span())
            changed = f"{OPENING[:start]}{int(figure[0]) + 1}{OPENING[stop:]}"
            assert read_log(changed).mismatch, line[0]


BIDS = """SETUP: Red bids 2 Influence for {side}
Blue bids 1 Influence for {side}
Red will play as USSR.
Blue will play as USA.
Additional Influence from bidding: {gift}
USSR +6 in Poland [0][6]
US +7 in Italy [7][0]
{extra}
Turn 1, Headline Phase: Fidel* & NATO*:"""


@pytest.mark.parametrize(
    ("side", "gift", "extra"),
    [
        ("USSR", "US +2", "US +2 in Italy [9][0]"),
        ("USA", "USSR +2", "USSR +1 in Iraq [0][2]\nUSSR +1 in Poland [0][7]"),
        ("USA", "None", ""),
    ],
)
def test_either_side_may_win_a_handicap_and_exceed_the_limit(side, gift, extra):
    assert read_log(BIDS.format(side=side, gift=gift, extra=extra)).mismatch is None
    assert read_log(BIDS.format(side=side, gift="US +1", extra=extra)).mismatch


def test_a_soviet_handicap_may_be_logged_with_the_soviet_set_up():
    text = BIDS.format(side="USA", gift="USSR +2", extra="")
    assert read_log(text.replace("+6 in Poland [0][6]", "+8 in Poland [0][8]")).mismatch is None


@pytest.mark.parametrize("first_thought", ["US plays Fidel*", "US returns Fidel* to USSR"])
def test_the_last_choice_for_grain_sales_stands(first_thought):
    asked = "USSR reveals Fidel* from hand"
    text = f"""Turn 4, US AR1: Grain Sales To Soviets: Event: Grain Sales To Soviets
    USSR reveals Fidel*|{asked}|{first_thought}|{asked}|US plays Fidel*|US plays Fidel*
    Space Race (2 Ops):|Die roll: 6 -- Failed! (Needed 3 or less)|Turn 4, USSR AR2: Che:"""
    assert "fidel" in end(text, turn=4, to_play="us").discards


def test_a_hand_may_be_shown_twice():
    hand = "USSR reveals Fidel*|USSR reveals Nasser*"
    text = f"Turn 1, US AR5: CIA Created*: Event: CIA Created*|{hand}|{hand}|Turn 1, USSR AR6: :"
    assert end(text, to_play="us", action_round=5).hands["ussr"] == ("fidel", "nasser")


@pytest.mark.parametrize("rest", ["", ":", ": :", ": NATO* is no longer in play.", ": USSR passes"])
def test_a_passed_round_is_headed_in_many_ways(rest):
    text = f"Turn 1, USSR AR1{rest}|Turn 1, US AR1: NATO*:"
    assert end(text, hands={"ussr": []}).on_table == ("nato",)
    assert objection(text) == ("illegal", "must-play")


def test_a_header_with_no_card_may_carry_a_consequence():
    text = """Turn 4, USSR AR1: Allende*: Event: Allende*|USSR +2 in Chile [0][2]
    Turn 4, US AR1: USSR gains 3 VP. Score is USSR 3.|Turn 4, USSR AR2: Che:"""
    position = {"turn": 4, "hands": {"us": []}, "happened": ["we_will_bury_you"]}
    assert end(text, **position).vp == -3


def test_an_event_that_cannot_happen_may_be_chosen_but_does_nothing():
    text = "Turn 4, US AR1: Kitchen Debates*: Event: Kitchen Debates*|{}|Turn 4, USSR AR2: Che:"
    assert end(text.format(""), turn=4, to_play="us").discards == ("kitchen_debates",)
    scored = text.format("US gains 2 VP. Score is US 2.")
    assert objection(scored, turn=4, to_play="us") == ("differs", "vp-track")


def test_the_crisis_may_be_lifted_with_no_marker():
    text = """Turn 4, US AR1: Junta: Coup (2 Ops):|US -2 in Turkey [0][0]|Target: Kenya
    FAILURE: 1 [ + 2 - 2x2 = -1 ]|US Military Ops to 2"""
    position = {"turn": 4, "to_play": "us", "influence": {"turkey": (2, 0), "kenya": (0, 1)}}
    assert end(text, **position, happened={"cuban_missile_crisis": "ussr"}).outcome is None
    assert replay(text, **position).mismatch


@pytest.mark.parametrize(
    ("left", "logged", "fits"),
    [(0, True, True), (0, False, False), (3, True, True), (3, False, True), (4, True, False)],
)
def test_a_reshuffle_needs_a_pile_that_is_empty_or_nearly_so(left, logged, fits):
    text = f"""Turn 2, US AR6: Truman Doctrine*: Event: Truman Doctrine*
    Turn 3, Headline Phase: Fidel* & NATO*: {"*RESHUFFLE*" * logged}|USSR Headlines Fidel*
    US Headlines NATO*|Event: Fidel*|USSR +3 in Cuba [0][3]|Turn 3, USSR AR1: The China Card:"""
    spare = [card for card in EARLY_WAR.cards if not re.search("truman|fidel|nato|china", card)]
    # Of 38 cards, one is removed and 16 end up in hand.
    position = {"turn": 2, "action_round": 6, "to_play": "us", "discards": spare[: 21 - left]}
    assert (replay(text, **position).mismatch is None) == fits


DRAWN = {"turn": 8, "defcon": 2, "vp": -6}
WARGAMES = "Turn 8, USSR AR1: Wargames*: Event: Wargames*|US gains 6 VP. Score is even.|"


@pytest.mark.parametrize("ending", ["", "Game ends in a draw", "Draw by Wargames", "Stalemate!"])
def test_a_drawn_game_is_read_however_it_is_put(ending):
    assert end(WARGAMES + ending, **DRAWN).outcome.winners == ()


def test_a_draw_and_a_win_are_told_apart():
    won = WARGAMES.replace("even", "USSR 1") + "The game is a draw."
    assert objection(won, **{**DRAWN, "vp": -7}) == ("differs", "wargames")
    assert objection(WARGAMES + "US wins by Wargames", **DRAWN) == ("differs", "wargames")


def test_a_tied_summit_is_no_drawn_game():
    assert end("Turn 4, USSR AR1: Summit: Event: Summit|Summit is a tie", turn=4).outcome is None


def test_an_unseen_scoring_card_may_undo_a_win_on_military_ops():
    text = "Turn 1, US AR6: Truman Doctrine*: Event: Truman Doctrine*|USSR wins by "
    position = {"action_round": 6, "to_play": "us", "vp": 15, "military_ops": {"us": 5}}
    assert replay(text + "Held Cards", **position).mismatch is None
    assert objection(text + "Victory Points", **position) == ("differs", "sudden-victory")


@pytest.mark.parametrize(
    ("line", "what", "logged", "expected"),
    [
        ("USSR +3 in Iran [0][4]", "change", 3, 2),
        ("USSR +2 in Iran [0][3]|USSR +1 in Iraq [0][1]", "influence", 1, 0),
        ("USSR +2 in Iran [0][3]|US gains 1 VP. Score is US 1.", "score", 1, 0),
        ("USSR +2 in Iran [0][3]|DEFCON degrades to 4", "defcon", 4, 5),
        ("USSR +2 in Iran [0][3]|USSR Military Ops to 2", "military_ops", 2, 0),
        ("USSR +2 in Iran [0][3]|USSR advances to 1 in the Space Race.", "box", 1, 0),
    ],
)
def test_a_figure_with_no_cause_is_set_beside_the_right_one(line, what, logged, expected):
    text = f"Turn 1, USSR AR1: Fidel*: Place Influence (2 Ops):|{line}|Turn 1, US AR1: NATO*:"
    mismatch = replay(text, influence={"iran": (0, 1)}).mismatch
    assert mismatch.values == {"what": f"logged_{what}", "logged": logged, "expected": expected}
