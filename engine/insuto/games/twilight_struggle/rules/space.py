"""The space race."""

from dataclasses import dataclass
from functools import cached_property

from insuto.core import Refusal, Rule, at_least, at_most
from insuto.games.twilight_struggle.rules.dice import Roll
from insuto.games.twilight_struggle.rules.victory import award
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State

SPACE_ATTEMPT = Rule("space-attempt")
SPACE_ROLL = Rule("space-roll")
SPACE_LIMIT = Rule("space-limit")
SPACE_VP = Rule("space-vp")
SPACE_ABILITIES = Rule("space-abilities")
SPACE_END = Rule("space-end")

ATTEMPTS_PER_TURN = 1
ATTEMPTS_WITH_ABILITY = 2
SPACE_OPS_TEST = at_least
SPACE_ROLL_TEST = at_most


@dataclass(frozen=True)
class SpaceBox:
    id: str
    least_ops: int
    highest_roll: int
    first_vp: int = 0
    second_vp: int = 0
    ability: str | None = None

    @cached_property
    def number(self) -> int:
        return SPACE_TRACK.index(self) + 1


EARTH_SATELLITE = SpaceBox("earth_satellite", 2, highest_roll=3, first_vp=2, second_vp=1)
ANIMAL_IN_SPACE = SpaceBox("animal_in_space", 2, highest_roll=4, ability="second_attempt")
MAN_IN_SPACE = SpaceBox("man_in_space", 2, highest_roll=3, first_vp=2)
MAN_IN_EARTH_ORBIT = SpaceBox("man_in_earth_orbit", 2, highest_roll=4, ability="see_headline")
LUNAR_ORBIT = SpaceBox("lunar_orbit", 3, highest_roll=3, first_vp=3, second_vp=1)
MOON_LANDING = SpaceBox("moon_landing", 3, highest_roll=4, ability="discard_held_card")
SPACE_SHUTTLE = SpaceBox("space_shuttle", 3, highest_roll=3, first_vp=4, second_vp=2)
SPACE_STATION = SpaceBox("space_station", 4, highest_roll=2, first_vp=2, ability="extra_round")
SPACE_TRACK = (
    EARTH_SATELLITE,
    ANIMAL_IN_SPACE,
    MAN_IN_SPACE,
    MAN_IN_EARTH_ORBIT,
    LUNAR_ORBIT,
    MOON_LANDING,
    SPACE_SHUTTLE,
    SPACE_STATION,
)


def reached(state: State, side: Side, box: SpaceBox) -> bool:
    return state.space[side] >= box.number


def has_ability(state: State, side: Side, box: SpaceBox) -> bool:
    """An ability belongs to the first side there, until the other arrives."""
    return reached(state, side, box) and not reached(state, enemy(side), box)


def space_objection(state: State, side: Side, card: str, ops: int) -> Refusal | None:
    if state.space[side] == len(SPACE_TRACK):
        return SPACE_END.refuse("space-race-over", side=side)
    doubled = has_ability(state, side, ANIMAL_IN_SPACE)
    allowed = ATTEMPTS_WITH_ABILITY if doubled else ATTEMPTS_PER_TURN
    if state.space_attempts[side] >= allowed:
        return SPACE_LIMIT.refuse("no-attempts-left", side=side, attempts=allowed)
    box = SPACE_TRACK[state.space[side]]
    if not SPACE_OPS_TEST(ops, box.least_ops):
        return SPACE_ATTEMPT.refuse(
            "too-weak-for-space", card=card, ops=ops, box=box.id, least=box.least_ops
        )
    return None


def attempt_space(state: State, side: Side, card: str) -> None:
    state.space_attempts = state.space_attempts.put(side, state.space_attempts[side] + 1)
    box = SPACE_TRACK[state.space[side]]
    state.tell(SPACE_ATTEMPT, "space-attempted", side=side, card=card, box=box.id)
    state.then(SpaceRoll(side))


class SpaceRoll(Roll):
    side: Side

    def resolve(self, state: State, choice: int) -> None:
        highest = SPACE_TRACK[state.space[self.side]].highest_roll
        if SPACE_ROLL_TEST(choice, highest):
            state.tell(SPACE_ROLL, "space-succeeded", die=choice, highest=highest)
            advance(state, self.side, 1, SPACE_ROLL)
        else:
            state.tell(SPACE_ROLL, "space-failed", die=choice, highest=highest)


def advance(state: State, side: Side, boxes: int, rule: Rule) -> None:
    """Move up the track. Only the box landed on gives VP."""
    passed = SPACE_TRACK[state.space[side] :][:boxes]
    if not passed:
        return
    *_, landing = passed
    state.space = state.space.put(side, landing.number)
    state.tell(rule, "space-advanced", side=side, box=landing.id, number=landing.number)
    for box in passed:
        if box.ability is None:
            continue
        if has_ability(state, side, box):
            state.tell(SPACE_ABILITIES, "ability-gained", side=side, ability=box.ability)
        else:
            state.tell(SPACE_ABILITIES, "ability-lost", side=enemy(side), ability=box.ability)
    second = reached(state, enemy(side), landing)
    award(state, side, landing.second_vp if second else landing.first_vp, SPACE_VP)
