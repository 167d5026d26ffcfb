"""The Quay cards of Nowhere to Hide, with results worked out from the printed cards."""


def test_anakatika(duel):
    t = duel(south={"io_orbit": ["Anakatika"]}, hand=["rifle", "barb"] * 4)
    for _ in range(3):
        t.use("Anakatika", "rifle", "barb")
    assert (t.figures("Anakatika").power, t.pile("south", "used")) == (5, ["barb", "rifle"] * 3)
    assert not t.can("use", "Anakatika")
    t.end_turn()
    assert t.figures("Anakatika").power == 2


def test_attack_plan(duel):
    position = {
        "south": {"crater": ["Lahrik", "Flamecutter", "trooper"]},
        "north": {"crater": ["shifter"]},
        "hand": ["Attack Plan"],
    }
    assert not duel(**position).can("play", "Attack Plan", "Lahrik")
    t = duel(**position, phase="control")
    assert not any(t.can("play", "Attack Plan", each) for each in ("trooper", "shifter"))
    t.play("Attack Plan", "Lahrik")
    assert (t.is_inverted("Lahrik"), t.is_inverted("Flamecutter")) == (True, False)


def test_banak_ilnasit(duel):
    banak = "Banak Ilnasit"
    position = {"phase": "battle", "south": {"crater": [banak]}}
    t = duel(
        **position,
        north={"crater": ["trooper", "hatchling"], "trooper": ["rifle"]},
        destiny={"north": [6]},
    )
    t.attack("crater")
    t.use("rifle", banak)
    assert t.damaged == [banak]
    t.finish(True, "trooper", True)
    assert (t.in_play(banak), t.in_play("trooper")) == (True, False)
    t = duel(**position, north={"crater": ["sentinel"]})
    t.attack("crater")
    t.finish()
    assert t.in_play("sentinel")


def test_breaching(duel):
    t = duel(
        north={"io_orbit": ["ark"], "ark": ["pilot", "brute"], "crater": ["trooper"]},
        hand=["Breaching"],
    )
    assert not any(t.can("play", "Breaching", each) for each in ("pilot", "trooper", "ark"))
    t.play("Breaching", "brute")
    assert t.lost("north") == ["brute"]


def test_clandestine_team(duel):
    team = "Clandestine Team"
    position = {"row": ["spaceport", "ice_plain", "crater", "geysers"], "south": {"crater": [team]}}
    assert not duel(**position).can("use", team, "spaceport")
    t = duel(**position, phase="move")
    assert not t.can("use", team, "geysers")
    t.use(team, "spaceport")
    assert (t.where(team), t.paid("south"), t.can("use", team)) == ("spaceport", 0, False)
    t = duel(phase="move", south={"crater": [team], "callisto_orbit": ["ark"]}, row=["caverns"])
    t.use(team, "ark")
    assert t.where(team) == "ark"


def test_deft_attacker(duel):
    for used, figures in ((1, (4, 1, 5)), (2, (2, 1, 3))):
        t = duel(south={"io_orbit": ["Deft Attacker"]}, used={"south": used, "north": 3})
        assert t.figures("Deft Attacker") == figures


def test_encroaching_hekaton(duel):
    t = duel(
        south={"io_orbit": ["carrier"], "carrier": ["trooper"]},
        north={"io_orbit": ["ark"], "ark": ["pilot", "brute", "skimmer"], "crater": ["adept"]},
        hand=["Encroaching Hekaton"],
    )
    t.play("Encroaching Hekaton", "io_orbit")
    assert (t.energy_lost("north"), t.energy_lost("south")) == (4, 0)


def test_extraction(duel):
    t = duel(
        south={"io_orbit": ["carrier"], "carrier": ["brute"]},
        north={"io_orbit": ["ark"], "ark": ["brute", "adept"]},
        hand=["Extraction", *["Breaching"] * 3],
        reserve={"north": ["brute", "brute", 20]},
    )
    t.play("Extraction")
    assert t.stacked("Extraction") == ["brute"]
    for victim, lost in (("adept", 0), ("south brute", 0), ("north brute", 3)):
        t.play("Breaching", victim)
        assert t.energy_lost("north") == lost


def test_fill_with_fear(duel):
    t = duel(
        phase="control",
        south={"crater": ["trooper"], "geysers": ["pilot"]},
        north={"caverns": ["Flamecutter"], "observatory": ["Lahrik"]},
        inverted=["Flamecutter"],
        hand={"north": ["Fill With Fear"]},
    )
    t.drain("geysers", wait=True)
    assert not t.can("play", "Fill With Fear")
    t.answer()
    t.drain("crater", wait=True)
    t.play("Fill With Fear")
    t.answer()
    assert (t.energy_lost("north"), t.is_inverted("Flamecutter")) == (1, False)


def test_flamecutter(duel):
    for used, enemy, answers in ((0, "hatchling", (True,)), (1, "hatchling", ()), (0, "brute", ())):
        t = duel(
            phase="battle", south={"crater": ["Flamecutter"]}, north={"crater": [enemy]}, used=used
        )
        t.attack("crater")
        t.finish(*answers)
        assert t.is_inverted("Flamecutter") == t.is_immune("Flamecutter") == bool(answers)


def test_flare_of_rage(duel):
    t = duel(hand=["Flare of Rage"], used={"south": 2, "north": 3}, reserve={"north": ["barb", 9]})
    t.play("Flare of Rage", "north")
    assert (t.piles("north"), t.piles("south").used) == ((13, 10, 0), 2 + 1)
    assert t.pile("north", "reserve")[0] is None
    t = duel(hand=["Flare of Rage"], reserve={"north": ["barb", 9]})
    t.play("Flare of Rage", "north")
    assert t.pile("north", "reserve")[0] is None


def test_hekaton_flametongue(duel):
    gun = "Hekaton Flametongue"
    for destiny, damaged in ((3, ["dart"]), (2, [])):
        t = duel(
            phase="battle",
            south={
                "callisto_orbit": ["interceptor"],
                "interceptor": [gun],
                **{place: ["trooper"] for place in ("crater", "caverns", "foundry", "geysers")},
            },
            north={"callisto_orbit": ["dart", "ark"], "foundry": ["brute"]},
            destiny=[destiny],
        )
        assert t.figures("interceptor").power == 2 + 2
        t.attack("callisto_orbit")
        t.use(gun, "dart")
        assert (t.damaged, t.paid("south"), t.can("use", gun, "ark")) == (damaged, 2, False)


def test_hullripper(duel):
    assert not duel(south={"crater": ["Hullripper"]}, hand=["rifle"]).can("use", "Hullripper")
    t = duel(south={"crater": ["Hullripper"]}, hand=["foundry"], used=["barb"])
    t.use("Hullripper")
    assert (t.is_inverted("Hullripper"), t.pile("south", "used")) == (True, ["foundry", "barb"])
    t.use("Hullripper")
    assert (t.is_inverted("Hullripper"), t.hand("south")) == (False, ["foundry"])
    assert not t.can("use", "Hullripper")
    assert t.is_spent("Hullripper", other_side=True)


def test_ilna_guide(duel):
    t = duel(
        south={"io_orbit": ["carrier", "dart"], "carrier": ["Ilna Guide"]},
        north={
            "io_orbit": ["ark", "interceptor"],
            "ark": ["brute"],
            "interceptor": ["pilot"],
            "triton_orbit": ["flagship"],
        },
    )
    ships = ("carrier", "dart", "ark", "interceptor", "flagship")
    assert [t.figures(each).tactics for each in ships] == [2 + 1, 2 - 1, 3 - 1, 1 + 2, 2]


def test_intimidation(duel):
    t = duel(
        south={"crater": ["Katuka", "Ravagers", "brute"], "geysers": ["Hullripper"]},
        north={"crater": ["Lahrik"]},
        hand=["Intimidation"],
    )
    assert not t.can("play", "Intimidation", "geysers")
    t.play("Intimidation", "crater")
    assert (t.paid("north"), t.energy_lost("north")) == (4, 0)


def test_karaktika(duel):
    ship = "Karaktika"
    t = duel(
        south={"io_orbit": [ship], ship: ["trooper"] * 4}, hand=["sentinel", "crawler", "brute"]
    )
    t.play("sentinel", ship)
    t.play("brute", ship)
    assert not t.can("play", "crawler", ship)
    position = {
        "south": {"io_orbit": [ship]},
        "north": {"io_orbit": ["ark", "dart"], "triton_orbit": ["carrier"]},
    }
    assert not duel(**position).can("use", ship)
    assert not duel(**position, phase="move", used=2).can("use", ship)
    t = duel(**position, phase="move", used=1)
    assert not t.can("use", ship, "carrier")
    t.use(ship, "dart")
    assert (t.lost("north"), t.energy_lost("south"), t.can("use", ship)) == (["dart"], 1, False)


def test_katuka(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Katuka"], "Katuka": ["rifle"]},
        north={"crater": ["sergeant", "brute"], "brute": ["barb"]},
        destiny={"south": [0, 5], "north": [6]},
    )
    t.attack("crater")
    t.use("rifle", "brute")
    t.use("rifle", "sergeant")
    t.use("barb", "Katuka")
    assert t.damaged == ["Katuka", "sergeant"]
    assert [t.figures(each).tactics for each in ("sergeant", "brute", "Katuka")] == [1, 2, 2]


def test_lahrik(duel):
    t = duel(
        south={"io_orbit": ["carrier"], "carrier": ["Lahrik", "trooper"]},
        north={
            "io_orbit": ["ark"],
            "ark": ["brute"],
            "triton_orbit": ["interceptor"],
            "interceptor": ["adept"],
        },
        hand=["Breaching"] * 3,
    )
    t.play("Breaching", "trooper")
    t.play("Breaching", "adept")
    assert not t.can("use", "Lahrik")
    t.play("Breaching", "brute", True)
    assert t.is_inverted("Lahrik")
    t.use("Lahrik")
    assert (t.energy_lost("north"), t.is_inverted("Lahrik")) == (1, False)
    assert t.is_spent("Lahrik", other_side=True)


def test_life_leech(duel):
    position = {
        "phase": "battle",
        "north": {"crater": ["brute", "skimmer"]},
        "hand": ["Life Leech"],
    }
    for friends in (["Kizen Sentinel"], ["trooper", "pilot"]):
        t = duel(**position, south={"crater": friends})
        t.attack("crater")
        assert not t.can("play", "Life Leech")
    t = duel(**position, south={"crater": ["Kizen Sentinel", "trooper"]})
    assert not t.can("play", "Life Leech")
    t.attack("crater")
    assert not t.can("play", "Life Leech", "Kizen Sentinel", "trooper", "skimmer")
    t.play("Life Leech", "Kizen Sentinel", "trooper", "brute")
    assert (t.damaged, t.pile("south", "used")[0]) == (["brute"], "trooper")


def test_luhus_spearhead(duel):
    him = "Luhus Spearhead"
    assert not duel(south={"crater": [him, "trooper"], "caverns": ["duellist"]}).can("use", him)
    t = duel(south={"crater": [him]}, north={"crater": ["duellist"]})
    t.use(him)
    assert (t.figures(him), t.paid("south")) == ((3, 3, 3), 2)


def test_rakat(duel):
    t = duel(south={"io_orbit": ["carrier"], "carrier": ["Rakat"]})
    assert t.figures("carrier")[:2] == (3 + 1, 2 + 1)
    for pays in (True, False):
        t = duel(phase="battle", south={"crater": ["Rakat"]}, north={"crater": ["sentinel"]})
        t.attack("crater")
        t.finish("Rakat", pays)
        assert (t.hand("south"), t.paid("south")) == (["Rakat"] * pays, 1 + 2 * pays)


def test_ravagers(duel):
    hoard = "Traginium Hoard"
    for place, held, attrition in (("crater", 1, 3), ("crater", 0, 0), ("io_orbit", 1, 0)):
        south = {"crater": [], "io_orbit": ["carrier"], "side": [hoard]}
        t = duel(
            phase="battle",
            south=south | {"crater" if place == "crater" else "carrier": ["Ravagers"]},
            north={"crater": ["brute"], "io_orbit": ["ark"]},
            stacked={hoard: {"north": held}},
        )
        t.attack(place)
        t.finish()
        assert t.attrition("north") == attrition


def test_rousing_leap(duel):
    assert not duel(hand=["Rousing Leap", *["pilot"] * 4], used=2).can("play", "Rousing Leap")
    t = duel(hand=["Rousing Leap", "trooper", *["pilot"] * 4], used=["rifle", "barb"])
    t.play("Rousing Leap", "trooper")
    assert (sorted(t.hand("south")), t.piles("south").used) == (["barb", "rifle"], 0)
    assert len(t.lost("south")) == 5 + 1


def test_spineslinger(duel):
    him = "Spineslinger"
    position = {
        "south": {"crater": [him, "trooper", "crawler"], "caverns": ["pilot"]},
        "north": {"crater": ["brute", "skimmer"]},
    }
    t = duel(**position, phase="move")
    assert (t.can("move", him, "caverns"), t.can("use", him)) == (False, False)
    assert not t.can("move", "crawler", "caverns", him)
    t = duel(**position, phase="control")
    t.use(him)
    assert (t.cards("crater"), t.cards("caverns"), t.energy_lost("south")) == ([], ["pilot"], 2)


def test_suppressed(duel):
    def at(site, sector, phase="control"):
        return duel(
            phase=phase, south={site: ["trooper"], sector: ["dart"], "side": ["Suppressed"]}
        )

    assert not at("geysers", "io_orbit").can("use", "Suppressed")
    assert not at("crater", "Last Chance/Outer Rim Station").can("use", "Suppressed")
    assert not at("crater", "io_orbit", "deploy").can("use", "Suppressed")
    t = at("crater", "io_orbit")
    t.use("Suppressed")
    assert (t.energy_lost("north"), t.paid("south"), t.can("use", "Suppressed")) == (2, 2, False)


def test_tahka_assault_craft(duel):
    ship = "Tahka Assault Craft"
    position = {"row": ["io_orbit", "triton_orbit"], "hand": [ship], "used": ["rifle", "barb"]}
    t = duel(**position)
    t.play(ship, "io_orbit", True, "barb")
    assert (t.hand("south"), t.pile("south", "used")) == (["barb"], [None] * 5)
    t = duel(**position)
    t.play(ship, "triton_orbit")
    assert t.hand("south") == []


def test_traginium_hoard(duel):
    hoard = "Traginium Hoard"
    for third, phase, held, gained in (
        ("foundry", "control", 0, 1),
        ("foundry", "control", 1, 1),
        ("geysers", "control", 1, 0),
        ("foundry", "deploy", 1, 0),
        ("foundry", "control", 2, 0),
    ):
        t = duel(
            phase=phase,
            south={"crater": ["trooper"], "io_orbit": ["dart"], third: ["pilot"], "side": [hoard]},
            stacked={hoard: {"north": held}},
        )
        before = t.energy("north")
        if t.can("use", hoard):
            t.use(hoard)
        assert (len(t.stacked(hoard)), t.energy("north")) == (held + gained, before - gained)
        assert (t.paid("south"), t.can("use", hoard)) == (gained, False)
