from dataclasses import replace
from random import Random

import pytest
from tests.support.ferry import BOX, Game

from insuto.browser.play import Match, log
from insuto.core import Table
from insuto.core.discovery import open_box
from insuto.games.twilight_struggle.box import BOX as WITH_HANDS


def ferry(*bots, seed=0, box=BOX):
    game = Game.new()
    return game, Match(game, box, box.ruleset.words("en"), bots, seed)


def with_hands(*bots):
    """A game with secrets, and a list that gets each scene that is drawn."""
    scenes, table = [], Table(WITH_HANDS.ruleset)
    box = replace(WITH_HANDS, diagram=lambda scene, words: scenes.append(scene) or "")
    return table, Match(table, box, box.ruleset.words("en"), bots, seed=0), scenes


def test_dice_are_rolled_for_the_player():
    game, match = ferry("south")
    assert match.choose("load") is None
    assert game.actor == "north"
    assert match.screen(None).board.steps[0].text.startswith(f"North loads {game.aboard} crate")


def test_the_dice_differ_between_games_but_not_after_undo():
    def rolls(seed):
        game, match = ferry(seed=seed)
        for _ in range(3):
            match.choose("load")
            yield game.aboard
            match.undo()

    games = [set(rolls(seed)) for seed in range(10)]
    assert all(len(each) == 1 for each in games)
    assert len(set.union(*games)) > 1


def test_a_bot_moves_until_another_seat_must_and_undo_goes_back_past_it():
    game, match = ferry("south")
    match.choose("load")
    before = game.state
    match.choose("sail")
    waiting = match.screen(None)
    assert (waiting.bot, waiting.board.options) == ("south", ())
    match.move_bot()
    assert (game.actor, match.screen(None).bot) == ("north", None)
    match.undo()
    assert game.state == before


def test_undo_has_nothing_to_take_back_before_a_person_has_moved():
    game, match = ferry("north")
    match.move_bot()
    before = game.state
    assert not match.screen(None).can_undo
    match.undo()
    assert game.state == before


def test_a_game_without_a_bot_of_its_own_is_played_at_random_to_the_end():
    game, match = ferry("north", "south", box=replace(BOX, bot=None))
    while match.screen(None).bot:
        match.move_bot()
    screen = match.screen(None)
    assert screen.over
    assert screen.log[-1].rule == "winning"
    words = BOX.ruleset.words("en")
    whole_log = [step.text for turn in screen.turns for step in log(game, turn, None, BOX, words)]
    assert whole_log == [words.event(each) for each in game.story()]


def test_a_game_without_secrets_needs_no_passing_of_the_device():
    _, match = ferry()
    match.choose("load")
    match.choose("sail")
    screen = match.screen("north")
    assert (screen.pass_to, screen.seat) == (None, "south")


def test_hands_are_hidden_until_the_next_person_has_the_device():
    table, match, scenes = with_hands()
    for holder in (None, "us"):
        screen = match.screen(holder)
        assert (screen.pass_to, screen.seat, screen.board.options) == ("ussr", None, ())
        assert scenes[-1].state == table.view(None)
    screen = match.screen("ussr")
    assert (screen.pass_to, screen.seat) == (None, "ussr")
    assert screen.board.options
    assert scenes[-1].state == table.view("ussr") != table.state


def test_nothing_that_a_seat_is_shown_holds_the_other_seats_cards():
    table, match, scenes = with_hands("ussr")
    match.move_bot()
    screen, words = match.screen(None), WITH_HANDS.ruleset.words("en")
    told = " ".join(step.text for step in (*screen.log, *screen.board.steps))
    assert not [card for card in table.state.hands["ussr"] if words.name(card) in told]
    for state in (scenes[-1].state, scenes[-1].before):
        assert not any(state.hands["ussr"])
    secrets = [each for each in table.story() if each.secret_of == "ussr"]
    assert secrets
    assert not [each for each in secrets if each in scenes[-1].story]


def test_a_bot_is_given_only_its_own_view():
    table, seen = Table(WITH_HANDS.ruleset), []
    box = replace(WITH_HANDS, bot=lambda view, options, rng: seen.append(view) or options[0])
    Match(table, box, box.ruleset.words("en"), ["ussr"], seed=0).move_bot()
    assert all(seen[0].hands["ussr"])
    assert not any(card for view in seen for card in view.hands["us"])


@pytest.mark.parametrize(
    ("game", "prompt"), [("wars-tcg", "starting-location"), ("war-in-europe", "commit")]
)
def test_the_device_is_passed_before_the_first_secret_choice_and_after_it(game, prompt):
    box, rng = open_box(game), Random(0)
    table = Table(box.ruleset)
    while table.state.decision.prompt != prompt:
        table.choose(table.state.decision.pick(table.state, rng))
    match, first = Match(table, box, box.ruleset.words("en"), (), seed=0), table.actor
    assert match.screen(None).pass_to == first
    while table.actor == first:
        match.choose(table.options[0])
    assert match.screen(first).pass_to == table.actor
