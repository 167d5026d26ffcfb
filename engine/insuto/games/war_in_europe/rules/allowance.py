"""Where a movement allowance comes from: a speed, kept up for a working day, for a week."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

HEX_KM = 33
DAYS_PER_TURN = 7
OWN_ACTION_STEPS = 2
STEPS_WITH_REACTION = OWN_ACTION_STEPS + 1

MINUTES_PER_HOUR = 60
SLEEP_HOURS = 8
MEALS = 3
MEAL_MINUTES = 70
SPELLS_EACH_HALF_DAY = 3
MARCH_SPELLS = 2 * SPELLS_EACH_HALF_DAY
SPELL_MINUTES = 60
REST_MINUTES = 10

MEAL_HOURS = Fraction(MEALS * MEAL_MINUTES, MINUTES_PER_HOUR)
MARCH_HOURS = Fraction(MARCH_SPELLS * SPELL_MINUTES, MINUTES_PER_HOUR)
REST_HOURS = Fraction(MARCH_SPELLS * REST_MINUTES, MINUTES_PER_HOUR)
FIGHTING_HOURS = Fraction("5.5")
DAY_HOURS = SLEEP_HOURS + MEAL_HOURS + MARCH_HOURS + REST_HOURS + FIGHTING_HOURS

PACE_CM = 80
PACES_PER_MINUTE = 170
METRES_PER_MINUTE = Fraction(PACE_CM, 100) * PACES_PER_MINUTE


@dataclass(frozen=True)
class March:
    """A game-turn on the road, in exact arithmetic.

    >>> March(Fraction("12.6")).allowance
    8
    """

    speed: Fraction
    """In km/h."""
    hours: Fraction = MARCH_HOURS
    days: int = DAYS_PER_TURN
    steps: int = OWN_ACTION_STEPS

    @property
    def daily_km(self) -> Fraction:
        return self.speed * self.hours

    @property
    def km(self) -> Fraction:
        return self.daily_km * self.days

    @property
    def hexes(self) -> Fraction:
        return self.km / HEX_KM

    @property
    def hexes_per_step(self) -> Fraction:
        return self.hexes / self.steps

    @property
    def allowance(self) -> int:
        """To the nearest whole number."""
        return floor(self.hexes_per_step + Fraction("0.5"))

    @property
    def map_hexes(self) -> int:
        """What the counter covers in its steps, at a hex for each point."""
        return self.allowance * self.steps

    @property
    def map_km(self) -> int:
        return self.map_hexes * HEX_KM

    @property
    def km_with_reaction(self) -> int:
        return self.allowance * STEPS_WITH_REACTION * HEX_KM


SLOW_VEHICLES = March(Fraction("12.6"))
FAST_VEHICLES = March(Fraction("15.7"))
ON_FOOT = March(Fraction(8))
BY_THE_PACE = March(METRES_PER_MINUTE * MINUTES_PER_HOUR / 1000)
