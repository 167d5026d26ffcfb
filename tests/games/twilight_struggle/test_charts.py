"""The tables of cards and countries."""

import pytest

from insuto.games.twilight_struggle.box import BOX


def rows(chart, language):
    return {row.id: row for row in BOX.charts[chart](BOX.ruleset.words(language)).rows}


def test_a_card_has_its_facts_its_rule_and_its_name_in_the_other_language():
    english, japanese = rows("cards", "en")["fidel"], rows("cards", "ja")["fidel"]
    assert english.cells == ("Fidel", "カストロ", "8", "Early War", "USSR", "2", "starred")
    assert japanese.cells[:3] == ("カストロ", "Fidel", "8")
    assert {row.rule for row in rows("cards", "en").values()} <= BOX.ruleset.rules.keys()


def test_our_own_translations_are_marked_in_both_languages():
    english = {card for card, row in rows("cards", "en").items() if "our trans" in row.cells[1]}
    japanese = {card for card, row in rows("cards", "ja").items() if "独自訳" in row.cells[-1]}
    assert english == japanese
    assert len(english) == 52


@pytest.mark.parametrize(
    ("card", "regions"),
    [
        ("fidel", ["Central America"]),
        ("suez_crisis", ["Europe", "Middle East"]),
        ("decolonization", ["Asia", "Africa"]),
        ("blockade", ["Europe"]),
        ("southeast_asia_scoring", ["Asia"]),
        ("the_china_card", ["Asia"]),
        ("cuban_missile_crisis", ["Europe", "Central America"]),
        (
            "the_voice_of_america",
            ["Asia", "Middle East", "Africa", "Central America", "South America"],
        ),
        ("brush_war", ["Anywhere"]),
        ("norad", ["Europe", "Anywhere"]),
        ("duck_and_cover", []),
    ],
)
def test_a_card_is_found_under_the_regions_of_its_event(card, regions):
    assert rows("cards", "en")[card].facets["Region"] == regions


def test_a_country_lists_its_home_space_and_is_found_under_each_of_its_areas():
    finland = rows("countries", "en")["finland"]
    assert finland.cells[-1] == "Sweden, the home space of the USSR"
    assert finland.facets["Region"] == ["Europe", "Western Europe", "Eastern Europe"]
    assert rows("countries", "en")["iran"].cells[:4] == ("Iran", "Middle East", "2", "Yes")
    assert finland.keywords == "フィンランド"
