from tests.support.ferry import BOX
from tests.support.properties import EngineProperties


class TestFerry(EngineProperties):
    box = BOX
