"""Incursion's Maverick cards other than units and ships, from Fuel Theft to Up the Sleeve."""

from tests.games.wars_tcg.cards.battles import ORBIT, armed, battle


def assert_stacks_up_to_six(duel, asset):
    t = duel(south={"side": [asset]}, stacked={asset: ["pilot"] * 4}, reserve=["rifle", "barb", 9])
    t.use(asset)
    t.use(asset)
    assert sorted(t.stacked(asset)) == ["barb", *["pilot"] * 4, "rifle"]
    assert (t.paid("south"), t.can("use", asset)) == (0, False)


def test_1c127(duel):
    t = duel(row=["crater", "ice_plain"], hand=["Fuel Theft"])
    t.play("Fuel Theft", "crater")
    assert (t.icons("south", "crater"), t.icons("north", "crater")) == (3, 2)
    assert t.icons("south", "ice_plain") == 2
    t.end_turn()
    assert t.icons("south", "crater") == 1


def test_1r130(duel):
    hand = {"north": ["Harried and Harassed"], "south": ["trooper", "interceptor"]}
    t = duel(row=["spaceport", ORBIT], hand=hand)
    t.play("Harried and Harassed")
    t.play("trooper", "spaceport")
    assert t.paid("south") == 1 + 1
    t.play("interceptor", ORBIT)
    assert t.paid("south") == 2 + 2


def test_1r135(duel):
    gun = "M44 Heavy Plasma Gun"
    t = armed(duel, gun, ["brute", "hatchling"], destiny=[3])
    t.use(gun, "brute")
    assert (t.damaged, t.paid("south"), t.can("use", gun, "brute", ability=2)) == ([], 2, False)
    for second, lost in ((3, []), (4, ["brute"])):
        t = armed(duel, gun, ["brute", "hatchling"], destiny=[4, second])
        t.use(gun, "brute")
        assert (t.damaged, t.can("use", gun, "hatchling", ability=2)) == (["brute"], False)
        t.use(gun, "brute", ability=2)
        assert (t.lost("north"), t.paid("south")) == (lost, 1 + 1 + 3)
    t = armed(duel, gun, ["brute"], destiny=[4, 0])
    t.use(gun, "brute")
    assert (t.is_spent(gun), t.is_spent(gun, 2)) == (True, False)
    t.use(gun, "brute", ability=2)
    assert t.is_spent(gun, 2)


def test_1r136(duel):
    position = {"row": ["spaceport"], "hand": ["Mechanic's Grip", "Jack Wilgress"]}
    t = duel(**position, reserve=["rifle", 9, "barb"])
    t.play("Mechanic's Grip", True, "Jack Wilgress", "spaceport")
    assert (t.cards("spaceport"), t.paid("south")) == (["Jack Wilgress"], 1 + 7 - 6)
    t = duel(**position, reserve=["rifle", 9, "pilot"])
    t.play("Mechanic's Grip")
    assert t.pile("south", "used")[:3] == ["Mechanic's Grip", "rifle", "pilot"]
    assert t.hand("south") == ["Jack Wilgress"]


def test_1r137(duel):
    south = {"crater": ["Kizen Sentinel", "trooper", "pilot"], "ice_plain": ["sergeant"]}
    t = duel(south=south, north={"crater": ["brute"]}, hand=["Mercurial"] * 2, active=20)
    t.play("Mercurial", "Kizen Sentinel")
    assert not t.can("play", "Mercurial", "Kizen Sentinel")
    assert not any(t.can("use", "Mercurial", each) for each in ("brute", "sergeant"))
    t.use("Mercurial", "trooper")
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("trooper", 2 + 4)
    assert not t.can("use", "Mercurial", "pilot")


def test_1c143(duel):
    hand = {"south": ["overtime", "Fuel Theft", "trooper"], "north": ["Outmaneuvered"]}
    for pays, active in ((False, 10), (True, 10 - 1 + 2)):
        t = duel(row=["crater"], hand=hand)
        t.play("overtime", wait=True)
        t.play("Outmaneuvered", pays)
        t.answer()
        assert t.piles("south").active == active
    for card, suits in (("Fuel Theft", True), ("trooper", False)):
        t = duel(row=["crater"], hand=hand)
        t.play(card, "crater", wait=True)
        assert t.can("play", "Outmaneuvered") == suits


def test_1u145(duel):
    position = {"south": {"side": ["Price of the Game"]}, "destiny": {"south": [3], "north": [3]}}
    for answers, destinies in (((True, "add"), (4, 3)), ((False, True, "subtract"), (3, 2))):
        t = battle(duel, ["elder"], ["sergeant", "brute"], **position)
        t.until("attrition_step", *answers)
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == destinies
        assert t.energy_lost("south") == 1


def test_1u149(duel):
    t = duel(hand=["Reload", "rifle", "pilot"])
    t.play("Reload", "pilot")
    assert (t.pile("south", "reserve")[-1], t.hand("south")) == ("pilot", ["rifle"])


def test_1r150(duel):
    assert_stacks_up_to_six(duel, "Set")
    for third, damaged in (("volley", ["brute"]), ("pilot", [])):
        cards = ["rifle", "barb", third]
        t = battle(duel, ["trooper"], ["brute"], south={"side": ["Set"]}, stacked={"Set": cards})
        t.use("Set", "brute", "rifle", "barb", ability=2)
        assert (t.damaged, sorted(t.lost("south"))) == (damaged, sorted(cards))
        assert t.is_spent("Set", 2)


def test_1r151(duel):
    position = {"row": ["crater", "ice_plain"], "south": {"crater": ["trooper"]}}
    for number, is_right in ((7, False), (8, True)):
        t = duel(**position, hand=["Simple Wager"], reserve={"north": ["barb", "brute", 9]})
        # No two cards have more destiny than 7 each.
        assert [t.can("play", "Simple Wager", each) for each in (14, 15)] == [True, False]
        t.play("Simple Wager", number, "barb")
        assert t.pile("north", "reserve")[:2] == ["brute", "barb"]
        assert t.can("move", "trooper", "ice_plain") == is_right
    t.until("battle")
    assert not t.can("move", "trooper", "ice_plain")


def test_1c153(duel):
    gun = "Spassky Quickfire II"
    for destiny, damaged in ((2, []), (3, ["brute"])):
        t = armed(duel, gun, ["brute", "adept"], destiny=[destiny])
        t.use(gun, "brute")
        assert (t.damaged, t.paid("south"), t.can("use", gun, "adept")) == (damaged, 2, False)


def test_1r154(duel):
    t = duel(hand=["Sprinkle's Deal"], reserve=["sergeant", "rifle", "pilot", 9])
    t.play("Sprinkle's Deal")
    assert sorted(t.hand("south")) == ["pilot", "rifle"]


def test_1r159(duel):
    assert_stacks_up_to_six(duel, "Top Pair")
    position = {"south": {"side": ["Top Pair"]}, "destiny": {"south": [2], "north": [4]}}
    for second, theirs in (("barb", 0), ("pilot", 4)):
        stacked = {"Top Pair": ["rifle", second]}
        t = battle(duel, ["elder"], ["sergeant", "brute"], **position, stacked=stacked)
        t.use("Top Pair", "rifle", ability=2)
        assert t.is_spent("Top Pair", 2)
        t.until("attrition_step")
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == (2, theirs)
        assert sorted(t.lost("south")) == [second, "rifle"]


def test_1c160(duel):
    hand = {"south": ["Traginium Heist"], "north": ["adept", "barb", "dart"]}
    t = battle(duel, ["trooper"], ["brute"], hand=hand)
    t.finish()
    assert not t.can("play", "Traginium Heist")
    t = battle(duel, ["trooper"], ["hatchling"], hand=hand)
    t.finish()
    t.play("Traginium Heist", "adept", "barb")
    assert (t.hand("north"), t.pile("north", "reserve")[:2]) == (["dart"], ["barb", "adept"])


def test_1u161(duel):
    hand = {"south": ["overtime", "Fuel Theft", "trooper"], "north": ["Trumped"]}
    t = duel(north={"crater": ["brute"]}, south={"crater": ["Kizen Sentinel"]}, hand=hand)
    t.play("overtime", wait=True)
    assert not t.can("play", "Trumped")
    for played in (["overtime"], ["Fuel Theft", "crater"]):
        t = duel(north={"crater": ["Kizen Sentinel"]}, hand=hand)
        t.play(*played, wait=True)
        t.play("Trumped")
        t.answer()
        assert (t.lost("south"), t.icons("south", "crater")) == (played[:1], 1)
    t = duel(north={"crater": ["Kizen Sentinel"]}, hand=hand)
    t.play("trooper", "crater", wait=True)
    assert not t.can("play", "Trumped")


def test_1u163(duel):
    hand = ["Up the Sleeve", "Up the Sleeve", "rifle", "pilot"]
    assert not duel(hand=hand).can("play", "Up the Sleeve")
    t = battle(duel, ["elder"], ["brute"], hand=hand)
    t.play("Up the Sleeve", "rifle")
    t.until("attrition_step")
    assert (t.battle_destiny("south"), t.can("play", "Up the Sleeve")) == (5, False)
