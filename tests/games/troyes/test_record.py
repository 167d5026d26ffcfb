"""A record stored when version 1 was released. Never write it again: it must go on opening."""

import json
from pathlib import Path
from random import Random

import pytest

from insuto.core import load, verbatim
from insuto.core.playout import play_out
from insuto.games.troyes import read_cards
from insuto.games.troyes.box import BOX

HERE = Path(__file__).parent
STORED = (HERE / "records/version-1.json").read_text("utf-8")


@pytest.mark.parametrize("diverges", [False, True])
def test_it_opens_half_way_through_an_owners_card_and_plays_on(diverges):
    record = json.loads(STORED)
    if diverges:
        record["choices"].reverse()
    opened = load(BOX.ruleset, json.dumps(record))
    state = opened.table.state

    assert (opened.divergence is not None) == diverges
    assert state.cards == read_cards(HERE / "card_files/version-1.toml")
    assert (state.turn, state.decision.prompt) == (2, "uses")
    assert state.decision.card == verbatim("Crêpière & <fils>")
    assert play_out(state, Random(0), {})[1].outcome
