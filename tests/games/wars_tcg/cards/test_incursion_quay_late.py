"""Incursion's Quay cards from Natural Talent on, with results worked out from the printed cards."""


def test_1u250(duel):
    t = duel(
        south={"crater": ["sergeant"]},
        north={"crater": ["brute"], "caverns": ["elder"]},
        hand=["Natural Talent"] * 2,
    )
    t.play("Natural Talent", "crater")
    assert [t.figures(each).tactics for each in ("brute", "sergeant", "elder")] == [1, 3, 4]
    assert not t.can("play", "Natural Talent", "crater")
    t.until("move")
    t.move("sergeant", "caverns")
    assert t.lost("south") == ["Natural Talent"]


def test_1r251(duel):
    position = {
        "row": ["spaceport", "crater", "observatory", "callisto_orbit", "io_orbit"],
        "hand": {"south": ["trooper", "interceptor"], "north": ["Portent"]},
    }
    for card, aimed, sent, barred in [
        ("trooper", "spaceport", "crater", "observatory"),
        ("interceptor", "callisto_orbit", "io_orbit", "crater"),
    ]:
        t = duel(**position | {"row": [*position["row"], "ice_plain", "triton_orbit"]})
        t.play(card, aimed, wait=True)
        assert not t.can("play", "Portent", barred)
        assert not t.can("play", "Portent", aimed)
        t.play("Portent", sent)
        t.answer()
        assert t.where(card) == sent


def test_1u252(duel):
    t = duel(
        phase="control",
        south={"ice_plain": ["trooper"], "triton_orbit": ["interceptor"]},
        north={"callisto_orbit": ["ark"], "ark": ["Quay Navigator"]},
    )
    assert t.figures("ark") == (6, 4, 6)
    t.drain("triton_orbit")
    assert t.energy_lost("north") == 1
    t.drain("ice_plain", True)
    assert (t.energy_lost("north"), t.pile("north", "used")) == (1, ["Quay Navigator"])


def test_1r253(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Qurim Ahmak", "sentinel"]},
        north={"crater": ["brute"]},
    )
    t.attack("crater")
    t.finish("brute", True)
    assert (t.where("brute"), t.controller("crater"), t.paid("south")) == ("crater", "south", 8)

    t = duel(
        phase="battle",
        south={"crater": ["sentinel"], "caverns": ["Qurim Ahmak"]},
        north={"crater": ["brute"]},
    )
    t.attack("crater")
    t.finish("brute")
    assert t.lost("north") == ["brute"]


def test_1c254(duel):
    for other_weapons, damaged in [([], []), (["rifle"], ["brute"])]:
        t = duel(
            phase="battle",
            south={
                "crater": ["trooper", "pilot"],
                "trooper": ["Qurim Dalaka"],
                "pilot": other_weapons,
            },
            north={"crater": ["brute"], "brute": ["barb"]},
            destiny=[3],
        )
        t.attack("crater")
        t.use("Qurim Dalaka", "brute")
        assert (t.damaged, t.paid("south")) == (damaged, 2)
        assert not t.can("use", "Qurim Dalaka", "brute")


def _characters_ride_free(duel, ship):
    t = duel(
        south={"callisto_orbit": [ship], ship: ["trooper", "crawler"]},
        hand=["crawler", "crawler", "pilot"],
    )
    t.play("crawler", ship)
    t.play("pilot", ship)
    assert t.cards(ship) == ["trooper", "crawler", "crawler", "pilot"]
    assert not t.can("play", "crawler", ship)


def test_1c255(duel):
    _characters_ride_free(duel, "Qurim Life Ship")


def test_1c256(duel):
    t = duel(
        south={"crater": ["Qurim Rager", "commodore", "trooper"]},
        north={"crater": ["Veteran Pilot"], "caverns": ["pilot"]},
    )
    cards = ("commodore", "Veteran Pilot", "trooper", "pilot")
    assert [t.figures(each).defense for each in cards] == [2, 1, 2, 2]
    t = duel(south={"io_orbit": ["ark"], "ark": ["Qurim Rager", "commodore"]})
    assert t.figures("commodore").defense == 4


def test_1c257(duel):
    # The payment covers the used pile, so the third card paid is the one on top.
    for top, hand in [("brute", ["brute"]), ("trooper", []), ("barb", [])]:
        t = duel(south={"side": ["Rally Cry"]}, active=[2, top])
        t.use("Rally Cry")
        assert (t.hand("south"), t.paid("south")) == (hand, 3)
        assert t.told("cards-revealed", "cards") == [(top,)]


def test_1r258(duel):
    position = {
        "south": {
            "spaceport": ["trooper"],
            "io_orbit": ["interceptor"],
            "observatory": ["pilot"],
            "crater": ["sergeant"],
        },
        "north": {"crater": ["brute"]},
        "hand": ["Reaping"],
    }
    assert not duel(**position).can("play", "Reaping")
    t = duel(**position, phase="control")
    t.play("Reaping")
    assert t.energy_lost("north") == 2


def test_1r259(duel):
    def position(*ships):
        south = {"io_orbit": ["Tahka Quarrel", *ships], "Tahka Quarrel": ["Recovery"]}
        return {"phase": "battle", "south": south, "north": {"io_orbit": ["ark"]}}

    assert duel(**position("interceptor")).can("attack", "io_orbit")
    assert not duel(**position(), to_play="north").can("attack", "io_orbit")
    t = duel(**position())
    assert not t.can("attack", "io_orbit")
    t.use("Recovery")
    assert (t.hand("south"), t.lost("south"), t.paid("south")) == (
        ["Tahka Quarrel"],
        ["Recovery"],
        3,
    )


def test_1u260(duel):
    t = duel(hand={"south": ["Revenge"], "north": ["brute"]})
    reserve = t.piles("north").reserve
    t.play("Revenge")
    assert t.piles("north") == (reserve - 2, 10, 0)
    t = duel(hand=["Revenge"], reserve={"north": 1})
    t.play("Revenge")
    assert t.piles("north") == (0, 10, 0)


def test_1r261(duel):
    t = duel(
        south={"crater": ["trooper"]},
        north={"crater": ["brute", "hatchling"], "io_orbit": ["ark"]},
        hand=["Rising Dread"],
    )
    assert not t.can("play", "Rising Dread", "ark")
    assert not t.can("play", "Rising Dread", "trooper")
    t.play("Rising Dread", "hatchling")
    assert t.hand("north") == ["hatchling"]


def test_1u262(duel):
    t = duel(row=["io_orbit"], south={"callisto_orbit": ["Seyaltika"]}, hand=["trooper", "pilot"])
    t.use("Seyaltika", "io_orbit", "reserve", "reserve", "reserve", "trooper")
    assert (t.where("Seyaltika"), t.energy_lost("south")) == ("io_orbit", 3)
    assert t.pile("south", "used") == ["trooper"]
    assert not t.can("use", "Seyaltika")


def test_1r263(duel):
    position = {
        "phase": "battle",
        "south": {"crater": ["Sitka", "sentinel"]},
        "north": {"crater": ["brute", "hatchling"], "caverns": ["elder"]},
        "hand": ["trooper", "pilot"],
    }
    t = duel(**position)
    t.attack("crater")
    assert not t.is_immune("Sitka")
    t.use("Sitka", "trooper", "pilot")
    assert (t.is_immune("Sitka"), t.hand("south")) == (True, [])
    assert t.is_spent("Sitka")
    t.finish("Sitka")
    assert (t.power("south"), t.in_play("Sitka"), t.energy_lost("north")) == (1, False, 2)


def test_1c264(duel):
    t = duel(
        phase="battle",
        south={"io_orbit": ["Sitkatika Hekaton"]},
        north={"io_orbit": ["ark", "dart"]},
    )
    assert not t.can("use", "Sitkatika Hekaton", "ark")
    t.attack("io_orbit")
    t.use("Sitkatika Hekaton", "ark")
    assert (t.damaged, t.paid("south")) == (["Sitkatika Hekaton", "ark"], 5)
    assert not t.can("use", "Sitkatika Hekaton", "dart")


def test_1r265(duel):
    t = duel(
        phase="control",
        south={"ice_plain": ["trooper", "pilot"], "spaceport": ["sergeant"]},
        hand={"north": ["Spite"]},
    )
    t.drain("spaceport", wait=True)
    t.play("Spite", "ice_plain")
    t.answer()
    assert t.hand("south") == []
    t.drain("ice_plain", "pilot")
    assert (t.hand("south"), t.energy_lost("north")) == (["pilot"], 3)

    ships = {"io_orbit": ["Shadowsurfer", "carrier", "interceptor"]}
    t = duel(phase="control", south=ships, hand={"north": ["Spite"]})
    t.drain("io_orbit", wait=True)
    t.play("Spite", "io_orbit")
    assert (t.can("answer", "Shadowsurfer"), t.can("answer", "carrier")) == (False, True)


def test_1u266(duel):
    for enemies, answers, paid, lost in [(["brute"], [True], 2, 2), (["sentinel"], [], 1, 0)]:
        t = duel(
            phase="battle", south={"crater": ["Tahka Chuluk Squad"]}, north={"crater": enemies}
        )
        t.attack("crater")
        t.finish(*answers)
        assert (t.paid("south"), t.energy_lost("north")) == (paid, lost)


def test_1r267(duel):
    t = duel(
        south={"crater": ["sergeant"]},
        north={"crater": ["brute"], "caverns": ["elder"]},
        hand=["Tahka Disruptor"],
    )
    t.play("Tahka Disruptor", "crater")
    cards = ("Tahka Disruptor", "sergeant", "brute", "elder")
    assert [t.figures(each).tactics for each in cards] == [1, 2, 1, 4]
    t.end_turn()
    assert [t.figures(each).tactics for each in cards] == [2, 3, 2, 4]


def test_1c268(duel):
    ship = "Tahka Life Ship"
    _characters_ride_free(duel, ship)
    t = duel(phase="battle", south={"io_orbit": [ship], ship: ["trooper"], "crater": ["brute"]})
    t.use(ship, "trooper")
    assert (t.figures(ship).power, t.pile("south", "used")) == (5, ["trooper"])
    assert not t.can("use", ship)
    t.end_turn()
    assert t.figures(ship).power == 4


def test_1u269(duel):
    t = duel(
        phase="control",
        south={"ice_plain": ["trooper"], "triton_orbit": ["interceptor"]},
        north={"callisto_orbit": ["Tahka Quarrel"]},
    )
    t.drain("triton_orbit")
    t.drain("ice_plain", True)
    assert (t.energy_lost("north"), t.pile("north", "used")) == (1, ["Tahka Quarrel"])


def test_1c270(duel):
    t = duel(hand=["The Beckoning"], used=["brute", "shifter", "Torrid Katal"])
    assert not t.can("play", "The Beckoning", "brute")
    t.play("The Beckoning", "shifter")
    assert (t.hand("south"), t.told("shuffled", "seat")) == (["shifter"], ["south"])


def test_1c271(duel):
    t = duel(phase="battle", south={"crater": ["Torrid Katal"]}, north={"crater": ["brute"]})
    t.attack("crater")
    t.use("Torrid Katal")
    assert t.figures("Torrid Katal") == (3, 1, 1)
    t.use("Torrid Katal")
    assert not t.can("use", "Torrid Katal")
    t.finish()
    assert (t.attrition("north"), t.paid("south")) == (1, 5)


def test_1u272(duel):
    for destiny, place in [(3, "crater"), (2, "spaceport")]:
        t = duel(
            row=["spaceport", "ice_plain", "crater", "observatory"],
            south={"spaceport": ["trooper", "pilot", "sergeant"]},
            hand=["Tunnels"],
            destiny=[destiny],
        )
        chosen = ("spaceport", "trooper", "pilot", "done")
        if destiny == 3:
            assert not t.can("play", "Tunnels", *chosen, "observatory")
        t.play("Tunnels", *chosen, *["crater"] * (destiny == 3))
        assert [t.where(each) for each in ("trooper", "pilot")] == [place] * 2
        assert t.where("sergeant") == "spaceport"


def test_1u273(duel):
    t = duel(south={"crater": ["Volt Scrounge", "crawler"], "caverns": ["pilot"]})
    assert not t.can("use", "Volt Scrounge")
    t = duel(south={"crater": ["Volt Scrounge", "trooper"]})
    assert not t.can("use", "Volt Scrounge", "trooper", 3)
    t.use("Volt Scrounge", "trooper", 2)
    assert (t.figures("Volt Scrounge"), t.pile("south", "used")) == ((1, 1, 1), ["trooper"])
    assert (t.paid("north"), t.piles("south").active) == (2, 12)


def test_1r274(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Talkan", "sergeant"], "caverns": ["Sitka"]},
        north={"crater": ["elder", "sentinel"]},
        hand=["Waylaid"],
    )
    assert not t.can("play", "Waylaid", "elder")
    t.attack("crater")
    assert not t.can("play", "Waylaid", "sentinel")
    t.play("Waylaid", "elder")
    assert t.figures("elder") == (1, 2, 5)


def test_1pf3(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Talkan", "trooper", "pilot"]},
        north={"crater": ["brute"]},
        hand=["rifle", "barb"],
    )
    t.attack("crater")
    t.use("Talkan", "trooper", ability=2)
    assert (t.figures("Talkan").power, t.pile("south", "used")[0]) == (5, "trooper")
    t.use("Talkan", "rifle", "barb")
    assert (t.is_immune("Talkan"), t.hand("south")) == (True, [])
    assert (t.is_spent("Talkan"), t.is_spent("Talkan", 2)) == (True, True)
