"""The Shi cards of Nowhere to Hide, with results worked out from the printed cards."""


def test_alcove_of_panacea(duel):
    t = duel(
        south={"crater": ["Lifeseeker", "trooper"], "caverns": ["Vidanar"]},
        north={"crater": ["sentinel"] * 2, "caverns": ["sentinel"]},
        hand=["Alcove of Panacea"],
    )
    t.play("Alcove of Panacea", "crater")
    t.until("battle")
    t.attack("caverns")
    t.finish("Vidanar")
    t.attack("crater")
    t.finish("Lifeseeker", "trooper", True)
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("Lifeseeker", 2 + 1 + 1 + 3)
    assert {"Vidanar", "trooper"} <= set(t.lost("south"))


def test_ashmahi_anant(duel):
    her = "Ashmahi-Anant"
    for ship, enemy, is_hit in (
        ("carrier", "interceptor", True),
        ("carrier", "Death Dealer", False),
        ("Swiftwave Attacker", "Death Dealer", True),
        ("Swiftwave Attacker", "Crown Vessel", False),
    ):
        t = duel(
            phase="battle", south={"io_orbit": [ship], ship: [her]}, north={"io_orbit": [enemy]}
        )
        t.attack("io_orbit")
        t.use(her, enemy)
        assert (t.damaged, t.paid("south")) == ([enemy] * is_hit, 1 + 4)
        assert not t.can("use", her, enemy)


def test_assault_carbine(duel):
    for destiny, answers, lost, used in (
        (4, (False,), ["brute"], []),
        (4, (True,), [], ["barb"]),
        (3, (), [], []),
    ):
        t = duel(
            phase="battle",
            south={"crater": ["trooper"], "trooper": ["Assault Carbine"]},
            north={"crater": ["brute", "hatchling"]},
            hand={"north": ["barb"]},
            destiny=[destiny],
        )
        t.attack("crater")
        t.use("Assault Carbine", "brute", *answers)
        assert (t.lost("north"), t.pile("north", "used"), t.damaged) == (lost, used, [])
        assert (t.paid("south"), t.is_spent("Assault Carbine")) == (1 + 1, True)


def test_blinding_scream(duel):
    hand = {"south": ["Blinding Scream"], "north": ["brute", "adept", "barb"]}
    assert not duel(hand=hand, south={"crater": ["trooper"]}).can("play", "Blinding Scream")
    t = duel(hand=hand, south={"crater": ["Kizen Sentinel"]})
    assert not t.can("play", "Blinding Scream", "brute", "barb")
    t.play("Blinding Scream", "brute", "adept")
    assert (t.pile("north", "used"), sorted(t.hand("north"))) == (["adept"], ["barb", "brute"])


def test_carabinier(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Carabinier"], "Carabinier": ["rifle"]},
        north={"crater": ["sentinel"]},
    )
    t.attack("crater")
    t.use("rifle", "sentinel")
    t.use("rifle", "sentinel")
    assert not t.can("use", "rifle", "sentinel")


def test_claviger(duel):
    t = duel(row=["geysers"], hand=["Claviger", "trooper"])
    assert not t.can("play", "trooper", "geysers")
    t.play("Claviger", "geysers")
    assert t.cards("geysers") == ["Claviger"]


def test_cornered(duel):
    t = duel(
        phase="battle",
        south={"crater": ["trooper"], "caverns": ["pilot"], "pilot": ["rifle"]},
        north={"crater": ["hatchling"], "caverns": ["elder"]},
        hand=["Cornered"],
        destiny={"north": [5]},
    )
    t.attack("crater")
    assert not t.can("play", "Cornered")
    t.finish("active")
    t.attack("caverns")
    t.play("Cornered")
    t.finish()
    assert t.attrition("south") == 5 - 4


def test_crippled(duel):
    position = {
        "south": {"spaceport": ["trooper"], "side": ["Crippled"]},
        "north": {"crater": ["brute"], "io_orbit": ["ark"]},
        "hand": ["Carabinier", "cache"],
    }
    t = duel(**position, support={})
    assert [t.figures(each).defense for each in ("trooper", "brute", "ark")] == [2, 2, 6]
    assert not t.can("play", "cache")
    t = duel(**position, support={"south": {"shi": 1}})
    assert (t.can("play", "cache"), t.can("play", "Carabinier", "spaceport")) == (True, False)
    assert duel(**position, support={"south": {"shi": 2}}).can("play", "Carabinier", "spaceport")


def test_crown_vessel(duel):
    ship = "Crown Vessel"
    t = duel(phase="battle", south={"io_orbit": [ship, "dart"], ship: ["trooper"]})
    assert not t.is_immune(ship)
    t.use(ship)
    assert [t.is_immune(each) for each in (ship, "trooper", "dart")] == [True, True, False]
    assert (t.energy_lost("south"), t.can("use", ship)) == (2, False)
    t.end_turn()
    assert not t.is_immune(ship)


def test_dhanake_tilak(duel):
    him = "Dhanake-Tilak"
    position = {"phase": "battle", "support": {"south": {"shi": 2}}, "destiny": {"north": [5]}}
    t = duel(**position, south={"crater": [him]}, north={"crater": ["elder"]})
    assert t.figures(him).power == 4 + 2
    t.attack("crater")
    t.finish()
    assert t.attrition("south") == 5 - 2
    t = duel(
        **position,
        south={"io_orbit": ["carrier"], "carrier": [him]},
        north={"io_orbit": ["ark", "dart"]},
    )
    t.attack("io_orbit")
    t.finish()
    assert t.attrition("south") == 5


def test_eavesdropper(duel):
    t = duel(
        phase="battle",
        south={"crater": ["pathfinder", "trooper"], "caverns": ["Claviger"]},
        north={"crater": ["brute"]},
        hand=["Eavesdropper"],
    )
    assert not t.can("play", "Eavesdropper", "pathfinder")
    t.attack("crater")
    assert not any(t.can("play", "Eavesdropper", each) for each in ("trooper", "Claviger"))
    t.play("Eavesdropper", "pathfinder")
    assert t.damaged == ["pathfinder"]
    assert [t.is_immune(each) for each in ("trooper", "Claviger", "brute")] == [True, False, False]
    t.finish()
    assert t.is_immune("trooper")


def test_few_escape(duel):
    position = {"north": {"io_orbit": ["carrier", "ark"]}, "hand": {"south": ["Few Escape"]}}
    assert not duel(**position).can("play", "Few Escape", "carrier")
    assert not duel(**position, phase="move", to_play="north").can("play", "Few Escape", "carrier")
    t = duel(**position, phase="move")
    assert not t.can("play", "Few Escape", "ark")
    t.play("Few Escape", "carrier")
    assert t.lost("north") == ["carrier"]
    vulture = {"north": {"io_orbit": ["Vulture"]}, "inverted": ["north Vulture"]}  # Power 4.
    assert not duel(**position | vulture, phase="move").can("play", "Few Escape", "Vulture")


def test_hastecurrent_pursuer(duel):
    for sector, price in (("callisto_orbit", 4 - 2), ("io_orbit", 4)):
        t = duel(
            south={"crater": ["Lahrik"]},
            north={
                "crater": ["shifter", "brute"],
                "caverns": ["Hullripper"],
                "callisto_orbit": ["Darkslider"],
                "io_orbit": ["Widowmaker"],
            },
            hand=["Hastecurrent Pursuer"],
        )
        t.play("Hastecurrent Pursuer", sector)
        assert t.paid("south") == price


def test_key_keeper(duel):
    position = {
        "south": {"crater": ["Key Keeper"], "side": ["Traginium Harvest"]},
        "north": {"side": ["Traginium Cache"]},
    }
    assert duel(**position, stacked={"Traginium Harvest": {"north": 1}}).is_immune("Key Keeper")
    assert not duel(**position, stacked={"Traginium Cache": 1}).is_immune("Key Keeper")


def test_lifeseeker(duel):
    t = duel(
        phase="battle",
        south={"crater": ["Lifeseeker", "trooper", "pilot"]},
        north={"crater": ["sentinel", "sentinel"]},
    )
    t.attack("crater")
    t.until("end_step", "trooper", "Lifeseeker")
    assert not any(t.can("use", "Lifeseeker", each) for each in ("pilot", "Lifeseeker"))
    t.use("Lifeseeker", "trooper")
    assert (t.hand("south"), t.paid("south")) == (["trooper"], 1 + 5)
    assert t.is_spent("Lifeseeker")


def test_ore_alembic(duel):
    for south, helps in (
        ({"crater": ["Ore Alembic"]}, True),
        ({"crater": ["hatchling"], "caverns": ["Ore Alembic"]}, True),
        ({"crater": ["hatchling"], "geysers": ["Ore Alembic"]}, False),
    ):
        t = duel(
            phase="battle",
            south=south,
            north={"crater": ["sentinel"]},
            hand=["Traginium Harvest", "cache"],
        )
        t.attack("crater")
        t.until("loss_step")
        assert t.can("use", "Ore Alembic") == helps
        if helps:
            t.use("Ore Alembic")
            assert (t.casualties("south"), t.hand("south")) == (4 - 2, ["cache"])
            assert t.is_spent("Ore Alembic")


def test_protective_fire(duel):
    t = duel(
        phase="battle",
        south={"io_orbit": ["ark", "dart"], "ark": ["trooper"]},
        hand=["Protective Fire"],
    )
    t.play("Protective Fire", "ark")
    assert [t.is_immune(each) for each in ("ark", "trooper", "dart")] == [True, True, False]
    t.end_turn()
    assert not t.is_immune("ark")


def test_rantosh_anant(duel):
    t = duel(
        to_play="north",
        row=["callisto_orbit"],
        south={"io_orbit": ["carrier"], "carrier": ["Rantosh-Anant"]},
        hand=["dart"] * 3,
    )
    assert t.figures("carrier")[:2] == (3 + 2, 2 + 2)
    for sector, lost in (("callisto_orbit", 0), ("io_orbit", 2), ("io_orbit", 2)):
        t.play("dart", sector)
        assert t.energy_lost("north") == lost


def test_reaper_craft(duel):
    ship = "Reaper Craft"
    position = {"row": ["triton_orbit", "callisto_orbit"], "south": {"io_orbit": [ship]}}
    assert not duel(**position, hand=["cache"]).can("use", ship)
    t = duel(**position, hand=["Traginium Harvest"] * 2)
    t.use(ship)
    assert (t.figures(ship), t.lost("south")) == ((4, 5, 5), ["Traginium Harvest"])
    t.use(ship, "triton_orbit")
    assert (t.where(ship), t.is_inverted(ship), t.paid("south")) == ("triton_orbit", False, 0)
    assert not t.can("use", ship)
    assert t.is_spent(ship, other_side=True)


def test_resolute_quarrel(duel):
    t = duel(row=["io_orbit"], hand={"south": ["Resolute Quarrel"], "north": ["brute", "barb"]})
    t.play("Resolute Quarrel", "io_orbit", "barb")
    assert (t.hand("north"), t.pile("north", "used")) == (["brute"], ["barb"])


def test_selsyn_maneuver(duel):
    t = duel(
        phase="battle",
        south={
            "crater": ["duellist", "trooper"],
            "duellist": ["rifle"],
            "trooper": ["barb"],
            "rifle": ["Selsyn Maneuver"],
        },
        north={"crater": ["brute", "hatchling"]},
        destiny=[0, 5, 5],
    )
    t.attack("crater")
    t.use("rifle", "brute")
    t.use("barb", "hatchling")
    assert (t.damaged, t.energy_lost("north")) == (["hatchling"], 0)
    t.use("rifle", "brute")
    assert t.energy_lost("north") == 1


def test_swiftwave_attacker(duel):
    ship = "Swiftwave Attacker"
    for aboard, power in (("trooper", 3), ("pilot", 3 + 2 + 2), ("Ashmahi-Anant", 3 + 3 + 2)):
        t = duel(south={"io_orbit": [ship, "carrier"], ship: [aboard], "carrier": ["commodore"]})
        assert (t.figures(ship).power, t.figures("carrier").power) == (power, 3 + 1)
        assert t.is_immune(ship) == t.is_immune(aboard) == (aboard == "Ashmahi-Anant")


def test_target_of_opportunity(duel):
    t = duel(
        south={
            "spaceport": ["Carabinier", "Claviger"],
            "ice_plain": ["Key Keeper"],
            "foundry": ["Vidanar"],
            "callisto_orbit": ["Hastecurrent Pursuer"],
            "side": ["Target of Opportunity"],
        },
        north={"foundry": ["Ore Alembic"]},
        support={},
    )
    assert (t.support("south", "shi"), t.support("north", "shi")) == (2, 0)


def test_tilak_house_guard(duel):
    for accepts in (True, False):
        t = duel(row=["spaceport"], hand=["Tilak House Guard"], reserve=["barb", 9])
        t.play("Tilak House Guard", "spaceport", accepts)
        assert t.hand("south") == ["barb"] * accepts


def test_tilak_vinisha(duel):
    ship = "Tilak-Vinisha"
    position = {"to_play": "north", "south": {"io_orbit": [ship]}, "row": ["callisto_orbit"]}
    t = duel(**position, hand=["dart", "ark"])
    t.play("dart", "callisto_orbit")
    t.play("ark", "io_orbit", True)
    assert t.is_inverted(ship)
    t = duel(**position, phase="move", north={"callisto_orbit": ["dart"]})
    t.move("dart", "io_orbit", True)
    assert t.is_inverted(ship)
    t = duel(
        phase="move",
        south={"io_orbit": [ship]},
        north={"io_orbit": ["dart", "carrier"], "triton_orbit": ["interceptor"]},
        inverted=[ship],
        hand=["Few Escape"] * 3,
        active=15,
    )
    for victim, lost in (("dart", 0), ("interceptor", 0), ("carrier", 3)):
        t.play("Few Escape", victim)
        assert t.energy_lost("north") == lost


def test_traginium_harvest(duel):
    card = "Traginium Harvest"
    for attacker, places, held, gained in (
        ("north", ["crater"], 0, 1),
        ("north", ["crater"], 1, 1),
        ("north", ["crater", "caverns"], 0, 0),
        ("north", [], 2, 0),
        ("south", [], 0, 0),
    ):
        t = duel(
            phase="battle",
            to_play=attacker,
            south={"crater": ["trooper"], "caverns": ["trooper"], "side": [card]},
            north={"crater": ["adept"], "caverns": ["adept"], "geysers": ["brute"]},
            stacked={card: {"north": held}},
        )
        before = t.energy("north")
        for place in places:
            t.attack(place)
            t.finish()
        t.until("move")
        assert (len(t.stacked(card)), t.energy("north")) == (held + gained, before - gained)


def test_undercurrents(duel):
    t = duel(
        phase="control",
        south={"crater": ["trooper"], "spaceport": ["pilot"]},
        hand={"north": ["Undercurrents"]},
    )
    t.play("Undercurrents")
    assert t.energy_lost("north") == 2
    t.drain("crater")
    t.drain("spaceport")
    assert t.energy_lost("north") == 2 + 1 + 0
    t.end_turn()
    t.end_turn()
    t.until("control")
    t.drain("crater")
    assert t.energy_lost("north") == 3 + 2


def test_vidanar(duel):
    t = duel(
        south={"spaceport": ["Vidanar"]},
        support={"south": {"shi": 3}},
        reserve=["rifle", "pilot", "barb", "cache", 9],
    )
    t.use("Vidanar", "active", "pilot")
    assert (t.hand("south"), sorted(t.pile("south", "used"))) == (["pilot"], ["barb", "rifle"])
    assert (t.pile("south", "reserve")[0], t.energy_lost("south")) == ("cache", 1)
    assert not t.can("use", "Vidanar")
