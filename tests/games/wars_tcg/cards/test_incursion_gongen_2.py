"""Incursion 84 to 110."""

from tests.games.wars_tcg.cards.battles import ORBIT, battle, figures_of, shot


def test_1r84(duel):
    card = "Komoku Fighter"
    for wants, hand in ((True, [card]), (False, [])):
        t = duel(row=[ORBIT], hand=[card], reserve=["dart", card, "rifle"])
        t.play(card, ORBIT, wants)
        assert t.hand("south") == hand


def test_1u85(duel):
    t = duel(south={"crater": ["Loremaster"]}, hand=["Zealous Squad"], lost=["rifle", "barb"])
    assert not t.can("play", "Zealous Squad", "crater", "Loremaster", True, "Loremaster")
    t.play("Zealous Squad", "crater", "Loremaster", True, "barb")
    assert (t.pile("south", "active")[-1], t.lost("south")) == ("barb", ["Loremaster", "rifle"])


def test_1r86(duel):
    card = "Mark of the Kami"
    for ships, allowed in ((["ark", "carrier"], True), (["ark", "dart"], False)):
        for owner in ("south", "north"):
            sides = {"south": {ORBIT: [*ships], "ark": ["sergeant"]}, "north": {ORBIT: []}}
            sides[owner][ORBIT].append(card)
            assert duel(phase="control", **sides).can("drain", ORBIT) == allowed
    assert duel(row=["io_orbit"], hand=[card]).can("play", card, "io_orbit")


def test_1r87(duel):
    card, kizen = "Meditation", "Kano Masako"
    south = {"crater": [kizen], kizen: [card]}
    assert not duel(south=south, hand=[card]).can("play", card, kizen)
    t = duel(south=south, hand=["trooper", "barb"], reserve=["rifle", 20])
    t.use(card, True, "barb")
    assert (sorted(t.hand("south")), t.pile("south", "reserve")[0]) == (
        ["rifle", "trooper"],
        "barb",
    )
    assert (t.paid("south"), t.can("use", card)) == (1, False)
    t = duel(south=south, hand=["trooper"], reserve=["rifle", 20])
    t.use(card)
    assert (t.hand("south"), t.pile("south", "reserve")[0]) == (["trooper"], "rifle")
    assert t.told("cards-revealed", "cards") == [("rifle",)]


def test_1c88(duel):
    hand = {"south": ["Minefield", "trooper", "pilot", "hatchling"], "north": ["brute"]}
    t = duel(row=["crater", "ice_plain"], hand=hand, destiny={"north": [3, 2], "south": [4]})
    t.play("Minefield", "crater")
    t.play("hatchling", "ice_plain")
    t.play("trooper", "crater")
    t.play("pilot", "crater")
    assert t.lost("south") == ["trooper"]
    t.end_turn()
    t.until("deploy")
    t.play("brute", "crater")
    assert t.lost("north") == ["brute"]


def test_1r89(duel):
    card, kizen = "Much Admired", "Higen Orochito"
    for destiny, attrition in ((3, 6 - 4), (4, 6)):
        t = battle(
            duel, [kizen], ["stalker"] * 3, south={kizen: [card]}, destiny={"north": [destiny]}
        )
        t.use(card)
        assert (t.paid("south"), t.can("use", card)) == (1 + 2, False)
        t.until("power_step")
        assert t.attrition("south") == attrition
    assert not duel(south={"crater": [kizen], kizen: [card]}, hand=[card]).can("play", card, kizen)


def test_1r90(duel):
    card = "NoBot Battle Sword"
    t = battle(duel, ["sentinel"], ["elder", "brute"], south={"sentinel": [card]}, active=20)
    assert not t.can("use", card, "sentinel")
    t.use(card, "elder")
    assert (t.damaged, t.paid("south"), t.can("use", card)) == (["elder"], 1 + 6, False)


def test_1r91(duel):
    card = "Not Easily Taken"
    for units, allowed in ((["elder", "pilot", "pilot"], True), (["elder", "sergeant"], False)):
        for owner in ("south", "north"):
            sides = {"south": {"crater": [*units]}, "north": {"crater": []}}
            sides[owner]["crater"].append(card)
            assert duel(phase="control", **sides).can("drain", "crater") == allowed
    assert duel(row=["crater"], hand=[card]).can("play", card, "crater")


def test_1u92(duel):
    card, row = "Plasma Cannon", ["spaceport", "ice_plain", "crater"]

    def fired_from(site):
        south = {site: ["crawler"], "crawler": [card]}
        return battle(
            duel, ["trooper"], ["brute"], row=row, south=south, reserve=["pilot", "hatchling", 20]
        )

    assert not fired_from("spaceport").can("use", card)
    for site, top, damaged in (
        ("crater", "hatchling", ["brute"]),
        ("ice_plain", "hatchling", ["brute"]),
        ("crater", "pilot", []),
    ):
        t = fired_from(site)
        t.use(card, "brute", top)
        assert (t.damaged, set(t.pile("south", "used")[:2])) == (damaged, {"pilot", "hatchling"})
        assert (t.figures("crawler").defense, t.paid("south"), t.can("use", card)) == (5, 2, False)


def test_1c93(duel):
    card = "Resource Technician"
    assert duel(south={"crater": [card]}).generation("south") == 1 + 1 + 2
    assert duel(south={"spaceport": [card]}).generation("south") == 1 + 2
    assert duel(south={ORBIT: ["ark"], "ark": [card]}).generation("south") == 1 + 2


def test_1u94(duel):
    card = "Rising Morale"
    assert not duel(south={ORBIT: ["dart", "ark"], "io_orbit": ["dart"]}, hand=[card]).can(
        "play", card
    )
    t = duel(south={ORBIT: ["dart", "dart"]}, hand=[card])
    t.play(card)
    assert t.piles("south").active == 14


def test_1r95(duel):
    t = duel(hand={"south": ["Serenity"], "north": ["brute", "dart"]})
    t.play("Serenity")
    assert (len(t.hand("north")), sorted(t.hand("north") + t.lost("north"))) == (
        1,
        ["brute", "dart"],
    )


def test_1u96(duel):
    card = "Sharper Than Steel"
    for ours, weapon, target, at in (
        ("trooper", "rifle", "brute", "crater"),
        ("carrier", "torpedo", "dart", ORBIT),
    ):
        for pays in (True, False):
            t = battle(
                duel, [ours], [target], at, south={ours: [weapon], "side": [card]}, destiny=[6]
            )
            t.use(weapon, target, pays)
            assert (t.in_play(target), t.paid("south")) == (not pays, 2 + 2 * pays)
    t = battle(duel, ["trooper"], ["stalker"], south={"side": [card]})
    t.until("power_step")
    assert t.damaged == ["trooper"]


def test_1r97(duel):
    south = {"crater": ["trooper"], "ice_plain": ["pilot"]}
    t = duel(south=south, hand=["Sheltered"], lost=["sergeant", "sentinel", "sentinel"])
    t.play("Sheltered", "trooper")
    assert (t.cards("crater"), t.paid("south")) == (["sentinel"], 2 + 1)
    assert sorted(t.lost("south")) == ["Sheltered", "sentinel", "sergeant", "trooper"]
    t = duel(south={ORBIT: ["ark"], "ark": ["trooper"]}, hand=["Sheltered"], lost=["sentinel"])
    assert not t.can("play", "Sheltered")


def test_1r98(duel):
    assert figures_of(duel, "Shikami", ["duellist", "sentinel"]).power == 9
    assert figures_of(duel, "Shikami", ["duellist", "trooper"]).power == 7


def test_1u99(duel):
    card = "Shikami Follower"
    assert not battle(duel, [card], ["elder"], south={"ice_plain": ["pilot"]}).can("use", card)
    t = battle(duel, [card, "trooper"], ["elder"], destiny={"north": [5]})
    t.use(card, "trooper")
    t.until("attrition_step")
    assert (t.battle_destiny("north"), t.lost("south")) == (2, ["trooper"])


def test_1c100(duel):
    card = "Shikami T.S.V."
    t = duel(south={"crater": [card]}, north={"crater": ["brute"], "ice_plain": ["adept"]})
    assert not t.can("use", card, "adept")
    t.use(card, "brute")
    assert (t.figures("brute").defense, t.paid("south"), t.can("use", card)) == (1, 2, False)
    t.end_turn()
    assert t.figures("brute").defense == 3
    assert not duel(south={ORBIT: ["ark"], "ark": [card, "trooper"]}).can("use", card)


def test_1c101(duel):
    card = "Shikami Warrior"
    t = duel(
        south={"crater": ["Ikazuchi"], "ice_plain": ["trooper"]},
        hand=[card, card],
        lost=["rifle"] * 2,
    )
    t.play(card, "ice_plain")
    assert t.lost("south") == ["rifle"] * 2
    t.play(card, "crater", True)
    assert (t.pile("south", "used")[0], t.lost("south")) == ("rifle", ["rifle"])


def test_1u102(duel):
    north = {"crater": ["Pavel Royerk", "brute"], ORBIT: ["ark"], "ark": ["Ivan McCarr"]}
    t = duel(south={"crater": ["Chan Whitmer"]}, north=north, hand=["Sniffed Out"])
    for unit in ("brute", "Ivan McCarr", "Chan Whitmer"):
        assert not t.can("play", "Sniffed Out", unit)
    t.play("Sniffed Out", "Pavel Royerk")
    assert (t.in_play("Pavel Royerk"), t.energy_lost("north")) == (False, 3)


def test_1c103(duel):
    t = shot(duel, "rifle", ["trooper"], "elder", [6], hand=["Spirit Theft"])
    assert not t.can("play", "Spirit Theft", "trooper")
    t.play("Spirit Theft", "elder")
    assert t.piles("south").active == 10 - 1 - 1 - 2 + 5


def test_1u104(duel):
    hand = {"south": ["trooper", "dart"], "north": ["Swift Response"]}
    t = duel(row=["crater", "io_orbit"], south={ORBIT: ["ark"]}, hand=hand)
    t.play("trooper", "crater", wait=True)
    assert not t.can("play", "Swift Response")
    t.answer()
    t.play("dart", ORBIT, wait=True)
    t.play("Swift Response")
    t.until("move")
    assert (t.can("move", "dart", "io_orbit"), t.can("move", "ark", "io_orbit")) == (False, True)


def test_1u105(duel):
    card, hand = (
        "T.S.V. Command Post",
        ["sentinel", "crawler", "trooper", "trooper", "skimmer", "pilot"],
    )
    t = battle(duel, [card], ["brute"], row=["ice_plain"], hand=hand)
    losses = ["reserve"] * 3
    assert not t.can("use", card, *losses, "pilot")
    t.use(card, *losses, *(answer for unit in hand[:4] for answer in (unit, "crater")))
    assert (t.cards("crater").count("trooper"), t.hand("south")) == (2, ["skimmer", "pilot"])
    assert (t.paid("south"), t.energy_lost("south"), t.can("use", card)) == (1 + 2 + 1, 3, False)
    assert not duel(south={ORBIT: ["ark"], "ark": [card]}, hand=hand).can("use", card)


def test_1u106(duel):
    ours = ["interceptor", "carrier", "dart"]
    t = shot(duel, "Taihu", ours, "ark", [5], at=ORBIT)
    assert (t.damaged, t.paid("south"), t.figures("interceptor").defense) == (["ark"], 1 + 3, 5)
    t = shot(duel, "Taihu", ours, "ark", [4], at=ORBIT)
    assert (t.damaged, t.can("use", "Taihu")) == ([], False)


def test_1r107(duel):
    south, north = (
        {ORBIT: ["carrier", "interceptor"]},
        {ORBIT: ["ark", "flagship", "dart"], "io_orbit": ["ark"]},
    )
    t = duel(south=south, north=north, hand=["Tamon"])
    t.play("Tamon", ORBIT, True, False)
    assert (t.lost("south"), sorted(t.lost("north"))) == (["interceptor"], ["ark", "flagship"])
    t = duel(south=south, north=north, hand=["Tamon"])
    t.play("Tamon", ORBIT, False, True)
    assert (t.lost("south"), t.lost("north")) == (["carrier"], ["dart"])


def test_1c108(duel):
    for wants, lost in ((True, ["barb"]), (False, ["rifle", "barb"])):
        t = duel(row=[ORBIT], hand=["Tamon Fighter"], lost=["rifle", "barb"])
        t.play("Tamon Fighter", ORBIT, wants)
        assert t.lost("south") == lost


def test_1u109(duel):
    assert figures_of(duel, "Zocho", ["dart", "ark"], ORBIT, north={ORBIT: ["dart"]}).power == 4 + 2


def test_1c110(duel):
    assert figures_of(duel, "Zocho Fighter", ["interceptor"] * 2, ORBIT).power == 3
    assert figures_of(duel, "Zocho Fighter", ["interceptor", "dart", "carrier"], ORBIT).power == 2
