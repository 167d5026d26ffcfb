"""What a refusal gives as its reason."""

import pytest

from insuto.core import IllegalMove
from insuto.games.war_in_europe import Game
from insuto.games.war_in_europe.rules.agenda import BUSINESS
from insuto.games.war_in_europe.ruleset import RULESET


def reason(game, *choices):
    with pytest.raises(IllegalMove) as refused:
        game.choose(*choices)
    assert RULESET.words("ja").refusal(refused.value.refusal)
    return RULESET.words("en").refusal(refused.value.refusal)


@pytest.mark.parametrize("language", RULESET.languages)
def test_each_matter_says_in_its_own_words_why_it_is_not_due(language):
    words = RULESET.words(language)
    assert len({words.say(f"refusals.nothing-due.{each}") for each in BUSINESS}) == len(BUSINESS)


def test_a_declaration_is_refused_for_the_reason_that_applies():
    game = Game.tracker(step="declaration")
    assert reason(game, "break_alliance") == "You have no alliance to break."
    assert reason(game, "war_on_minor", "france") == "France is no neutral: it is with the Allies."
    game.claim("denmark", stance="give_way")
    assert reason(game, "claim", "denmark") == "The Axis laid claim to land in Denmark already."


def test_a_train_is_refused_a_hex_that_is_off_the_railway():
    game = Game.at(units={"panzers": "S4"})
    assert reason(game, "panzers", "rail", "verbatim:S2") == "S2 is not on the railway."
