from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from tests.support.ferry import BOX, RULESET, Game

from insuto.browser.form import Answer, Input, option_inputs, work_out
from insuto.core import Calculator, Field, Words

WORDS = RULESET.words("en")


def test_odds_are_exact():
    # Five crates aboard sink on a roll of three or more.
    sheet = work_out(BOX.calculators["sinking"], {"aboard": 5}, WORDS)
    assert sheet.answers == (Answer("The ferry sinks", likelihood=(2, 3)),)


def test_an_input_that_is_not_on_offer_gets_its_default():
    for given in ({}, {"aboard": 99}, {"aboard": "many"}):
        assert work_out(BOX.calculators["sinking"], given, WORDS).inputs[0].value == 3


def test_one_input_can_bring_up_another():
    def fields(inputs):
        move = Field("move", "aboard", ("load", "sail"), "load")
        return [move, Field("crates", "aboard", range(3), 1)][: 1 + (inputs.get("move") == "sail")]

    calculator = Calculator(fields, lambda inputs: [])
    for move, values in (("sail", ["sail", 2]), ("load", ["load"])):
        sheet = work_out(calculator, {"move": move, "crates": 2}, WORDS)
        assert [each.value for each in sheet.inputs] == values


def test_events_and_refusals_cite_their_rules():
    def sail(inputs):
        game = Game.at(aboard=inputs["aboard"])
        game.sail()
        return list(game.story())

    calculator = replace(BOX.calculators["sinking"], work_out=sail)
    assert work_out(calculator, {"aboard": 1}, WORDS).answers == (
        Answer("North lands 1 crate.", "sailing"),
    )
    assert work_out(calculator, {"aboard": 0}, WORDS).answers == (
        Answer("An empty ferry cannot sail.", "empty-ferry", refused=True),
    )


class Bank(StrEnum):
    NORTH = "north"
    SOUTH = "south"


@dataclass(frozen=True)
class Options:
    fog: bool = True
    tide: int = field(default=1, metadata={"choices": range(2), "suggested": 0})
    bank: Bank = Bank.SOUTH
    first: Literal["north"] = "north"
    secret: bool = field(default=False, metadata={"hidden": True})
    custom: tuple[str, ...] = ()


def test_a_games_options_become_a_form():
    labels = {f"fields.{name}": name.title() for name in ("fog", "tide", "bank", "first")}
    words = Words("en", {**WORDS.messages, **labels})
    assert list(option_inputs(replace(RULESET, options=Options), words)) == [
        Input("fog", "Fog", True),
        Input("tide", "Tide", 0, ((0, "0"), (1, "1"))),
        Input("bank", "Bank", "south", (("north", "North"), ("south", "South"))),
        Input("first", "First", "north", (("north", "North"),)),
    ]
