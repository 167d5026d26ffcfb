"""What the rules say of something that is no move in a game, such as a deck."""

from collections.abc import Iterable

from insuto.core import trace
from insuto.core.rules import Refusal


class Ruling:
    """An example that asks for one is told with its refusals, as if a table had met them."""

    def __init__(self, refusals: Iterable[Refusal]) -> None:
        self.refusals = tuple(refusals)
        trace.note(self)
