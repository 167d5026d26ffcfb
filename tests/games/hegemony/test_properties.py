from dataclasses import replace
from functools import cache
from random import Random

import pytest

from insuto.core import FrozenMap, Table, apply
from insuto.games.hegemony import Game
from insuto.games.hegemony.box import BOX
from insuto.games.hegemony.components import DECKS
from insuto.games.hegemony.defects import defects
from insuto.games.hegemony.rules.actions import CARD_ACTIONS
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.testing import EngineProperties

STRETCH = 120


@cache
def whole_game(players):
    """Every state of one random game."""
    rng, states = Random(players), [Game.new(players).state]
    while decision := states[-1].decision:
        states.append(apply(states[-1], decision.pick(states[-1], rng)).state)
    return states


class TestHegemony(EngineProperties):
    box = BOX

    def start(self, rng):
        state = rng.choice(whole_game(rng.choice([2, 3, 4, 4]))[:-1])
        return Table(BOX.ruleset, state.options, state)

    def walk(self, seed, one_in=1):
        """A game has a thousand decisions, so each walk is a stretch from anywhere in one."""
        for table in super().walk(seed, one_in):
            if len(table.moves) > STRETCH:
                return
            yield table

    def with_other_secrets(self, state, seat, rng):
        players, vote = state.players, state.vote
        for other in set(state.seats) - {seat}:
            hand = tuple(rng.choices(list(DECKS[other]), k=len(players[other].hand)))
            peeked = tuple(rng.choices(list(EVENTS), k=len(players[other].peeked)))
            players = players.put(other, replace(players[other], hand=hand, peeked=peeked))
        if vote:
            bids = {each: bid if each == seat else bid + 1 for each, bid in vote.bids.items()}
            vote = replace(vote, bids=FrozenMap(bids))
        return replace(state, players=players, vote=vote)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_random_game_has_a_winner_and_keeps_its_money_cubes_and_workers(players):
    states = whole_game(players)
    assert states[-1].outcome.winners
    assert states[-1].turn == 5
    assert [defect for state in states[::3] for defect in defects(state)] == []


@pytest.mark.parametrize("seat", DECKS)
def test_every_card_of_a_deck_has_an_effect(seat):
    assert sum(card.copies for card in DECKS[seat].values()) == 40
    assert CARD_ACTIONS[seat].keys() == DECKS[seat].keys()


def test_money_cubes_and_workers_from_nowhere_are_noticed():
    state = Game.at().state
    richer = replace(state.players["working"], money=31, unemployed=("unskilled",) * 4)
    players, bag = state.players.put("working", richer), state.bag.put("middle", 9)
    assert list(defects(replace(state, players=players, bag=bag))) == [
        "the players hold 311 vardis, but the supply has paid out 310",
        "there are 25 middle cubes",
        "there are 48 working workers",
    ]
