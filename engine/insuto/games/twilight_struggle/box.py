"""Twilight Struggle, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.sides import US

BOX = Box(
    RULESET,
    score=lambda state: {US: state.vp},
)
