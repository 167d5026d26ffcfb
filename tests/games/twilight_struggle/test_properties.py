from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from insuto.core import IllegalMove
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.box import BOX
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD, COUNTRIES
from insuto.games.twilight_struggle.defects import defects
from insuto.games.twilight_struggle.rules.deck import cards_in_game
from insuto.games.twilight_struggle.rules.rounds import ChooseCard
from insuto.games.twilight_struggle.state import Options
from insuto.testing import EngineProperties


def mid_game(rng, turn, first=(), happened=()):
    """A crowded map and known hands, drawn from the newest cards."""
    deck = sorted(cards_in_game(Options(optional_cards=True), turn) - {*first, *happened})
    rng.shuffle(deck)
    deck.sort(key=lambda card: CARDS[card].era != ("late_war" if turn >= 8 else "mid_war"))
    deck = [*first, *deck]
    return {
        "turn": turn,
        "happened": happened,
        "influence": {each: (rng.randrange(7), rng.randrange(5)) for each in COUNTRIES},
        "hands": {"us": deck[0:18:2], "ussr": deck[1:18:2]},
        "draw_pile": deck[18:45],
        "space": {"us": rng.randrange(9), "ussr": rng.randrange(9)},
    }


class TestFromTheSetUp(EngineProperties):
    box = BOX

    def start(self, rng):
        return Game.new(optional_cards=rng.random() < 0.5, handicap=rng.randrange(3))

    def with_other_secrets(self, state, seat, rng):
        for side in state.seats:
            is_open = "aldrich_ames_remix" in (effect.play.card for effect in state.in_play)
            zones = ["sealed"] if is_open and side == "us" else ["hands", "sealed"]
            for zone in zones if side != seat else ():
                held = getattr(state, zone)
                pool = sorted(state.unseen.union(held[side]))
                others = tuple(rng.sample(pool, len(held[side])))
                changes = {zone: held.put(side, others), "unseen": frozenset(pool) - set(others)}
                state = replace(state, **changes)
        return state


class TestFromTheMidAndLateWar(TestFromTheSetUp):
    def start(self, rng):
        return Game.at(phase="headline", **mid_game(rng, turn=rng.choice([4, 7, 8, 9, 10])))

    def choose(self, table, rng):
        """Random play ends too soon to see many events, so lean to events and to survival."""
        state, options = table.state, list(table.options)
        if "event" in options and rng.random() < 0.7:
            return "event"
        if isinstance(state.decision, ChooseCard):
            options = [each for each in options if each.endswith("_scoring")] or options
        if "coup" in options and state.defcon == 2:
            options.remove("coup")
        return rng.choice(options)


def play_event(card, rng, **position):
    game = Game.at(to_play="us", **position)
    game.play(card.id).choose("event_first" if card.side == "ussr" else "event")
    while game.outcome is None and not isinstance(game.state.decision, ChooseCard):
        game.choose(game.state.decision.pick(game.state, rng))
    return game


@pytest.mark.parametrize("card", sorted(CARDS.keys() - {CHINA_CARD}))
def test_every_event_runs_to_its_end_with_every_card_accounted_for(card):
    rng = Random(card)
    unlocking = {"nato": ["marshall_plan"], "solidarity": ["john_paul_ii_elected_pope"]}
    turn = 8 if CARDS[card].era == "late_war" else 5
    for _ in range(100):
        position = mid_game(rng, turn, first=[card], happened=unlocking.get(card, []))
        with suppress(IllegalMove):  # its condition is unmet here
            game = play_event(CARDS[card], rng, defcon=rng.randint(2, 5), **position)
            assert list(defects(game.state)) == []
            if any(each.rule == card.replace("_", "-") for each in game.story()):
                return
    pytest.fail("the event never happened")


@pytest.mark.parametrize("seed", range(12))
def test_a_shortlist_leaves_out_no_legal_choice(seed):
    rng, properties = Random(seed), TestFromTheMidAndLateWar()
    game = properties.start(rng) if seed % 4 else Game.new(handicap=2, unknown_hands=seed == 4)
    while (decision := game.state.decision) and len(game.moves) < 300:
        shortlist = decision.shortlist(game.state)
        assert shortlist is None or all(each in shortlist for each in game.options), decision
        game.choose(properties.choose(game, rng))
