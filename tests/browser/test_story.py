from insuto.browser.story import recount
from insuto.core import Event, Refusal
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.box import BOX

WORDS = BOX.ruleset.words("en")


def told(*story):
    return [each.text for each in recount(story, BOX, WORDS)]


def point(total, rule="placement", kind="influence-added"):
    return Event(rule, kind, {"side": "us", "country": "iran", "points": 1, "total": total})


def test_points_placed_one_after_another_in_a_country_are_told_together():
    game = Game.at(influence={"poland": (0, 3)})
    game.play("nuclear_test_ban").place("poland", "poland", "poland", "finland")
    assert [text for text in told(*game.story()) if "gains" in text] == [
        "The USSR gains 3 influence in Poland, and now has 6.",
        "The USSR gains 1 influence in Finland, and now has 1.",
    ]


def test_a_run_ends_at_another_rule_another_kind_or_a_refusal():
    refusal = Refusal("reach", "out-of-reach", {"side": "us", "country": "chile"})
    assert len(told(point(1), point(2))) == 1
    assert len(told(point(1), point(2, rule="norad"))) == 2
    assert len(told(point(1), point(0, kind="influence-lost"))) == 2
    assert len(told(point(1), refusal, point(2))) == 3
