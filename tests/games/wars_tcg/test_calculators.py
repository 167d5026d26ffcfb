from random import Random

from insuto.browser.form import work_out
from insuto.games.wars_tcg.box import BOX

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
