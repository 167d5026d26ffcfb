from random import Random

import pytest

from insuto.browser.form import work_out
from insuto.games.wars_tcg.box import BOX
from insuto.games.wars_tcg.catalogue import REAL_CARDS

WORDS = BOX.ruleset.words("en")


def answers(name, **given):
    return work_out(BOX.calculators[name], given, WORDS).answers


def test_the_loser_of_a_battle_gives_up_energy_or_cards():
    # 4 + 2 + destiny 3 against 3 + 1 is 5 casualties, of which attrition's Brute covers 3.
    assert answers("battle")[-1].text == "North loses 2 energy. Destroyed: Brute."
    last = answers("battle", cover="with_cards")[-1]
    assert last.text == "North loses 1 energy. Destroyed: Brute, Hatchling."


def test_a_unique_card_cannot_fight_twice_over():
    (answer,) = answers("battle", south0="elder", north0="elder")
    assert "unique" in answer.text


def test_any_battle_that_the_form_offers_has_an_answer():
    rng, given = Random(0), {}
    for _ in range(40):
        sheet = work_out(BOX.calculators["battle"], given, WORDS)
        assert "Destroyed" in sheet.answers[-1].text or "unique" in sheet.answers[-1].text
        for each in rng.sample(sheet.inputs, 4):
            given[each.id] = rng.choice(each.choices)[0]


def test_a_weapon_must_beat_the_defense():
    deck = {f"destiny{n}": 0 for n in range(8)} | {"destiny3": 3, "destiny4": 1}
    odds = [
        answers("weapon-odds", deck="own_deck", defense=4, bonus=bonus, **deck)[-1].likelihood
        for bonus in range(3)
    ]
    assert odds == [(0, 1), (1, 4), (1, 1)]


def test_real_cards_fight_with_their_text_and_their_weapons():
    # Power is level at 1, but the shot's destiny of 4 beats North's defense of 3.
    sides = {"pool": "real_cards", "south_shot": 4}
    sides |= dict.fromkeys(("south0", "north0"), "verbatim:Makal Shrieker")
    said = [
        each.text for each in answers("battle", **sides, south0_weapon="verbatim:Gongen Katana")
    ]
    assert any("beats defense 3" in each for each in said)
    assert said[-1] == "North loses 0 energy. Destroyed: Makal Shrieker."


def _armed(title, **more):
    """On the plainest card that can bear it, against the plainest that it could meet."""
    weapon, cards = REAL_CARDS[f"verbatim:{title}"], REAL_CARDS.values()
    plain = sorted(cards, key=lambda card: (bool(card.mark), len(card.text), card.defense))
    bearer = next(card for card in plain if card.is_a(weapon.subtype))
    kind, ground = ("ship", "at_a_sector") if bearer.is_a("ship") else ("unit", "at_a_site")
    enemy = next(card for card in plain if card.is_a(kind))
    given = {"pool": "real_cards", "ground": ground, "south0": bearer.id, "north0": enemy.id}
    return [each.text for each in answers("battle", **given | more, south0_weapon=weapon.id)]


def test_every_real_weapon_fires():
    titles = [card.title for card in REAL_CARDS.values() if card.is_a("weapon")]
    # Duress Vatarma needs a bearer whose tactics are above its target's defense.
    bearers = {"Duress Vatarma": {"south0": "verbatim:James Howler"}}
    for title in titles:
        said = _armed(title, **bearers.get(title, {}))
        assert any(title in each and " uses " in each for each in said), title


@pytest.mark.parametrize(
    ("title", "cost", "ward"),
    [
        ("Assailing Vatarma", "1 card", "2 cards"),
        ("Daunting Vatarma", "2 cards", "2 cards"),
        ("Quarrel Energy Burst", "1 card", "1 card"),
        ("Vishal Vatarma", "1 card", None),  # It is enough to show a higher card.
    ],
)
def test_a_weapon_that_costs_cards_from_hand_hits_unless_it_is_warded_off(title, cost, ward):
    level = {"south_destiny": 0, "north_destiny": 0}
    *_, spent, _, north = _armed(title, **level)
    assert spent == f"South gives up {cost} from hand."
    assert not north.endswith("none.")
    *said, north = _armed(title, **level, north_ward="with_hand")
    assert north == "North loses 0 energy. Destroyed: none."
    assert not ward or said[-1] == f"North gives up {ward} from hand."
