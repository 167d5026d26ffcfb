"""Records stored when version 1 was released. Never write them again: they must go on opening."""

from collections import Counter
from pathlib import Path
from random import Random

from insuto.core import load, verbatim
from insuto.core.playout import play_out
from insuto.games.troyes import read_cards
from insuto.games.troyes.box import BOX

HERE = Path(__file__).parent
OWN_CARDS = read_cards(HERE / "card_files/version-1.toml")


def stored(name):
    return load(BOX.ruleset, (HERE / f"records/{name}.json").read_text("utf-8"))


def test_a_game_for_three_replays_move_by_move():
    opened = stored("version-1-three-players")

    assert opened.divergence is None
    assert (opened.table.state.turn, opened.table.state.cards) == (2, OWN_CARDS)


def test_a_game_for_two_resumes_half_way_through_an_owners_card():
    """Its choices no longer replay, since the neutral citizens are now placed first."""
    opened = stored("version-1")
    state = opened.table.state

    assert opened.divergence is not None
    assert state.cards == OWN_CARDS
    assert (state.turn, state.decision.prompt) == (2, "uses")
    assert state.decision.card == verbatim("Crêpière & <fils>")
    assert play_out(state, Random(0), {})[1].outcome


def test_a_set_up_begun_when_the_neutrals_came_last_is_finished_that_way():
    opened = stored("version-1-neutrals-last")
    table = opened.table

    assert opened.divergence.kind == "different-result"
    assert table.state.buildings["palace"] == (None, None, None, None, "green", "blue")
    while table.state.decision.prompt == "first-citizen":
        table.choose(table.options[0])
    citizens = Counter(each for spaces in table.state.buildings.values() for each in spaces)
    assert citizens == {"blue": 6, "green": 6, "neutral": 6}
    assert play_out(table.state, Random(0), {})[1].outcome
