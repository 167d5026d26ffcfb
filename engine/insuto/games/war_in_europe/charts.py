"""Tables, read off the engine's data or played out on it."""

from collections.abc import Callable

from insuto.core import Chart, Row, Words, label
from insuto.core.drawing import Pen
from insuto.games.war_in_europe.game import Game
from insuto.games.war_in_europe.powers import ALLIES, AXIS, SIDES, SOVIETS
from insuto.games.war_in_europe.rules.agenda import BUSINESS, numbers

_DASH = "–"


def turns_to_wait(checked_by: str, joins: str) -> int:
    """How many game-turns pass before a country that changes sides first plays."""
    loser = next(side for side in (checked_by, *SIDES) if side != joins)
    game = Game.tracker(
        player=checked_by,
        step="conclusion",
        wars=[(AXIS, ALLIES), (AXIS, SOVIETS), (ALLIES, SOVIETS)],
        members={"romania": loser},
    )
    start = game.state.turn
    if checked_by == joins == AXIS:
        game.bring_in("hungary")  # The Axis list has no change of sides to the Axis.
    else:
        game.surrender("romania", to=joins, changing_sides=True)
    while any(country.waiting for country in game.state.countries.values()):
        game.next()
    return game.state.turn - start


def _start_times(words: Words) -> Chart:
    def cell(checked_by: str, joins: str) -> str:
        return words.say(f"charts.wait.{turns_to_wait(checked_by, joins)}")

    columns = [words.say("charts.joins", side=side) for side in SIDES]
    rows = [Row(row, [label(words, row), *(cell(row, side) for side in SIDES)]) for row in SIDES]
    return Chart([words.say("charts.checked-by"), *columns], rows)


def _checks(words: Words) -> Chart:
    lists = [numbers("conclusion", side) for side in SIDES]
    rows = [
        Row(
            name,
            [Pen(words).title(name), *(str(at.get(name, _DASH)) for at in lists)],
            each.rule.id,
        )
        for name, each in BUSINESS.items()
        if any(name in listed for listed in lists)
    ]
    return Chart([words.say("charts.check"), *(label(words, side) for side in SIDES)], rows)


CHARTS: dict[str, Callable[[Words], Chart]] = {"start-times": _start_times, "checks": _checks}
