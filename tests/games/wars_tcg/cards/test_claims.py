"""`insuto check` tries claims on the practice decks. These also allow for card text."""

import runpy
from pathlib import Path

from insuto.verify.claims.moves import Move

CLAIMS = Path(__file__).parents[4] / "claims" / "wars-tcg"


def _verdicts(file, claim, t):
    test = runpy.run_path(str(CLAIMS / f"{file}.py"))[claim]
    befores = (t.start, *(each.state for each in t.moves))
    moves = (
        Move(before, each.state, each.actor, each.choice, each.events, str)
        for before, each in zip(befores, t.moves, strict=False)
    )
    return [verdict for move in moves for verdict in test(move)]


def test_a_card_in_hand_may_be_lost_unless_text_forbids_it(duel):
    claim = "a_card_in_hand_may_always_be_lost"
    for ship, verdicts in (("interceptor", {True}), ("Hawk's Wing", set())):
        hand = {"south": ["Revenge"], "north": ["brute"]}
        t = duel(phase="control", south={"callisto_orbit": [ship]}, hand=hand)
        t.drain("callisto_orbit")
        t.play("Revenge")
        assert t.energy_lost("north") > 2
        assert set(_verdicts("energy_cycle", claim, t)) == verdicts


def test_only_interrupts_come_at_other_times_unless_text_allows_it(duel):
    sector = "callisto_orbit"
    t = duel(north={sector: ["ark"]}, hand=["interceptor", "XeRacer"])
    t.play("interceptor", sector)
    t.until("battle")
    t.attack(sector)
    t.play("XeRacer", sector)
    assert _verdicts("deploying", "only_interrupts_come_at_other_times", t) == [True]


def test_support_comes_from_ones_own_cards_unless_text_adds_some(duel):
    south = {"callisto_orbit": ["Corporate Transport"]}
    t = duel(row=["spaceport"], south=south, hand=["trooper", "sergeant"], support={})
    t.play("trooper", "spaceport")
    assert not t.can("play", "sergeant", "spaceport")
    t.use("Corporate Transport")
    t.play("sergeant", "spaceport")
    assert _verdicts("deploying", "support_comes_from_ones_own_cards", t) == [True]
