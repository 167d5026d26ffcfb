"""The practice cards. Their names and numbers are invented; only the kinds of effect are real."""

from insuto.games.troyes.cards import (
    Activity,
    Boost,
    CardSet,
    Collapse,
    EventCard,
    Harvest,
    Intervene,
    Intruder,
    Levy,
    NeutralCube,
    Tithe,
    Toll,
    Trade,
)
from insuto.games.troyes.pieces import Goods

# id, colour, round, hiring cost, divisor, VP spaces, effect
# fmt: off
ACTIVITIES = (
    Activity("weaver", "yellow", 1, 4, 3, (2, 1), Trade(gain=Goods(deniers=3))),
    Activity("dyer", "yellow", 1, 5, 5, (2, 1), Trade(Goods(influence=1), Goods(deniers=7))),
    Activity("baker", "yellow", 1, 4, 5, (2, 1),
             Harvest(Goods(deniers=2), ("palace", "bishopric"))),
    Activity("vintner", "yellow", 2, 4, 3, (3, 2), Trade(Goods(deniers=2), Goods(influence=2))),
    Activity("armourer", "yellow", 2, 4, 4, (3, 2), Boost("red", total=4, enters_buildings=False)),
    Activity("watchman", "yellow", 2, 3, 4, (2, 1), Boost("yellow", becomes="red")),
    Activity("carpenter", "yellow", 3, 6, 4, (4, 3), Trade(Goods(deniers=4), Goods(vp=2))),
    Activity("jeweller", "yellow", 3, 7, 5, (4, 3), Trade(gain=Goods(deniers=3, vp=1))),
    Activity("painter", "yellow", 3, 6, 4, (4, 2), Trade(gain=Goods(vp=1))),

    Activity("almoner", "white", 1, 4, 4, (2, 1), Tithe("yellow")),
    Activity("cellarer", "white", 1, 5, 5, (2, 1), Boost("white", becomes="yellow", copies=3)),
    Activity("chaplain", "white", 1, 5, 4, (2, 1), Boost("yellow", each=2, enters_buildings=False)),
    Activity("schoolmaster", "white", 2, 5, 4, (3, 2), Boost(value=4)),
    Activity("cantor", "white", 2, 4, 3, (3, 2), Boost(each=1)),
    Activity("hospitaller", "white", 2, 4, 4, (3, 2), Boost("white", becomes="red", copies=2)),
    Activity("hermit", "white", 3, 6, 6, (4, 2), Trade(gain=Goods(vp=1)), any_dice=True),
    Activity("mason", "white", 3, 6, 9, (3, 2), Harvest(Goods(vp=1), ("cathedral_cubes",))),
    Activity("bell_ringer", "white", 3, 5, 5, (4, 3), Harvest(Goods(vp=1), ("white_dice",))),

    Activity("envoy", "red", 1, 4, 3, (2, 1), Intervene(pay=Goods(influence=1))),
    Activity("slinger", "red", 1, 3, 3, (2, 1), Intervene(least_roll=4)),
    Activity("squire", "red", 1, 5, 5, (2, 1), Intervene()),
    Activity("falconer", "red", 2, 4, 4, (3, 2), Trade(gain=Goods(influence=2))),
    Activity("escort", "red", 2, 3, 3, (3, 2), Trade(gain=Goods(deniers=3))),
    Activity("bailiff", "red", 2, 5, 5, (3, 2), Levy(1, "city_hall")),
    Activity("marshal", "red", 3, 6, 6, (4, 3), Harvest(Goods(vp=1), ("events_fought",))),
    Activity("champion", "red", 3, 5, 5, (4, 3), Harvest(Goods(vp=1), ("red_dice",))),
    Activity("herald", "red", 3, 6, 7, (4, 2), Harvest(Goods(vp=1), ("palace",))),
)

# id, deck, fought with, divisor, banners, first VP, second VP
EVENTS = (
    EventCard("cattle_raid", "red", "red", 2, 3, 2, 1, black_dice=1, brings="yellow"),
    EventCard("highwaymen", "red", "red", 3, 3, 2, 1, black_dice=1, brings="white"),
    EventCard("deserters", "red", "red", 2, 4, 3, 1, black_dice=1, brings="yellow"),
    EventCard("river_pirates", "red", "red", 3, 4, 3, 1, black_dice=1, brings="white"),
    EventCard("border_feud", "red", "red", 4, 3, 3, 2, black_dice=1, brings="yellow"),
    EventCard("free_company", "red", "red", 3, 5, 4, 2, black_dice=2, brings="white"),
    EventCard("siege", "red", "red", 4, 5, 5, 3, black_dice=2, brings="yellow"),
    EventCard("pretender", "red", "red", 4, 4, 4, 2, brings="white", effect=Intruder("palace")),

    EventCard("scandal", "white", "white", 3, 4, 3, 2, effect=Toll(Goods(influence=1))),
    EventCard("legate", "white", "white", 3, 3, 3, 1, effect=Intruder("bishopric")),
    EventCard("lightning", "white", "white", 4, 3, 3, 2, effect=Collapse()),
    EventCard("rival_patron", "white", "white", 3, 3, 2, 1, effect=NeutralCube("cathedral")),

    EventCard("hailstorm", "yellow", "yellow", 3, 4, 3, 1,
              effect=Toll(Goods(deniers=1), "city_hall")),
    EventCard("bad_coin", "yellow", "yellow", 4, 4, 4, 2, effect=Toll(Goods(deniers=2))),
    EventCard("rival_guild", "yellow", "yellow", 3, 3, 3, 1, effect=Intruder("city_hall")),
    EventCard("busybodies", "yellow", "yellow", 3, 3, 2, 1, effect=NeutralCube("event")),
)
# fmt: on

PRACTICE = CardSet(
    ACTIVITIES, EVENTS, EventCard("marauding", None, "red", 2, 4, 1, 1, black_dice=1)
)
