"""Incursion 29 to 55."""

from tests.games.wars_tcg.cards.battles import (
    ORBIT,
    attrition_on,
    battle,
    figures_of,
    power_of,
    shot,
)


def test_1r29(duel):
    t = duel(south={"crater": ["trooper"], "ice_plain": ["pilot"]}, hand=["Howler's Blades"])
    assert not t.can("play", "Howler's Blades", "crater", "pilot")
    t.play("Howler's Blades", "crater", "trooper")
    assert (t.cards("crater"), t.lost("south")) == (["Howler's Blades"], ["trooper"])


def test_1r30(duel):
    for unit, ship, price in (
        ("commodore", "Inca 1", 1),
        ("sergeant", "Inca 1", 3),
        ("commodore", "ark", 3),
    ):
        t = duel(south={ORBIT: ["Inca 1", "ark"]}, hand=[unit])
        t.play(unit, ship)
        assert t.paid("south") == price


def test_1r31(duel):
    for crew, attrition in (
        ({"Inca 2": ["commodore"]}, 2),
        ({"Inca 2": ["trooper"], "interceptor": ["commodore"]}, 0),
    ):
        t = battle(duel, ["Inca 2", "interceptor"], ["ark"], ORBIT, south=crew)
        assert attrition_on("north", t) == attrition


def test_1c32(duel):
    assert figures_of(duel, "Infantry Officer", ["sergeant"]).power == 3
    assert figures_of(duel, "Infantry Officer", ["pilot", "Cloud Skipper"]).power == 1


def test_1c33(duel):
    card, row = "Infantry Support Vehicle", ["spaceport", "ice_plain", "crater"]
    t = battle(duel, ["trooper"], ["brute"], row=row, south={"spaceport": [card]})
    assert not t.can("use", card)
    t = battle(duel, ["trooper"], ["brute"], row=row, south={"ice_plain": [card]})
    t.use(card)
    assert (t.where(card), t.paid("south"), power_of("south", t)) == ("crater", 1 + 2, 2 + 3)


def test_1u34(duel):
    for row, site, price in (
        ([], "spaceport", 1 + 1),
        (["spaceport"], "crater", 1),
        (["field_camp"], "spaceport", 1),
    ):
        t = duel(
            row=["ice_plain", *row], north={site: ["Ivan McCarr"]}, hand=["trooper"], support={}
        )
        t.play("trooper", "ice_plain")
        assert t.paid("south") == price
    t = duel(south={"spaceport": ["Ivan McCarr"]}, hand=["trooper"], support={})
    t.play("trooper", "spaceport")
    assert t.paid("south") == 1


def test_1r35(duel):
    card = "James Howler"
    t = battle(duel, [card, "crawler", "crawler"], ["skimmer"], south={"ice_plain": ["crawler"]})
    assert not t.is_immune(card)
    t.use(card)
    assert (t.is_immune(card), t.paid("south"), t.can("use", card)) == (True, 1 + 3, False)
    assert attrition_on("north", t) == 2
    t = battle(duel, ["ark"], ["dart"], ORBIT, south={"ark": [card, "crawler"]})
    assert attrition_on("north", t) == 0


def test_1u36(duel):
    card = "Juggernaut Tender"
    south = {ORBIT: [card], card: ["trooper", "pilot", "crawler", "skimmer"]}
    t = duel(row=["crater", "observatory"], south=south)
    assert not t.can("use", card, "trooper", "crater")
    assert not t.can("use", card, "crawler", "observatory")
    t.use(card, "crawler", "crater", "done")
    assert (t.where("crawler"), t.paid("south"), t.can("use", card)) == ("crater", 3, False)
    t.until("move")
    t.move("trooper", "crater")
    assert t.paid("south") == 3
    t.move("trooper", card)
    assert t.paid("south") == 4


def test_1c37(duel):
    ours = ["Level II Guru", "sergeant", "elder", "pilot"]
    assert attrition_on("north", battle(duel, ours, ["sergeant"])) == 2
    assert attrition_on("north", battle(duel, ["ark"], ["dart"], ORBIT, south={"ark": ours})) == 0


def test_1u38(duel):
    card, ours = "LongBow Missile 27-B", ["carrier", "interceptor", "dart"]
    t = shot(duel, card, ours, "ark", [5], at=ORBIT)
    assert (t.damaged, t.paid("south")) == (["ark"], 1 + 1)
    t = shot(duel, card, ours, "ark", [4], at=ORBIT)
    assert (t.damaged, t.can("use", card, "ark")) == ([], False)
    assert attrition_on("north", t) == 1


def test_1c39(duel):
    assert figures_of(duel, "Luna Garrison Fighter", at="Luna/Military Outpost") == (4, 2, 7)
    assert figures_of(duel, "Luna Garrison Fighter", at="Venus/Research Base") == (2, 1, 5)


def test_1u40(duel):
    card = "Orbital Bombardment"
    south = {"crater": ["trooper"], ORBIT: ["ark", "dart"], "io_orbit": ["carrier"]}
    for destiny, damaged in ((2, ["sentinel"]), (1, [])):
        t = duel(south=south, north={"crater": ["sentinel"]}, hand=[card], destiny=[destiny])
        t.play(card, "crater")
        assert not t.can("use", card, "sentinel")
        t.until("battle")
        t.attack("crater")
        t.use(card, "sentinel", "active", "active")
        assert (t.damaged, t.energy_lost("south"), t.can("use", card)) == (damaged, 2, False)


def test_1u41(duel):
    card = "Orbital Coverage"
    for site, answers, lost in (
        ("crater", [True], 5),
        ("crater", [False], 8),
        ("observatory", [], 8),
    ):
        t = battle(duel, ["trooper"], ["sentinel", "sentinel"], site, south={ORBIT: [card]})
        t.finish(*answers)
        assert t.energy_lost("south") == lost
    t = duel(row=["io_orbit"], hand={"south": [card], "north": ["dart"]})
    t.play(card, "io_orbit")
    t.end_turn()
    t.until("deploy")
    t.play("dart", "io_orbit")
    assert t.lost("south") == [card]


def test_1u42(duel):
    t = duel(phase="move", row=["ice_plain"], south={"crater": ["Pavel Royerk", "trooper"]})
    for unit, site, paid in (
        ("trooper", "ice_plain", 1),
        ("Pavel Royerk", "ice_plain", 1),
        ("Pavel Royerk", "crater", 2),
    ):
        t.move(unit, site)
        assert t.paid("south") == paid
    t.end_turn()
    t.end_turn()
    t.until("move")
    t.move("Pavel Royerk", "ice_plain")
    assert t.paid("south") == 2
    t = duel(phase="move", row=["ice_plain"], south={"crater": ["Pavel Royerk", "crawler"]})
    t.move("crawler", "ice_plain", "Pavel Royerk")
    t.move("Pavel Royerk", "crater")
    assert t.paid("south") == 1


def test_1r43(duel):
    card = "Shift in Tactics"
    t = battle(duel, ["sergeant", "trooper"], ["brute"], hand=[card, card], destiny=[6])
    assert not t.can("play", card, "brute")
    reserve = t.piles("south").reserve
    t.play(card, "sergeant")
    t.until("attrition_step")
    assert (t.battle_destiny("south"), t.piles("south").reserve) == (3, reserve)
    assert not t.can("play", card, "sergeant")
    t = battle(duel, ["sergeant"], ["brute"], hand=[card])
    t.play(card, "sergeant")
    assert power_of("south", t) == 4


def test_1r44(duel):
    t = shot(duel, "Sidearm", ["sergeant"], "sentinel", [4])
    assert (t.damaged, t.paid("south")) == (["sentinel"], 1 + 3)
    t = shot(duel, "Sidearm", ["sergeant", "pilot"], "sentinel", [3])
    assert (t.damaged, t.can("use", "Sidearm", "sentinel")) == ([], False)
    assert attrition_on("north", t) == 1
    south = {"carrier": ["trooper"], "trooper": ["Sidearm"]}
    assert attrition_on("north", battle(duel, ["carrier"], ["dart"], ORBIT, south=south)) == 0


def test_1r45(duel):
    def facing(*friends, **position):
        south = {"crater": ["Pavel Royerk", *friends], "Pavel Royerk": ["Slippery"]}
        return duel(phase="battle", south=south, north={"crater": ["brute"]}, **position)

    for seat in ("south", "north"):
        assert not facing("Chan Whitmer", to_play=seat).can("attack", "crater")
        assert facing("trooper", to_play=seat).can("attack", "crater")
    t = facing()
    t.use("Slippery")
    assert (t.hand("south"), t.lost("south"), t.paid("south")) == (
        ["Pavel Royerk"],
        ["Slippery"],
        3,
    )
    south = {ORBIT: ["ark"], "ark": ["Pavel Royerk"], "Pavel Royerk": ["Slippery"]}
    assert duel(phase="battle", south=south, north={ORBIT: ["dart"]}).can("attack", ORBIT)


def test_1u46(duel):
    card, three = "State of Readiness", ["Chijo Warrior"] * 3
    assert not battle(duel, [*three, "trooper"], ["brute"], hand=[card]).can("play", card)
    t = battle(duel, [*three, "Chijo Warrior"], ["brute"], hand=[card], destiny=[5, 2])
    t.play(card)
    t.until("attrition_step")
    assert t.battle_destiny("south") == 5 + 2


def test_1u47(duel):
    hand = {"south": ["trooper", "dart"], "north": ["Sudden Approach"]}
    t = duel(row=["ice_plain", ORBIT], south={"crater": ["pilot"]}, hand=hand)
    t.play("dart", ORBIT, wait=True)
    assert not t.can("play", "Sudden Approach")
    t.answer()
    t.play("trooper", "crater", wait=True)
    t.play("Sudden Approach")
    t.until("move")
    assert (t.can("move", "trooper", "ice_plain"), t.can("move", "pilot", "ice_plain")) == (
        False,
        True,
    )
    t.end_turn()
    t.end_turn()
    t.until("move")
    assert t.can("move", "trooper", "ice_plain")


def test_1c48(duel):
    for site, attrition in (("crater", 1), ("observatory", 0)):
        t = battle(duel, ["trooper"], ["brute"], site, south={ORBIT: ["Survey Cruiser"]})
        assert attrition_on("north", t) == attrition
    assert attrition_on("north", battle(duel, ["Survey Cruiser"], ["dart"], ORBIT)) == 0


def test_1r49(duel):
    card = "Syndicate Interference"
    south = {
        "crater": ["trooper", "pilot"],
        "ice_plain": ["sergeant"],
        ORBIT: ["ark"],
        "ark": ["adept"],
    }
    t = duel(phase="control", south=south, hand={"north": [card]})
    t.drain(ORBIT, wait=True)
    assert not t.can("play", card)
    t.answer()
    t.drain("crater", wait=True)
    t.play(card, "pay", "dismiss")
    t.answer()
    assert (t.cards("crater"), t.paid("south"), t.lost("south")) == (["trooper"], 1, ["pilot"])


def test_1r50(duel):
    card, kizen = "Untapped Mettle", "Horatio Hicks"
    t = duel(south={"crater": [kizen]}, north={"crater": ["brute"]}, hand=[card, card])
    t.play(card, kizen)
    assert not t.can("play", card, kizen)
    t.use(card)
    assert (t.figures(kizen).power, t.lost("south")) == (7, [card])
    t.until("battle")
    t.attack("crater")
    assert attrition_on("north", t) == 2
    t.end_turn()
    assert t.figures(kizen).power == 4


def test_1r51(duel):
    card, kizen = "Untold Power of Visions", "Horatio Hicks"
    for seat in ("south", "north"):
        t = duel(
            south={"crater": [kizen], kizen: [card]},
            hand=[card],
            reserve={seat: ["rifle", "barb", 20]},
        )
        assert not t.can("play", card, kizen)
        t.use(card, seat, "barb")
        assert {t.pile(seat, "reserve")[0], t.pile(seat, "used")[0]} == {"barb", "rifle"}
        assert (t.piles(seat).reserve, t.paid("south"), t.can("use", card)) == (21, 1, False)
        assert t.told("looked", "count") == [2]


def test_1r52(duel):
    card = "Vanguard Trooper"
    t = duel(row=["ice_plain", "observatory"], south={"crater": [card]}, hand=["sergeant", "pilot"])
    assert not t.can("use", card, "sergeant", "crater")
    assert not t.can("use", card, "sergeant", "observatory")
    t.use(card, "sergeant", "ice_plain")
    assert (t.where("sergeant"), t.paid("south"), t.can("use", card)) == ("ice_plain", 2, True)
    t.until("move")
    assert not t.can("use", card)


def test_1c53(duel):
    assert figures_of(duel, "Venus Garrison Fighter", at="Venus/Research Base") == (4, 2, 7)
    assert figures_of(duel, "Venus Garrison Fighter", at="Luna/Military Outpost") == (2, 1, 5)


def test_1u54(duel):
    def flown_in(ship):
        south, north = (
            {ORBIT: ["ark", "dart"], "io_orbit": ["carrier"]},
            {ORBIT: [ship], ship: ["Veteran Pilot"]},
        )
        return duel(phase="move", south=south, north=north)

    assert not flown_in("flagship").can("use", "Veteran Pilot", "ark")
    t = flown_in("interceptor")
    assert t.figures("interceptor") == (3, 2, 3)
    assert not t.can("use", "Veteran Pilot", "carrier")
    t.use("Veteran Pilot", "ark")
    assert (t.can("move", "ark", "io_orbit"), t.can("move", "dart", "io_orbit")) == (False, True)
    assert t.paid("north") == 4


def test_1c55(duel):
    card = "Zealous Squad"
    t = duel(row=["ice_plain"], south={"crater": ["trooper"]}, hand=[card, card])
    t.play(card, "crater", "trooper")
    t.play(card, "ice_plain")
    assert (t.cards("crater"), t.lost("south")) == ([card], [card, "trooper"])
