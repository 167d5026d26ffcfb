"""A shuffled pile keeps its cards and loses their order."""

from insuto.core import CHANCE
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.defects import defects

QUAY = {"to_play": "north", "row": ["caverns"]}


def chances(game):
    decision = game.state.decision
    return {card: decision.weight(game.state, card) for card in game.options}


def run_on(game):
    while game.actor == CHANCE or game.prompt == "respond":
        game.choose(game.options[-1])


def draw_next_turn(game, energy):
    game.end_turn()
    game.activate(0)  # South can then do nothing.
    game.activate(energy)
    while game.phase != "draw":
        game.end_phase()
    game.choose("drawing:active")


def searched():
    """North takes the Shifter from its used pile, which is shuffled and later recycled."""
    used = ["brute", "shifter", "brute", "elder"]
    game = Game.at(**QUAY, hand=["The Beckoning"], used=used, reserve=["ark"], lost=["dart"])
    game.play("The Beckoning")
    game.pick("shifter")
    return game


def test_nobody_knows_the_order():
    game = searched()
    for seat in ("south", "north"):
        assert game.view(seat).piles["north"]["used"] == ("verbatim:The Beckoning", *[None] * 3)
    assert game.pile("north", "used") == ["The Beckoning", None, None, None]


def test_each_card_that_turns_up_is_one_of_those_left_wherever_they_have_gone():
    game = searched()
    draw_next_turn(game, 3)  # The Ark, The Beckoning and one of the three, which is on top.
    assert chances(game) == {"brute": 2, "elder": 1}
    game.choose("elder")
    draw_next_turn(game, 1)
    assert chances(game) == {"brute": 2}
    assert list(defects(game.state)) == []


def test_a_card_that_is_shuffled_into_the_reserve_is_not_in_the_active_pile():
    game = Game.at(**QUAY, hand=["Flare of Rage"], used=["ark", "ark"], active=3)
    game.play("Flare of Rage")
    game.choose("north")
    run_on(game)
    while game.phase != "draw":
        game.end_phase()
        run_on(game)
    game.choose("drawing:active")
    assert "ark" not in chances(game)
    assert sum(chances(game).values()) == 3


def test_a_face_down_stacked_card_is_turned_up_as_it_is_lost():
    game = Game.at(
        north={"side": ["Vestiges"]},
        stacked={"Vestiges": {"north": 1}},
        hand=["demolition"],
        active=2,
    )
    game.play("demolition", "Vestiges")
    game.choose("elder")
    assert game.lost("north") == ["elder", "Vestiges"]
