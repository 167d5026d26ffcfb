"""A log from its first line: what is accepted, and where and why the rest is not."""

from random import Random

import pytest
from tests.support.digital_log import OPENING, random_log

from insuto.core import NotALog
from insuto.games.twilight_struggle.logs import read_log
from insuto.games.twilight_struggle.logs.entries import LONGEST_ENTRY
from insuto.games.twilight_struggle.ruleset import RULESET

ROWS = OPENING.splitlines()


def mismatch_of(text):
    """The mismatch, once it is known to have a real rule and words in both languages."""
    mismatch = read_log(text).mismatch
    for words in map(RULESET.words, ("en", "ja")) if mismatch else ():
        assert mismatch.rule in RULESET.rules
        assert words.say(f"mismatches.{mismatch.kind}", **mismatch.values)
    return mismatch


def test_the_engine_comes_to_the_position_that_the_log_describes():
    replay = read_log(OPENING)
    end = replay.passages[-1].state
    assert replay.mismatch is None
    assert [passage.line for passage in replay.passages] == [1, 12, 21, 29, 40, 45, 51, 55, 58]
    assert (end.vp, end.defcon, end.space["ussr"], end.influence["ussr"]["cuba"]) == (-3, 3, 1, 1)
    assert (end.options.handicap, end.options.optional_cards) == (1, False)


@pytest.mark.parametrize(
    ("old", "new", "line", "rule", "what"),
    [
        ("Hungary [0][3]", "Hungary [0][4]", 6, "ussr-set-up", "total"),
        ("Israel [2][0]", "Israel [2][1]", 10, "handicap", "enemy_total"),
        ("Phase: Fidel*", "Phase: Nasser*", 12, "headline-choice", "card"),
        ("degrades to 4", "improves to 4", 15, "duck-and-cover", "direction"),
        ("US gains 1", "US gains 2", 16, "duck-and-cover", "vp"),
        ("Score is US 1", "Score is USSR 1", 16, "duck-and-cover", "score"),
        ("Coup (3", "Coup (4", 21, "coup-target", "ops"),
        ("SUCCESS: 4", "SUCCESS: 5", 23, "coup-roll", "margin"),
        ("SUCCESS: 4", "FAILURE: 4", 23, "coup-roll", "verdict"),
        ("2x2", "2x1", 23, "coup-roll", "stability"),
        ("US -1 in Panama", "US -2 in Panama", 24, "coup-result", "change"),
        ("USSR +2 in Panama", "USSR +1 in Panama", 25, "coup-result", "change"),
        ("Ops to 3", "Ops to 2", 26, "military-ops", "military_ops"),
        ("degrades to 3", "degrades to 2", 27, "battleground-coup", "defcon"),
        ("Influence (2", "Influence (3", 29, "one-operation", "ops"),
        ("VICTORY: 6 >=", "VICTORY: 6 (-1)  >=", 34, "wars", "modifier"),
        ("VICTORY: 6", "VICTORY: 3", 34, "wars", "verdict"),
        ("Needed 3", "Needed 4", 41, "space-roll", "needed"),
        ("advances to 1", "advances to 2", 42, "space-roll", "box"),
        ("US rolls 4 (+1) = 5", "US rolls 4 (+1) = 6", 48, "realignment-roll", "sum"),
        ("awarded. Score is USSR 3", "awarded. Score is even", 56, "net-score", "score"),
        ("No VP awarded", "US gains 1 VP", 56, "net-score", "vp"),
        ("US gains 1 VP", "No VP awarded", 16, "duck-and-cover", "vp"),
        ("Egypt [0][2]", "Egypt [0][3]", 59, "nasser", "total"),
    ],
)
def test_a_wrong_figure_is_found_on_its_line(old, new, line, rule, what):
    assert OPENING.count(old) == 1
    mismatch = mismatch_of(OPENING.replace(old, new))
    assert (mismatch.line, mismatch.rule, mismatch.kind) == (line, rule, "differs")
    assert mismatch.values["what"] == f"logged_{what}"


@pytest.mark.parametrize(
    ("old", "new", "line", "rule", "kind"),
    [
        ("+1 in Israel [2][0]", "+1 in Egypt [1][0]", 10, "handicap", "illegal"),
        ("Target: Panama", "Target: Greece", 22, "defcon-limits", "illegal"),
        ("in Taiwan", "in Brazil", 30, "reach", "illegal"),
        ("+2 in Taiwan [2][0]", "+3 in Taiwan [3][0]", 30, "placement", "differs"),
        ("AR2: Marshall Plan*", "AR2: Fidel*", 40, "own-hand", "illegal"),
        ("US AR2", "USSR AR2", 45, "action-rounds", "round-due"),
        ("Turn 1, US AR3", "Turn 2, US AR3", 55, "action-rounds", "round-due"),
        ("Event: Duck and Cover", "Event: Fidel*", 14, "headline-order", "out-of-order"),
        ("Target: Cuba", "Target: Atlantis", 46, "turn-sequence", "unknown-country"),
        ("AR2: Marshall Plan*", "AR2: Free Lunch", 40, "turn-sequence", "unknown-card"),
        ("Target: Cuba", "lorem ipsum", 46, "turn-sequence", "unreadable"),
        ("Target: Cuba", "Target: " + "a" * 100_000, 46, "turn-sequence", "unreadable"),
        ("USSR +2 in Egypt [0][2]", "lorem ipsum", 59, "turn-sequence", "unreadable"),
        ("Standard", "Late War", 4, "turn-sequence", "unsupported"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_have_happened_is_found_on_its_line(old, new, line, rule, kind):
    assert OPENING.count(old) == 1
    mismatch = mismatch_of(OPENING.replace(old, new))
    assert (mismatch.line, mismatch.rule, mismatch.kind) == (line, rule, kind)


def test_no_consequence_can_be_left_out_or_told_twice():
    before_last_entry = range(5, len(ROWS) - 2)
    unspent = ROWS.index("US +2 in Taiwan [2][0]")
    for index in (each for each in before_last_entry if ROWS[each] and "in play" not in ROWS[each]):
        assert index == unspent or mismatch_of("\n".join(ROWS[:index] + ROWS[index + 1 :])), index
        if not ROWS[index].startswith(("Event", "Turn")):
            assert mismatch_of("\n".join(ROWS[: index + 1] + ROWS[index:])), index


def test_a_log_may_stop_anywhere():
    for length in range(len(ROWS[0]), len(OPENING), 7):
        assert read_log(OPENING[:length]).mismatch is None, OPENING[:length][-40:]


@pytest.mark.parametrize(
    "name", ["山田 太郎", "Turn 1, US AR1: Fidel*: Event: Fidel*", "a\u2028b\x0cc", "x" * 999, ""]
)
def test_names_change_nothing(name):
    assert read_log(OPENING.replace("Red", name).replace("Blue", name)) == read_log(OPENING)


def test_either_side_may_be_named_first():
    sides = "SETUP: Blue will play as USA.\nRed will play as USSR."
    assert read_log("\n".join([sides, *ROWS[2:]])) == read_log(OPENING)


@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n", "\n\n\n"])
def test_line_ends_and_blank_lines_change_nothing(ending):
    replay = read_log("\ufeff" + ending + ending.join(ROWS))
    assert replay.mismatch is None
    assert replay.passages[-1].state == read_log(OPENING).passages[-1].state


@pytest.mark.parametrize("text", ["", " \n", "Dear diary", "\n".join(ROWS[11:]), "\0" * 99])
def test_other_text_is_no_log(text):
    with pytest.raises(NotALog):
        read_log(text)


def test_an_endless_entry_is_refused():
    assert (
        mismatch_of(OPENING + "US has no cards to reveal\n" * LONGEST_ENTRY * 2).kind == "overlong"
    )


@pytest.mark.parametrize("seed", [2, 7, 75, 103, 178, 387])
def test_a_game_played_with_real_hands_replays_from_its_log(seed):
    text, end = random_log(Random(seed))
    replay = read_log(text)
    assert replay.mismatch is None
    assert replay.passages[-1].state.influence == end.influence


def test_a_shuffled_log_is_judged_without_a_crash():
    rng = Random(1)
    for _ in range(60):
        rows = list(ROWS)
        rows.insert(rng.randrange(5, len(rows)), rows.pop(rng.randrange(5, len(rows))))
        mismatch = mismatch_of("\n".join(rows))
        assert mismatch is None or 1 <= mismatch.line <= len(rows)
