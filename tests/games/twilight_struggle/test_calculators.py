"""The calculators, against odds worked out from the rules."""

from fractions import Fraction

import pytest

from insuto.browser.form import work_out
from insuto.games.twilight_struggle.box import BOX


def answers(name, language="en", **inputs):
    return work_out(BOX.calculators[name], inputs, BOX.ruleset.words(language)).answers


def chances(name, **inputs):
    return [(a.text, Fraction(*a.likelihood)) for a in answers(name, **inputs) if a.likelihood]


def test_a_coup():
    # The defence is 6, so with 3 Ops a roll of 4, 5 or 6 wins by 1, 2 or 3.
    assert chances("coup", country="iraq", side="us", ops=3, ours=2, theirs=2) == [
        ("No change", Fraction(1, 2)),
        ("US 2, USSR 1", Fraction(1, 6)),
        ("US 2, USSR 0", Fraction(1, 6)),
        ("US 3, USSR 0: the US controls", Fraction(1, 6)),
    ]


@pytest.mark.parametrize(("played_by", "failures"), [("us", 2), ("ussr", 4)])
def test_an_event_shifts_a_coup_for_or_against(played_by, failures):
    # The defence is 4, so with 1 Op three faces fail, before the event's 1 either way.
    event = {"event": "latin_american_death_squads", "played_by": played_by}
    found = chances("coup", country="brazil", side="us", ops=1, **event)
    assert found[0] == ("No change", Fraction(failures, 6))


def test_a_coup_warns_of_nuclear_war_and_is_refused_where_defcon_bars_it():
    assert answers("coup", country="angola", defcon=2)[-1].rule == "nuclear-war"
    (refusal,) = answers("coup", country="iran", defcon=2)
    assert (refusal.refused, refusal.rule) == (True, "defcon-limits")


def test_a_realignment():
    # The US adds 2 (its home space and Haiti) and the USSR 1 (more influence). The US die less
    # the Soviet die is -1 in 5 of 36 rolls, lower in 10, level in 6 and higher in 15.
    assert chances("realignment", country="cuba", side="us", ours=1, theirs=2, haiti="us") == [
        ("US 0, USSR 2", Fraction(10, 36)),
        ("No change", Fraction(5, 36)),
        ("US 1, USSR 1", Fraction(6, 36)),
        ("US 1, USSR 0", Fraction(15, 36)),
    ]


def test_the_rolls_that_remove_influence_are_counted():
    # With neither side ahead, the US wins 15 of the 36 rolls.
    first, *_ = answers("realignment", country="angola", side="us", ours=1, theirs=1)
    assert first.text == "The chance that the US removes influence is 15 in 36."


def test_a_region_is_scored():
    # The USSR: Domination 3, a battleground 1, Cuba beside the US 1. The US: Presence 1.
    holders = {"cuba": "ussr", "haiti": "ussr", "honduras": "us"}
    assert answers("region-score", card="central_america_scoring", **holders)[-1].text == (
        "The USSR scores 4 VP."
    )


def test_control_of_europe_wins():
    holders = dict.fromkeys(("france", "italy", "west_germany", "east_germany", "poland"), "us")
    assert answers("region-score", card="europe_scoring", **holders)[-1].rule == "europe-victory"


@pytest.mark.parametrize("name", BOX.calculators)
def test_every_choice_on_a_form_gets_an_answer(name):
    calculator = BOX.calculators[name]
    for field in calculator.fields({}):
        for choice in field.choices:
            found = answers(name, "ja", **{field.id: choice})
            likelihoods = [Fraction(*each.likelihood) for each in found if each.likelihood]
            assert found
            assert not likelihoods or sum(likelihoods) == 1
