"""The movement-allowance calculator."""

from decimal import Decimal
from fractions import Fraction

from insuto.core import Calculator, Event, Field, Inputs, Line, verbatim
from insuto.games.war_in_europe.rules import allowance
from insuto.games.war_in_europe.rules.allowance import March

_DECIMALS = 3


def decimal(value: Fraction | int) -> str:
    """A figure as an id, to a few decimal places and with no trailing zeros."""
    rounded = round(Decimal(value.numerator) / value.denominator, _DECIMALS)
    return verbatim(f"{rounded.normalize():f}")


_ON_THE_PAGE = (allowance.SLOW_VEHICLES, allowance.FAST_VEHICLES, allowance.BY_THE_PACE)
_SPEEDS = {
    decimal(speed): speed
    for speed in sorted({*map(Fraction, range(2, 31)), *(each.speed for each in _ON_THE_PAGE)})
}


def _form(inputs: Inputs) -> list[Field]:
    steps = (allowance.OWN_ACTION_STEPS, allowance.STEPS_WITH_REACTION)
    return [
        Field("speed", "speed", tuple(_SPEEDS), decimal(allowance.SLOW_VEHICLES.speed)),
        Field("hours", "hours", range(1, 13), int(allowance.MARCH_HOURS)),
        Field("days", "days", range(1, allowance.DAYS_PER_TURN + 1), allowance.DAYS_PER_TURN),
        Field("steps", "steps", steps, allowance.OWN_ACTION_STEPS),
    ]


def _work_out(inputs: Inputs) -> list[Line | Event]:
    hours, days, steps = (int(inputs[name]) for name in ("hours", "days", "steps"))
    march = March(_SPEEDS[str(inputs["speed"])], Fraction(hours), days, steps)
    km, hexes = decimal(march.km), decimal(march.hexes)
    return [
        Line("distance", {"speed": inputs["speed"], "hours": hours, "days": days, "km": km}),
        Line("hexes", {"km": km, "size": allowance.HEX_KM, "hexes": hexes}),
        Line("per-step", {"hexes": hexes, "steps": steps, "each": decimal(march.hexes_per_step)}),
        Line("allowance", {"allowance": march.allowance}),
        Line("on-the-map", {"hexes": march.map_hexes, "km": march.map_km}),
    ]


CALCULATORS = {"movement-allowance": Calculator(_form, _work_out)}
