"""What is confirmed of the real cards. None can be played until an owner supplies the rest."""

from dataclasses import dataclass

from insuto.games.troyes.cards import Boost, Delayed, Harvest, Immediate, Tithe, Trade
from insuto.games.troyes.pieces import Colour, Goods


@dataclass(frozen=True)
class RealActivity:
    colour: Colour
    round: int
    effect: Immediate | Delayed


@dataclass(frozen=True)
class RealEvent:
    black_dice: int


REAL_ACTIVITIES = {
    "artisan": RealActivity("yellow", 1, Trade(Goods(influence=1), Goods(deniers=6))),
    "merchant": RealActivity("yellow", 1, Trade(gain=Goods(deniers=2))),
    "miller": RealActivity("yellow", 1, Harvest(Goods(deniers=2), ("palace", "bishopric"))),
    "innkeeper": RealActivity("yellow", 2, Trade(Goods(deniers=1), Goods(influence=1))),
    "blacksmith": RealActivity("yellow", 2, Boost("red", total=5, enters_buildings=False)),
    "militia": RealActivity("yellow", 2, Boost("yellow", becomes="red")),
    "journeyman": RealActivity("yellow", 3, Trade(Goods(deniers=3), Goods(vp=2))),
    "goldsmith": RealActivity("yellow", 3, Trade(gain=Goods(deniers=2, vp=1))),
    "sculptor": RealActivity("yellow", 3, Trade(gain=Goods(vp=1))),
    "tithing": RealActivity("white", 1, Tithe("yellow")),
    "monk": RealActivity("white", 1, Boost("white", becomes="yellow", copies=3)),
    "priest": RealActivity("white", 1, Boost("yellow", each=3, enters_buildings=False)),
    "apprenticeship": RealActivity("white", 2, Boost(value=5)),
}
REAL_EVENTS = {"war": RealEvent(black_dice=2)}
