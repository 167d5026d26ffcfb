"""Incursion 111 to 125."""

from tests.games.wars_tcg.cards.battles import ORBIT, battle, figures_of, power_of, shot


def test_1r111(duel):
    card = "Accord Negotiation"
    for site, lost in (("ice_plain", 2), ("observatory", 0)):
        for seat in ("south", "north"):
            t = battle(duel, ["trooper"], ["brute"], site, south={"crater": [card]}, to_play=seat)
            assert t.energy_lost(seat) == lost
    t = duel(south={"crater": ["trooper"]}, north={"crater": ["brute"]}, hand=[card])
    t.play(card, "crater")
    t.until("battle")
    t.attack("crater")
    assert t.energy_lost("south") == 0
    t.finish("trooper")
    assert t.lost("south") == [card, "trooper"]


def test_1r112(duel):
    card = "Ace McCallister"
    assert not duel(south={"crater": [card]}, active=0).can("use", card)
    t = duel(south={"crater": [card]}, hand=["dart", "dart"])
    t.use(card, ability=1)
    assert (t.is_immune(card), t.lost("south"), t.can("use", card, ability=1)) == (
        True,
        ["dart"],
        False,
    )
    outcomes = {(0, 7): (1, 1, 5), (1, 2): (1, 1, 7), (3, 4): (3, 1, 5), (5, 6): (7, 7, 11)}
    for numbers, figures in outcomes.items():
        for destiny in numbers:
            t = duel(south={"crater": [card]}, destiny=[destiny, 3])
            t.use(card, ability=2)
            assert (t.figures(card), t.paid("south"), t.can("use", card, ability=2)) == (
                figures,
                4,
                False,
            )
    t.end_turn()
    assert t.figures(card) == (1, 1, 5)


def test_1c113(duel):
    assert figures_of(duel, "Bean Counter", active=8).power == 5
    assert figures_of(duel, "Bean Counter", active={"south": 7, "north": 9}).power == 1


def test_1u114(duel):
    for pays in (True, False):
        t = battle(duel, ["Boxer", "pilot"], ["elder"], destiny=[3])
        t.until("attrition_step", pays)
        assert (t.battle_destiny("south"), t.paid("south")) == (3 + pays, 1 + pays)
    t = battle(duel, ["elder"], ["brute"], south={"ice_plain": ["Boxer"]}, destiny=[3])
    assert power_of("south", t) == 3 + 3
    t = battle(duel, ["Boxer", "pilot"], ["sentinel", "sentinel"], hand=["Hostilities Unleashed"])
    t.finish(True)
    t.play("Hostilities Unleashed", "crater")
    t.until("attrition_step")
    assert t.battle_destiny("south") == 0


def test_1r115(duel):
    south = {
        "crater": ["Cartel Legate"],
        "ice_plain": ["trooper"],
        ORBIT: ["ark"],
        "ark": ["Cartel Legate"],
    }
    for place, lost in (("crater", 2 + 1), ("ice_plain", 2), (ORBIT, 1)):
        t = duel(phase="control", south=south)
        t.drain(place)
        assert t.energy_lost("north") == lost


def test_1u116(duel):
    hand = {"south": ["sentinel"], "north": ["Chicken"]}
    t = duel(south={"crater": ["trooper"]}, north={"crater": ["adept"]}, hand=hand)
    t.play("sentinel", "crater", wait=True)
    t.play("Chicken")
    t.until("battle")
    t.attack("crater")
    assert (power_of("south", t), t.figures("sentinel").power) == (2, 5)
    t.end_turn()
    t.until("battle")
    t.attack("crater")
    assert power_of("south", t) == 2 + 5


def test_1r117(duel):
    card = "Clanton Grav Grenade"
    t = battle(
        duel,
        ["sergeant", "trooper"],
        ["brute", "adept"],
        south={"sergeant": [card]},
        north={"ice_plain": ["hatchling"]},
        destiny=[3, 6],
    )
    t.use(card)
    assert (t.damaged, t.lost("south")) == (["trooper", "adept"], [card])
    assert not duel(south={"crater": ["trooper"], "trooper": [card]}).can("use", card)


def test_1u118(duel):
    card = "Clanton Rev I Missile"
    for destiny, damaged, left in ((3, ["dart"], 1), (2, [], 2)):
        t = shot(duel, card, ["carrier"], "dart", [destiny], at=ORBIT, lost=["rifle"] * 2)
        assert (t.damaged, t.lost("south")) == (damaged, ["rifle"] * left)
        assert (t.paid("south"), t.can("use", card)) == (1 + 1, False)


def test_1u119(duel):
    for friend, held in (("crawler", 1), ("trooper", 4), ("sergeant", 4)):
        t = battle(duel, ["Cloud Skipper", friend], ["hatchling"], hand={"north": ["dart"] * 4})
        t.finish()
        assert len(t.hand("north")) == held


def test_1u120(duel):
    card = "Colt-Burton MK. 412"
    for top, lost, pile in (("hatchling", ["brute"], "reserve"), ("pilot", [], "used")):
        t = shot(duel, card, ["trooper"], "brute", [], reserve=[top, 20])
        assert (t.lost("north"), t.pile("south", pile)[0]) == (lost, top)
        assert (t.paid("south"), t.can("use", card)) == (1 + 3, False)


def test_1c121(duel):
    card = "Dubious Contact"
    north = {"crater": [card], ORBIT: ["ark"], "ark": [card]}
    t = duel(row=["ice_plain"], south={ORBIT: ["carrier"]}, north=north, hand=["trooper"] * 3)
    t.play("trooper", "ice_plain")
    t.play("trooper", "carrier")
    t.play("trooper", "crater", True)
    assert t.piles("north").active == 11
    t = duel(south={"crater": [card]}, hand=["trooper"])
    t.play("trooper", "crater")
    assert t.piles("south").active == 9


def test_1r122(duel):
    t = duel(row=["caverns"], north={"crater": ["brute"]}, hand=["Ensnared"])
    assert not t.can("play", "Ensnared", "caverns")
    t.play("Ensnared", "crater")
    t.end_turn()
    t.until("control")
    t.drain("crater")
    assert t.energy_lost("south") == 1
    t = duel(phase="control", south={"crater": ["trooper", "Ensnared"]})
    t.drain("crater")
    assert t.energy_lost("north") == 2 + 3


def test_1r123(duel):
    kizen = "Higen Orochito"
    t = battle(duel, [kizen, "Ikazuchi"], ["brute"], north={"brute": ["rifle"]}, hand=["Faded"])
    assert (t.can("use", "rifle", kizen), t.can("play", "Faded", "Ikazuchi")) == (True, False)
    t.play("Faded", kizen)
    assert (t.figures(kizen).defense, t.can("use", "rifle", kizen)) == (4, False)
    assert t.can("use", "Ikazuchi", kizen)
    t.finish()
    t.end_turn()
    assert t.figures(kizen).defense == 2


def test_1r124(duel):
    card = "Festering Cargo"
    for hand, answers, lost in (
        (["brute", "frenzy", "salvage"], ["salvage"], ["salvage"]),
        (["brute", "frenzy"], [], ["frenzy"]),
        (["brute"], [], []),
    ):
        t = duel(hand={"south": [card], "north": hand})
        t.play(card, *answers)
        assert t.lost("north") == lost


def test_1u125(duel):
    t = duel(hand=["Fifth Ace", "rifle", "dart", "barb"])
    t.play("Fifth Ace", "barb", "rifle")
    assert (t.hand("south"), set(t.pile("south", "reserve")[:2])) == (["dart"], {"barb", "rifle"})
