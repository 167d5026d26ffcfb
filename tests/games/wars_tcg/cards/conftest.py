import pytest
from tests.games.wars_tcg.cards.harness import Duel

from insuto.games.wars_tcg.rules.pending import Offer


@pytest.fixture
def duel(monkeypatch):
    """`Duel`, in a game that skips no phase and no pause, so that a test can stop at any."""
    monkeypatch.setattr(Offer, "is_worth_making", lambda offer, state: True)
    return Duel
