"""The cards, as the site shows them."""

from insuto.games.wars_tcg.box import BOX


def faces(group):
    return {face.id: face for face in BOX.cards[group](BOX.ruleset.words("en"))}


def test_every_real_card_goes_by_its_collectors_number():
    real = faces("real")
    assert len(real) == 497
    assert real["1C4"].name == "Assault Guru"
    assert real["1C4"].figures == {
        "Destiny": 4,
        "Cost": 2,
        "Power": "1",
        "Tactics": "1",
        "Defense": "3",
    }


def test_an_inverter_shows_both_its_sides_and_links_to_its_rule():
    hulk = faces("real")["1U129"]
    assert hulk.figures["Power"] == "3⇄7"
    assert "rule:inverter" in [link.target for link in hulk.links()]


def test_a_practice_card_says_that_it_is_one():
    practice = faces("south-deck") | faces("north-deck")
    assert all("Practice card" in face.type_line for face in practice.values())
