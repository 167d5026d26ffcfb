import json
from dataclasses import make_dataclass, replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.ferry import RULESET, Game
from tests.support.ferry.rules import State

from insuto.core import BadRecord, Table, load, save
from insuto.core.discovery import open_box
from insuto.core.record import game_of

STORED = sorted(Path(__file__).with_name("records").glob("*.json"))


def record(**changes):
    game = Game.new(head_start=2)
    game.load(4)
    game.sail()
    return game, json.dumps(json.loads(save(game)) | changes)


def test_a_record_opens_with_its_options_and_its_past():
    game, text = record()
    opened = load(RULESET, f"\ufeff{text}\r\n")
    assert (opened.table.state, opened.divergence) == (game.state, None)
    assert opened.table.settings.head_start == 2
    opened.table.undo()
    assert opened.table.state.aboard == 4


@pytest.mark.parametrize(
    ("choices", "kind", "move"),
    [
        (["sail"], "refused", 0),
        (["load", "row"], "unanswerable", 1),
        (["load", 5, "sail"], "different-result", 3),
    ],
)
def test_a_record_that_diverges_resumes_from_its_last_state_and_says_why(choices, kind, move):
    game, text = record(choices=choices)
    opened = load(RULESET, text)
    assert opened.table.state == game.state
    assert (opened.divergence.kind, opened.divergence.move) == (kind, move)
    assert load(RULESET, save(opened.table)).divergence is None


def test_a_state_of_an_older_shape_is_rebuilt_from_the_choices():
    game, text = record()
    later = make_dataclass("State", [("tide", int)], bases=(State,), kw_only=True)
    opened = load(replace(RULESET, state=later), text)
    assert (opened.table.moves, opened.divergence) == (game.moves, None)


@pytest.mark.parametrize("damage", [{"aboard": "lots"}, {"aboard": 99}, {"aboard": 1}, None])
def test_a_damaged_state_is_rebuilt_from_the_choices_and_says_so(damage):
    game, text = record(state=damage and json.loads(record()[1])["state"] | damage)
    opened = load(RULESET, text)
    assert (opened.table.moves, opened.divergence.kind) == (game.moves, "damaged-state")


@pytest.mark.parametrize(
    ("game", "prompt", "damage"),
    [
        ("twilight-struggle", "headline", {"vp": "lots"}),
        ("war-in-europe", "interdict", {"missions": {}}),
    ],
)
def test_so_is_one_in_a_record_without_a_checksum(game, prompt, damage):
    table, rng = Table(open_box(game).ruleset), Random(1)
    while table.state.decision.prompt != prompt:
        table.choose(table.state.decision.pick(table.state, rng))
    data = json.loads(save(table))
    del data["checksum"], data["sitting"]
    assert load(table.ruleset, json.dumps(data)).divergence is None
    data["state"] |= damage
    opened = load(table.ruleset, json.dumps(data))
    assert (opened.table.state, opened.divergence.kind) == (table.state, "damaged-state")


def test_a_record_that_another_program_has_laid_out_anew_is_not_damaged():
    text = json.dumps(json.loads(record()[1]), indent=2, sort_keys=True)
    assert load(RULESET, text).divergence is None


@pytest.mark.parametrize("sitting", [7, {"bots": "south", "seed": 1}, {"bots": []}])
def test_a_damaged_sitting_counts_as_none(sitting):
    game, text = record(sitting=sitting)
    assert load(RULESET, text).sitting is None
    assert load(RULESET, text).table.moves == game.moves


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not an Insuto record"),
        (record(version=2)[1], "newer Insuto"),
        (record(game="chess")[1], "a record of 'chess'"),
        (record(choices=None)[1], "lacks its choices"),
        (record(options={"head_start": "two"})[1], "expected int"),
        (record(choices=["sail"], state={})[1], "incomplete"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_opened_is_explained(text, message):
    with pytest.raises(BadRecord, match=message):
        load(RULESET, text)


def test_a_record_cannot_name_another_games_frames():
    open_box("twilight-struggle")
    state = json.loads(record()[1])["state"] | {"stack": [{"$type": "EndTurn"}]}
    with pytest.raises(BadRecord, match="no Frame called 'EndTurn'"):
        load(RULESET, record(choices=["sail"], state=state)[1])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("$type"), inner),
)


@settings(derandomize=True, deadline=None, database=None)
@given(field=st.sampled_from(["version", "game", "options", "position", "choices"]), junk=JSON)
def test_a_damaged_record_is_refused_or_keeps_its_last_state(field, junk):
    game, text = record(**{field: junk})
    try:
        assert load(RULESET, text).table.state == game.state
    except BadRecord:
        assert field != "choices" or not isinstance(junk, list)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_records_stored_by_every_release_still_open(path):
    text = path.read_text("utf-8")
    opened = load(open_box(game_of(text)).ruleset, text)
    table = opened.table
    assert opened.divergence is None
    assert table.state.turn == json.loads(text)["state"]["turn"]
    table.choose(table.options[0])
