"""Ferry: a push-your-luck game small enough to test everything that is not a game with."""

from dataclasses import dataclass

from insuto.core import (
    Box,
    Calculator,
    Chart,
    Editor,
    Field,
    FrozenMap,
    Line,
    Row,
    Ruleset,
    Table,
    dial,
    odds,
)
from tests.support.ferry.rules import CAPACITY, SEATS, LoadOrSail, State


@dataclass(frozen=True)
class Options:
    head_start: int = 0


@dataclass(frozen=True)
class Position:
    aboard: int = 0


def position(aboard=0, north=0, south=0):
    return State(stack=(LoadOrSail(),), aboard=aboard, landed=FrozenMap(north=north, south=south))


RULESET = Ruleset("ferry", __name__, State, Options, lambda each: position(south=each.head_start))


class Game(Table):
    @classmethod
    def new(cls, **options):
        return cls(RULESET, Options(**options))

    @classmethod
    def at(cls, **fields):
        return cls(RULESET, position=position(**fields))

    def load(self, roll):
        self.choose("load", roll)

    def sail(self):
        self.choose("sail")

    @property
    def aboard(self):
        return self.state.aboard

    def landed(self, seat):
        return self.state.landed[seat]


def diagram(scene, words):
    label = words.say("board.aboard", crates=scene.state.aboard)
    return (
        f'<svg viewBox="0 0 200 60" role="group" aria-label="{label}">'
        f'<g data-choice="load"><rect width="90" height="60" fill="none" stroke="currentColor"/>'
        f'<text x="10" y="35" fill="currentColor">{scene.state.aboard}</text></g></svg>'
    )


def picture(words):
    return (
        f'<svg viewBox="0 0 200 60" role="img" aria-label="{words.name("ferry")}">'
        '<path d="M10 20h180l-30 30H40z" fill="none" stroke="currentColor"/></svg>'
    )


def seats_chart(words):
    rows = [Row(seat, [words.name(seat)], "sailing") for seat in SEATS]
    return Chart([words.say("board.seat")], rows)


def sinking_odds(inputs):
    game = Game.at(aboard=inputs["aboard"])
    game.choose("load")
    return [Line("sinks", likelihood=sum(p for p, end in odds(game.state) if not end.aboard))]


BOX = Box(
    RULESET,
    diagram=diagram,
    pictures={"ferry": picture},
    charts={"seats": seats_chart},
    calculators={
        "sinking": Calculator(
            lambda inputs: [Field("aboard", "aboard", range(CAPACITY + 1), 3)], sinking_odds
        )
    },
    editor=Editor(
        Game,
        Position(),
        describe=lambda state: Position(state.aboard),
        panels=lambda at: {"ferry": [dial(at, "aboard", choices=range(CAPACITY + 1))]},
    ),
    bot=lambda view, options, rng: "sail" if view.aboard > 3 else "load",
    score=lambda state: state.landed,
)
