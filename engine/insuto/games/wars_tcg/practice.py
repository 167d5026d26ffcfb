"""Two practice decks. Every name, figure and ability here is invented."""

from collections import Counter
from dataclasses import replace
from typing import Any

from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.vocabulary import *


def _location(
    name: str, region: str, shape: str, icons: tuple[int, int], support: str = "", **more: Any
) -> Card:
    own, opponent = icons
    card = Card(name, "location", shape, region=region, own_icons=own, opponent_icons=opponent)
    printed: dict[str, Any] = {
        "mark": "unique",
        "support_icon": support,
        "destiny": 0 if support else 3,
    }
    return replace(card, **printed | more)


def _card(name: str, line: str, corners: tuple[int, int, int], *text: Ability, **more: Any) -> Card:
    """`line` is the faction, type and subtype; `corners` the two costs and the destiny."""
    faction, kind, *subtype = line.split()
    return Card(name, kind, " ".join(subtype), faction, *corners, text=text, **more)


def _force(
    name: str,
    line: str,
    corners: tuple[int, int, int],
    figures: tuple[int, int, int],
    *text: Ability,
    **more: Any,
) -> Card:
    power, tactics, defense = figures
    return _card(name, line, corners, *text, power=power, tactics=tactics, defense=defense, **more)


_CAMP: dict[str, Any] = {"mark": "", "unlimited": True, "encampment": True}
_FIGHTER, _CAPITAL = ("Fighter",), ("Capital",)
_FIGHTING = yours(FORCE, BATTLE)
_SHIFTER = _force("shifter", "quay character", (2, 1, 2), (1, 3, 4), traits=("Inverter",))

# fmt: off
_CARDS = (
    _location("spaceport", "callisto", "site", (2, 1), "earther"),
    _location("foundry", "callisto", "site", (2, 1), "gongen"),
    _location("field_camp", "callisto", "site", (1, 1), "earther", **_CAMP),
    _location("ice_plain", "callisto", "site", (2, 2)),
    _location("crater", "callisto", "site", (2, 1), "shi"),
    _location("caverns", "callisto", "site", (2, 1), "quay"),
    _location("brood_camp", "callisto", "site", (1, 1), "quay", **_CAMP),
    _location("callisto_orbit", "callisto", "sector", (2, 1)),
    _location("observatory", "triton", "site", (1, 0), "gongen"),
    _location("geysers", "triton", "site", (1, 0), "shi"),
    _location("triton_orbit", "triton", "sector", (2, 1), "gongen"),
    _location("io_orbit", "io", "sector", (2, 1), "shi"),

    _force("trooper", "earther character", (1, 1, 3), (2, 1, 2)),
    _force("sergeant", "earther character", (3, 2, 2), (4, 3, 4)),
    _force("pathfinder", "earther character", (2, 1, 4), (1, 2, 2), scouting=True),
    _force("pilot", "earther character", (2, 1, 3), (1, 2, 2), piloting=2),
    _force("commodore", "earther character", (3, 2, 1), (2, 3, 4), mark="unique", piloting=1),
    _force("duellist", "gongen character", (2, 1, 3), (2, 2, 3), quickdraw=1),
    _force("sentinel", "gongen nobot", (4, 1, 1), (5, 1, 6), size=3),
    _force("crawler", "earther vehicle", (3, 1, 2), (3, 1, 4), size=2, transport=2),
    _force("interceptor", "gongen ship", (2, 1, 4), (2, 1, 3), traits=_FIGHTER, capacity=1),
    _force("carrier", "gongen ship", (4, 1, 2), (3, 2, 5), traits=_CAPITAL, capacity=3,
           transport=2),
    _force("flagship", "earther ship", (5, 2, 1), (5, 2, 7), traits=_CAPITAL, capacity=4,
           mark="unique", captain="commodore"),

    _force("hatchling", "quay character", (0, 1, 4), (1, 1, 1)),
    _force("brute", "quay character", (2, 1, 3), (3, 2, 3)),
    _force("stalker", "quay character", (3, 2, 2), (3, 2, 2), Changes("attrition", 2)),
    replace(_SHIFTER, text=(Act(Invert(THIS), Pay(1), None, "power_step", IN_THE_BATTLE),),
            inverted=replace(_SHIFTER, power=5, tactics=1, defense=1,
                             text=(Act(Revert(THIS), Pay(1), when="deploy"),))),
    _force("adept", "shi character", (2, 1, 3), (2, 2, 2),
           Act(boost(TARGET, 1), Pay(1), _FIGHTING, "power_step", IN_THE_BATTLE)),
    _force("elder", "shi character", (4, 2, 1), (3, 4, 5), immune(), mark="unique"),
    _force("skimmer", "shi vehicle", (2, 1, 3), (2, 1, 3), size=2, transport=1),
    _force("dart", "shi ship", (2, 1, 4), (2, 2, 2), traits=_FIGHTER, scouting=True),
    _force("ark", "shi ship", (5, 2, 1), (5, 3, 6), traits=_CAPITAL, capacity=5),

    _card("rifle", "earther weapon character", (1, 1, 5), gun(1, Shoot(1))),
    _card("torpedo", "gongen weapon ship", (1, 1, 5), gun(1, Shoot(2), at="ship")),
    _card("barb", "quay weapon character", (0, 1, 5), gun(1)),

    _card("armour", "independent asset character", (1, 0, 4), Gets(BEARER, defense=2)),
    _card("reactor", "independent asset", (2, 0, 4), Changes("generation", 1, None), mark="unique"),
    _card("beacon", "shi asset site", (3, 1, 4), Changes("drain", 1)),
    _card("cache", "independent asset", (1, 0, 5), Act(Activate(3), Dismiss(THIS), when="deploy")),

    _card("salvage", "independent order lost", (3, 0, 5), Act(Retrieve(2))),
    _card("demolition", "independent order lost", (2, 0, 4),
          Act(Destroy(TARGET), target=enemy("asset"))),
    _card("overtime", "independent order used", (0, 0, 6), Act(Activate(2)), mark="dot"),

    _card("volley", "earther interrupt used", (1, 1, 5),
          Act(boost(TARGET, 2), target=_FIGHTING, when="power_step")),
    _card("frenzy", "quay interrupt used", (1, 1, 5),
          Act(boost(TARGET, 3), target=_FIGHTING, when="power_step"), mark="dot"),
    _card("patch_up", "gongen interrupt lost", (2, 1, 6),
          Act(Undamage(TARGET), target=yours(FORCE, DAMAGED), when="end_step")),
    _card("static", "independent interrupt lost", (2, 0, 4),
          Act(Cancel(), answers=On("drain", by=OPPONENT))),
    _card("mirage", "shi interrupt lost", (2, 1, 6),
          Act(Cancel(), answers=On("attack", by=OPPONENT))),
    _card("sidestep", "quay interrupt used", (1, 1, 2),
          Act(Cancel(), answers=On("use", by=OPPONENT))),
    _card("countermand", "independent interrupt lost", (1, 0, 7),
          Act(Cancel(), answers=On("play", cards("interrupt"), by=OPPONENT))),
)

_SOUTH = Counter(
    trooper=4, sergeant=4, pathfinder=2, pilot=2, commodore=2, duellist=3, sentinel=2, crawler=2,
    interceptor=3, carrier=2, flagship=1, rifle=3, torpedo=1, armour=1, reactor=1,
    salvage=1, demolition=1, overtime=2, volley=2, patch_up=1, static=2, countermand=1,
    spaceport=2, foundry=2, field_camp=6, ice_plain=1, callisto_orbit=2, observatory=2,
    triton_orbit=2,
)
_NORTH = Counter(
    hatchling=4, brute=4, stalker=3, shifter=3, adept=3, elder=2, skimmer=2, dart=4, ark=2,
    barb=3, beacon=1, cache=1, reactor=1, salvage=1, overtime=2,
    frenzy=2, mirage=1, sidestep=1, static=2, countermand=1,
    crater=2, caverns=2, brood_camp=6, ice_plain=1, callisto_orbit=2, geysers=2, io_orbit=2,
)
# fmt: on

PRACTICE_CARDS = {card.id: card for card in _CARDS}
PRACTICE_DECKS = {"south": tuple(_SOUTH.elements()), "north": tuple(_NORTH.elements())}
"""Each seat's cards, one id for each copy."""
