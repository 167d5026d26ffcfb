"""Incursion 56 to 83."""

from tests.games.wars_tcg.cards.battles import (
    ORBIT,
    attrition_on,
    battle,
    figures_of,
    power_of,
    shot,
)


def test_1r56(duel):
    card, rock = "Amorian Shipyard", "Ceres/Belt Hideaway"
    ours = ["carrier", "interceptor", "dart"]
    t = battle(duel, ours, ["ark"] * 4, ORBIT, row=[rock], south={"side": [card]})
    t.finish("carrier", "interceptor", "dart", True)
    assert (t.stacked(card), {"carrier", "dart"} <= set(t.lost("south"))) == (["interceptor"], True)
    assert not t.can("use", card)
    t = duel(row=[rock, ORBIT], south={"side": [card]}, stacked={card: ["interceptor"] * 2})
    assert not t.can("use", card, ORBIT)
    t.use(card)
    assert (t.where("interceptor"), t.paid("south"), t.stacked(card)) == (
        rock,
        2 + 2,
        ["interceptor"],
    )


def test_1r57(duel):
    card, lost = "Ancestral Garden", ["elder", "crawler", "sergeant", "pilot"]
    t = duel(south={"crater": ["Higen Orochito"]}, hand=[card], lost=lost)
    assert not t.can("play", card, "Higen Orochito", "elder")
    assert not t.can("play", card, "Higen Orochito", "crawler")
    t.play(card, "Higen Orochito", "sergeant", "crater")
    assert (t.where("sergeant"), t.paid("south")) == ("crater", 3)
    assert not duel(south={"crater": ["elder"]}, hand=[card], lost=lost).can("play", card)


def test_1r58(duel):
    card = "Carrier Screen"
    for screened, power in (("crater", 3 + 5 - 3), ("caverns", 3 + 5)):
        south, north = {"crater": ["trooper"]}, {"crater": ["elder"]}
        t = duel(
            row=["caverns"], south=south, north=north, hand=[card, card], destiny={"north": [5]}
        )
        t.play(card, screened)
        assert not t.can("play", card, screened)
        t.until("battle")
        t.attack("crater")
        assert power_of("north", t) == power
        assert t.in_play(card) == (screened == "caverns")


def test_1u59(duel):
    card, kizen = "Chijo Katana", "Higen Orochito"
    for top, damaged in (("trooper", []), ("hatchling", ["brute"])):
        t = battle(
            duel,
            [kizen],
            ["brute"],
            south={kizen: [card]},
            north={"brute": ["rifle"]},
            reserve=["trooper", "hatchling", 20],
            destiny={"north": [6]},
        )
        t.use("rifle", kizen)
        t.use(card, "brute", top)
        assert (t.damaged, set(t.pile("south", "used")[:2])) == (damaged, {"trooper", "hatchling"})
        assert (t.paid("south"), t.can("use", card)) == (1 + 1, False)


def test_1c60(duel):
    card, hand = "Chijo Warrior", ["sergeant", "pilot"]
    assert not battle(duel, [card], ["brute"], hand=hand).can("use", card)
    t = battle(duel, [card], ["brute"], row=["ice_plain"], south={card: ["rifle"]}, hand=hand)
    t.use(card, "sergeant")
    assert (t.where("sergeant"), t.paid("south"), t.can("use", card)) == ("crater", 1 + 3, False)


def test_1u61(duel):
    for destiny, damaged in ((1, ["ark"]), (2, [])):
        t = battle(
            duel,
            ["dart", "dart", "carrier"],
            ["ark"],
            ORBIT,
            south={"io_orbit": ["dart"]},
            hand=["Cloud"],
            destiny={"south": [6], "north": [destiny]},
        )
        t.play("Cloud", "ark")
        assert t.damaged == damaged


def test_1r62(duel):
    for owner in ("south", "north"):
        sides = {"south": {"trooper": ["rifle"], "pilot": ["barb"]}, "north": {}}
        sides[owner]["side"] = ["Cruel Lesson"]
        t = battle(duel, ["trooper", "pilot"], ["brute", "adept"], destiny=[6, 6], **sides)
        t.use("rifle", "brute")
        assert t.energy_lost("north") == 0
        t.use("barb", "adept")
        assert (t.energy_lost("north"), t.energy_lost("south")) == (2, 0)


def test_1c63(duel):
    card = "Dauntless Defense"
    south = {"ark": ["trooper"], "crater": ["pilot"]}
    t = battle(duel, ["ark"], ["dart"], ORBIT, south=south, hand=[card])
    t.play(card)
    assert [t.figures(each).defense for each in ("ark", "trooper", "pilot", "dart")] == [7, 3, 2, 2]
    t.finish()
    assert t.figures("ark").defense == 7
    t.end_turn()
    assert t.figures("ark").defense == 6


def test_1c64(duel):
    for unit, at, enemy, defense in (
        ("trooper", "crater", "stalker", 2 + 1),
        ("crawler", "crater", "stalker", 4),
        ("dart", ORBIT, "ark", 2 + 1),
        ("carrier", ORBIT, "ark", 5),
    ):
        t = battle(
            duel, [unit], [enemy, enemy], at, south={"side": ["Dedication"]}, destiny={"north": [1]}
        )
        assert t.figures(unit) == figures_of(duel, unit, at=at)
        t.until("power_step")
        assert (t.damaged, t.figures(unit).defense) == ([unit], defense)


def test_1r65(duel):
    ours = ["Deigan", "duellist", "duellist"]
    for site, attrition in (("crater", 4 - 2), ("spaceport", 4)):
        assert attrition_on("south", battle(duel, ours, ["stalker", "stalker"], site)) == attrition
    t = duel(phase="move", row=["ice_plain"], south={"crater": [*ours, "trooper"]})
    t.move("duellist", "ice_plain")
    assert t.lost("south") == ["Deigan"]


def test_1u66(duel):
    south, north = (
        {"crater": ["Deigan Follower"], "ice_plain": ["trooper"]},
        {"crater": ["sentinel"], "ice_plain": ["brute"]},
    )
    for site, answers, damaged, lost in (
        ("crater", [True, "sentinel"], ["sentinel"], 3),
        ("crater", [False], [], 0),
        ("ice_plain", [], [], 0),
    ):
        t = duel(phase="battle", south=south, north=north)
        t.attack(site, *answers)
        assert (t.damaged, t.energy_lost("south")) == (damaged, lost)


def test_1r67(duel):
    south = {"crater": ["trooper"], "ice_plain": ["pilot"]}
    t = duel(phase="control", south=south, hand=["Energy Tap"], lost=["rifle"] * 4)
    assert not t.can("play", "Energy Tap")
    t.drain("crater", wait=True)
    t.play("Energy Tap")
    t.answer()
    assert (t.energy_lost("north"), len(t.lost("south"))) == (2, 4 + 1 - 2)
    t.drain("ice_plain")
    assert len(t.lost("south")) == 3


def test_1u68(duel):
    card = "Gongen Katana"
    assert shot(duel, card, ["trooper"], "brute", [3]).damaged == []
    t = shot(duel, card, ["trooper"], "brute", [4])
    assert (t.damaged, t.figures("trooper").defense) == (["brute"], 4)
    assert t.is_spent(card)
    t.use(card, ability=2)
    assert (t.hand("south"), t.figures("trooper").defense, t.paid("south")) == (
        [card],
        2,
        1 + 1 + 3,
    )


def test_1c69(duel):
    card = "Gongen T.S.V."
    for pays in (True, False):
        t = battle(
            duel,
            [card, "trooper"],
            ["brute", "adept"],
            south={card: ["Plasma Cannon"], "trooper": ["rifle"]},
            reserve=["rifle", "barb", "trooper", 20],
        )
        t.use("rifle", "adept")
        t.use("Plasma Cannon", "brute", "barb", pays)
        assert (t.in_play("brute"), t.paid("south")) == (not pays, 3 + 2 * pays)


def test_1c70(duel):
    bare = duel(south={"crater": ["trooper"]})
    t = duel(south={"crater": ["Grid Tactician"]})
    assert t.generation("south") == bare.generation("south") + 1
    assert t.generation("north") == bare.generation("north")


def test_1c71(duel):
    card = "Guardian-Class Carrier"
    t = duel(phase="move", row=["io_orbit"], south={ORBIT: [card, "ark", *["dart"] * 5]})
    assert not t.can("move", card, "io_orbit", "ark")
    t.move(card, "io_orbit", "dart", "dart #2", "dart #3", "dart #4")
    assert (t.cards(ORBIT), t.paid("south")) == (["ark", "dart"], 1)


def test_1c72(duel):
    card = "Hamon of Ikazuchi"
    south = {"crater": ["trooper", "pilot"], ORBIT: ["ark"], "ark": ["sergeant"]}
    for place, active in (("crater", 10 - 4 + 2), ("ark", 10 - 4)):
        t = duel(south=south, north={"crater": ["brute"]}, hand=[card])
        t.play(card, place)
        assert t.piles("south").active == active


def test_1r73(duel):
    card = "Higen Orochito"
    t = duel(south={"crater": [card]})
    t.use(card)
    assert (t.is_immune(card), t.energy_lost("south"), t.can("use", card)) == (True, 2, False)
    for south, place, answers, left in (
        ({"crater": [card]}, "crater", [3], 2),
        ({"crater": [card]}, "crater", [1], 4),
        ({ORBIT: ["ark"], "ark": [card]}, "ark", [], 5),
    ):
        t = duel(south=south, hand=["Zealous Squad"], lost=["rifle"] * 4)
        assert not (answers and t.can("play", "Zealous Squad", place, card, 4))
        t.play("Zealous Squad", place, card, *answers)
        assert len(t.lost("south")) == left


def test_1u74(duel):
    card = "Honorable Death"
    t = battle(duel, ["carrier", "interceptor", "dart"], ["ark"] * 4, ORBIT, south={"side": [card]})
    t.finish("carrier", "interceptor", "dart", True, True)
    assert sorted(t.stacked(card)) == ["dart", "interceptor"]
    for sector, power in ((ORBIT, 3 + 4), ("io_orbit", 3)):
        t = battle(
            duel,
            ["carrier"],
            ["dart"],
            ORBIT,
            row=["io_orbit"],
            south={"side": [card]},
            stacked={card: ["dart", "dart"]},
        )
        t.use(card, sector)
        assert (power_of("south", t), t.in_play(card)) == (power, False)


def test_1r75(duel):
    t = duel(south={"crater": ["Ikazuchi", "trooper"], "ice_plain": ["pilot"]})
    assert not t.can("use", "Ikazuchi", "Ikazuchi")
    assert not t.can("use", "Ikazuchi", "pilot")
    t.use("Ikazuchi", "trooper")
    assert (t.figures("trooper").defense, t.paid("south"), t.can("use", "Ikazuchi")) == (
        4,
        2,
        False,
    )
    t.end_turn()
    assert t.figures("trooper").defense == 2


def test_1u76(duel):
    card = "Ikazuchi Leader"
    for top, answers, played, paid in (
        ("sentinel", [True], True, 3 + 1),
        ("sentinel", [False], False, 3),
        ("trooper", [], False, 3),
    ):
        t = duel(row=["ice_plain", "crater"], hand=[card], reserve=[top, 20])
        t.play(card, "crater", *answers)
        assert (top in t.cards("crater"), t.paid("south")) == (played, paid)
        assert t.piles("south").reserve == 21 - played
        assert t.told("cards-revealed", "cards") == [(top,)]


def test_1u77(duel):
    card = "Ikazuchi T.S.V."
    t = battle(duel, [card], ["brute"])
    assert (t.paid("south"), t.paid("north")) == (1, 3)
    assert battle(duel, ["trooper"], ["brute"], south={"ice_plain": [card]}).paid("north") == 0
    assert battle(duel, ["ark"], ["dart"], ORBIT, south={"ark": [card]}).paid("north") == 0


def test_1r78(duel):
    card, south = "Jet Pack Attack", {"spaceport": ["pilot"], "ice_plain": ["sergeant", "crawler"]}
    t = battle(
        duel,
        ["trooper"],
        ["brute"],
        row=["spaceport", "ice_plain", "crater"],
        south=south,
        hand=[card],
    )
    assert not t.can("play", card, "pilot")
    assert not t.can("play", card, "crawler")
    t.play(card, "sergeant")
    assert (t.where("sergeant"), t.paid("south"), power_of("south", t)) == ("crater", 1, 2 + 4)


def test_1r79(duel):
    assert not duel(south={ORBIT: ["Jikoku"]}, hand=["trooper"]).can("use", "Jikoku")
    t = duel(south={ORBIT: ["Jikoku"]}, hand=["dart", "ark"])
    t.use("Jikoku", "dart")
    assert (t.is_immune("Jikoku"), t.pile("south", "used"), t.can("use", "Jikoku")) == (
        True,
        ["dart"],
        False,
    )
    t.end_turn()
    assert not t.is_immune("Jikoku")


def test_1c80(duel):
    assert figures_of(duel, "Jikoku Fighter", ["interceptor"] * 2, ORBIT).defense == 6
    assert (
        figures_of(duel, "Jikoku Fighter", ["interceptor", "dart", "carrier"], ORBIT).defense == 4
    )


def test_1u81(duel):
    north = {"side": ["reactor"], "crater": ["Horatio Hicks"]}
    assert not duel(south={"crater": ["trooper"]}, north=north, hand=["Junshi"]).can(
        "play", "Junshi"
    )
    t = duel(south={"crater": ["Kano Masako"]}, north=north, hand=["Junshi"])
    t.play("Junshi", "reactor")
    assert t.lost("north") == ["reactor"]


def test_1r82(duel):
    card = "Kano Masako"
    t = battle(
        duel,
        [card],
        ["stalker"],
        north={"stalker": ["rifle"]},
        hand=["dart", "ark"],
        destiny={"north": [6]},
    )
    t.use(card, "dart")
    assert (t.piles("south").active, t.pile("south", "used")[0], t.can("use", card)) == (
        10,
        "dart",
        False,
    )
    t.use("rifle", card)
    t.finish()
    assert (t.attrition("south"), t.in_play(card)) == (2, True)


def test_1c83(duel):
    south = {"crater": ["trooper", "pilot"], "ice_plain": ["crawler"], "observatory": ["sergeant"]}
    for sector, price in ((ORBIT, 3 - 2), ("io_orbit", 3)):
        t = duel(row=[ORBIT, "io_orbit", "caverns"], south=south, hand=["Komoku"])
        t.play("Komoku", sector)
        assert t.paid("south") == price
