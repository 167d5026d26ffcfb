"""Refusals say why, and a choice is called by what it does."""

import pytest
from tests.games.hegemony.test_properties import whole_game

from insuto.browser.board import options
from insuto.core import IllegalMove
from insuto.games.hegemony import Game
from insuto.games.hegemony.rules.actions import BASIC_ACTIONS, CARD_ACTIONS, FREE_ACTIONS
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.events import EVENT_ACTION
from insuto.games.hegemony.rules.tasks import Choose, HowMany
from insuto.games.hegemony.ruleset import RULESET

EN, JA = RULESET.words("en"), RULESET.words("ja")
NO_COMPANIES = list(Game.at().state.companies)


@pytest.mark.parametrize(
    ("position", "choices", "reason"),
    [
        ({"to_play": "state"}, ["answer_event"], "There is no event on the board."),
        ({"to_play": "capitalist"}, ["make_deal"], "No business deal is showing."),
        ({}, ["buy", "offer:health:state", 4], "Your population lets you buy only 3 health from"),
        ({"players": 2}, ["play:affordable_housing", "middle"], "Nobody is playing the Middle"),
        ({"without": NO_COMPANIES}, ["assign"], "No company has an empty slot that is open to"),
        (
            {"to_play": "state", "legitimacy": (2, 3, 4)},
            ["extra_tax", "pair:middle:capitalist"],
            "The extra tax costs legitimacy on the lowest tracks, which stand at 2, 3.",
        ),
        (
            {"to_play": "capitalist", "companies": {"automated_grain_farm": None}},
            ["play:exit_strategy", "automated_grain_farm"],
            "is automated, which counts as having it.",
        ),
    ],
)
def test_a_refusal_says_why(position, choices, reason):
    with pytest.raises(IllegalMove) as refused:
        Game.at(**position).choose(*choices)
    assert reason in EN.refusal(refused.value.refusal)
    assert JA.refusal(refused.value.refusal)


@pytest.mark.parametrize("seat", CARD_ACTIONS)
@pytest.mark.parametrize("policies", ["1B 2B 4B 5B 6A", "2C 6C"])
def test_on_a_bare_table_every_action_that_is_refused_has_a_reason(seat, policies):
    companies = list(Game.at(policies=policies).state.companies)
    bare = {"without": companies, "unemployed": {"working": 0, "middle": 0}}
    game = Game.at(to_play=seat, policies=policies, stock={"state": {"health": 0}}, **bare)
    actions = {**CARD_ACTIONS[seat], **BASIC_ACTIONS[seat], **FREE_ACTIONS[seat]}.values()
    tasks = [task for action in actions for task in action.tasks]
    if seat == "state":
        tasks += [task.by(seat, EVENT_ACTION) for event in EVENTS.values() for task in event.tasks]
    refusals = list(filter(None, (task.obstacle(game.state) for task in tasks)))
    assert refusals
    assert all(words.refusal(each) for each in refusals for words in (EN, JA))


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_amount_has_a_reason_for_its_limit():
    assert {f"refusals.{kind.prompt}-limit" for kind in kinds_of(HowMany)} <= EN.messages.keys()


def way_out(game):
    return next(each.label for each in options(game, EN) if each.id == "done")


def test_done_is_called_done_only_after_something_has_been_done():
    game = Game.at()
    game.choose("propose", "2A")
    assert way_out(game) == "Wait for the elections"

    game = Game.at(phase="votes", bills={"2C": "capitalist"})
    game.vote(cubes="CCCCC")
    game.decline("middle")
    assert way_out(game) == "Keep the wages as they are"
    game.choose("wage:supermarket:L1")
    assert way_out(game) == "Done"


def test_every_way_of_saying_no_has_a_name():
    on_cards = (task for deck in CARD_ACTIONS.values() for a in deck.values() for task in a.tasks)
    in_play = (state.decision for players in (2, 3, 4) for state in whole_game(players)[:-1])
    offers = [each for each in (*on_cards, *in_play) if isinstance(each, Choose) and each.optional]
    labels = {each.label(None, "done") for each in offers}
    assert "no-hire" in labels
    assert {f"names.{label}" for label in labels} <= EN.messages.keys()


def test_a_running_total_is_not_told_as_a_price():
    game = Game.at(to_play="state")
    game.play("quantitative_easing")
    assert EN.event(game.moves[-1].events[-1]) == "The State gains 25 vardis, and now has 145."
