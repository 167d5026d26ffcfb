"""Incursion's Maverick units and ships, from Flinger Battery to Vulture."""

import pytest
from tests.games.wars_tcg.cards.battles import ORBIT, battle

NO_ICON_FOR_SOUTH = "north Seyal/Dark Side"


def assert_size(duel, card, size):
    for aboard, fits in ((5 - size, True), (6 - size, False)):
        t = duel(south={ORBIT: ["ark"], "ark": ["trooper"] * aboard}, hand=[card])
        assert t.can("play", card, "ark") == fits


def assert_carries_two(duel, card):
    crew = ["trooper", "pilot", "brute"]
    t = duel(phase="move", row=["crater", "ice_plain"], south={"crater": [card, *crew]})
    t.move(card, "ice_plain", "trooper", "pilot")
    assert (t.cards("crater"), t.paid("south")) == (["brute"], 1)


def assert_scouts_and_inverts(duel, ship, cost, figures):
    t = duel(row=[NO_ICON_FOR_SOUTH], hand=[ship, "interceptor"])
    assert not t.can("play", "interceptor", "Seyal/Dark Side")
    t.play(ship, "Seyal/Dark Side")
    before = t.paid("south")
    t.use(ship)
    assert (t.figures(ship), t.paid("south") - before) == (figures, cost)


def assert_a_random_card_buys_immunity(duel, card):
    assert not battle(duel, [card], ["brute"]).can("use", card)
    t = battle(duel, [card], ["brute"], hand=["pilot", "pilot"])
    assert not t.is_immune(card)
    t.use(card)
    assert (t.is_immune(card), t.lost("south"), t.hand("south")) == (True, ["pilot"], ["pilot"])
    assert not t.can("use", card)
    t.end_turn()
    assert not t.is_immune(card)


def test_1u126(duel):
    assert_size(duel, "Flinger Battery", 3)
    destiny = {"south": [2, 0], "north": [4] * 12}
    ours, theirs = ["Flinger Battery", "sergeant", "trooper"], ["elder"]
    t = battle(duel, ours, theirs, destiny=destiny, hand=["Hostilities Unleashed"])
    t.until("attrition_step", True)
    assert (t.battle_destiny("south"), t.battle_destiny("north"), t.paid("south")) == (2, 3, 2)
    t.finish("sergeant")
    t.play("Hostilities Unleashed", "crater")
    t.until("attrition_step")
    assert t.battle_destiny("north") == 4
    t = battle(duel, ["trooper"], theirs, south={"spaceport": ours[:1]}, destiny=destiny)
    t.until("attrition_step")
    assert t.battle_destiny("north") == 4


def test_1u128(duel):
    for drawn in (3, 1):
        t = duel(row=["spaceport"], hand=["General Bots NAV4"], destiny=[3])
        t.play("General Bots NAV4", "spaceport", True, drawn)
        assert (len(t.hand("south")), t.piles("south").active) == (drawn, 7)
    t = duel(row=["spaceport"], hand=["General Bots NAV4"], destiny=[3])
    assert not t.can("play", "General Bots NAV4", "spaceport", True, 4)


def test_1u129(duel):
    assert_scouts_and_inverts(duel, "Haggard Hulk", 3, (7, 1, 1))


def test_1u131(duel):
    ships = {ORBIT: ["Hawk's Wing"], "io_orbit": ["interceptor"]}
    t = duel(phase="control", south=ships, hand={"north": ["brute"]})
    with pytest.raises(AssertionError, match="nothing asked for"):
        t.drain(ORBIT, "brute")
    t.drain("io_orbit", "brute")
    assert t.hand("north") == []


def test_1c132(duel):
    t = duel(south={ORBIT: ["interceptor", "ark"], "interceptor": ["Hellcat Aviatrix"]})
    assert (t.figures("interceptor"), t.figures("ark")) == ((4, 3, 3), (5, 3, 6))


def test_1r133(duel):
    assert_a_random_card_buys_immunity(duel, "Jack Wilgress")
    ours, theirs = ["Jack Wilgress", "sentinel", "sergeant"], ["brute", "hatchling"]
    for destiny, left in ((4, theirs), (5, []), (6, theirs)):
        t = battle(duel, ours, theirs, north={"ice_plain": ["adept"]}, destiny=[destiny])
        t.until("loss_step")
        assert (t.cards("crater"), t.in_play("adept")) == (ours + left, True)


def test_1c134(duel):
    crew = {"interceptor": ["Lauded Flyer"]}
    t = battle(duel, ["interceptor"], ["dart"], ORBIT, south=crew)
    assert t.figures("interceptor") == (4, 3, 3)
    assert not t.can("finish", 4)
    t.finish(3)
    assert t.piles("south").active == 9 + 3
    lost = battle(duel, ["interceptor"], ["ark"], ORBIT, south=crew)
    at_a_site = battle(duel, ["Lauded Flyer", "trooper"], ["hatchling"])
    for t in (lost, at_a_site):
        t.finish()
        assert t.piles("south").active == 9


def test_1u138(duel):
    south = {"crater": ["Misty Miller"], "ice_plain": ["trooper"], ORBIT: ["interceptor"]}
    north = {"crater": ["brute"], "ice_plain": ["brute"], ORBIT: ["ark"]}
    position = {"phase": "battle", "to_play": "north", "north": north}
    for pays, step, paid in ((False, None, 1), (True, "destiny_step", 4)):
        t = duel(**position, south=south)
        t.attack("crater", wait=True)
        t.use("Misty Miller", pays)
        t.answer()
        assert (t.step, t.paid("south"), t.paid("north")) == (step, 4, paid)
    aboard = {ORBIT: ["interceptor"], "interceptor": ["Misty Miller"]}
    for ours, place in ((south, "ice_plain"), (aboard, ORBIT)):
        t = duel(**position, south=ours)
        t.attack(place, wait=True)
        assert not t.can("use", "Misty Miller")
    t = duel(**position, south=south)
    t.attack("crater", wait=True)
    t.use("Misty Miller", True)
    assert t.is_spent("Misty Miller")


def test_1c139(duel):
    reserve = ["trooper", 9, "rifle"]
    for takes, destiny, used in ((True, 5, "rifle"), (False, 3, "trooper")):
        t = battle(duel, ["Modded Type IV", "ark"], ["dart"], ORBIT, reserve=reserve)
        t.until("attrition_step", takes)
        assert (t.battle_destiny("south"), t.pile("south", "used")[0]) == (destiny, used)
        assert t.piles("south").reserve == 10
    t = battle(duel, ["elder"], ["brute"], south={ORBIT: ["Modded Type IV"]}, reserve=reserve)
    t.until("attrition_step")
    assert t.battle_destiny("south") == 3


def test_1r140(duel):
    ship = "Modular Transport"
    position = {"phase": "battle", "south": {ORBIT: [ship, "Vulture"]}, "north": {ORBIT: ["ark"]}}
    t = duel(**position, inverted=["Vulture"])
    t.use(ship)
    assert (t.figures(ship), t.paid("south")) == ((4, 1, 4), 6)
    assert not t.can("attack", ORBIT, 4)
    t.attack(ORBIT, 3)
    assert t.piles("south").active == 10 - 6 - 1 + 3
    for inverted in (ship, "Vulture"):
        t = duel(**position, inverted=[inverted])
        t.attack(ORBIT)
        assert t.piles("south").active == 9


def test_1c141(duel):
    crew = {"interceptor": ["Nimble Jockey"]}
    t = battle(duel, ["interceptor"], ["dart"], ORBIT, south=crew, destiny=[5])
    assert t.figures("interceptor") == (4, 3, 3)
    t.use("Nimble Jockey")
    assert (t.figures("interceptor").power, t.paid("south")) == (9, 1 + 4)
    assert not t.can("use", "Nimble Jockey")
    t.end_turn()
    assert t.figures("interceptor").power == 4
    assert not battle(duel, ["Nimble Jockey"], ["brute"]).can("use", "Nimble Jockey")


def test_1c142(duel):
    t = duel(south={"crater": ["Ore Hound"], ORBIT: ["ark"], "ark": ["Ore Hound"]})
    assert (t.icons("south", "crater"), t.icons("north", "crater")) == (2, 2)
    assert t.icons("south", ORBIT) == 2


def test_1c144(duel):
    t = battle(duel, ["Plundering Bandit", "ark"], ["dart"], ORBIT)
    t.until("end_step")
    assert not t.is_inverted("Plundering Bandit")
    t.finish(True)
    assert (t.figures("Plundering Bandit"), t.paid("south")) == ((4, 1, 4), 2)
    t = battle(duel, ["Plundering Bandit"], ["dart"], ORBIT)
    t.finish()
    assert not t.is_inverted("Plundering Bandit")


def test_1c146(duel):
    ours, theirs = ["Racing Sloop", "carrier", "interceptor"], ["dart", "ark"]
    t = battle(duel, ours, theirs, ORBIT, destiny=[6])
    assert not t.can("until", "attrition_step", True, True, "ark")
    assert not t.can("until", "attrition_step", True, True, "Racing Sloop")
    t.until("attrition_step", True, True, "dart")
    assert (t.figures("Racing Sloop"), t.paid("south")) == ((4, 1, 2), 4)
    assert t.lost("north") == ["dart"]
    t = battle(duel, ours, theirs, ORBIT, destiny={"south": [5], "north": [6]})
    t.until("attrition_step")
    assert not t.is_inverted("Racing Sloop")


def test_1u147(duel):
    north = {ORBIT: ["dart", "ark"], "ark": ["brute"], "io_orbit": ["dart"]}
    t = duel(south={ORBIT: ["interceptor"]}, north=north, hand=["Raider"])
    t.play("Raider", ORBIT, True)
    assert t.piles("south").active == 10 - 7 + 2


def test_1c148(duel):
    t = battle(duel, ["elder"], ["brute"], south={ORBIT: ["Razorjack"]}, destiny=[6])
    t.until("attrition_step", True)
    assert (t.figures("Razorjack"), t.paid("south")) == ((5, 1, 2), 4)
    destiny = {"south": [5], "north": [6]}
    t = battle(duel, ["Razorjack", "ark"], ["ark", "dart"], ORBIT, destiny=destiny)
    t.until("attrition_step")
    assert not t.is_inverted("Razorjack")


def test_1r152(duel):
    assert_size(duel, "Slider", 2)
    assert_carries_two(duel, "Slider")
    hand = {"south": ["Apparition"] * 2, "north": ["adept", "barb"]}
    for destiny, held in ((4, 2), (5, 0), (6, 2)):
        t = battle(duel, ["Slider", "Kizen Sentinel"], ["brute"], hand=hand, destiny=[destiny])
        t.until("attrition_step")
        t.play("Apparition", "Kizen Sentinel")
        t.play("Apparition", "Kizen Sentinel")
        t.finish()
        assert (len(t.hand("north")), "adept" in t.lost("north")) == (held, not held)


def test_1u155(duel):
    ours, theirs, destiny = ["Starhawk", "trooper"], ["elder"], {"south": [3], "north": [3]}
    for answers, destinies in (((True,), (5, 3)), ((False, True), (3, 5))):
        t = battle(duel, ours, theirs, destiny=destiny)
        t.until("attrition_step", *answers)
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == destinies
        assert t.paid("south") == 1 + 3
    t = battle(duel, ["ark"], ["ark", "dart"], ORBIT, south={"ark": ours}, destiny=destiny)
    t.until("attrition_step")
    assert t.battle_destiny("north") == 3


def test_1c156(duel):
    assert_size(duel, "Stinger", 3)
    assert_carries_two(duel, "Stinger")


def test_1u157(duel):
    position = {"phase": "control", "south": {"crater": ["Sultry Opportunist"]}}
    for ours, left in ((4, 1), (3, 2)):
        t = duel(**position, lost=["rifle"] * 2, destiny={"south": [ours], "north": [3]})
        t.answer(True)
        assert (t.lost("south"), t.paid("south")) == (["rifle"] * left, 2)
    t = duel(**position, to_play="north", lost={"south": ["rifle"]})
    t.until("deploy")
    assert t.paid("south") == 0


def test_1r158(duel):
    assert_a_random_card_buys_immunity(duel, "The Gambler")
    t = duel(south={"crater": ["The Gambler"]}, hand=["rifle", "pilot"])
    t.use("The Gambler", "pilot", ability=2)
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("pilot", 2)
    assert not t.can("use", "The Gambler", ability=2)


def test_1r162(duel):
    south = {"spaceport": ['"Two-Way" Berson'], "foundry": ["trooper"]}
    for takes, lost in ((True, 2), (False, 1)):
        t = duel(phase="control", south=south)
        t.drain("spaceport", takes)
        t.drain("foundry")
        assert t.energy_lost("north") == lost + 1


def test_1r164(duel):
    bot = ["UV-IR739"]
    for south, power in (
        ({"spaceport": bot}, 1),
        ({"crater": bot}, 5),
        ({"observatory": bot}, 5),
        ({ORBIT: ["ark"], "ark": bot}, 5),
    ):
        t = battle(duel, ["trooper"], ["sentinel"], south=south)
        t.finish()
        assert t.power("north") == power


def test_1c165(duel):
    assert_scouts_and_inverts(duel, "Vulture", 2, (4, 2, 2))
