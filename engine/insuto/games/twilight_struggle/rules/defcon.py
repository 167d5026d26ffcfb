"""DEFCON: how near the world is to nuclear war."""

from insuto.core import Refusal, Rule, at_most
from insuto.games.twilight_struggle.components import COUNTRIES
from insuto.games.twilight_struggle.sides import enemy
from insuto.games.twilight_struggle.state import State

DEFCON_TRACK = Rule("defcon-track")
DEFCON_LIMITS = Rule("defcon-limits")
NUCLEAR_WAR = Rule("nuclear-war")

PEACE = 5
NUCLEAR_WAR_LEVEL = 1
BARRED_AT = {"europe": 4, "asia": 3, "middle_east": 2}
BARRED_TEST = at_most


def set_defcon(state: State, level: int, rule: Rule) -> None:
    if level > PEACE:
        state.tell(DEFCON_TRACK, "defcon-at-peace", level=PEACE)
        level = PEACE
    if level == state.defcon:
        return
    state.tell(rule, "defcon-moved", before=state.defcon, level=level)
    state.defcon = level
    state.defcon_moves += (level,)
    if level == NUCLEAR_WAR_LEVEL:
        state.tell(NUCLEAR_WAR, "nuclear-war", side=state.phasing)
        state.finish(NUCLEAR_WAR, enemy(state.phasing))


def move_defcon(state: State, change: int, rule: Rule) -> None:
    set_defcon(state, state.defcon + change, rule)


def defcon_objection(state: State, country: str) -> Refusal | None:
    """Why DEFCON bars a coup or a realignment in a country."""
    region = COUNTRIES[country].region
    if region in BARRED_AT and BARRED_TEST(state.defcon, BARRED_AT[region]):
        return DEFCON_LIMITS.refuse(
            "region-barred", country=country, region=region, level=state.defcon
        )
    return None
