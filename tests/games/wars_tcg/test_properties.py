from dataclasses import replace
from random import Random

import pytest
from tests.games.wars_tcg.real_decks import CARDS, crowded_table, random_game

from insuto.core import CHANCE, apply, load, save
from insuto.core.playout import play_out
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.box import BOX
from insuto.games.wars_tcg.defects import defects
from insuto.games.wars_tcg.random_decks import random_deck
from insuto.games.wars_tcg.rules.piles import located, unseen
from insuto.games.wars_tcg.state import opponent
from insuto.testing import EngineProperties


def melee(rng):
    """A crowded table and little energy: battles at once, and a short game."""
    return Game.at(
        phase=rng.choice(["control", "deploy", "battle", "move"]),
        to_play=rng.choice(["south", "north"]),
        row=["foundry", "spaceport", "crater", "caverns", "callisto_orbit", "io_orbit"],
        south={
            "spaceport": ["sergeant", "duellist", "crawler"],
            "duellist": ["rifle"],
            "caverns": ["trooper"],
            "callisto_orbit": ["flagship", "carrier", "interceptor"],
            "flagship": ["commodore", "pilot", "torpedo"],
        },
        north={
            "spaceport": ["elder", "shifter", "stalker", "adept"],
            "stalker": ["barb"],
            "foundry": ["skimmer", "hatchling"],
            "callisto_orbit": ["ark", "dart"],
            "ark": ["brute"],
            "side": ["cache"],
        },
        hand={
            "south": ["volley", "patch_up", "static", "countermand", "field_camp", "demolition"],
            "north": ["frenzy", "mirage", "sidestep", "static", "beacon", "salvage"],
        },
        active={"south": 5, "north": 5},
        reserve={"south": 3, "north": 3},
    )


def with_other_hand(state, seat, rng):
    piles = state.piles[seat]
    hidden = {name: (None,) * len(piles[name]) for name in ("hand", "aside")}
    blank = replace(state, piles=state.piles.put(seat, type(piles)(piles | hidden)))
    cards = list(unseen(blank, seat).elements())
    rng.shuffle(cards)
    dealt = {name: tuple(cards.pop() for _ in slots) for name, slots in hidden.items()}
    return replace(state, piles=state.piles.put(seat, type(piles)(piles | dealt)))


class WarsProperties(EngineProperties):
    box = BOX

    def test_the_shortlist_of_actions_leaves_no_legal_one_out(self):
        for table in self._tables(games=8, one_in=3):
            shortlist = table.state.decision.shortlist(table.state)
            assert shortlist is None or set(table.options) <= shortlist

    def with_other_secrets(self, state, seat, rng):
        for other in state.seats:
            if other != seat:
                state = with_other_hand(state, other, rng)
        return state


class TestRealCards(WarsProperties):
    effort = 0.25

    def start(self, rng):
        return crowded_table(rng, energy=8)

    def test_random_decks_are_legal_mix_factions_and_hold_every_card_between_them(self):
        decks = [random_deck(Random(seed)) for seed in range(150)]
        assert not any(map(Game.check, decks))
        assert set().union(*decks) == {card.id for card in CARDS}
        mixes = ({card.faction for card in CARDS if card.id in deck} for deck in map(set, decks))
        assert {len(each - {"independent"}) for each in mixes} == {1, 2, 3}

    @pytest.mark.parametrize("seed", range(3))
    def test_a_random_game_with_random_legal_decks_finishes(self, seed):
        rng = Random(seed)
        _, end = play_out(random_game(rng).state, rng)
        assert end.outcome
        assert list(defects(end)) == []


class TestWars(WarsProperties):
    def start(self, rng):
        return melee(rng)

    def test_a_starting_location_is_secret_until_both_are_picked(self):
        """The random games begin after the set-up."""
        picked = Game.new()
        picked.choose("south")
        one, another = (apply(picked.state, each).state for each in picked.options[:2])
        assert one.view("south") != another.view("south")
        assert one.view("north") == another.view("north")
        assert one.view(None) == another.view(None)

    @pytest.mark.parametrize("seed", range(8))
    def test_being_asked_gives_no_hand_away(self, seed):
        rng = Random(seed)
        for table in self.walk(seed):
            if table.actor != CHANCE and table.state.phase != "setup":
                choice = table.state.decision.pick(table.state, rng)
                other = self.with_other_secrets(table.state, table.actor, rng)
                one, another = apply(table.state, choice), apply(other, choice)
                assert one.events == another.events
                assert one.state.view(None) == another.state.view(None)

    @pytest.mark.parametrize("seed", range(2))
    def test_all_120_cards_are_accounted_for_from_set_up_to_winner(self, seed):
        rng, game = Random(seed), Game.new()
        while game.outcome is None:
            game.choose(self.choose(game, rng))
            assert list(defects(game.state)) == []
            assert sum(len(list(located(game.state, seat))) for seat in game.state.seats) == 120
        assert game.energy(opponent(game.winner)) == 0 < game.energy(game.winner)
        assert load(BOX.ruleset, save(game)).table.moves == game.moves
        for words in map(BOX.ruleset.words, ("en", "ja")):
            assert all(map(words.event, game.story()))
