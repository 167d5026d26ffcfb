"""The card data, the practice decks and hand-written positions. Examples test the rules."""

from collections import Counter
from dataclasses import replace

import pytest

from insuto.core import BadInput, BadPosition, IllegalMove, load, save, verbatim
from insuto.games.wars_tcg import PRACTICE_DECKS, Game
from insuto.games.wars_tcg.box import BOX
from insuto.games.wars_tcg.cards import CARD_TYPES
from insuto.games.wars_tcg.catalogue import REAL_CARDS, card_called
from insuto.games.wars_tcg.defects import defects
from insuto.games.wars_tcg.practice import PRACTICE_CARDS


def test_the_real_cards_are_all_there():
    assert Counter(card.type for card in REAL_CARDS.values()) == {
        "character": 141,
        "vehicle": 19,
        "nobot": 4,
        "ship": 80,
        "weapon": 29,
        "asset": 76,
        "order": 14,
        "interrupt": 84,
        "location": 50,
    }
    assert not any(card.is_practice for card in REAL_CARDS.values())


@pytest.mark.parametrize(
    ("keyword", "cards"),
    [
        *{"transport": 24, "piloting": 17, "scouting": 5, "unlimited": 6}.items(),
        *{"encampment": 10, "quickdraw": 9, "captain": 2, "inverted": 26}.items(),
    ],
)
def test_each_keyword_is_read_and_has_a_practice_card(keyword, cards):
    assert sum(bool(getattr(card, keyword)) for card in REAL_CARDS.values()) == cards
    assert any(getattr(card, keyword) for card in PRACTICE_CARDS.values())


def test_a_keyword_belongs_to_the_side_that_it_is_printed_on():
    claw, juggernaut = card_called("Cat's Claw"), card_called("Dagger Juggernaut")
    assert (claw.captain, claw.inverted.captain) == ("", verbatim("Killer Cait Grimalkin"))
    assert claw.inverted.captain in REAL_CARDS
    assert (juggernaut.size, juggernaut.transport, juggernaut.inverted.power) == (2, 1, 6)


def test_the_practice_decks_are_legal_playable_and_use_everything():
    for deck in PRACTICE_DECKS.values():
        assert Game.check(deck) == Game.check(deck, warnings=True) == []
    assert {card for deck in PRACTICE_DECKS.values() for card in deck} == PRACTICE_CARDS.keys()
    cards = PRACTICE_CARDS.values()
    assert {card.type for card in cards} == {*CARD_TYPES}


def test_no_practice_card_passes_for_a_real_one():
    names = {BOX.ruleset.words("en").name(card) for card in PRACTICE_CARDS}
    assert names.isdisjoint(card.title for card in REAL_CARDS.values())


def test_a_record_holds_its_decks():
    game = Game.new(south={"Ganymede/Pilgrims' Camp": 56, "Zocho": 4})
    assert load(BOX.ruleset, save(game)).table.settings.south.count(verbatim("Zocho")) == 4


def test_an_illegal_deck_starts_no_game():
    with pytest.raises(BadInput, match="deck-size, copy-limit, deck-location"):
        Game.new(north={"brute": 5})


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"hnd": []}, "did you mean 'hand'"),
        ({"hand": ["troper"]}, "did you mean 'trooper'"),
        ({"phase": "mov"}, "did you mean 'move'"),
        ({"active": {"east": 1}}, "no player 'east'"),
        ({"south": {"trooper": ["rifle"]}}, "trooper is no location"),
        ({"active": 61}, "61 cards in all"),
        ({"reserve": 0}, "south has no energy"),
    ],
)
def test_a_position_that_makes_no_sense_says_why(position, message):
    with pytest.raises(BadInput, match=message):
        Game.at(**position)


def test_every_defect_of_a_position_is_reported_at_once():
    with pytest.raises(BadPosition) as error:
        Game.at(
            south={"spaceport": ["commodore", "commodore", "carrier"], "commodore": ["rifle"] * 2},
            north={"io_orbit": ["dart"], "dart": ["brute"]},
            inverted=["brute"],
        )
    assert set(error.value.defects) == {
        "commodore is unique, and is in play 2 times",
        "commodore bears more than one weapon",
        "carrier cannot be on spaceport",
        "dart has a capacity of only 0",
        "brute is no Inverter",
    }


def test_a_card_gone_missing_or_doubled_is_a_defect():
    state = Game.at(south={"spaceport": ["trooper"]}, hand=["flagship"]).state
    missing = replace(state, pieces=state.pieces.without("piece:south:trooper"))
    assert list(defects(missing)) == ["south has 59 cards in all, not 60"]
    piles = state.piles["south"]
    doubled = piles.put("reserve", ("flagship", *piles["reserve"][1:]))
    (defect,) = defects(replace(state, piles=state.piles.put("south", doubled)))
    assert "more of 'flagship'" in defect


def test_a_refused_verb_changes_nothing():
    game = Game.at(row=["spaceport", "callisto_orbit"], hand=["trooper"], active=1)
    with pytest.raises(IllegalMove):
        game.play("trooper", "callisto_orbit")
    assert game.state == game.start


def test_an_unknown_card_in_hand_becomes_known_when_played():
    game = Game.at(row=["spaceport"], hand=2, active=1)
    game.play("trooper", "spaceport")
    assert (game.cards("spaceport"), game.hand("south")) == (["trooper"], [None])
