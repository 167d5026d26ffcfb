from tests.support.ferry import BOX

from insuto.testing import EngineProperties


class TestFerry(EngineProperties):
    box = BOX
