"""The later Gongen cards of Nowhere to Hide, with results worked out from the printed cards."""


def test_last_stand(duel):
    for place, left in (("foundry", 9 - 5), ("spaceport", 9)):
        t = duel(
            phase="battle",
            row=["foundry", "spaceport", "observatory"],
            south={place: ["hatchling"]},
            north={place: ["sentinel", "sentinel"]},
            hand=["Last Stand"],
        )
        assert not t.can("play", "Last Stand")
        t.attack(place)
        t.until("loss_step")
        if t.can("play", "Last Stand"):
            t.play("Last Stand")
        t.finish()
        assert t.energy_lost("south") == left


def test_rapid_fire(duel):
    for bearer, defense in (("trooper", 2), ("duellist", 3)):
        t = duel(
            phase="battle",
            south={"crater": [bearer], bearer: ["rifle", "Rapid Fire"]},
            north={"crater": ["sentinel"]},
        )
        assert t.figures(bearer).defense == defense + 2
        t.attack("crater")
        t.use("rifle", "sentinel")
        t.use("rifle", "sentinel")
        assert not t.can("use", "rifle", "sentinel")


def test_strength_of_arms(duel):
    t = duel(
        phase="battle",
        south={
            "crater": ["trooper"],
            "ice_plain": ["Tataki Commander"],
            "caverns": ["Takumi Shadow Warriors"],
            "side": ["Strength of Arms"],
        },
        north={"crater": ["sentinel"], "ice_plain": ["sentinel"], "caverns": ["sentinel"] * 2},
        hand=["rifle"],
    )
    t.attack("crater")
    t.finish("trooper")
    t.attack("ice_plain")
    t.finish("Tataki Commander", True)
    t.attack("caverns")
    t.finish("Takumi Shadow Warriors")
    assert t.stacked("Strength of Arms") == ["Tataki Commander"]
    assert {"trooper", "Takumi Shadow Warriors"} <= set(t.lost("south"))
    assert not t.can("use", "Strength of Arms")
    t.end_turn()
    t.end_turn()
    t.until("deploy")
    t.use("Strength of Arms")
    assert (t.hand("south"), t.lost("south")[0]) == (["Tataki Commander"], "rifle")


def test_sword_wall(duel):
    t = duel(
        south={"side": ["cache"]},
        north={"side": ["reactor"], "crater": ["brute"], "brute": ["barb"]},
        hand=["Sword Wall"],
    )
    t.play("Sword Wall", "dismiss", "lose")
    assert (t.in_play("cache"), t.in_play("reactor"), t.in_play("barb")) == (False, True, True)
    assert (t.energy_lost("south"), t.energy_lost("north")) == (0, 2)


def test_tachikaze(duel):
    t = duel(
        phase="move",
        south={"callisto_orbit": ["Tachikaze", "interceptor"], "io_orbit": ["carrier"]},
        north={"callisto_orbit": ["dart"]},
        row=["triton_orbit"],
    )
    assert not t.can("use", "Tachikaze", "carrier")
    assert not t.can("use", "Tachikaze", "dart")
    for _ in range(3):
        t.use("Tachikaze", "interceptor")
    assert (t.figures("interceptor").defense, t.paid("south")) == (3 + 3, 3)
    assert not t.can("use", "Tachikaze", "interceptor")
    t.move("Tachikaze", "triton_orbit", "interceptor")
    assert t.where("interceptor") == "triton_orbit"
    t.end_turn()
    assert t.figures("interceptor").defense == 3


def test_takumi_shadow_warriors(duel):
    takumi = "Takumi Shadow Warriors"
    t = duel(
        south={"crater": [takumi, "trooper"], takumi: ["rifle"], "trooper": ["Gongen Katana"]},
        north={"crater": ["sentinel"]},
        hand=["barb", "barb"],
    )
    assert not t.can("play", "barb", "trooper")
    t.play("barb", takumi)
    assert t.cards(takumi) == ["rifle", "barb"]
    assert not t.can("play", "barb", takumi)
    t.until("battle")
    t.attack("crater")
    for weapon in ("rifle", "barb"):
        t.use(weapon, "sentinel")
        t.use(weapon, "sentinel")
        assert not t.can("use", weapon, "sentinel")


def test_tamon_interceptor(duel):
    for accepts in (True, False):
        t = duel(phase="move", north={"io_orbit": ["Tamon Interceptor"]}, hand=["Few Escape"])
        t.play("Few Escape", "Tamon Interceptor", accepts)
        assert t.pile("north", "used" if accepts else "lost") == ["Tamon Interceptor"]
        assert t.pile("north", "lost" if accepts else "used") == []


def test_tataki_commander(duel):
    for attacker, start, comes in (
        ("north", "ice_plain", True),
        ("north", "spaceport", False),
        ("south", "ice_plain", False),
    ):
        t = duel(
            phase="battle",
            to_play=attacker,
            row=["spaceport", "ice_plain", "crater"],
            south={start: ["Tataki Commander"], "crater": ["trooper"]},
            north={"crater": ["brute"]},
        )
        assert not t.can("use", "Tataki Commander")
        t.attack("crater")
        assert t.can("use", "Tataki Commander") == comes
        if comes:
            t.use("Tataki Commander")
            t.finish()
            assert (t.power("south"), t.paid("south")) == (2 + 4, 1)
    south = {"crater": ["sentinel"], "ice_plain": ["Tataki Commander", "trooper"]}
    north = {"crater": ["hatchling"], "ice_plain": ["brute"]}
    t = duel(phase="battle", to_play="north", south=south, north=north)
    t.attack("crater")
    t.use("Tataki Commander")
    t.finish()
    t.attack("ice_plain")
    assert t.is_spent("Tataki Commander")


def test_tennaru_hari(duel):
    position = {
        "phase": "battle",
        "north": {"crater": ["sergeant", "trooper"]},
        "destiny": {"north": [3]},
    }
    t = duel(**position, south={"crater": ["Tennaru Hari"], "Tennaru Hari": ["rifle"]})
    t.attack("crater")
    for _ in range(3):
        t.use("rifle", "sergeant")
    assert not t.can("use", "rifle", "sergeant")
    t.finish()
    assert (t.in_play("Tennaru Hari"), t.energy_lost("south")) == (True, 9 - 4)
    t = duel(**position, south={"crater": ["Tennaru Hari"]})
    t.attack("crater")
    t.finish()
    assert not t.in_play("Tennaru Hari")


def test_thunder_edge_greatsword(duel):
    sword = "Thunder-Edge Greatsword"
    for destiny, damaged in ((2, ["brute"]), (1, [])):
        t = duel(
            phase="battle",
            south={"crater": ["trooper"], "trooper": [sword]},
            north={"crater": ["brute", "hatchling"]},
            destiny=[destiny],
        )
        t.attack("crater")
        t.use(sword, "brute")
        assert (t.damaged, t.paid("south")) == (damaged, 2)
        assert not t.can("use", sword, "hatchling")
        t.finish("trooper", True)
        assert (t.hand("south"), t.lost("south")) == ([sword], ["trooper"])


def test_traginium_cache(duel):
    cache = "Traginium Cache"
    pair = {"io_orbit": ["interceptor", "dart"], "side": [cache]}
    t = duel(south=pair)
    before = t.energy("north")
    t.use(cache)
    assert (len(t.stacked(cache)), t.energy("north"), t.lost("north")) == (1, before - 1, [])
    assert (t.paid("south"), t.can("use", cache)) == (1, False)
    apart = {"io_orbit": ["interceptor", "carrier"], "triton_orbit": ["dart"], "side": [cache]}
    for t in (
        duel(south=apart),
        duel(south=pair, stacked={cache: {"north": 2}}),
        duel(south=pair, phase="move"),
    ):
        before = t.energy("north")
        if t.can("use", cache):
            t.use(cache)
        assert t.energy("north") == before
    t = duel(south=pair, stacked={cache: {"north": 1}})
    t.use(cache)
    assert len(t.stacked(cache)) == 2


def test_transport_aide(duel):
    position = {
        "row": ["spaceport"],
        "south": {"side": ["Traginium Cache"]},
        "hand": ["Transport Aide"],
        "lost": ["trooper", "crawler"],
    }
    t = duel(**position, stacked={"Traginium Cache": {"north": 1}})
    t.play("Transport Aide", "spaceport", True)
    assert (t.hand("south"), t.lost("south")) == (["crawler"], ["trooper"])
    t = duel(**position)
    t.play("Transport Aide", "spaceport")
    assert t.hand("south") == []


def test_unbidden_martyr(duel):
    t = duel(south={"crater": ["Tennaru Hari", "trooper"]}, hand=["Unbidden Martyr"], lost=6)
    assert not t.can("play", "Unbidden Martyr", "trooper")
    before = t.energy("south")
    t.play("Unbidden Martyr", "Tennaru Hari")
    assert (t.energy("south") - before, len(t.lost("south"))) == (4, 2)
    assert set(t.pile("south", "removed")) == {"Tennaru Hari", "Unbidden Martyr"}


def test_zocho_interceptor(duel):
    t = duel(
        south={"io_orbit": ["Zocho Interceptor", "carrier"]},
        north={"io_orbit": ["dart", "ark"], "ark": ["brute"], "triton_orbit": ["dart"]},
    )
    assert t.figures("Zocho Interceptor").power == 1 + 2
