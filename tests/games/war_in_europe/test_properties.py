from dataclasses import replace

from insuto.core import FrozenMap
from insuto.games.war_in_europe import Game
from insuto.games.war_in_europe.box import BOX
from insuto.testing import EngineProperties


class TestWarInEurope(EngineProperties):
    box = BOX

    def start(self, rng):
        return Game.new(rng.choice(["practice", "tracker"]))

    def choose(self, table, rng):
        # Left to chance, the tracker would spend nearly all its time in the settings.
        if "ready" in table.options and rng.random() < 0.2:
            return "ready"
        if "end_game" in table.options:
            return "end_game"
        return super().choose(table, rng)

    def with_other_secrets(self, state, seat, rng):
        others = {side: ("fighters",) * rng.randrange(3) for side in state.sides if side != seat}
        return replace(state, sealed=FrozenMap({**state.sealed, **others}))

    # The house rules name no winner, so the game has no bot.
    test_the_bot_picks_a_legal_option_from_its_view = None
