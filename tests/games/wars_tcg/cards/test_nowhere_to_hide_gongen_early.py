"""Nowhere to Hide's Gongen cards up to Komoku Interceptor, worked out from the printed cards."""


def _battle(duel, south, north, **more):
    """South has attacked at the Crater. A list stands for the cards there."""
    south, north = ({"crater": each} if isinstance(each, list) else each for each in (south, north))
    t = duel(phase="battle", south=south, north=north, **more)
    t.attack("crater")
    return t


def test_2r30(duel):
    south = ["Cheng Lin", "crawler", "skimmer", "trooper"]
    t = _battle(duel, south, ["elder"], destiny={"north": [6]})
    t.until("power_step", "trooper", "skimmer", "crawler")
    t.finish(True)
    assert t.pile("south", "used")[0] == "crawler"
    assert {"trooper", "skimmer"} <= set(t.lost("south"))
    assert "crawler" not in t.lost("south")


def test_2u31(duel):
    tsv = "Combat Support T.S.V."
    for friend, answers, left in [
        ("Shi Bot", [True], 1),
        ("crawler", [True], 1),
        ("trooper", [], 2),
    ]:
        t = duel(
            south={"crater": [friend]},
            north={"crater": ["skimmer"]},
            hand=[tsv],
            lost=["rifle"] * 2,
        )
        t.play(tsv, "crater", *answers)
        assert t.lost("south") == ["rifle"] * left


def test_2r32(duel):
    south = {"side": ["Dance of Steel"], "crater": ["Mouthpiece", "pilot"], "Mouthpiece": ["rifle"]}
    t = _battle(duel, south, ["brute", "hatchling", "elder"], destiny=[5, 5, 0], lost=5)
    t.use("rifle", "brute")
    t.use("rifle", "hatchling")
    assert len(t.lost("south")) == 5
    t.until("power_step", True)
    assert len(t.lost("south")) == 3


def test_2u33(duel):
    south, north = ["Cheng Lin", "trooper"], ["Ikazuchi Follower"]
    t = _battle(duel, south, north, hand=["Defensive Fire"])
    t.play("Defensive Fire")
    assert [t.figures(each).defense for each in south + north] == [8, 2, 7]
    t.end_turn()
    assert t.figures("Cheng Lin").defense == 4


def test_2u34(duel):
    gishi = "Gishi Combat Tech"
    assert not duel(south={"crater": [gishi, "crawler"]}).can("use", gishi)
    for card in ("crawler", "Shi Bot"):
        t = _battle(duel, [gishi, "crawler", "Shi Bot", "trooper"], ["skimmer"])
        assert not t.can("use", gishi, "trooper")
        assert not t.can("use", gishi, "skimmer")
        t.use(gishi, card)
        assert (t.hand("south"), t.damaged) == ([card], [gishi])


def test_2c35(duel):
    gunso = "Gunso Squad Leader"
    north = {"crater": ["brute"], "brute": ["barb"]}
    t = _battle(duel, [gunso, "trooper", "crawler"], north, destiny={"north": [6]})
    assert not t.can("use", gunso, "crawler")
    assert not t.can("use", gunso, "brute")
    t.use(gunso, "trooper")
    assert not t.can("use", gunso, gunso)
    t.use("barb", "trooper")
    assert (t.damaged, t.paid("south")) == ([], 5)


def test_2r36(duel):
    blaster = "Hailstorm Blaster"
    south = {"crater": ["sentinel"], "sentinel": [blaster]}
    t = _battle(duel, south, ["brute", "shifter"], reserve=["sergeant", "dart"] * 2 + [9])
    assert t.figures("sentinel").defense == 10
    t.use(blaster, "shifter", "dart")
    assert t.damaged == []
    t.use(blaster, "brute", "dart")
    assert (t.damaged, t.paid("south"), t.piles("south").reserve) == (["brute"], 5, 9)
    assert not t.can("use", blaster, "shifter")


def test_2r37(duel):
    t = _battle(duel, ["Hannya"], ["brute"], active=3, reserve=[3, "rifle", 9])
    t.use("Hannya")
    assert (t.figures("Hannya"), t.energy_lost("south")) == ((10, 2, 5), 3)
    t.finish()
    assert t.attrition("north") == 5
    t = duel(south={"crater": ["Hannya"]})
    t.use("Hannya")
    assert (t.is_inverted("Hannya"), t.piles("south").used) == (True, 0)


def test_2c38(duel):
    t = _battle(duel, ["Ikazuchi Follower"], ["elder"], destiny={"north": [1]})
    assert t.figures("Ikazuchi Follower").power == 2
    t.finish()
    assert t.power("south") == 4


def test_2c39(duel):
    technician = "Ikazuchi Technician"
    t = _battle(duel, [technician], ["brute"])
    t.finish(technician, True)
    assert (t.pile("south", "used")[0], t.lost("south")) == (technician, [])
    t = duel(
        phase="battle",
        south={"io_orbit": ["carrier"], "carrier": [technician]},
        north={"io_orbit": ["ark"]},
    )
    t.attack("io_orbit")
    t.finish(technician)
    assert t.lost("south") == [technician]


def test_2c40(duel):
    will = "Indomitable Will"
    t = duel(south={"crater": ["Talkan", "Sitka"], "Talkan": [will]}, hand=[will])
    assert (t.can("play", will, "Talkan"), t.can("play", will, "Sitka")) == (False, True)
    for others, answers, left in [([], [True], 1), (["trooper"], [], 2)]:
        south = {"crater": ["Talkan", *others], "Talkan": [will], "caverns": ["pilot"]}
        t = duel(phase="control", south=south, lost=["rifle"] * 2)
        t.drain("caverns")
        t.drain("crater", *answers)
        assert t.lost("south") == ["rifle"] * left


def test_2c41(duel):
    t = duel(
        south={"io_orbit": ["Jikoku Interceptor", "ark", "dart"], "triton_orbit": ["carrier"]},
        north={"io_orbit": ["ark"]},
    )
    assert t.figures("Jikoku Interceptor").defense == 4


def test_2u42(duel):
    for north, destiny in [(["elder", "brute"], 0), (["elder", "brute", "hatchling"], 4)]:
        t = _battle(duel, ["Kayu Gekkane", "pilot"], north, destiny={"south": [1], "north": [4]})
        t.until("power_step")
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == (1, destiny)


def test_2u43(duel):
    t = duel(
        south={
            "io_orbit": ["Komoku Interceptor", "Komoku", "dart"],
            "triton_orbit": ["Komoku Fighter"],
        },
        north={"io_orbit": ["Komoku Fighter"]},
    )
    others = ("Komoku Interceptor", "dart", "south Komoku Fighter", "north Komoku Fighter")
    assert t.is_immune("Komoku")
    assert not any(map(t.is_immune, others))
