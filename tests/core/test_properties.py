from dataclasses import replace

import pytest
from tests.support.ferry import BOX
from tests.support.ferry.rules import State

from insuto.core.discovery import open_box
from insuto.testing import EngineProperties


class TestFerry(EngineProperties):
    box = BOX
    has_secrets = False


def check_secrecy(box, **supplied):
    properties = type("Properties", (EngineProperties,), {"box": box, "effort": 0.05, **supplied})
    properties().test_a_view_does_not_depend_on_other_seats_secrets()


def with_another_cargo(self, state, seat, rng):
    return state if seat == state.to_play else replace(state, aboard=state.aboard + 1)


def view_of_own_cargo(state, seat):
    return state if seat == state.to_play else replace(state, aboard=0)


def test_a_game_that_says_nothing_of_secrets_is_told_what_to_supply():
    with pytest.raises(pytest.skip.Exception, match=r"with_other_secrets.*has_secrets"):
        check_secrecy(BOX)


def test_a_view_that_shows_a_secret_fails_until_it_hides_it(monkeypatch):
    with pytest.raises(AssertionError, match="south can see a secret"):
        check_secrecy(BOX, with_other_secrets=with_another_cargo)
    monkeypatch.setattr(State, "view", view_of_own_cargo)
    check_secrecy(BOX, with_other_secrets=with_another_cargo)


@pytest.mark.parametrize(
    ("supplied", "message"),
    [({}, "Override `with_other_secrets`"), ({"has_secrets": False}, "hides something")],
)
def test_a_game_that_hides_or_confides_cannot_go_untested(monkeypatch, supplied, message):
    with_hands = open_box("twilight-struggle")
    monkeypatch.setattr(with_hands.ruleset.state, "view", lambda state, seat: state)
    monkeypatch.setattr(State, "view", view_of_own_cargo)
    for box in (BOX, with_hands):
        with pytest.raises(AssertionError, match=message):
            check_secrecy(box, **supplied)
