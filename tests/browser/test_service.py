import json
from dataclasses import replace

import pytest
from tests.support.ferry import BOX

from insuto.browser.service import Service
from insuto.core.discovery import installed_games, open_box
from insuto.core.replay import MAX_INPUT_BYTES


def ask(service, verb, **arguments):
    return json.loads(service.answer(json.dumps({"verb": verb, **arguments})))


def play(service, record, action, **more):
    table = {"record": record, "bots": ["south"], "seed": 1, "holder": None}
    return ask(service, "play", action=action, **table, **more)["value"]


@pytest.fixture
def service():
    return Service(BOX, "en")


@pytest.fixture
def record(service):
    return ask(service, "set-up", options={"head_start": 3})["value"]


def test_a_game_starts_with_the_options_of_the_form(record):
    assert json.loads(record)["state"]["landed"] == {"north": 0, "south": 3}


def test_a_new_worker_goes_on_as_the_old_one_would_have(service, record):
    for action, choice in [("choose", "load"), ("choose", "sail"), ("move-bot", ""), ("undo", "")]:
        reply = play(service, record, action, choice=choice)
        assert reply == play(Service(BOX, "en"), record, action, choice=choice)
        assert reply["record"] != record
        record = reply["record"]


def test_a_bot_that_crashes_half_way_leaves_the_game_as_it_was(record):
    moves = ["load"]
    service = Service(replace(BOX, bot=lambda *_: moves.pop()), "en")
    for choice in ("load", "sail"):
        record = play(service, record, "choose", choice=choice)["record"]
    with pytest.raises(IndexError):
        play(service, record, "move-bot")
    assert play(service, record, "look")["record"] == record


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Dear diary", "not-a-log"),
        ('{"format": "other"}', "bad-record"),
        ("{" * 100_000, "bad-record"),
        ("あ" * (MAX_INPUT_BYTES // 2), "too-large"),
    ],
    ids=["prose", "other JSON", "broken JSON", "too large in bytes"],
)
def test_input_that_is_no_game_is_a_problem_with_a_name(service, text, problem):
    assert ask(service, "contents", text=text)["problem"] == problem


@pytest.mark.parametrize("game", installed_games())
def test_a_record_says_who_had_each_seat(game):
    service = Service(open_box(game), "en")
    record = ask(service, "set-up", options={})["value"]
    begun = ask(service, "seats", record=record)["value"]
    assert begun["sitting"] is None
    sitting = {"bots": begun["seats"][:1], "seed": 7}
    record = ask(service, "play", record=record, holder=None, **sitting)["value"]["record"]
    assert ask(Service(open_box(game), "en"), "seats", record=record)["value"]["sitting"] == sitting
