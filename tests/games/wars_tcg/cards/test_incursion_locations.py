"""Incursion's locations, with results worked out from the printed cards."""

WELL, SOURCE = "Ganymede/Traginium Well", "Ganymede/Traginium Source"
VALLEY, TUNNELS = "Ganymede/Valley", "Ganymede/Occupied Tunnels"


def _drained(duel, place, seat="south", **position):
    t = duel(phase="control", to_play=seat, **position)
    t.drain(place)
    return t.energy_lost("north" if seat == "south" else "south")


def _fought(duel, place, *answers, **position):
    t = duel(phase="battle", **position)
    t.attack(place)
    t.finish(*answers)
    return t


def _powers(duel, place, **position):
    t = _fought(duel, place, **position)
    return t.power("south"), t.power("north")


def test_1u293(duel):
    base, hallway = "Alnak Station/Captured Base", "Alnak Station/Hallway"
    reserve = ["foundry", base, hallway, "Alnak Station/Launch Bay"]
    position = {"south": {base: ["interceptor"]}, "reserve": reserve}
    assert not duel(**position, phase="move").can("use", base)
    t = duel(**position)
    assert not t.can("use", base, "interceptor", base)
    t.use(base, "interceptor", hallway)
    assert (t.hand("south"), t.pile("south", "used")) == ([hallway], ["interceptor"])


def _shelters(duel, refuge, place, saved, other, enemy):
    def fought(card, *answers, there=()):
        south, north = {place: [card], refuge: []}, {place: [enemy], refuge: list(there)}
        return _fought(duel, place, card, *answers, south=south, north=north)

    t = fought(saved, True)
    assert (t.where(saved), t.damaged, t.energy_lost("south")) == (refuge, [], 1)
    assert not fought(other).in_play(other)
    assert not fought(saved, there=[saved]).in_play(f"south {saved}")


def test_1r294(duel):
    _shelters(duel, "Alnak Station/Hallway", "crater", "trooper", "skimmer", "brute")


def test_1r324(duel):
    refuge = "Titan/Raving Red's Refuge"
    _shelters(duel, refuge, "io_orbit", "interceptor", "carrier", "ark")


def test_1c295(duel):
    bay = "Alnak Station/Launch Bay"
    position = {"row": ["crater", "geysers"], "south": {bay: ["pilot"]}, "north": {bay: ["brute"]}}
    assert not duel(**position).can("use", bay)
    for seat, own, other in [("south", "pilot", "brute"), ("north", "brute", "pilot")]:
        t = duel(**position, phase="move", to_play=seat)
        assert not t.can("use", bay, other, by=seat)
        t.use(bay, own, "geysers", by=seat)
        assert (t.where(own), t.paid(seat)) == ("geysers", 2)


def test_1s296(duel):
    ceres = "Ceres/Belt Hideaway"
    assert duel.check({ceres: 60}) == []
    for place, powers in [(ceres, (7 + 3, 7 + 1)), ("io_orbit", (7 + 5, 7 + 3))]:
        ships = {ceres: [], place: ["ark", "dart"]}
        destiny = {"south": [5], "north": [3]}
        assert _powers(duel, place, south=ships, north=ships, destiny=destiny) == powers


def test_1c297(duel):
    place = "Earth/Corporate Headquarters"
    for seat in ("south", "north"):
        t = duel(to_play=seat, row=[place], hand=["crawler", "pilot", "CGC Grunt", "trooper"])
        t.play("pilot", place)
        assert not t.can("play", "crawler", place, True, "trooper")
        t.play("crawler", place, True, "CGC Grunt")
        assert (t.cards(place), t.paid(seat)) == (["pilot", "crawler", "CGC Grunt"], 2 + 3)


def test_1u317(duel):
    for seat in ("south", "north"):
        luna = "Luna/Military Outpost"
        t = duel(to_play=seat, row=[luna], hand=["carrier", "dart", "interceptor", "ark"])
        t.play("dart", luna)
        assert not t.can("play", "carrier", luna, True, "ark")
        t.play("carrier", luna, True, "interceptor")
        assert (t.cards(luna), t.paid(seat)) == (["dart", "carrier", "interceptor"], 2 + 4)


def _doubles_its_support(duel, place, card, faction):
    t = duel(north={place: [card]}, hand=[card], support={})
    assert (t.support("south", faction), t.support("north", faction)) == (1, 0)
    t = duel(south={place: [card]}, support={})
    assert (t.support("south", faction), t.support("north", faction)) == (2, 0)


def test_1c298(duel):
    _doubles_its_support(duel, "Earth/Humanity's Home", "ark", "earther")


def test_1c311(duel):
    _doubles_its_support(duel, "Ganymede/Underground Bunker", "trooper", "gongen")


def test_1c321(duel):
    _doubles_its_support(duel, "Seyal/Light Side", "ark", "shi")


def test_1c323(duel):
    _doubles_its_support(duel, "Themis/Mobile Asteroid", "ark", "maverick")


def test_1u299(duel):
    europa = "Europa/The Gambler's Hideaway"

    def battle_at(place):
        south = {europa: ["interceptor", "carrier"], place: ["flagship"]}
        t = duel(phase="battle", south=south, north={europa: ["dart"], place: ["ark"]})
        assert not t.can("use", europa)
        t.attack(place)
        return t

    assert not battle_at("Vesta/Coveted Rock").can("use", europa)
    t = battle_at(SOURCE)
    assert not t.can("use", europa, "carrier")
    t.use(europa, "interceptor")
    t.use(europa, "dart", by="north")
    assert (t.where("interceptor"), t.where("dart")) == (SOURCE, SOURCE)
    assert (t.paid("south"), t.paid("north")) == (3, 2)


def test_1r300(duel):
    shaft = "Ganymede/Core Shaft"
    assert _drained(duel, shaft, south={shaft: ["trooper", "pilot"]}) == 1
    assert _drained(duel, shaft, south={shaft: ["trooper", "brute"]}) == 3
    assert _drained(duel, shaft, "north", north={shaft: ["adept", "brute"]}) == 3


def _encamps(duel, camp, faction):
    assert duel.check({camp: 60}) == []
    t = duel(row=["ice_plain", "geysers"], hand=[camp, camp], support={})
    assert not t.can("play", camp, "geysers")
    t.play(camp, "ice_plain")
    assert (t.icons("south", "ice_plain"), t.icons("north", "ice_plain")) == (3, 2)
    assert (t.support("south", faction), t.row) == (1, ["ice_plain", "geysers"])
    assert not t.can("play", camp, "ice_plain")


def test_1s301(duel):
    _encamps(duel, "Ganymede/Exploratory Camp", "earther")


def test_1s303(duel):
    _encamps(duel, "Ganymede/Frontier Camp", "maverick")


def test_1s304(duel):
    _encamps(duel, "Ganymede/Harvesting Camp", "shi")


def test_1s305(duel):
    _encamps(duel, "Ganymede/Hunters' Camp", "quay")


def test_1s308(duel):
    _encamps(duel, "Ganymede/Pilgrims' Camp", "gongen")


def test_1c302(duel):
    base = "Ganymede/Forward Base"
    for guard, rivals, place, power in [
        ("Talkan", [], WELL, 4),
        ("pilot", [], WELL, 2),
        ("Talkan", ["elder"], WELL, 2),
        ("Talkan", [], "crater", 2),
    ]:
        south, north = {base: [guard], place: ["trooper"]}, {base: rivals, place: ["brute"]}
        assert _powers(duel, place, south=south, north=north) == (power, 3)


def test_1u306(duel):
    platform = "Ganymede/Mining Platform"
    south = {platform: ["pilot"], WELL: ["trooper"], SOURCE: ["ark"], "crater": ["sergeant"]}
    icons = 2 + 2 + 2 + 1 + 2
    assert duel(row=[VALLEY], south=south).generation("south") == 1 + icons + 2
    t = duel(row=[VALLEY], south=south, north={platform: ["brute"]})
    assert t.generation("south") == 1 + icons


def test_1c307(duel):
    forces = {"south": {TUNNELS: ["crawler", "trooper"]}, "north": {TUNNELS: ["skimmer", "brute"]}}
    assert _powers(duel, TUNNELS, **forces) == (2, 3)
    forces = {"south": {TUNNELS: [], WELL: ["crawler"]}, "north": {WELL: ["skimmer"]}}
    assert _powers(duel, WELL, **forces) == (3, 2)


def test_1c309(duel):
    held = {SOURCE: ["ark"], WELL: ["trooper"], VALLEY: ["pilot"], "crater": ["sergeant"]}
    assert _drained(duel, SOURCE, south=held) == 1 + 2
    assert _drained(duel, SOURCE, "north", north=held, south={WELL: ["brute"]}) == 2 + 1


def test_1c310(duel):
    for seat, other in [("south", "north"), ("north", "south")]:
        t = duel(to_play=seat, row=[WELL, VALLEY], hand=["hatchling"] * 2)
        t.play("hatchling", VALLEY)
        t.play("hatchling", WELL)
        assert (t.paid(seat), t.paid(other)) == (0, 1)


def test_1c312(duel):
    ground = "Ganymede/Unstable Ground"
    assert _drained(duel, ground, south={ground: ["trooper"]}) == 2
    assert _drained(duel, ground, "north", north={ground: ["brute"]}) == 2
    t = duel(south={ground: ["trooper", "pilot"]}, north={ground: ["brute"]})
    t.end_turn("pilot")
    assert (t.cards(ground), t.lost("south")) == (["trooper", "brute"], [])
    t.end_turn()
    assert t.cards(ground) == ["trooper"]


def test_1c313(duel):
    for place, damaged in [(VALLEY, ["trooper", "brute"]), (WELL, [])]:
        t = duel(
            phase="battle",
            row=[VALLEY, WELL],
            south={place: ["trooper", "sergeant"], "trooper": ["barb"]},
            north={place: ["brute"], "brute": ["rifle"]},
            destiny={"south": [2, 1], "north": [0]},
        )
        t.attack(place)
        t.use("barb", "brute")
        t.use("rifle", "trooper")
        assert t.damaged == damaged
        t.until("power_step")
        assert t.battle_destiny("south") == 1
    t = duel(
        phase="battle",
        south={VALLEY: ["trooper"], "trooper": ["barb"]},
        north={VALLEY: ["brute"]},
        destiny=[1],
    )
    t.attack(VALLEY)
    t.use("barb", "brute")
    assert t.damaged == []  # 1 + 2 does not beat defense 3.


def test_1u314(duel):
    point = "Ganymede/Vantage Point"
    t = duel(hand=[point], reserve=["foundry", SOURCE, WELL])
    assert not t.can("play", point, True, "foundry")
    t.play(point, True, SOURCE)
    assert (t.hand("south"), t.paid("south")) == ([SOURCE], 1)


def test_1c315(duel):
    mine, beside = "Gongen/Ice Mine", "Gongen/Michiyo"
    t = duel(row=[mine], south={beside: ["skimmer"]}, hand=["crawler", "trooper"])
    t.play("trooper", mine)
    t.play("crawler", mine)
    assert t.pile("south", "used")[0] == "crawler"
    t.until("move")
    t.move("skimmer", mine)
    assert (t.pile("south", "used")[0], t.cards(mine)) == ("skimmer", ["trooper"])


def test_1u316(duel):
    haven = "Gongen/Pilgrims' Haven"
    for support, generated in [
        ({}, [2, 2]),
        ({"south": {"gongen": 1}, "north": {"gongen": 1}}, [3, 2]),
        ({"north": {"gongen": 2}}, [2, 3]),
    ]:
        t = duel(row=[haven], support=support)
        assert [t.generation(seat) for seat in ("south", "north")] == generated


def test_1u318(duel):
    mercury = "Mercury/Untapped Planet"
    for south, north, powers in [(2, 1, (8, 2)), (3, 2, (6, 8))]:
        sides = {
            seat: {mercury: ["interceptor"] * ships}
            for seat, ships in [("south", south), ("north", north)]
        }
        assert _powers(duel, mercury, **sides) == powers


def _needs_its_faction(duel, place, faction, card):
    t = duel(hand=[place, "brute"], support={})
    t.play(place)
    assert (t.row, t.lost("south")) == ([], [place])
    t = duel(hand=[place], support={"south": {faction: 1}})
    t.play(place)
    assert t.row == [place]
    for reveals, row in [(True, [place]), (False, [])]:
        t = duel(hand=[place, card], support={})
        t.play(place, reveals)
        assert (t.row, t.hand("south")) == (row, [card])


def test_1r319(duel):
    _needs_its_faction(duel, "Pallas/Asteroid Stronghold", "gongen", "duellist")


def test_1r320(duel):
    _needs_its_faction(duel, "Seyal/Dark Side", "shi", "adept")


def test_1r325(duel):
    _needs_its_faction(duel, "Venus/Research Base", "earther", "rifle")
    t = duel(south={"crater": ["Earther Bot"]}, hand=["Venus/Research Base"], support={})
    t.use("Earther Bot")
    t.play("Venus/Research Base")
    assert t.in_play("Venus/Research Base")


def test_1c322(duel):
    pad = "Themis/Landing Pad"
    units = {pad: ["trooper", "pilot", "sergeant"]}
    assert not duel(row=["crater"], south=units).can("use", pad)
    for seat in ("south", "north"):
        t = duel(phase="move", to_play=seat, row=["crater", "geysers"], **{seat: units})
        t.use(pad, "trooper", "pilot", "done", "geysers", by=seat)
        assert (t.cards("geysers"), t.paid(seat)) == (["trooper", "pilot"], 2)


def test_1r326(duel):
    vesta = "Vesta/Coveted Rock"
    for seat in ("south", "north"):
        assert _drained(duel, vesta, seat, **{seat: {vesta: ["ark"]}}) == 2
    assert _drained(duel, "callisto_orbit", row=[vesta], south={"callisto_orbit": ["ark"]}) == 1
