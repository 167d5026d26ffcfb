"""The Independent and promotional cards of Nowhere to Hide, worked out from the printed cards."""


def _lends_an_icon(duel, bot, faction, card):
    position = {"south": {"ice_plain": [bot]}, "row": ["callisto_orbit"], "support": {}}
    assert not duel(**position, hand=["cache"]).can("use", bot, "ice_plain")
    t = duel(**position, hand=[card, card, "cache"])
    t.use(bot, "callisto_orbit")
    assert (t.support("south", faction), t.support("north", faction)) == (1, 0)
    assert (t.pile("south", "used"), t.can("use", bot, "ice_plain")) == ([card], False)
    t.end_turn()
    assert t.support("south", faction) == 0


def _encamps(duel, camp, faction):
    t = duel(row=["ice_plain", "geysers"], hand=[camp, camp], support={})
    assert not t.can("play", camp, "geysers")
    t.play(camp, "ice_plain")
    assert (t.icons("south", "ice_plain"), t.icons("north", "ice_plain")) == (3, 2)
    assert (t.support("south", faction), camp in t.row) == (1, False)
    assert not t.can("play", camp, "ice_plain")


def test_construction_bot(duel):
    _lends_an_icon(duel, "Construction Bot", "earther", "rifle")


def test_geisha_bot(duel):
    _lends_an_icon(duel, "Geisha Bot", "gongen", "duellist")


def test_hunter_bot(duel):
    _lends_an_icon(duel, "Hunter Bot", "quay", "brute")


def test_porter_bot(duel):
    _lends_an_icon(duel, "Porter Bot", "shi", "adept")


def test_server_bot(duel):
    _lends_an_icon(duel, "Server Bot", "maverick", "Cribber")


def test_long_way_down(duel):
    boden = "Battleaxe Boden"
    position = {
        "row": ["callisto_orbit", "triton_orbit", "Venus/Trade Route"],
        "south": {"io_orbit": ["carrier"], "carrier": [boden]},
        "hand": ["Long Way Down"],
    }
    t = duel(**position)
    t.play("Long Way Down", "io_orbit")
    assert not t.can("use", boden)
    t.until("move")
    t.move("carrier", "triton_orbit")
    assert t.where("carrier") == "triton_orbit"
    t = duel(**position)
    t.play("Long Way Down", "triton_orbit")
    assert not t.can("use", boden, "triton_orbit")
    assert t.can("use", boden, "callisto_orbit")
    t = duel(
        phase="battle",
        south={"crater": ["trooper", "Long Way Down"]},
        north={"crater": ["brute"], "caverns": ["Tataki Commander"]},
    )
    t.attack("crater")
    assert not t.can("use", "Tataki Commander")


def test_prolonged_exposure(duel):
    t = duel(south={"side": ["Prolonged Exposure"]})
    t.end_turn()
    t.until("deploy", True)
    assert (t.paid("north"), t.energy_lost("north"), t.energy_lost("south")) == (2, 0, 0)
    t.end_turn()
    t.until("deploy", False)
    assert (t.paid("south"), t.energy_lost("south")) == (0, 1)


def test_restricted_passage(duel):
    for owner in ("south", "north"):
        t = duel(**{owner: {"side": ["Restricted Passage"]}}, hand=["observatory", "ice_plain"])
        t.play("observatory")
        assert t.energy_lost("south") == 0
        t.play("ice_plain")
        assert t.energy_lost("south") == 2


def test_arethusa_remote_power_plant(duel):
    place = "Arethusa/Remote Power Plant"
    position = {"south": {place: ["Darkslider"]}, "north": {place: ["Widowmaker", "Death Dealer"]}}
    for inverted, made in ((["Darkslider"], (5, 2)), (["Widowmaker", "Death Dealer"], (3, 4))):
        t = duel(**position, inverted=inverted)
        assert (t.generation("south"), t.generation("north")) == made


def test_belt_derelict_freighter(duel):
    _encamps(duel, "Belt/Derelict Freighter", "quay")


def test_belt_navigation_corridor(duel):
    _encamps(duel, "Belt/Navigation Corridor", "shi")


def test_belt_pilgrims_holdings(duel):
    _encamps(duel, "Belt/Pilgrims' Holdings", "gongen")


def test_jupiter_approach_route(duel):
    _encamps(duel, "Jupiter/Approach Route", "maverick")


def test_venus_trade_route(duel):
    _encamps(duel, "Venus/Trade Route", "earther")


def test_ganymede_abandoned_mine(duel):
    mine, hoard = "Ganymede/Abandoned Mine", "Traginium Hoard"
    for seat, other in (("south", "north"), ("north", "south")):
        t = duel(
            phase="control",
            to_play=seat,
            **{seat: {mine: ["trooper"], "ice_plain": ["pilot"], "side": [hoard]}},
            stacked={hoard: {other: ["barb", "barb"]}},
        )
        t.drain("ice_plain", wait=True)
        assert not t.can("use", mine, by=seat)
        t.answer()
        t.drain(mine, wait=True)
        t.use(mine, by=seat)
        assert (t.lost(other)[0], t.can("use", mine, by=seat)) == ("barb", False)
        t.answer()
        assert (t.energy_lost(other), len(t.stacked(hoard))) == (2 + 3, 1)


def test_ganymede_captured_refinery(duel):
    place = "Ganymede/Captured Refinery"
    inverted = ["Lahrik", "Flamecutter", "Hullripper"]
    force = {place: ["Lahrik", "Flamecutter", "shifter"], "crater": ["Hullripper"]}
    for seat, other in (("south", "north"), ("north", "south")):
        position = {"to_play": seat, seat: force, "inverted": inverted}
        assert not duel(**position).can("use", place, by=seat)
        contested = duel(**position, **{other: {place: ["brute"]}}, phase="control")
        assert not contested.can("use", place, by=seat)
        t = duel(**position, phase="control")
        t.use(place, by=seat)
        assert (t.energy_lost(other), t.paid(seat), t.can("use", place, by=seat)) == (2, 3, False)


def test_ganymede_orbital_expanse(duel):
    place = "Ganymede/Orbital Expanse"
    t = duel(
        south={place: ["carrier"], "io_orbit": ["interceptor"], "carrier": ["trooper"]},
        north={place: ["ark", "flagship"]},
    )
    cards = ("carrier", "flagship", "ark", "interceptor", "trooper")
    assert [t.figures(each).tactics for each in cards] == [1, 1, 3, 1, 1]


def test_ganymede_subterranean_passage(duel):
    place, start = "Ganymede/Subterranean Passage", "Ganymede/Valley"
    for seat, other in (("south", "north"), ("north", "south")):
        t = duel(
            phase="move",
            to_play=seat,
            **{seat: {start: ["trooper", "brute"]}, other: {place: ["sergeant", "crawler"]}},
        )
        t.move("trooper", place)
        assert not t.can("move", "brute", place, True, "crawler")
        t.move("brute", place, True, "sergeant")
        assert (t.lost(other), t.paid(seat)) == (["sergeant"], 1 + 1 + 8)


def test_gongen_michiyo(duel):
    place = "Gongen/Michiyo"
    for seat in ("south", "north"):
        t = duel(to_play=seat, row=[place, "crater"], hand=["sentinel", "sentinel", "crawler"])
        for card, where, paid in (("sentinel", place, 1), ("sentinel", "crater", 5)):
            t.play(card, where)
            assert t.paid(seat) == paid
        t.play("crawler", place)
        assert t.paid(seat) == 5 + 3


def test_last_chance_outer_rim_station(duel):
    place = "Last Chance/Outer Rim Station"
    ships = {place: ["Rugged Empty", "Widowmaker", "ark"], "ark": ["Lahrik"]}
    for seat in ("south", "north"):
        position = {"to_play": seat, seat: ships | {"io_orbit": ["Darkslider"]}}
        assert not duel(**position).can("use", place, "Widowmaker", by=seat)
        t = duel(**position, phase="draw")
        assert not any(t.can("use", place, each, by=seat) for each in ("Lahrik", "Darkslider"))
        for ship in ("Rugged Empty", "Widowmaker"):
            t.use(place, ship, by=seat)
            assert t.is_inverted(ship)
        assert t.paid(seat) == 10


def test_phobos_disputed_territory(duel):
    place = "Phobos/Disputed Territory"
    for seat in ("south", "north"):
        t = duel(
            phase="control",
            to_play=seat,
            **{seat: {place: ["dart"], "io_orbit": ["ark"]}},
            lost=["rifle", "barb"],
        )
        t.drain("io_orbit")
        t.drain(place, True)
        assert (t.lost(seat), t.pile(seat, "used")[0], t.paid(seat)) == (["barb"], "rifle", 3)


def test_seyal_dhanakes_demesne(duel):
    place = "Seyal/Dhanake's Demesne"
    t = duel(
        phase="battle",
        south={place: ["Kizen Sentinel", "trooper"]},
        north={place: ["Tennaru Hari"]},
    )
    assert not t.can("use", place, "Kizen Sentinel")
    t.attack(place)
    assert not any(t.can("use", place, each) for each in ("trooper", "Tennaru Hari"))
    for seat, kizen in (("south", "Kizen Sentinel"), ("north", "Tennaru Hari")):
        t.use(place, kizen, by=seat)
        assert (t.is_immune(kizen), t.piles(seat).active) == (True, 6 - (seat == "south"))
    t.end_turn()
    assert not t.is_immune("Kizen Sentinel")


def test_venus_gula_mons_correctional_facility(duel):
    place = "Venus/Gula Mons Correctional Facility"
    assert not duel(phase="control", south={place: ["trooper"]}).can("drain", place)
    t = duel(phase="control", to_play="north", north={place: ["brute"]})
    t.drain(place)
    assert t.energy_lost("south") == 2
    t = duel(
        to_play="north",
        row=["io_orbit"],
        south={place: ["trooper"]},
        hand=["cache", "dart", "brute", "hatchling"],
    )
    t.play("cache")
    for card, where, paid in (
        ("dart", "io_orbit", 4),
        ("brute", place, 7),
        ("hatchling", place, 7),
    ):
        t.play(card, where)
        assert t.paid("north") == paid


def test_venus_yacht_works(duel):
    place = "Venus/Yacht Works"
    t = duel(
        phase="battle", south={place: ["flagship", "carrier"]}, north={place: ["Survey Cruiser"]}
    )
    assert not t.can("use", place, "flagship")
    t.attack(place)
    assert not any(t.can("use", place, each) for each in ("carrier", "Survey Cruiser"))
    t.use(place, "flagship")
    assert not t.can("use", place, "flagship")
    t.use(place, "Survey Cruiser", by="north")
    t.finish()
    assert (t.power("south"), t.power("north"), t.paid("north")) == (8 + 5, 4 + 5, 4)


def test_dagger_lead(duel):
    lead = "Dagger Lead"
    t = duel(
        phase="battle",
        row=["caverns"],
        south={"crater": [lead, "trooper", "pilot"]},
        north={"crater": ["duellist"], "duellist": ["rifle"]},
        destiny={"north": [5, 5]},
    )
    t.attack("crater")
    t.use("rifle", lead)
    assert not t.can("use", lead)
    t.use("rifle", "trooper")
    t.use(lead, "trooper")
    assert (t.damaged, t.is_inverted(lead), t.can("use", lead)) == ([lead], True, False)
    assert t.is_spent(lead, other_side=True)
    t = duel(
        phase="move", row=["caverns"], south={"crater": [lead, "trooper", "pilot"]}, inverted=[lead]
    )
    t.move(lead, "caverns", "trooper")
    assert t.cards("crater") == ["pilot"]


def test_killer_cait_grimalkin(duel):
    cait = "Killer Cait Grimalkin"
    position = {
        "phase": "battle",
        "north": {"io_orbit": ["ark", "dart"], "triton_orbit": ["ark", "dart"]},
        "destiny": {"south": [1], "north": [2]},
    }
    fleet = {"io_orbit": ["carrier"], "triton_orbit": ["flagship", "dart"]}
    t = duel(**position, south=fleet | {"carrier": [cait]})
    assert t.figures("carrier")[:2] == (3 + 3, 2 + 3)
    assert not t.can("use", cait, "io_orbit")
    t.use(cait, "triton_orbit")
    assert t.is_spent(cait)
    t.attack("triton_orbit")
    t.until("attrition_step")
    assert (t.battle_destiny("south"), t.battle_destiny("north"), t.paid("south")) == (1, 0, 5)
    t.finish()
    t.attack("io_orbit")
    t.until("attrition_step")
    assert t.battle_destiny("north") == 2
    t = duel(**position, south=fleet | {"crater": [cait]})
    if t.can("use", cait, "triton_orbit"):
        t.use(cait, "triton_orbit")
    t.attack("triton_orbit")
    t.until("attrition_step")
    assert t.battle_destiny("north") == 2
