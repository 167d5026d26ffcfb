from dataclasses import replace

from insuto.games.troyes import Game
from insuto.games.troyes.box import BOX
from insuto.games.troyes.rules.scoring import CHARACTERS
from insuto.testing import EngineProperties


class TestTroyes(EngineProperties):
    box = BOX
    effort = 0.3

    def start(self, rng):
        return Game.new(players=rng.choice([2, 3, 4]))

    def with_other_secrets(self, state, seat, rng):
        own = state.players[seat].characters if seat else ()
        unseen = rng.sample(sorted(CHARACTERS.keys() - own), len(CHARACTERS) - len(own))
        players = state.players
        for other in sorted(set(state.seats) - {seat}):
            characters = tuple(unseen.pop() for _ in players[other].characters)
            changed = replace(players[other], vp=rng.randrange(40), characters=characters)
            players = players.put(other, changed)
        return replace(state, players=players)
