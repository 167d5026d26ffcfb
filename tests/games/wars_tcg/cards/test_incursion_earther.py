"""Incursion 1 to 28."""

from tests.games.wars_tcg.cards.battles import (
    ORBIT,
    attrition_on,
    battle,
    figures_of,
    power_of,
    shot,
)


def test_1u1(duel):
    t = duel(south={"crater": ["Pavel Royerk", "trooper"]}, hand=["Advanced Research"])
    assert not t.can("play", "Advanced Research", "trooper")
    t.play("Advanced Research", "Pavel Royerk")
    assert (t.figures("Pavel Royerk"), t.figures("trooper")) == ((4, 5, 3), (2, 1, 2))


def test_1c2(duel):
    home, office = "Earth/Humanity's Home", "Earth/Corporate Headquarters"
    for row, defense in (([home, office], 4 + 6), ([home, f"north {office}"], 4 + 3)):
        south = {"ice_plain": ["Horatio Hicks", "trooper"]}
        t = duel(row=row, south=south, hand=["Anticipation"])
        assert not t.can("play", "Anticipation", "trooper")
        t.play("Anticipation", "Horatio Hicks")
        assert t.figures("Horatio Hicks").defense == defense
    t.end_turn()
    assert t.figures("Horatio Hicks").defense == 4


def test_1u3(duel):
    t = battle(
        duel,
        ["trooper", "pilot"],
        ["hatchling", "brute", "elder", "adept", "skimmer"],
        south={"trooper": ["rifle"], "pilot": ["barb"]},
        hand=["Armor Penetrating"],
        destiny=[6, 6],
    )
    t.play("Armor Penetrating")
    t.use("rifle", "hatchling", "brute", "elder")
    assert t.damaged == ["hatchling", "brute", "elder"]
    t.use("barb", "adept")
    assert t.damaged == ["hatchling", "brute", "elder", "adept"]
    south = {"ice_plain": ["pilot", "crawler"], "pilot": ["Plasma Cannon"]}
    piles = {"hand": ["Armor Penetrating"], "reserve": ["rifle", "barb", 20]}
    t = battle(duel, ["trooper"], ["brute", "adept"], south=south, **piles)
    t.play("Armor Penetrating")
    assert not t.can("use", "Plasma Cannon", "brute", "barb", "adept")
    t.use("Plasma Cannon", "brute", "barb", "crawler", "done")
    assert t.damaged == ["crawler", "brute"]


def test_1c4(duel):
    assert attrition_on("north", battle(duel, ["Assault Guru", "pilot"], ["brute"])) == 2
    assert attrition_on("north", battle(duel, ["Assault Guru", "trooper"], ["brute"])) == 0
    t = battle(duel, ["ark"], ["interceptor"], ORBIT, south={"ark": ["Assault Guru"]})
    assert attrition_on("north", t) == 0


def test_1r5(duel):
    for site, power in (("crater", 2 + 2), ("observatory", 2)):
        t = battle(duel, ["trooper"], ["brute"], site, south={ORBIT: ["Atlantis"]})
        assert power_of("south", t) == power
    assert power_of("south", battle(duel, ["Atlantis"], ["dart"], ORBIT)) == 6


def test_1u6(duel):
    south = {ORBIT: ["interceptor", "carrier"], "io_orbit": ["dart"]}
    hand = {"south": ["Blockade", "trooper"], "north": ["brute", "adept"]}
    t = duel(row=["crater", "caverns"], south=south, hand=hand)
    t.play("Blockade", "crater")
    t.play("trooper", "crater")
    assert t.paid("south") == 3 + 1
    t.end_turn()
    t.until("deploy")
    t.play("brute", "crater")
    assert t.paid("north") == 2 + 2
    t.play("adept", "caverns")
    assert t.paid("north") == 4 + 2


def test_1c7(duel):
    north = {"crater": ["brute", "hatchling"]}
    assert figures_of(duel, "CGC Grunt", ["sergeant"], north=north) == (3, 1, 3)
    assert figures_of(duel, "CGC Grunt", ["pilot"], north=north) == (1, 1, 1)


def test_1r8(duel):
    for destiny, damaged in ((4, ["skimmer"]), (3, [])):
        t = battle(duel, ["Chan Whitmer"], ["skimmer", "brute"], destiny=[destiny])
        assert not t.can("use", "Chan Whitmer", "brute")
        t.use("Chan Whitmer", "skimmer", "active")
        assert (t.damaged, t.energy_lost("south")) == (damaged, 1)
        assert not t.can("use", "Chan Whitmer", "skimmer")


def test_1r9(duel):
    card = "CISyn Retaliation"
    for site, answers, paid, pile in (
        ("ice_plain", [True], 3, "used"),
        ("ice_plain", [False], 2, "lost"),
        ("geysers", [], 2, "lost"),
    ):
        south, north = {"crater": ["trooper"]}, {site: ["Horatio Hicks"]}
        t = duel(phase="control", south=south, north=north, hand={"north": [card]})
        t.drain("crater", wait=True)
        t.play(card, *answers)
        t.answer()
        assert (t.energy_lost("north"), t.paid("north")) == (0, paid)
        assert card in t.pile("north", pile)


def test_1c10(duel):
    def flown_in(ship):
        south = {ORBIT: [ship, "ark"], ship: ["Close Support Pilot"]}
        return duel(phase="move", row=["io_orbit"], south=south)

    t = flown_in("interceptor")
    assert t.figures("interceptor") == (3, 2, 3)
    t.move("ark", "io_orbit", True)
    assert (t.where("interceptor"), t.paid("south")) == ("io_orbit", 1)
    t = flown_in("flagship")
    t.move("ark", "io_orbit")
    assert t.where("flagship") == ORBIT


def test_1c11(duel):
    card = "Collaborative Strike"
    south = {"trooper": ["rifle"], "ice_plain": ["sergeant"], "sergeant": ["barb"]}
    t = battle(duel, ["trooper", "pilot"], ["brute"], south=south, hand=[card])
    assert not t.can("play", card, "pilot")
    assert not t.can("play", card, "sergeant")
    t.play(card, "trooper")
    t.finish()
    assert t.figures("trooper") == (6, 1, 6)
    t.end_turn()
    assert t.figures("trooper") == (2, 1, 2)


def test_1u12(duel):
    fighter, hand = "Commerce Authority Fighter", {"south": ["volley"], "north": ["frenzy"]}
    here = battle(duel, [fighter], ["dart"], ORBIT, hand=hand)
    away = battle(duel, ["carrier"], ["dart"], ORBIT, south={"io_orbit": [fighter]}, hand=hand)
    for t, ship, price in ((here, fighter, 2), (away, "carrier", 1)):
        t.until("power_step")
        t.play("volley", ship)
        t.play("frenzy", "dart")
        assert (t.paid("south"), t.paid("north")) == (1 + 1, price)


def test_1c13(duel):
    assert figures_of(duel, "Consigned Trooper", ["crawler"]).power == 3
    assert figures_of(duel, "Consigned Trooper", north={"crater": ["skimmer"]}).power == 1
    t = duel(south={ORBIT: ["ark"], "ark": ["Consigned Trooper", "crawler"]})
    assert t.figures("Consigned Trooper").power == 1


def test_1r14(duel):
    south = {"crater": ["pilot"], "ice_plain": ["trooper"]}
    north = {"crater": ["skimmer"], "ice_plain": ["crawler"]}
    t = duel(south=south, north=north, hand=["Consultation"])
    assert not t.can("play", "Consultation", "skimmer")
    t.until("move")
    assert not t.can("play", "Consultation", "crawler")
    assert not t.can("play", "Consultation", "pilot")
    t.play("Consultation", "skimmer")
    assert t.lost("north") == ["skimmer"]


def test_1r15(duel):
    ours, away = ["CGC Grunt", "Chijo Warrior", "trooper"], {"ice_plain": ["Grav Operator"]}
    t = battle(duel, ours, ["Vanguard Trooper"], south=away, hand=["Crossfire"])
    t.play("Crossfire")
    assert attrition_on("north", t) == 2
    assert not duel(south=away, hand=["Crossfire"]).can("play", "Crossfire")
    t = battle(duel, ["ark"], ["dart"], ORBIT, south={"ark": ours}, hand=["Crossfire"])
    assert not t.can("play", "Crossfire")


def test_1r16(duel):
    def asked(unit):
        t = duel(
            south={"side": ["cache"]}, north={"crater": [unit]}, hand={"north": ["Disruption"]}
        )
        t.use("cache", wait=True)
        return t

    assert not asked("brute").can("play", "Disruption")
    t = asked("Horatio Hicks")
    t.play("Disruption")
    t.answer()
    assert (t.piles("south").active, t.in_play("cache")) == (10, False)


def test_1u17(duel):
    hand = {"south": ["trooper", "pilot"], "north": ["brute"]}
    south = {"crater": ["Entrenched Infantry"]}
    t = duel(phase="control", row=["ice_plain"], south=south, hand=hand)
    t.drain("crater")
    assert (t.energy_lost("south"), t.energy_lost("north")) == (2, 2)
    t.until("deploy")
    t.play("pilot", "ice_plain")
    assert t.energy_lost("south") == 2
    t.play("trooper", "crater")
    assert t.energy_lost("south") == 4
    t.end_turn()
    t.until("deploy")
    t.play("brute", "crater")
    assert t.energy_lost("north") == 4
    t = duel(phase="control", south={ORBIT: ["ark"], "ark": south["crater"]}, hand=hand)
    t.drain(ORBIT)
    t.until("deploy")
    t.play("trooper", "ark")
    assert t.energy_lost("south") == 0


def test_1c18(duel):
    south = {
        "crater": ["crawler", "skimmer"],
        "ice_plain": ["crawler"],
        "spaceport": ["trooper"],
        "observatory": ["crawler"],
    }
    t = battle(duel, ["Escort Cruiser"], ["ark"], ORBIT, south=south)
    assert attrition_on("north", t) == 2


def test_1u19(duel):
    ours = ["trooper", "CGC Grunt", "Chijo Warrior"]
    t = shot(duel, "F.L.I.C.", ours, "brute", [2])
    assert (t.damaged, t.paid("south")) == (["brute"], 1 + 1)
    t = shot(duel, "F.L.I.C.", ours, "brute", [1])
    assert (t.damaged, t.can("use", "F.L.I.C.", "brute")) == ([], False)
    assert attrition_on("north", t) == 1
    t = battle(
        duel, ["carrier"], ["dart"], ORBIT, south={"carrier": ["trooper"], "trooper": ["F.L.I.C."]}
    )
    assert attrition_on("north", t) == 0


def test_1u20(duel):
    card = "Fighter Support"
    for site, destiny in (("ice_plain", 3), ("crater", 0), ("observatory", 0)):
        south = {"crater": ["trooper", card]}
        t = battle(duel, ["trooper"], ["brute"], site, south=south, destiny=[3])
        assert power_of("south", t) == 2 + destiny
    t = duel(row=["crater"], hand={"south": [card], "north": ["brute"]})
    t.play(card, "crater")
    t.end_turn()
    t.until("deploy")
    assert t.in_play(card)
    t.play("brute", "crater")
    assert t.lost("south") == [card]


def test_1u21(duel):
    south = {"crater": ["trooper"], "geysers": ["pilot"], ORBIT: ["ark"]}
    hand = {"north": ["Fire for Effect"]}
    t = duel(phase="control", south=south, north={"caverns": ["skimmer"]}, hand=hand)
    t.play("Fire for Effect")
    for place, total in (("crater", 2 - 1), ("geysers", 1 + 1), (ORBIT, 2 + 1)):
        t.drain(place)
        assert t.energy_lost("north") == total


def test_1u22(duel):
    t = battle(duel, ["trooper", "hatchling"], ["sentinel", "brute"], south={"side": ["First Aid"]})
    assert not t.can("use", "First Aid", "brute")
    t.use("First Aid", "trooper")
    assert (t.paid("south"), t.can("use", "First Aid", "hatchling")) == (1 + 4, False)
    t.finish("trooper", "hatchling")
    assert (t.in_play("trooper"), t.in_play("hatchling"), t.damaged) == (True, False, [])


def test_1u23(duel):
    laser, ours = "Grade 7 Fluid Laser", ["carrier", "flagship", "interceptor"]
    t = shot(duel, laser, ours, "ark", [5], at=ORBIT)
    assert (t.damaged, t.paid("south")) == (["ark"], 1 + 1)
    t = shot(duel, laser, ours, "ark", [4], at=ORBIT)
    assert (t.damaged, t.can("use", laser, "ark")) == ([], False)
    assert attrition_on("north", t) == 2


def test_1u24(duel):
    assert figures_of(duel, "Grav Operator", ["Entrenched Infantry"]).power == 5
    assert (
        figures_of(duel, "Grav Operator", ["elder"], north={"crater": ["Horatio Hicks"]}).power == 1
    )


def test_1c25(duel):
    t = battle(duel, ["GR-Blade"], ["brute"])
    t.use("GR-Blade")
    t.use("GR-Blade")
    assert (power_of("south", t), t.attrition("north"), t.paid("south")) == (3 + 4, 4, 1 + 8)
    t = battle(duel, ["trooper"], ["brute"], south={"ice_plain": ["GR-Blade"]})
    assert not t.can("use", "GR-Blade")


def test_1u26(duel):
    card = "Heavy Juggernaut"
    south, north = {"crater": ["trooper", "pilot"]}, {"crater": ["brute"]}
    t = duel(row=["ice_plain"], south=south, north=north, hand=[card, card])
    assert not t.can("play", card, "crater", "brute")
    t.play(card, "crater", "trooper")
    t.play(card, "ice_plain")
    assert t.lost("south") == [card, "trooper"]


def test_1r27(duel):
    t = duel(south={ORBIT: ["interceptor"], "interceptor": ["Horatio Hicks"]})
    assert (t.figures("interceptor"), t.is_immune("Horatio Hicks")) == ((5, 4, 3), False)
    t.use("Horatio Hicks")
    assert (t.is_immune("Horatio Hicks"), t.paid("south")) == (True, 3)
    assert not t.can("use", "Horatio Hicks")
    t.end_turn()
    assert not t.is_immune("Horatio Hicks")


def test_1r28(duel):
    card = "Hostilities Unleashed"
    south, north = {"ice_plain": ["pilot"]}, {"ice_plain": ["brute"]}
    t = battle(duel, ["trooper"], ["adept"], south=south, north=north, hand=[card])
    assert not t.can("play", card, "crater")
    t.finish()
    assert not t.can("attack", "crater")
    assert not t.can("play", card, "ice_plain")
    t.play(card, "crater")
    t.finish()
    assert (len(t.told("power", "total")), t.paid("south")) == (4, 1 + 2)
