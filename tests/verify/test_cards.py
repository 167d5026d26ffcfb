"""Each card is well formed, and has one place in the pages."""

import pytest
from tests.support.cards import add_cards
from tests.support.projects import edit


@pytest.fixture(autouse=True)
def cards(rulebook):
    add_cards(rulebook)


def test_cards_may_be_linked_to_by_id_or_by_address(faults, page):
    assert faults() == []
    assert page("[a](card:wind_3), [b](cargo.md#card-eels), [c](cards.md#card-wind_3)") == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("@card eel", "the game has no card `eel`; did you mean `eels`?"),
        ("@cards crew", "the game has no group of cards `crew`; there are: cargo, weather"),
        ("@card salt", "`@card salt` is at docs/en/ferry/cargo.md:5; link to it"),
        ("@finder", "`@finder` is at docs/en/ferry/cards.md:3; link to it"),
        ("[Eels](card:eel)", "there is no card `eel`; did you mean `eels`?"),
        ("[Eels](cards.md#card-eels)", "cards.md has no anchor `card-eels`"),
        ("## Wind {#card-wind_3}\n\n@cards weather", "`card-wind_3` is a card's address"),
    ],
)
def test_a_page_that_misplaces_a_card(page, text, wrong):
    [fault] = page(text)
    assert fault.startswith("en:3: ")
    assert wrong in fault


@pytest.mark.parametrize(
    ("old", "new", "wrong"),
    [
        ('f"wind_{force}"', '"wind"', "two cards have the id `wind`"),
        ('f"wind_{force}"', 'f"wind {force}"', "`wind 0` needs a name, and an id of letters"),
        (
            'f"wind_{force}"',
            '"salt" if force == 3 else f"w{force}"',
            "two cards have the id `salt`",
        ),
        ('f"wind_{force}"', 'f"{words.language}{force}"', "; use one id everywhere"),
        ("rule:sinking", "rule:sinkin", "which is not there; did you mean `rule:sinking`?"),
        ("card:salt", "https://example.org", "`eels` links to `https://example.org`, which is not"),
        ('"kind":', '"sort":', "there is no message finder.filters.sort"),
        ('"kind":', '"find":', "the finder has its own filter `find`"),
        ('"weather": weather', '"winds": weather', "there is no message finder.groups.winds"),
        ("range(12)", "range(1 // 0)", "the cards of `weather` cannot be made in"),
        ('["<Cargo>"]', '"Cargo"', "`salt` has a string where a list belongs"),
    ],
)
def test_a_fault_in_the_cards_is_reported_once_for_each_language(rulebook, faults, old, new, wrong):
    edit(rulebook / "ferry/__init__.py", old, new)
    found = faults()
    assert 0 < len(found) <= 2
    assert all(each.startswith("ferry/__init__.py:1: ") and wrong in each for each in found)


def test_a_card_that_no_page_shows(rulebook, faults):
    for page in rulebook.glob("docs/*/ferry/cards.md"):
        page.unlink()
    assert faults() == [
        f"ferry/__init__.py:1: no page in {code} shows the card `wind_0`; add `@finder` to one"
        for code in ("en", "ja")
    ]


def test_a_finder_with_no_cards(rulebook, faults):
    edit(rulebook / "ferry/__init__.py", '{"cargo": cargo, "weather": weather}', "{}")
    assert any("cards.md:3: there is nothing to find" in each for each in faults())
