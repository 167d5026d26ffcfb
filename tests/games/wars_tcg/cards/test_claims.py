"""The claims hold with real cards, in more games than `insuto check` has time for."""

from pathlib import Path
from random import Random

from tests.games.wars_tcg.cards.harness import Duel
from tests.games.wars_tcg.real_decks import crowded_table, random_game

from insuto.verify.claims.claims import UNTRIED, claims_in
from insuto.verify.claims.moves import table_moves

FILES = (Path(__file__).parents[4] / "claims" / "wars-tcg").glob("*.py")
CLAIMS = {claim.name: claim for path in FILES for claim in claims_in(path)}


def random_moves(start, seed, most):
    rng = Random(seed)
    table = start(rng)
    while (decision := table.state.decision) and len(table.moves) < most:
        table.choose(decision.pick(table.state, rng))
    return table_moves(table, lambda made: f"move {made} of {start.__name__}, with seed {seed}")


def test_the_claims_hold_in_random_games_with_real_cards():
    moves = [move for seed in range(2) for move in random_moves(random_game, seed, 400)]
    moves += (move for seed in range(16) for move in random_moves(crowded_table, seed, 100))
    wrong = {name: claim.wrong(moves) for name, claim in CLAIMS.items()}
    assert {name: why for name, why in wrong.items() if why not in (None, UNTRIED)} == {}
    assert [*wrong.values()].count(UNTRIED) < len(CLAIMS) / 5


def _verdicts(claim, t):
    return [verdict for move in table_moves(t, str) for verdict in CLAIMS[claim].test(move)]


def test_a_card_in_hand_may_be_lost_unless_text_forbids_it(duel):
    claim = "a-card-in-hand-may-always-be-lost"
    for ship, verdicts in (("interceptor", {True}), ("Hawk's Wing", set())):
        hand = {"south": ["Revenge"], "north": ["brute"]}
        t = duel(phase="control", south={"callisto_orbit": [ship]}, hand=hand)
        t.drain("callisto_orbit")
        t.play("Revenge")
        assert t.energy_lost("north") > 2
        assert set(_verdicts(claim, t)) == verdicts


def test_only_interrupts_come_at_other_times_unless_text_allows_it(duel):
    sector = "callisto_orbit"
    t = duel(north={sector: ["ark"]}, hand=["interceptor", "XeRacer"])
    t.play("interceptor", sector)
    t.until("battle")
    t.attack(sector)
    t.play("XeRacer", sector)
    assert _verdicts("only-interrupts-come-at-other-times", t) == [True]


def test_support_comes_from_ones_own_cards_unless_text_adds_some(duel):
    south = {"callisto_orbit": ["Corporate Transport"]}
    t = duel(row=["spaceport"], south=south, hand=["trooper", "sergeant"], support={})
    t.play("trooper", "spaceport")
    assert not t.can("play", "sergeant", "spaceport")
    t.use("Corporate Transport")
    t.play("sergeant", "spaceport")
    assert _verdicts("support-comes-from-ones-own-cards", t) == [True]


def test_the_other_player_answers_first_unless_they_plainly_cannot():
    """Not with the fixture, in which everyone is always asked."""
    for hand, asked in ((["static"], "north"), ([], "south")):
        hands = {"south": ["Energy Tap"], "north": hand}
        t = Duel(phase="control", south={"crater": ["trooper"]}, hand=hands)
        t.drain("crater", wait=True)
        assert t.actor == asked
        assert _verdicts("the-other-player-answers-first", t) == [True]
