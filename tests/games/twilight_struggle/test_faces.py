"""The cards and the countries, as the site shows them."""

import pytest

from insuto.games.twilight_struggle.box import BOX


def faces(group, language="en"):
    return {face.id: face for face in BOX.cards[group](BOX.ruleset.words(language))}


def test_a_card_has_its_printed_facts():
    fidel = faces("cards")["fidel"]
    assert (fidel.type_line, fidel.figures) == (["No. 8", "Early War", "USSR event"], {"Ops": 2})
    assert [tag.text for tag in fidel.tags] == ["Starred"]
    assert faces("cards")["asia_scoring"].figures == {}


def test_our_own_translations_are_marked_in_both_languages():
    english, japanese = (
        {card for card, face in faces("cards", language).items() if mark in face.tags}
        for language, mark in (("en", "Japanese name is ours"), ("ja", "カード名は独自訳"))
    )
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
    assert list(faces("cards")[card].facets["region"].values()) == regions


def test_a_country_lists_its_home_space_and_is_found_under_each_of_its_areas():
    finland, iran = (faces("countries")[each] for each in ("finland", "iran"))
    sweden, home = finland.facts["Neighbours"]
    assert (sweden.target, home.text) == ("card:sweden", "the home space of the USSR")
    assert list(finland.facets["region"]) == ["europe", "western_europe", "eastern_europe"]
    assert (iran.type_line, iran.figures) == (["Middle East", "Battleground"], {"Stability": 2})


def test_a_country_leads_to_the_cards_that_single_it_out():
    related = [link.target for link in faces("countries")["israel"].facts["Related cards"]]
    assert related == ["card:arab_israeli_war", "card:suez_crisis", "card:camp_david_accords"]
