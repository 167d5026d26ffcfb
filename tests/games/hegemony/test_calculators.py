"""The calculators, against results worked out from the rules."""

from fractions import Fraction
from math import comb
from random import Random

import pytest

from insuto.browser.form import work_out
from insuto.games.hegemony.box import BOX


def sheet(name, language="en", **inputs):
    worked = work_out(BOX.calculators[name], inputs, BOX.ruleset.words(language))
    assert inputs.items() <= {each.id: each.value for each in worked.inputs}.items()
    return worked


def answers(name, **inputs):
    return [each.text for each in sheet(name, **inputs).answers]


def chances(**inputs):
    return {each.text: Fraction(*each.likelihood) for each in sheet("bill-odds", **inputs).answers}


def at_least(wanted, ours, theirs):
    """The chance that so many of five cubes are ours."""
    ways = sum(comb(ours, n) * comb(theirs, 5 - n) for n in range(wanted, 6))
    return Fraction(ways, comb(ours + theirs, 5))


@pytest.mark.parametrize(
    ("inputs", "tax"),
    [
        ({"seat": "working", "labor": "A", "taxation": "B", "population": 10}, 6 * 10),
        ({"seat": "middle", "labor": "C", "employers": 12, "companies": 8}, 1 * 12 + 5 * 8),
        # Public companies employ it too.
        ({"seat": "middle", "employers": 14, "companies": 2}, 4 * 14 + 5 * 2),
        ({"seat": "middle", "employers": 21, "companies": 8}, 4 * 21 + 5 * 8),
        ({"seat": "middle", "employers": 0, "companies": 0}, 0),
        # Employment tax takes the revenue down a bracket, to 95.
        ({"seat": "capitalist", "companies": 3, "revenue": 110}, 5 * 3 + 24),
        ({"seat": "capitalist", "companies": 12, "revenue": 20, "schooling": "A"}, 9 * 12),
    ],
)
def test_taxes(inputs, tax):
    assert answers("taxes", **inputs)[-1].endswith(f"pays {tax} vardis.")


def test_a_bill_needs_most_of_the_cubes_and_influence_makes_up_for_some():
    found = chances(working_cubes=10, middle_cubes=6, capitalist_cubes=7)

    assert found["The bill passes"] == at_least(3, 10, 13)
    # Two cubes and an influence tie with three cubes.
    assert found["With 1 more influence for"] == at_least(2, 10, 13)
    assert found["With 3 more influence for"] == at_least(1, 10, 13)
    assert found["With 1 more influence against"] == at_least(3, 10, 13)
    assert found["With 2 more influence against"] == at_least(4, 10, 13)


def test_the_state_alone_must_outbid_all_five_cubes():
    assert chances(working_side="against", state_bid=4)["The bill passes"] == 0
    assert chances(working_side="against", state_bid=5)["The bill passes"] == 1


def test_with_two_players_middle_class_cubes_are_drawn_but_do_not_vote():
    # Five of six cubes are drawn, and the bill fails only if its own cube is the one left.
    found = chances(players=2, working_cubes=1, middle_cubes=4, capitalist_cubes=1)
    assert found["The bill passes"] == Fraction(5, 6)


def test_odds_are_not_given_for_a_vote_that_cannot_be_worked_out():
    (empty,) = answers("bill-odds", working_cubes=2, middle_cubes=1, capitalist_cubes=1)
    (orphan,) = answers("bill-odds", working_side="against", state_side="against")
    assert "run out" in empty
    assert "proposer" in orphan


def test_the_state_scores_after_penalties_and_gets_its_tokens_after_halving():
    tracks = {"working": 7, "middle": 4, "capitalist": 5, "middle_tokens": 1}
    *_, score, after = answers("state-score", **tracks, event2="pair:working:capitalist", matches=3)

    assert score == f"The State scores {4 + 4 + 3} VP this round."
    assert [word for word in after.split() if word.isdecimal()] == ["3", "3", "2"]


@pytest.mark.parametrize(
    ("inputs", "gain"),
    [
        ({"seat": "state", "money": 120, "loans": 1, "health": 8, "media": 3}, 2 + 2 + 1),
        ({"seat": "working", "money": 200, "policies": 3}, 15 + 8),
        ({"seat": "middle", "money": 42, "loans": 1, "policies": 5, "food": 5}, -3 + 15 + 2),
        ({"seat": "capitalist", "loans": 2, "policies": 0, "food": 3, "zone_food": 3}, -10 + 3),
    ],
)
def test_final_scores(inputs, gain):
    assert answers("final-score", vp=100, **inputs)[-1] == f"Final score: {100 + gain} VP"


def test_the_cap_on_the_working_classs_money_is_told_when_it_bites():
    capped = "That would be 20 VP, but the Working Class scores no more than 15 for money."
    assert capped in answers("final-score", seat="working", money=200)
    assert not any("no more than" in a for a in answers("final-score", seat="working", money=159))


def test_money_is_typed_in():
    money = next(each for each in sheet("final-score", money=640).inputs if each.id == "money")
    assert (money.choices, money.bounds) == ((), (0, 9999))


@pytest.mark.parametrize("name", BOX.calculators)
def test_whatever_the_form_offers_has_an_answer(name):
    rng = Random(name)
    for language in ("en", "ja") * 2:
        inputs = {}
        for _ in range(2):
            form = work_out(BOX.calculators[name], inputs, BOX.ruleset.words(language)).inputs
            # The ends of each menu are where a position is likeliest to be impossible.
            offers = {f.id: f.bounds or [value for value, _ in f.choices] for f in form}
            picks = {id: rng.choice((each[-1], rng.choice(each))) for id, each in offers.items()}
            inputs = picks | inputs
        found = work_out(BOX.calculators[name], inputs, BOX.ruleset.words(language)).answers
        assert found
        assert not any(each.refused for each in found)
