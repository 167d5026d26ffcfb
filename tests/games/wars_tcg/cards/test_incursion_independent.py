"""Incursion's Independent and promotional cards, with results worked out from the printed cards."""


def test_1u275(duel):
    stance = {"side": ["Aggressive Stance"]}
    for seat, cost in [("south", 0), ("north", 1)]:
        t = duel(
            phase="battle",
            to_play=seat,
            south=stance | {"crater": ["trooper"]},
            north={"crater": ["brute"]},
        )
        t.attack("crater")
        assert t.paid(seat) == cost
    for forces, cost in [
        ({"crater": ["trooper"]}, 3),
        ({"crater": ["trooper"], "io_orbit": ["ark"]}, 0),
        ({"io_orbit": ["ark"], "geysers": ["trooper"]}, 3),
    ]:
        t = duel(phase="control", to_play="north", south=stance, north=forces)
        t.drain(next(iter(forces)))
        assert t.paid("north") == cost
    t = duel(phase="control", south=stance | {"crater": ["trooper"]})
    t.drain("crater")
    assert t.paid("south") == 3


def test_1u276(duel):
    t = duel(north={"side": ["Chained"]}, hand=["Revenge", "Revenge", "cache"])
    t.play("Revenge", True)
    assert (t.stacked("Chained"), t.lost("south")) == (["Revenge"], [])
    assert (t.energy_lost("north"), t.paid("north"), t.paid("south")) == (2, 3, 2)
    t.play("Revenge")
    t.play("cache")
    assert (t.stacked("Chained"), t.paid("south")) == (["Revenge"], 2 + 5 + 1)


def _lends_support(duel, ship, faction):
    t = duel(south={"callisto_orbit": [ship]}, support={})
    t.use(ship)
    assert (t.support("south", faction), t.support("north", faction), t.paid("south")) == (1, 0, 2)
    t.end_turn()
    assert t.support("south", faction) == 0


def test_1c277(duel):
    _lends_support(duel, "Corporate Transport", "earther")


def test_1c282(duel):
    _lends_support(duel, "Independent Transport", "maverick")


def test_1c284(duel):
    _lends_support(duel, "Opulent Transport", "shi")


def test_1c286(duel):
    _lends_support(duel, "Pilgrims' Transport", "gongen")


def test_1c289(duel):
    _lends_support(duel, "Salvaged Transport", "quay")


def test_1u278(duel):
    for enemies, lost in [(["sentinel", "sentinel"], 5), (["sentinel"], 3)]:
        t = duel(phase="battle", south={"crater": ["Diplomacy Bot"]}, north={"crater": enemies})
        t.attack("crater")
        t.finish()
        assert t.energy_lost("south") == lost
    t = duel(
        phase="battle",
        south={"crater": ["Diplomacy Bot", "sentinel"]},
        north={"crater": ["hatchling"]},
    )
    t.attack("crater")
    t.finish()
    assert t.energy_lost("north") == 6


def _is_spent_for_support(duel, bot, faction, *target):
    position = {"south": {"ice_plain": [bot]}, "support": {}}
    assert not duel(**position, phase="move").can("use", bot)
    t = duel(**position)
    t.use(bot, *target)
    assert (t.support("south", faction), t.pile("south", "used")) == (1, [bot])
    t.end_turn()
    assert t.support("south", faction) == 0


def test_1u279(duel):
    _is_spent_for_support(duel, "Earther Bot", "earther")


def test_1u281(duel):
    _is_spent_for_support(duel, "Gongen Bot", "gongen", "ice_plain")


def test_1u283(duel):
    _is_spent_for_support(duel, "Maverick Bot", "maverick", "ice_plain")


def test_1u287(duel):
    _is_spent_for_support(duel, "Quay Bot", "quay", "ice_plain")


def test_1u290(duel):
    _is_spent_for_support(duel, "Shi Bot", "shi", "ice_plain")


def test_1c280(duel):
    earther, quay = "Ganymede/Exploratory Camp", "Ganymede/Hunters' Camp"
    position = {
        "hand": ["Expansion"],
        "reserve": [earther, quay, "field_camp", "foundry"],
        "support": {},
    }
    t = duel(**position, row=["spaceport", "observatory"])
    assert not t.can("play", "Expansion", quay)
    t.play("Expansion", earther)
    assert t.hand("south") == [earther]
    t = duel(**position, row=["spaceport"])
    t.play("Expansion", quay)
    assert t.hand("south") == [quay]


def test_1u285(duel):
    t = duel(hand={"south": ["Overburdened"], "north": ["brute"] * 13})
    t.play("Overburdened", "used")
    assert (len(t.hand("north")), t.piles("north").used) == (8, 5)
    assert t.pile("south", "used") == ["Overburdened"]
    t = duel(hand={"south": ["Overburdened"], "north": ["brute"] * 12})
    t.play("Overburdened", "used")
    assert len(t.hand("north")) == 12

    t = duel(hand={"south": ["Overburdened"], "north": ["brute"] * 3 + ["dart"] * 2 + ["elder"]})
    assert not t.can("play", "Overburdened", "lost", True, "elder")
    t.play("Overburdened", "lost", True, "brute")
    assert (t.hand("north"), t.lost("north")) == (["dart", "dart", "elder"], ["brute"] * 3)
    assert (t.lost("south"), t.paid("south")) == (["Overburdened"], 4)


def test_1u288(duel):
    t = duel(
        south={"crater": ["trooper"], "caverns": ["pilot"]},
        north={"crater": ["brute"], "caverns": ["elder"]},
        hand={"south": ["hatchling"] * 4, "north": ["Refuge"]},
    )
    for _ in range(3):
        t.play("hatchling", "crater")
    assert not t.can("play", "Refuge", "crater")
    t.play("hatchling", "crater")
    t.play("Refuge", "crater")
    t.until("battle")
    assert (t.can("attack", "crater"), t.can("attack", "caverns")) == (False, True)


def test_1u291(duel):
    depot, port = "Transport Depot", "Gongen/Michiyo"
    t = duel(
        row=["observatory"],
        south={"crater": ["trooper"], port: ["pilot"], "spaceport": ["sergeant"]},
        hand=[depot],
    )
    t.play(depot, "crater")
    assert not t.can("use", depot)
    t.until("move")
    t.use(depot, "trooper", "observatory")
    assert not t.can("use", depot, "sergeant", ability=2)
    t.use(depot, "pilot", ability=2)
    assert (t.where("trooper"), t.where("pilot"), t.paid("south")) == ("observatory", "crater", 3)

    t = duel(phase="move", south={"crater": [depot], "observatory": [depot, "trooper"]})
    t.use(depot, "trooper", ability=2)
    assert t.where("trooper") == "crater"


def test_1c292(duel):
    for sector, figures in [("callisto_orbit", (4, 1, 5)), ("io_orbit", (2, 1, 3))]:
        assert duel(south={sector: ["Type II Fighter"]}).figures("Type II Fighter") == figures


def test_1pf1(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Jossel Swin", "trooper"]},
        north={"crater": ["brute"]},
        reserve=["sergeant", "rifle", "trooper", 20],
    )
    t.attack("crater")
    t.use("Jossel Swin")
    assert t.is_immune("Jossel Swin")
    assert not t.can("use", "Jossel Swin")
    t.until("power_step", True, "rifle")
    assert (t.battle_destiny("south"), t.paid("south")) == (5, 7)
    assert set(t.pile("south", "used")[:3]) == {"sergeant", "rifle", "trooper"}


def test_1pf2(duel):
    kujiko = "Kujiko Torako"
    t = duel(row=["crater", "spaceport"], hand=[kujiko, "pilot", "sergeant", "trooper"])
    assert not t.can("play", kujiko, "crater", True, "sergeant")
    t.play(kujiko, "crater", True, "pilot")
    assert (t.where("pilot"), t.paid("south")) == ("crater", 4)
    t.use(kujiko)
    assert (t.is_immune(kujiko), t.energy_lost("south")) == (True, 2)
    assert not t.can("use", kujiko)


def test_1pf4(duel):
    ranarti = "Ranarti-Anant"
    t = duel(
        phase="battle",
        south={"io_orbit": ["ark"], "ark": [ranarti, "trooper"], "callisto_orbit": ["carrier"]},
        north={"callisto_orbit": ["dart"]},
    )
    assert t.figures("ark") == (8, 6, 6)
    assert not t.can("use", ranarti, ability=2)
    t.attack("callisto_orbit")
    t.use(ranarti, ability=2)
    assert (t.where("ark"), t.paid("south")) == ("callisto_orbit", 3)
    t.use(ranarti, "trooper")
    assert (t.is_immune(ranarti), t.lost("south")) == (True, ["trooper"])
    assert (t.is_spent(ranarti), t.is_spent(ranarti, 2)) == (True, True)
