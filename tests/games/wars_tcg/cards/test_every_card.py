"""What holds of all the real cards, or of all that have a keyword."""

import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import REAL_CARDS, card_called
from insuto.games.wars_tcg.definitions import TEXT
from insuto.games.wars_tcg.practice import PRACTICE_CARDS
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.text import flags
from insuto.games.wars_tcg.rules.text.acts import energy_cost
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.state import Piece

# fmt: off
PRINTED = {
    (2, 1): ("GR-Blade", "Heavy Juggernaut", "Howler's Blades", "Infantry Support Vehicle",
             "Dagger Juggernaut", "Dagger Lead"),
    (2, 2): ("Slider", "Little Nelly", "Zhang Hotrod"),
    (3, 0): ("Deigan", "Ikazuchi", "Shikami", "Flinger Battery"),
    (3, 2): ("Boxer", "Cloud Skipper", "Stinger"),
    (3, 4): ("Gongen T.S.V.", "Hamon of Ikazuchi", "Ikazuchi T.S.V.", "Shikami T.S.V.",
             "T.S.V. Command Post", "Combat Support T.S.V."),
    (1, 4): ("Guardian-Class Carrier", "Jikoku", "Komoku", "Tamon", "Zocho", "Tachikaze"),
}
"""Size and Transport, as read from the cards."""
# fmt: on
SIZES = {title: size for (size, _), titles in PRINTED.items() for title in titles if size > 1}
SEATS = {title: seats for (_, seats), titles in PRINTED.items() for title in titles if seats}
ESCORT = ["Tataki Commander", "Deigan Follower"]
"""Deigan stays in play only beside two more Gongen units."""


def _letters(text):
    return re.sub(r"[\W_]", "", text.lower())


def test_each_of_the_497_has_a_test_named_for_its_number_or_its_title():
    source = "".join(each.read_text("utf-8") for each in Path(__file__).parent.glob("test_*.py"))
    tested = set(map(_letters, re.findall(r"^def test_(\w+)", source, re.M)))
    names = {card.title: {card.number, card.title} for card in REAL_CARDS.values()}
    assert len(names) == 497
    assert [title for title in names if tested.isdisjoint(map(_letters, names[title]))] == []


def test_no_other_card_has_size_or_transport():
    assert {card.title for card in REAL_CARDS.values() if card.size > 1} == SIZES.keys()
    assert {card.title for card in REAL_CARDS.values() if card.transport} == SEATS.keys()


@pytest.mark.parametrize(("title", "size"), SIZES.items())
def test_size_is_the_room_that_a_card_needs_aboard(duel, title, size):
    for room in (size, size - 1):
        aboard = ["trooper"] * (5 - room)
        south = {"crater": [title, *ESCORT], "callisto_orbit": ["ark"], "ark": aboard}
        assert duel(phase="move", south=south).can("move", title, "ark") == (room == size)


@pytest.mark.parametrize(("title", "seats"), SEATS.items())
def test_transport_takes_so_many_along_for_nothing(duel, title, seats):
    is_ship = card_called(title).is_a("ship")
    origin, to = ("callisto_orbit", "io_orbit") if is_ship else ("crater", "ice_plain")
    friend = "interceptor" if is_ship else "trooper"
    friends = [f"{friend} #{number + 1}" for number in range(seats + 1)]
    t = duel(phase="move", row=[origin, to], south={origin: [title, *[friend] * len(friends)]})
    t.move(title, to, *friends[:-1])
    assert [t.where(each) for each in (title, *friends)] == [to] * (1 + seats) + [origin]
    assert t.paid("south") == 1


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_two_abilities_of_a_card_are_called_alike(duel, language):
    words, state = RULESET.words(language), duel().state
    for card in REAL_CARDS.values():
        for is_inverted in {False, bool(card.inverted)}:
            piece = Piece("it", card.id, "south", inverted=is_inverted)
            state = replace(state, pieces=state.pieces.put(piece.id, piece))
            deeds = [each.split(":", 2)[2] for each in Use("south", piece.id).variants(state)]
            if len(deeds) > 1:
                assert len(set(map(words.name, deeds))) == len(deeds), card.title


def test_a_card_that_answers_only_the_opponent_says_that_this_is_our_reading():
    """No card's print confines it so."""
    for card in REAL_CARDS.values():
        answered = {act.answers.by for act in card.acts if act.answers} or {v.ANYONE}
        assert (v.OPPONENT in answered) == (v.Reading("rivals_only") in card.text), card.title


def test_an_order_or_an_interrupt_has_no_fixed_payment_but_its_printed_cost():
    """Playing it would not charge one."""
    one_shots = (card for card in REAL_CARDS.values() if card.is_a("order", "interrupt"))
    assert [card.title for card in one_shots if any(map(energy_cost, card.acts))] == []


def test_the_vocabulary_has_no_word_that_no_card_uses():
    used = set(v.parts_of((*TEXT.values(), *(card.text for card in PRACTICE_CARDS.values()))))
    words = {
        each for each in vars(v).values() if isinstance(each, type) and issubclass(each, v.Part)
    }
    assert {each for each in words if not each.__subclasses__()} <= set(map(type, used))
    assert {each.name for each in used if isinstance(each, v.Flag)} == flags._FLAGS.keys()
    assert {each.name for each in used if isinstance(each, v.Fact)} == flags._FACTS.keys()
    kinds = {kind for group in (v.Doing, v.Fate, v.Point) for kind in get_args(group)}
    assert {each.kind for each in used if isinstance(each, v.On)} == kinds
    assert {each.when for each in used if isinstance(each, v.Act)} == set(get_args(v.Moment))
