"""A refusal names the rule that is in the way, and says what would do instead."""

import pytest

from insuto.core import IllegalMove
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX

TABLE = {
    "south": {"spaceport": ["trooper"], "callisto_orbit": ["carrier"], "io_orbit": []},
    "north": {"spaceport": ["brute"], "crater": []},
    "hand": ["trooper", "rifle"],
    "active": 5,
}


@pytest.mark.parametrize(
    ("phase", "verb", "arguments", "rule", "reason"),
    [
        ("move", "move", ("carrier", "crater"), "sector-to-sector", "only from sector to sector"),
        ("move", "move", ("trooper", "callisto_orbit"), "boarding", "only aboard a ship"),
        ("move", "move", ("trooper", "spaceport"), "moving", "there already"),
        ("move", "choose", ("moving:place:crater",), "moving", "first pick the unit or ship"),
        ("move", "drain", ("crater",), "phases", "when you move your units"),
        ("control", "drain", ("spaceport",), "control", "opponent is at"),
        ("control", "drain", ("crater",), "control", "no unit or ship"),
        ("deploy", "play", ("trooper", "io_orbit"), "deploying-units", "to a site or aboard"),
        ("deploy", "play", ("rifle", "carrier"), "arming", "beneath a character"),
    ],
)
def test_a_refusal_says_why(phase, verb, arguments, rule, reason):
    with pytest.raises(IllegalMove, match=rule) as refused:
        getattr(Game.at(phase=phase, **TABLE), verb)(*arguments)
    assert reason in BOX.ruleset.words("en").refusal(refused.value.refusal)
