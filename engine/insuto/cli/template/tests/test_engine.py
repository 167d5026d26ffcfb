"""pytest also runs every example and checks every page, with no test of yours."""

from insuto.testing import EngineProperties
from sunbeam import BOX


class TestSunbeam(EngineProperties):
    """In random games, no move crashes, every refusal cites a rule, and all of it has words."""

    box = BOX
    has_secrets = False  # A game with hands overrides `with_other_secrets` instead.
