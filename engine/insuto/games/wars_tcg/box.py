"""WARS, as the site and the commands find it."""

from insuto.core import Box
from insuto.games.wars_tcg import diagram
from insuto.games.wars_tcg.rules.energy import energy
from insuto.games.wars_tcg.ruleset import RULESET

BOX = Box(
    RULESET,
    diagram=diagram.draw,
    pictures=diagram.PICTURES,
    score=lambda state: {seat: energy(state, seat) for seat in state.seats},
)
