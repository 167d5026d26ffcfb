from random import Random

import pytest

from insuto.core import begin
from insuto.core.playout import cautious, play_out, seated
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.box import BOX
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.rules.rounds import ChooseCard

BOT = seated(BOX.bot)


def take_round(game, seed=0):
    """The bot plays one card to its end. Returns its choices."""
    rng, side = Random(seed), game.actor
    while True:
        decision = game.state.decision
        game.choose(BOT(game.state, rng) if game.actor == side else decision.pick(game.state, rng))
        if game.outcome or isinstance(game.state.decision, ChooseCard):
            return [move.choice for move in game.moves if move.actor == side]


def test_it_plays_a_scoring_card_in_time_even_at_a_loss():
    game = Game.at(
        action_round=6,
        influence={"iran": (2, 0), "egypt": (2, 0), "jordan": (2, 0)},
        hands={"ussr": ["nuclear_test_ban", "middle_east_scoring"]},
    )
    assert take_round(game) == ["middle_east_scoring", "event"]


@pytest.mark.parametrize("seed", range(5))
def test_it_neither_starts_a_nuclear_war_nor_lets_the_enemy_start_one(seed):
    game = Game.at(
        defcon=2,
        influence={"angola": (1, 1), "zaire": (3, 0)},
        hands={"ussr": ["cia_created", "duck_and_cover", "olympic_games"]},
        space={"ussr": 8, "us": 8},
        china_card="us",
    )
    card, use, *_ = take_round(game, seed)
    assert (card, game.outcome) == ("olympic_games", None)
    assert use != "event"


def test_it_sends_a_deadly_card_to_space():
    game = Game.at(defcon=2, hands={"ussr": ["duck_and_cover"]}, china_card="us")
    assert take_round(game) == ["duck_and_cover", "space"]


def test_it_goes_for_battlegrounds():
    game = Game.at(
        defcon=2, influence={"greece": (0, 1)}, hands={"ussr": ["fidel"]}, china_card="us"
    )
    game.play("fidel").choose("place")
    assert all(COUNTRIES[each].battleground for each in take_round(game)[2:])
    assert game.controller("italy") == "ussr"


@pytest.mark.parametrize("seat", ["us", "ussr"])
def test_it_beats_random_play(seat):
    start = begin(BOX.ruleset.set_up(BOX.ruleset.options())).state
    players = {"us": cautious, "ussr": cautious, seat: BOT}
    ends = [play_out(start, Random(seed), players)[1] for seed in range(3)]
    assert [end.outcome.winners for end in ends] == [(seat,)] * 3
