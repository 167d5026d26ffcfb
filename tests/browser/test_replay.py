import json
from dataclasses import replace

import pytest
from tests.support.ferry import BOX, Game
from tests.support.ferry.rules import EMPTY_FERRY

from insuto.browser.replay import Disagreement, Notice, Reel, Series
from insuto.browser.story import Sentence
from insuto.core import Mismatch, NotALog, Passage, Replay, Words, save

WORDS = BOX.ruleset.words("en")
EMPTY = Sentence("An empty ferry cannot sail.", "empty-ferry", refused=True)


def record():
    game = Game.new()
    game.choose("load", 6, "sail", "load", 2, "sail", "load", 6, "sail")
    return save(game)


def test_a_record_stops_after_each_seats_moves():
    reel = Reel(f"\ufeff{record()}", BOX, WORDS)
    contents = reel.contents()
    assert contents.series == [Series("North", [0, 6, 6, 12]), Series("South", [0, 0, 2, 2])]
    assert contents.over
    assert [step.text for step in reel.board(2).steps] == [
        "South loads 2 crates.",
        "South lands 2 crates.",
    ]


def test_a_record_whose_moves_no_longer_apply_says_why():
    text = json.dumps({**json.loads(record()), "choices": ["load", 6, "sail", "sail"]})
    contents = Reel(text, BOX, WORDS).contents()
    assert contents.divergence == Notice("refused", 4, (EMPTY,))
    assert contents.series[0].scores == [12]


def test_a_mismatch_is_given_with_its_line_and_its_rule():
    mismatch = Mismatch(
        2, "sailing", "illegal", {"seat": "north"}, EMPTY_FERRY.refuse("ferry-empty")
    )
    replay = Replay((Passage(1, Game.new().state, ()),), mismatch)
    box = replace(BOX, log_reader=lambda text: replay)
    words = Words("en", {**WORDS.messages, "mismatches.illegal": "{seat} cannot do that."})
    assert Reel("Ferry\r\nNorth sails\r\n", box, words).contents().mismatch == Disagreement(
        2, "North sails", (Sentence("North cannot do that.", "sailing"), EMPTY)
    )


def test_a_game_with_no_log_format_reads_only_records():
    with pytest.raises(NotALog):
        Reel("North sails", BOX, WORDS)
