"""Incursion's Maverick cards, from Flinger Battery to Vulture."""

from tests.games.wars_tcg.cards.skirmish import ORBIT, armed, attacked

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
    assert not attacked(duel, [card], ["brute"]).can("use", card)
    t = attacked(duel, [card], ["brute"], hand=["pilot", "pilot"])
    assert not t.is_immune(card)
    t.use(card)
    assert (t.is_immune(card), t.lost("south"), t.hand("south")) == (True, ["pilot"], ["pilot"])
    assert not t.can("use", card)
    t.end_turn()
    assert not t.is_immune(card)


def assert_stacks_up_to_six(duel, asset):
    t = duel(south={"side": [asset]}, stacked={asset: ["pilot"] * 4}, reserve=["rifle", "barb", 9])
    t.use(asset)
    t.use(asset)
    assert sorted(t.stacked(asset)) == ["barb", *["pilot"] * 4, "rifle"]
    assert (t.paid("south"), t.can("use", asset)) == (0, False)


def test_flinger_battery(duel):
    assert_size(duel, "Flinger Battery", 3)
    destiny = {"south": [2, 0], "north": [4, 4]}
    ours, theirs = ["Flinger Battery", "sergeant", "trooper"], ["elder"]
    t = attacked(duel, ours, theirs, destiny=destiny, hand=["Hostilities Unleashed"])
    t.until("attrition_step", True)
    assert (t.battle_destiny("south"), t.battle_destiny("north"), t.paid("south")) == (2, 3, 2)
    t.finish("sergeant")
    t.play("Hostilities Unleashed", "crater")
    t.until("attrition_step")
    assert t.battle_destiny("north") == 4
    t = attacked(duel, ["trooper"], theirs, south={"spaceport": ours[:1]}, destiny=destiny)
    t.until("attrition_step")
    assert t.battle_destiny("north") == 4


def test_fuel_theft(duel):
    t = duel(row=["crater", "ice_plain"], hand=["Fuel Theft"])
    t.play("Fuel Theft", "crater")
    assert (t.icons("south", "crater"), t.icons("north", "crater")) == (3, 2)
    assert t.icons("south", "ice_plain") == 2
    t.end_turn()
    assert t.icons("south", "crater") == 1


def test_general_bots_nav4(duel):
    for drawn in (3, 1):
        t = duel(row=["spaceport"], hand=["General Bots NAV4"], destiny=[3])
        t.play("General Bots NAV4", "spaceport", True, drawn)
        assert (len(t.hand("south")), t.piles("south").active) == (drawn, 7)
    t = duel(row=["spaceport"], hand=["General Bots NAV4"], destiny=[3])
    assert not t.can("play", "General Bots NAV4", "spaceport", True, 4)


def test_haggard_hulk(duel):
    assert_scouts_and_inverts(duel, "Haggard Hulk", 3, (7, 1, 1))


def test_harried_and_harassed(duel):
    hand = {"north": ["Harried and Harassed"], "south": ["trooper", "interceptor"]}
    t = duel(row=["spaceport", ORBIT], hand=hand)
    t.play("Harried and Harassed")
    t.play("trooper", "spaceport")
    assert t.paid("south") == 1 + 1
    t.play("interceptor", ORBIT)
    assert t.paid("south") == 2 + 2


def test_hawks_wing(duel):
    ships = {ORBIT: ["Hawk's Wing"], "io_orbit": ["interceptor"]}
    t = duel(phase="control", south=ships, hand={"north": ["brute"]})
    assert not t.can("drain", ORBIT, "brute")
    t.drain("io_orbit", "brute")
    assert t.hand("north") == []


def test_hellcat_aviatrix(duel):
    t = duel(south={ORBIT: ["interceptor", "ark"], "interceptor": ["Hellcat Aviatrix"]})
    assert (t.figures("interceptor"), t.figures("ark")) == ((4, 3, 3), (5, 3, 6))


def test_jack_wilgress(duel):
    assert_a_random_card_buys_immunity(duel, "Jack Wilgress")
    ours, theirs = ["Jack Wilgress", "sentinel", "sergeant"], ["brute", "hatchling"]
    for destiny, left in ((4, theirs), (5, []), (6, theirs)):
        t = attacked(duel, ours, theirs, north={"ice_plain": ["adept"]}, destiny=[destiny])
        t.until("loss_step")
        assert (t.cards("crater"), t.in_play("adept")) == (ours + left, True)


def test_lauded_flyer(duel):
    crew = {"interceptor": ["Lauded Flyer"]}
    t = attacked(duel, ["interceptor"], ["dart"], ORBIT, south=crew)
    assert t.figures("interceptor") == (4, 3, 3)
    t.finish(3)
    assert t.piles("south").active == 9 + 3
    lost = attacked(duel, ["interceptor"], ["ark"], ORBIT, south=crew)
    at_a_site = attacked(duel, ["Lauded Flyer", "trooper"], ["hatchling"])
    for t in (lost, at_a_site):
        t.finish()
        assert t.piles("south").active == 9


def test_m44_heavy_plasma_gun(duel):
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


def test_mechanics_grip(duel):
    position = {"row": ["spaceport"], "hand": ["Mechanic's Grip", "Jack Wilgress"]}
    t = duel(**position, reserve=["rifle", 9, "barb"])
    t.play("Mechanic's Grip", True, "Jack Wilgress", "spaceport")
    assert (t.cards("spaceport"), t.paid("south")) == (["Jack Wilgress"], 1 + 7 - 6)
    t = duel(**position, reserve=["rifle", 9, "pilot"])
    t.play("Mechanic's Grip")
    assert t.pile("south", "used")[:3] == ["Mechanic's Grip", "rifle", "pilot"]
    assert t.hand("south") == ["Jack Wilgress"]


def test_mercurial(duel):
    south = {"crater": ["Kizen Sentinel", "trooper", "pilot"], "ice_plain": ["sergeant"]}
    t = duel(south=south, north={"crater": ["brute"]}, hand=["Mercurial"] * 2, active=20)
    t.play("Mercurial", "Kizen Sentinel")
    assert not t.can("play", "Mercurial", "Kizen Sentinel")
    assert not any(t.can("use", "Mercurial", each) for each in ("brute", "sergeant"))
    t.use("Mercurial", "trooper")
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("trooper", 2 + 4)
    assert not t.can("use", "Mercurial", "pilot")


def test_misty_miller(duel):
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


def test_modded_type_iv(duel):
    reserve = ["trooper", 9, "rifle"]
    for takes, destiny, used in ((True, 5, "rifle"), (False, 3, "trooper")):
        t = attacked(duel, ["Modded Type IV", "ark"], ["dart"], ORBIT, reserve=reserve)
        t.until("attrition_step", takes)
        assert (t.battle_destiny("south"), t.pile("south", "used")[0]) == (destiny, used)
        assert t.piles("south").reserve == 10
    t = attacked(duel, ["elder"], ["brute"], south={ORBIT: ["Modded Type IV"]}, reserve=reserve)
    t.until("attrition_step")
    assert t.battle_destiny("south") == 3


def test_modular_transport(duel):
    ship = "Modular Transport"
    position = {"phase": "battle", "south": {ORBIT: [ship, "Vulture"]}, "north": {ORBIT: ["ark"]}}
    t = duel(**position, inverted=["Vulture"])
    t.use(ship)
    assert (t.figures(ship), t.paid("south")) == ((4, 1, 4), 6)
    t.attack(ORBIT, 3)
    assert t.piles("south").active == 10 - 6 - 1 + 3
    for inverted in (ship, "Vulture"):
        t = duel(**position, inverted=[inverted])
        t.attack(ORBIT)
        assert t.piles("south").active == 9


def test_nimble_jockey(duel):
    crew = {"interceptor": ["Nimble Jockey"]}
    t = attacked(duel, ["interceptor"], ["dart"], ORBIT, south=crew, destiny=[5])
    assert t.figures("interceptor") == (4, 3, 3)
    t.use("Nimble Jockey")
    assert (t.figures("interceptor").power, t.paid("south")) == (9, 1 + 4)
    assert not t.can("use", "Nimble Jockey")
    t.end_turn()
    assert t.figures("interceptor").power == 4
    assert not attacked(duel, ["Nimble Jockey"], ["brute"]).can("use", "Nimble Jockey")


def test_ore_hound(duel):
    t = duel(south={"crater": ["Ore Hound"], ORBIT: ["ark"], "ark": ["Ore Hound"]})
    assert (t.icons("south", "crater"), t.icons("north", "crater")) == (2, 2)
    assert t.icons("south", ORBIT) == 2


def test_outmaneuvered(duel):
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


def test_plundering_bandit(duel):
    t = attacked(duel, ["Plundering Bandit", "ark"], ["dart"], ORBIT)
    t.until("end_step")
    assert not t.is_inverted("Plundering Bandit")
    t.finish(True)
    assert (t.figures("Plundering Bandit"), t.paid("south")) == ((4, 1, 4), 2)
    t = attacked(duel, ["Plundering Bandit"], ["dart"], ORBIT)
    t.finish()
    assert not t.is_inverted("Plundering Bandit")


def test_price_of_the_game(duel):
    position = {"south": {"side": ["Price of the Game"]}, "destiny": {"south": [3], "north": [3]}}
    for answers, destinies in (((True, "add"), (4, 3)), ((False, True, "subtract"), (3, 2))):
        t = attacked(duel, ["elder"], ["sergeant", "brute"], **position)
        t.until("attrition_step", *answers)
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == destinies
        assert t.energy_lost("south") == 1


def test_racing_sloop(duel):
    ours, theirs = ["Racing Sloop", "carrier", "interceptor"], ["dart", "ark"]
    t = attacked(duel, ours, theirs, ORBIT, destiny=[6])
    assert not t.can("until", "attrition_step", True, True, "ark")
    assert not t.can("until", "attrition_step", True, True, "Racing Sloop")
    t.until("attrition_step", True, True, "dart")
    assert (t.figures("Racing Sloop"), t.paid("south")) == ((4, 1, 2), 4)
    assert t.lost("north") == ["dart"]
    t = attacked(duel, ours, theirs, ORBIT, destiny={"south": [5], "north": [6]})
    t.until("attrition_step")
    assert not t.is_inverted("Racing Sloop")


def test_raider(duel):
    north = {ORBIT: ["dart", "ark"], "ark": ["brute"], "io_orbit": ["dart"]}
    t = duel(south={ORBIT: ["interceptor"]}, north=north, hand=["Raider"])
    t.play("Raider", ORBIT, True)
    assert t.piles("south").active == 10 - 7 + 2


def test_razorjack(duel):
    t = attacked(duel, ["elder"], ["brute"], south={ORBIT: ["Razorjack"]}, destiny=[6])
    t.until("attrition_step", True)
    assert (t.figures("Razorjack"), t.paid("south")) == ((5, 1, 2), 4)
    destiny = {"south": [5], "north": [7]}
    t = attacked(duel, ["Razorjack", "ark"], ["ark", "dart"], ORBIT, destiny=destiny)
    t.until("attrition_step")
    assert not t.is_inverted("Razorjack")


def test_reload(duel):
    t = duel(hand=["Reload", "rifle", "pilot"])
    t.play("Reload", "pilot")
    assert (t.pile("south", "reserve")[-1], t.hand("south")) == ("pilot", ["rifle"])


def test_set(duel):
    assert_stacks_up_to_six(duel, "Set")
    for third, damaged in (("volley", ["brute"]), ("pilot", [])):
        cards = ["rifle", "barb", third]
        t = attacked(duel, ["trooper"], ["brute"], south={"side": ["Set"]}, stacked={"Set": cards})
        t.use("Set", "brute", ability=2)
        assert (t.damaged, sorted(t.lost("south"))) == (damaged, sorted(cards))


def test_simple_wager(duel):
    position = {"row": ["crater", "ice_plain"], "south": {"crater": ["trooper"]}}
    for number, is_right in ((7, False), (8, True)):
        t = duel(**position, hand=["Simple Wager"], reserve={"north": ["barb", "brute", 9]})
        t.play("Simple Wager", number, "barb")
        assert t.pile("north", "reserve")[:2] == ["brute", "barb"]
        assert t.can("move", "trooper", "ice_plain") == is_right
    t.until("battle")
    assert not t.can("move", "trooper", "ice_plain")


def test_slider(duel):
    assert_size(duel, "Slider", 2)
    assert_carries_two(duel, "Slider")
    hand = {"south": ["Apparition"] * 2, "north": ["adept", "barb"]}
    for destiny, held in ((4, 2), (5, 0), (6, 2)):
        t = attacked(duel, ["Slider", "Kizen Sentinel"], ["brute"], hand=hand, destiny=[destiny])
        t.until("attrition_step")
        t.play("Apparition", "Kizen Sentinel")
        t.play("Apparition", "Kizen Sentinel")
        t.finish()
        assert (len(t.hand("north")), "adept" in t.lost("north")) == (held, not held)


def test_spassky_quickfire_ii(duel):
    gun = "Spassky Quickfire II"
    for destiny, damaged in ((2, []), (3, ["brute"])):
        t = armed(duel, gun, ["brute", "adept"], destiny=[destiny])
        t.use(gun, "brute")
        assert (t.damaged, t.paid("south"), t.can("use", gun, "adept")) == (damaged, 2, False)


def test_sprinkles_deal(duel):
    t = duel(hand=["Sprinkle's Deal"], reserve=["sergeant", "rifle", "pilot", 9])
    t.play("Sprinkle's Deal")
    assert sorted(t.hand("south")) == ["pilot", "rifle"]


def test_starhawk(duel):
    ours, theirs, destiny = ["Starhawk", "trooper"], ["elder"], {"south": [3], "north": [3]}
    for answers, destinies in (((True,), (5, 3)), ((False, True), (3, 5))):
        t = attacked(duel, ours, theirs, destiny=destiny)
        t.until("attrition_step", *answers)
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == destinies
        assert t.paid("south") == 1 + 3
    t = attacked(duel, ["ark"], ["ark", "dart"], ORBIT, south={"ark": ours}, destiny=destiny)
    t.until("attrition_step")
    assert t.battle_destiny("north") == 3


def test_stinger(duel):
    assert_size(duel, "Stinger", 3)
    assert_carries_two(duel, "Stinger")


def test_sultry_opportunist(duel):
    position = {"phase": "control", "south": {"crater": ["Sultry Opportunist"]}}
    for ours, lost in ((4, []), (3, ["rifle"])):
        t = duel(**position, lost=["rifle"], destiny={"south": [ours], "north": [3]})
        t.answer(True)
        assert (t.lost("south"), t.paid("south")) == (lost, 2)
    t = duel(**position, to_play="north", lost={"south": ["rifle"]})
    t.until("deploy")
    assert t.paid("south") == 0


def test_the_gambler(duel):
    assert_a_random_card_buys_immunity(duel, "The Gambler")
    t = duel(south={"crater": ["The Gambler"]}, hand=["rifle", "pilot"])
    t.use("The Gambler", "pilot", ability=2)
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("pilot", 2)
    assert not t.can("use", "The Gambler", ability=2)


def test_top_pair(duel):
    assert_stacks_up_to_six(duel, "Top Pair")
    position = {"south": {"side": ["Top Pair"]}, "destiny": {"south": [2], "north": [4]}}
    for second, theirs in (("barb", 0), ("pilot", 4)):
        stacked = {"Top Pair": ["rifle", second]}
        t = attacked(duel, ["elder"], ["sergeant", "brute"], **position, stacked=stacked)
        t.use("Top Pair", ability=2)
        t.until("attrition_step")
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == (2, theirs)
        assert sorted(t.lost("south")) == [second, "rifle"]


def test_traginium_heist(duel):
    hand = {"south": ["Traginium Heist"], "north": ["adept", "barb", "dart"]}
    t = attacked(duel, ["trooper"], ["brute"], hand=hand)
    t.finish()
    assert not t.can("play", "Traginium Heist")
    t = attacked(duel, ["trooper"], ["hatchling"], hand=hand)
    t.finish()
    t.play("Traginium Heist", "adept", "barb")
    assert (t.hand("north"), t.pile("north", "reserve")[:2]) == (["dart"], ["barb", "adept"])


def test_trumped(duel):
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


def test_two_way_berson(duel):
    south = {"spaceport": ['"Two-Way" Berson'], "foundry": ["trooper"]}
    for takes, lost in ((True, 2), (False, 1)):
        t = duel(phase="control", south=south)
        t.drain("spaceport", takes)
        t.drain("foundry")
        assert t.energy_lost("north") == lost + 1


def test_up_the_sleeve(duel):
    hand = ["Up the Sleeve", "Up the Sleeve", "rifle", "pilot"]
    assert not duel(hand=hand).can("play", "Up the Sleeve")
    t = attacked(duel, ["elder"], ["brute"], hand=hand)
    t.play("Up the Sleeve", "rifle")
    t.until("attrition_step")
    assert (t.battle_destiny("south"), t.can("play", "Up the Sleeve")) == (5, False)


def test_uv_ir739(duel):
    bot = ["UV-IR739"]
    for south, power in (
        ({"spaceport": bot}, 1),
        ({"crater": bot}, 5),
        ({"observatory": bot}, 5),
        ({ORBIT: ["ark"], "ark": bot}, 5),
    ):
        t = attacked(duel, ["trooper"], ["sentinel"], south=south)
        t.finish()
        assert t.power("north") == power


def test_vulture(duel):
    assert_scouts_and_inverts(duel, "Vulture", 2, (4, 2, 2))
