"""The cards, as the site shows them."""

import pytest

from insuto.games.hegemony.box import BOX
from insuto.games.hegemony.card_text import card_text
from insuto.games.hegemony.components import DECKS


def faces(group, language="en"):
    return {face.id: face for face in BOX.cards[group](BOX.ruleset.words(language))}


def test_decks_share_a_card_only_if_it_does_the_same():
    working, middle = faces("working-cards"), faces("middle-cards")
    assert working["migration"] == middle["migration"]
    assert working["migration"].type_line == ["Working Class ×2", "Middle Class ×3"]
    assert working["working_specialization"].text != middle["middle_specialization"].text


@pytest.mark.parametrize(("language", "yours"), [("en", "your class"), ("ja", "プレイした階級")])
def test_a_shared_card_is_true_for_every_class_that_holds_it(language, yours):
    words = BOX.ruleset.words(language)
    for seat, deck in DECKS.items():
        for name, face in zip(deck, faces(f"{seat}-cards", language).values(), strict=True):
            told = card_text(seat, name, words)
            assert face.text in (told, told.replace(words.name(seat), yours)), face.id


def test_a_company_has_its_figures():
    clinic = faces("companies")["clinic"]
    assert clinic.type_line == ["Company", "Capitalist Class ×2"]
    assert list(clinic.figures.values()) == [16, "6 health", "+2", "10/20/30"]
