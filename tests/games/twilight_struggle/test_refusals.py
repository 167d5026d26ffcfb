"""What a refusal gives as its reason, and what declining is called."""

import pytest

from insuto.core import IllegalMove
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.rules.effects.conditions import Both
from insuto.games.twilight_struggle.rules.events import ALWAYS, EVENTS
from insuto.games.twilight_struggle.ruleset import RULESET

WORDS = RULESET.words("en")


def refusal(game, *choices):
    with pytest.raises(IllegalMove) as refused:
        game.choose(*choices)
    assert RULESET.words("ja").refusal(refused.value.refusal)
    return refused.value.refusal.rule, WORDS.refusal(refused.value.refusal)


@pytest.mark.parametrize(
    ("card", "position", "reason"),
    [
        ("nato", {}, "none that would do has happened: Warsaw Pact Formed, Marshall Plan."),
        ("wargames", {"turn": 8}, "can happen only at DEFCON 2."),
        ("un_intervention", {"hands": {"us": ["un_intervention"]}}, "other side in your hand."),
    ],
)
def test_an_event_that_cannot_happen_says_what_it_lacks(card, position, reason):
    assert refusal(Game.at(to_play="us", **position), card, "event")[1].endswith(reason)


@pytest.mark.parametrize("language", RULESET.languages)
def test_every_condition_of_an_event_has_its_words(language):
    conditions = {each.only_if for each in EVENTS.values()} - {ALWAYS}
    parts = (vars(each).values() if isinstance(each, Both) else [each] for each in conditions)
    needed = {f"refusals.unmet.{type(part).__name__}" for each in parts for part in each}
    assert needed == {key for key in RULESET.words(language).messages if ".unmet." in key}


def test_an_extra_round_that_a_scoring_card_needs_cannot_be_passed():
    position = {"turn": 8, "action_round": 8, "to_play": "us", "space": {"us": 8}}
    game = Game.at(hands={"us": ["asia_scoring", "fidel"]}, **position)
    assert refusal(game, "pass")[0] == "extra-rounds"
    assert "pass" in Game.at(hands={"us": ["fidel"]}, **position).options


def test_a_trapped_side_is_told_to_discard_missile_envy_and_not_to_spend_it():
    hands = {"ussr": ["missile_envy"], "us": ["comecon", "fidel"]}
    game = Game.at(turn=4, happened=["quagmire"], hands=hands)
    game.choose("missile_envy", "event", "comecon", *["poland", "hungary", "romania", "bulgaria"])
    assert refusal(game, "fidel") == (
        "missile-envy",
        "The US owes a play of Missile Envy, so that must be the discard.",
    )


def test_five_year_plan_only_discards_un_intervention_so_the_threat_is_paid():
    hands = {"us": ["five_year_plan"], "ussr": ["un_intervention"]}
    game = Game.at(turn=4, to_play="us", happened=["we_will_bury_you"], hands=hands)
    game.choose("five_year_plan", "event", "un_intervention")
    assert game.vp == -3
    assert "un_intervention" in game.discards


def test_declining_is_called_what_it_means():
    game = Game.at()
    game.play("blockade").event()
    assert WORDS.choice(game.state, "done") == "discard nothing"
    game = Game.at()
    game.choose("fidel", "place")
    assert WORDS.choice(game.state, "done") == "leave the Ops unspent"
