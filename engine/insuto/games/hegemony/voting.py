"""The verbs of a vote, in which every player has a part."""

from collections.abc import Mapping, Sequence

from insuto.core import BadInput, look_up
from insuto.games.hegemony.pieces import AGAINST, CLASSES, FOR
from insuto.games.hegemony.readings import Readings
from insuto.games.hegemony.rules.bag import cube_id

_INITIALS = {seat[0].upper(): cube_id(seat) for seat in CLASSES}


class Voting(Readings):
    def vote(
        self, *, against: Sequence[str] = (), cubes: str = "", bids: Mapping[str, int] | None = None
    ) -> None:
        """A whole vote. Those not `against` are for, and those with no bid bid nothing."""
        with self.all_or_nothing():
            self.declare(against=against)
            self.draw(cubes)
            self.bid(**bids or {})

    def declare(self, *, against: Sequence[str] = ()) -> None:
        with self.all_or_nothing():
            waiting = set(against)
            while self.prompt == "declare":
                waiting.discard(str(self.actor))
                self.choose(AGAINST if self.actor in against else FOR)
            if waiting:
                raise BadInput(f"{min(waiting)} is not asked to declare")

    def draw(self, cubes: str) -> None:
        """From the bag, by their classes' initials, as in "WWMCC"."""
        self.choose(*(look_up("cube", initial, _INITIALS) for initial in cubes))

    def bid(self, **influence: int) -> None:
        with self.all_or_nothing():
            while self.prompt == "bid":
                self.choose(influence.pop(str(self.actor), 0))
            if influence:
                raise BadInput(f"{min(influence)} is not asked to bid")
