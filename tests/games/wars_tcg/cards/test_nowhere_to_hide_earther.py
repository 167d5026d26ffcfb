"""Nowhere to Hide's Earther cards, with results worked out from the printed cards."""


def _battle(duel, south, north, place="crater", **more):
    """South has attacked. A list stands for the cards at the place."""
    south, north = ({place: each} if isinstance(each, list) else each for each in (south, north))
    t = duel(phase="battle", south=south, north=north, **more)
    t.attack(place)
    return t


def test_2u1(duel):
    t = duel(
        south={"crater": ["sergeant"], "caverns": ["pilot", "trooper"]},
        north={"crater": ["brute"], "brute": ["barb"], "caverns": ["elder"], "elder": ["rifle"]},
        hand=["Aftermath"],
    )
    assert not t.can("play", "Aftermath", "rifle")
    t.play("Aftermath", "barb")
    assert t.lost("north") == ["barb"]


def test_2u2(duel):
    south = {
        "crater": ["Chindon Relk", "trooper", "trooper"],
        "caverns": ["Talkan"],
        "geysers": ["Sitka"],
    }
    t = _battle(duel, south, ["Kizen Sentinel"], destiny=[3])
    t.until("power_step")
    assert (t.battle_destiny("south"), t.battle_destiny("north")) == (5, 0)


def test_2c3(duel):
    for seat in ("south", "north"):
        t = duel(south={"crater": ["CISyn Coordinators"]})
        t.use("CISyn Coordinators", seat)
        assert (t.told("looked", "owner"), t.paid("south")) == ([seat], 1)
        assert not t.can("use", "CISyn Coordinators")
        assert t.told("looked", "count") == [1]


def test_2c4(duel):
    dagger = "Dagger Juggernaut"
    t = _battle(duel, [dagger], ["sentinel"])
    t.finish()
    assert not t.is_inverted(dagger)
    t = _battle(duel, {"crater": [dagger, "trooper"], "caverns": []}, ["brute"])
    t.finish(True)
    assert t.figures(dagger) == (6, 2, 6)
    t.until("move")
    t.move(dagger, "caverns", "trooper")
    assert t.where("trooper") == "caverns"


def test_2c5(duel):
    def battle(*camp):
        south = {"spaceport": ["sergeant", "trooper", *camp], "foundry": []}
        return _battle(duel, south, ["brute"], "spaceport", hand=["Defensive Grid"], destiny=[3, 2])

    assert not battle().can("play", "Defensive Grid")
    t = battle("field_camp")
    t.play("Defensive Grid")
    t.finish()
    assert (t.power("south"), t.attrition("north")) == (6 + 5, 5)


def test_2c6(duel):
    south = {"crater": ["trooper"], "trooper": ["Gorget Cannon"]}
    for destiny, damaged in [(2, ["brute"]), (1, [])]:
        t = _battle(duel, south, ["brute", "hatchling"], destiny=[destiny])
        t.use("Gorget Cannon", "brute")
        assert (t.damaged, t.paid("south")) == (damaged, 2)
        assert not t.can("use", "Gorget Cannon", "hatchling")
        t.finish()
        assert t.attrition("north") == 1
    south = {"io_orbit": ["carrier"], "carrier": ["trooper"], "trooper": ["Gorget Cannon"]}
    t = _battle(duel, south, ["ark"], "io_orbit")
    t.finish()
    assert t.attrition("north") == 0


def test_2u7(duel):
    south = {"spaceport": ["skimmer"], "ice_plain": ["crawler", "pilot"], "crater": ["trooper"]}
    t = _battle(duel, south, ["brute"], hand=["Headlong Rush"])
    assert not t.can("play", "Headlong Rush", "skimmer")
    assert not t.can("play", "Headlong Rush", "pilot")
    t.play("Headlong Rush", "crawler", "done")
    t.finish()
    assert (t.where("crawler"), t.power("south")) == ("crater", 5)


def test_2r8(duel):
    gambit = "Howler's Gambit"
    position = {
        "south": {"crater": ["sergeant"], "caverns": ["pilot"], "io_orbit": ["ark"]},
        "north": {"crater": ["brute"], "caverns": ["stalker"], "io_orbit": ["dart"]},
        "hand": [gambit] * 2,
    }
    assert not duel(**position).can("play", gambit)
    t = duel(**position, phase="move")
    assert not t.can("play", gambit, "caverns")
    t.play(gambit, "crater")
    t.play(gambit, "io_orbit")
    assert (set(t.hand("south")), set(t.hand("north"))) == ({"sergeant", "ark"}, {"brute", "dart"})


def test_2c9(duel):
    t = duel(north={"io_orbit": ["ark"], "ark": ["pilot", "brute", "elder"]}, hand=["Inca Fighter"])
    assert not t.can("play", "Inca Fighter", "io_orbit", True, "pilot")
    t.play("Inca Fighter", "io_orbit", True, "brute")
    assert t.pile("north", "used") == ["brute"]


def test_2r10(duel):
    t = duel(
        to_play="north",
        row=["geysers"],
        south={"caverns": ["Pavel Royerk"], "Pavel Royerk": ["Informational Advantage"]},
        hand=["adept", "brute"],
        support={},
    )
    t.play("adept", "caverns")
    assert t.energy_lost("north") == 0
    t.play("brute", "geysers")
    assert t.energy_lost("north") == 1


def test_2r11(duel):
    jylan = "Jylan Rathe"
    assert not _battle(duel, [jylan, "trooper"], ["sentinel"]).can("use", jylan)
    t = duel(south={"crater": [jylan, "Talkan"]}, north={"crater": ["brute"]})
    assert not t.can("use", jylan)
    for friend in ("Talkan", "Chan Whitmer"):
        t = _battle(duel, [jylan, friend, "Sitka"], ["sentinel", "brute"])
        t.use(jylan, "sentinel", friend)
        assert t.damaged == [friend, "sentinel"]
        assert not t.can("use", jylan)


def test_2r12(duel):
    t = duel(
        south={"ice_plain": ["Chan Whitmer"], "crater": ["trooper"]},
        north={"ice_plain": ["brute"], "crater": ["elder"]},
        hand=["Kneecapped"],
    )
    assert not t.can("play", "Kneecapped", "elder")
    assert not t.can("play", "Kneecapped", "Chan Whitmer")
    t.play("Kneecapped", "brute")
    t.until("move")
    t.move("Chan Whitmer", "crater")
    t.end_turn()
    t.until("control")
    t.drain("ice_plain")
    assert t.energy_lost("south") == 1
    t.until("move")
    assert (t.can("move", "brute", "crater"), t.can("move", "elder", "ice_plain")) == (False, True)


def _fires_twice(duel, bearer):
    t = _battle(duel, {"crater": [bearer], bearer: ["rifle"]}, ["brute"])
    t.use("rifle", "brute")
    t.use("rifle", "brute")
    assert not t.can("use", "rifle", "brute")


def test_2c13(duel):
    _fires_twice(duel, "Mouthpiece")


def test_2u14(duel):
    delusion = "Optical Delusion"
    assert not duel(row=["crater"], hand=[delusion, "Mouthpiece"]).can("play", delusion)
    t = _battle(duel, ["trooper"], ["brute"], hand=[delusion, "Mouthpiece", "Mouthpiece", "pilot"])
    assert not t.can("play", delusion, "pilot")
    t.play(delusion, "Mouthpiece")
    assert (t.where("Mouthpiece"), t.paid("south")) == ("crater", 4)
    t = _battle(duel, ["carrier"], ["ark"], "io_orbit", hand=[delusion, "Shadowsurfer"])
    t.play(delusion, "Shadowsurfer")
    assert t.where("Shadowsurfer") == "io_orbit"


def test_2c15(duel):
    t = _battle(duel, ["trooper", "pilot"], ["sentinel", "brute"], hand=["Patch Job"])
    assert not t.can("play", "Patch Job", "brute")
    t.play("Patch Job", "trooper")
    t.finish("trooper", "pilot")
    assert (t.in_play("trooper"), t.in_play("pilot"), t.damaged) == (True, False, [])


def test_2r16(duel):
    position = {"hand": ["Piggyback"], "reserve": {"north": ["elder", 20]}}
    for south in ({"observatory": ["Chan Whitmer"]}, {"crater": ["trooper"]}):
        assert not duel(**position, south=south).can("play", "Piggyback")
    for moved, used in [(True, ["elder"]), (False, [])]:
        t = duel(**position, south={"crater": ["Chan Whitmer"]})
        t.play("Piggyback", "north", moved)
        assert t.pile("north", "used") == used


def test_2u17(duel):
    south = {"io_orbit": ["Pompeii"], "Pompeii": ["torpedo"], "triton_orbit": ["carrier"]}
    north = {"io_orbit": ["ark"], "ark": ["torpedo"], "triton_orbit": ["dart"]}
    t = _battle(duel, south | {"carrier": ["torpedo"]}, north, "io_orbit")
    t.use("south torpedo", "ark")
    t.use("north torpedo", "Pompeii")
    assert (t.paid("south"), t.paid("north")) == (1 + 4, 4)
    t.finish()
    t.attack("triton_orbit")
    t.use("south torpedo #2", "dart")
    assert t.paid("south") == 5 + 1 + 1


def test_2u18(duel):
    ranger = "Ranger Watchman"
    _fires_twice(duel, ranger)
    for destiny, power in [(4, 6), (3, 3)]:
        t = _battle(duel, [ranger, "sergeant"], ["brute"], destiny=[destiny])
        t.until("power_step")
        assert t.figures(ranger).power == power


def test_2u19(duel):
    south = ["Remote Coordinator", "sentinel"]
    t = _battle(duel, south, ["Talkan"])
    t.finish("Talkan", True)
    assert (t.where("Talkan"), t.controller("crater"), t.paid("south")) == ("crater", "south", 3)
    t = _battle(duel, south, ["brute"])
    t.finish("brute")
    assert not t.in_play("brute")


def test_2c20(duel):
    for asset, stacked, tactics in [
        ("Traginium Surplus", 1, 4),
        ("Traginium Surplus", 0, 2),
        ("Chained", 1, 2),
    ]:
        south = {"crater": ["Rev A Shrouds"], "side": [asset]}
        t = duel(south=south, stacked={asset: {"north": stacked}})
        assert t.figures("Rev A Shrouds").tactics == tactics


def test_2r21(duel):
    rogan = "Rogan Hallard"
    for inverted in ([], [rogan]):
        t = duel(south={"io_orbit": ["ark"], "ark": [rogan]}, inverted=inverted)
        assert t.figures("ark") == (7, 5, 6)
    t = _battle(duel, ["trooper", rogan], ["elder"], destiny={"north": [2]})
    t.until("power_step", "trooper")
    t.use(rogan, "trooper")
    assert (t.damaged, t.figures(rogan)) == ([], (2, 4, 4))
    assert t.is_spent(rogan, other_side=True)


def test_2r22(duel):
    ship = "Shadowsurfer"
    for pilot, immune in [("Rogan Hallard", True), ("pilot", False)]:
        t = duel(south={"io_orbit": [ship], ship: [pilot, "trooper"]})
        assert [t.is_immune(each) for each in (ship, pilot, "trooper")] == [immune] * 3
    north = {"io_orbit": ["ark"], "ark": ["torpedo"]}
    t = _battle(duel, [ship, "carrier"], north, "io_orbit", hand=["volley"])
    assert (t.can("use", "torpedo", ship), t.can("use", "torpedo", "carrier")) == (False, True)
    t.until("power_step")
    assert t.can("play", "volley", ship)


def test_2r23(duel):
    sheria = "Sheria Coreg"
    t = duel(row=["crater"], hand=[sheria], reserve={"north": ["elder", "brute", "dart"]})
    t.play(sheria, "crater", True, "north", True)
    assert t.pile("north", "reserve") == ["brute", "dart", "elder"]
    t.use(sheria, "north")
    assert (t.pile("north", "reserve"), t.paid("south")) == (["dart", "elder", "brute"], 3)
    assert not t.can("use", sheria)


def test_2r24(duel):
    terms = "Terms of the Deal"
    t = _battle(duel, ["trooper"], ["sentinel", "sentinel", "hatchling"], hand=[terms])
    t.until("loss_step")
    t.play(terms)
    t.finish()
    assert t.energy_lost("south") == 9 - 8
    t.end_turn()
    t.until("control")
    assert t.piles("north").active == 10 + 1 + 2 + 2


def test_2u25(duel):
    surplus = "Traginium Surplus"
    t = duel(south={"side": [surplus]}, lost={"north": ["barb"]})
    t.use(surplus)
    assert (len(t.stacked(surplus)), t.energy("north"), t.lost("north")) == (1, 58, ["barb"])
    assert t.paid("south") == 1
    assert not duel(south={"side": [surplus]}, stacked={surplus: {"north": 1}}).can("use", surplus)
    t = duel(south={"side": [surplus]}, north={"crater": ["brute"], "side": ["First Aid"]})
    t.use(surplus, wait=True)
    t.use("First Aid", "brute", wait=True)
    assert t.is_spent(surplus)


def test_2u26(duel):
    order = "Watch Your Back"
    t = duel(
        south={"crater": ["Sitka", "trooper"], "geysers": ["Chindon Relk"]},
        north={"crater": ["Kizen Sentinel"]},
        hand=[order, "Talkan", "pilot"],
    )
    assert not t.can("play", order, "pilot")
    t.play(order, "Talkan", "crater")
    assert (t.where("Talkan"), t.paid("south")) == ("crater", 2)


def test_2r27(duel):
    ship = "XeLabs Type IV"
    north = {"io_orbit": ["ark"], "callisto_orbit": ["dart"]}
    t = duel(north=north, hand=[ship])
    t.play(ship, "io_orbit")
    t.until("move")
    assert not t.can("use", ship)
    t = duel(north=north, south={"io_orbit": [ship]})
    assert not t.can("use", ship)
    t.until("move")
    assert not t.can("use", ship, "dart")
    t.use(ship, "ark")
    assert (t.hand("north"), t.energy_lost("south")) == (["ark"], 3)
    assert not t.can("use", ship)


def test_2c28(duel):
    position = {"row": ["callisto_orbit"], "hand": {"north": ["XeRacer"]}}
    t = _battle(duel, ["carrier"], ["ark"], "io_orbit", **position)
    assert not t.can("play", "XeRacer", "callisto_orbit")
    t.play("XeRacer", "io_orbit")
    assert (t.where("XeRacer"), t.paid("north"), t.energy_lost("north")) == ("io_orbit", 3, 1)
    t = duel(**position, to_play="north")
    t.play("XeRacer", "callisto_orbit")
    assert t.energy_lost("north") == 0


def test_2r29(duel):
    gurus = "Z-Level Gurus"
    assert not duel(row=["crater"], hand=[gurus]).can("play", gurus)
    t = _battle(duel, ["trooper"], ["brute"], hand=[gurus])
    t.play(gurus, 4)
    t.finish()
    assert (t.attrition("north"), t.paid("south")) == (4, 5)
