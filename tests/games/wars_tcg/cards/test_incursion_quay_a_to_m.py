"""Incursion's Quay cards, from Abominable Presence to Makaltika."""

from tests.games.wars_tcg.cards.battles import ORBIT, armed, battle

KIZEN = "Kizen Sentinel"
ROW = ["crater", "ice_plain", "spaceport"]


def assert_characters_take_no_room(duel, ship):
    aboard = [*["trooper"] * 4, "crawler"]
    t = duel(south={ORBIT: [ship], ship: aboard}, hand=["skimmer", "skimmer", "pilot"])
    t.play("skimmer", ship)
    assert (t.can("play", "pilot", ship), t.can("play", "skimmer", ship)) == (True, False)


def test_1u220(duel):
    card = "Abominable Presence"
    south = {"ice_plain": ["trooper"], ORBIT: ["ark"], "io_orbit": ["dart"]}
    for place, lost in (("ice_plain", 1), (ORBIT, 0), ("io_orbit", 2)):
        t = duel(phase="control", south=south, north={"crater": [KIZEN]}, hand={"north": [card]})
        t.play(card, KIZEN)
        t.drain(place)
        assert t.energy_lost("north") == lost
    north = {"crater": ["brute"], "triton_orbit": ["carrier"], "carrier": [KIZEN]}
    assert not duel(phase="control", north=north, hand={"north": [card]}).can("play", card)


def test_1r221(duel):
    south = {"crater": ["Alnak"], "ice_plain": ["trooper"], ORBIT: ["ark"], "geysers": ["pilot"]}
    for place, lost in (("ice_plain", 3), ("crater", 2), (ORBIT, 1), ("geysers", 1)):
        t = duel(phase="control", south=south)
        t.drain(place)
        assert t.energy_lost("north") == lost
    t = duel(phase="control", south={"ice_plain": ["trooper"], ORBIT: ["ark"], "ark": ["Alnak"]})
    t.drain("ice_plain")
    assert t.energy_lost("north") == 2


def test_1r222(duel):
    t = battle(duel, ["elder"], ["Kulak"], south={"ice_plain": [KIZEN]}, hand=["Apparition"])
    assert not t.can("play", "Apparition")
    t = battle(duel, [KIZEN, "brute"], ["adept"], hand=["Apparition"], destiny=[2])
    t.play("Apparition", KIZEN)
    t.until("attrition_step")
    assert t.battle_destiny("south") == 5


def test_1r223(duel):
    t = battle(duel, ["Arhnaknak", "brute"], ["adept"], destiny=[2, 3])
    t.until("attrition_step")
    assert t.battle_destiny("south") == 2
    t = battle(duel, ["Arhnaknak"], ["adept"], destiny=[2, 3])
    t.use("Arhnaknak")
    assert (t.figures("Arhnaknak"), t.energy_lost("south")) == ((0, 4, 0), 3)
    for place, destiny in (("crater", 5), ("ice_plain", 2)):
        south = {"crater": ["elder"]} | {place: ["Arhnaknak"]}
        t = battle(duel, [], ["adept"], south=south, inverted=["Arhnaknak"], destiny=[2, 3])
        t.until("attrition_step")
        assert t.battle_destiny("south") == destiny


def test_1u224(duel):
    t = duel(row=["crater"], hand=["Armored"])
    t.play("Armored", "crater")
    assert t.where("Armored") == "crater"
    t = battle(duel, ["trooper", "Armored"], ["sentinel"])
    t.finish("trooper", True)
    assert (t.hand("south"), t.paid("south")) == (["trooper"], 4)
    t = battle(duel, ["sentinel", "Armored"], ["adept"])
    t.finish("adept", True)
    assert (t.hand("north"), t.paid("north"), t.paid("south")) == (["adept"], 3, 1)
    t = battle(duel, ["trooper"], ["sentinel"], south={"ice_plain": ["Armored"]})
    t.finish("trooper")
    assert "trooper" in t.lost("south")


def test_1r225(duel):
    hand = {"south": ["Capture", "brute"], "north": ["brute", "adept", "demolition"]}
    t = duel(row=["crater"], hand=hand, reserve={"north": ["brute", 20]})
    t.play("Capture")
    assert (t.stacked("Capture"), t.can("play", "brute", "crater")) == (["brute"], False)
    t.end_turn()
    t.until("deploy")
    assert (t.can("play", "brute", "crater"), t.can("play", "adept", "crater")) == (False, True)
    t.play("demolition", "Capture")
    assert (t.pile("north", "used")[0], t.can("play", "brute", "crater")) == ("brute", True)


def test_1u226(duel):
    north = {"crater": ["skimmer", "brute"], "geysers": ["crawler"]}
    t = duel(row=[*ROW, "observatory"], south={ORBIT: ["Chuluktika"]}, north=north)
    for answers in (["brute"], ["crawler"], ["skimmer", "spaceport"]):
        assert not t.can("use", "Chuluktika", *answers)
    t.use("Chuluktika", "skimmer", "ice_plain", "done")
    assert (t.where("skimmer"), t.paid("south"), t.paid("north")) == ("ice_plain", 3, 0)
    t.until("battle")
    assert not t.can("use", "Chuluktika", "skimmer")
    t.until("move")
    assert t.can("use", "Chuluktika", "skimmer")


def test_1r227(duel):
    asset = "Cloak of Fear"
    north = {"ice_plain": ["hatchling", "skimmer", "brute"], "spaceport": ["trooper"]}
    t = duel(row=ROW, south={"crater": [KIZEN], KIZEN: [asset]}, north=north, hand=[asset])
    assert not t.can("play", asset, KIZEN)
    t.until("move")
    t.use(asset)
    assert not t.can("use", asset)
    assert not t.can("move", KIZEN, "ice_plain", "brute")
    t.move(KIZEN, "ice_plain", "skimmer")
    t.move(KIZEN, "spaceport")
    assert t.hand("north") == ["skimmer"]


def test_1r228(duel):
    asset = "Conservation"
    south = {"crater": [KIZEN, "sergeant", "crawler"], KIZEN: [asset]}
    t = duel(south=south, north={"crater": ["brute"]}, hand=[asset])
    assert (t.can("play", asset, KIZEN), t.can("use", asset)) == (False, False)
    t.until("battle")
    t.attack("crater")
    assert not any(t.can("use", asset, each) for each in ("crawler", "brute"))
    t.use(asset, "sergeant")
    assert (t.damaged, t.piles("south").active, t.can("use", asset)) == (["sergeant"], 15, False)


def test_1u229(duel):
    asset = "Defensive Position"
    for theirs, lost in ((["hatchling"], (4, 0)), (["adept"], (0, 0)), (["brute"], (0, 4))):
        t = duel(row=ROW, south={"crater": ["trooper"]}, north={"crater": theirs}, hand=[asset])
        assert not t.can("play", asset, "spaceport")
        t.play(asset, "crater")
        t.end_turn()
        assert t.in_play(asset)
        t.end_turn()
        # The card's entry marks this reading: the stronger player is the one who loses.
        assert (t.energy_lost("south"), t.energy_lost("north"), t.in_play(asset)) == (*lost, False)


def test_1u230(duel):
    south = {"crater": ["Chan Whitmer"], "ice_plain": ["trooper"]}
    t = duel(south=south, hand=["Defiled"])
    assert not t.can("play", "Defiled", "ice_plain")
    t.play("Defiled", "crater")
    north = {"crater": ["brute"], "ice_plain": ["adept"]}
    t = duel(phase="control", to_play="north", south={"crater": ["Defiled"]}, north=north)
    t.drain("ice_plain")
    assert t.paid("north") == 0
    t.drain("crater")
    assert (t.paid("north"), t.energy_lost("south")) == (3, 3)


def test_1u231(duel):
    card = "Frenzied Luhus"
    t = duel(south={"crater": [card, "trooper", "crawler"], "ice_plain": ["pilot"]})
    assert not t.can("use", card)
    t = duel(south={"crater": [card, "trooper", "pilot"]})
    t.use(card, "trooper")
    assert (t.figures(card), t.paid("south"), t.cards("crater")) == ((7, 1, 0), 3, [card])
    assert t.pile("south", "used")[:2] == ["pilot", "trooper"]


def test_1u232(duel):
    for card, place, paid in (
        ("trooper", "ice_plain", 3),
        ("dart", ORBIT, 4),
        ("trooper", "crater", 1),
        ("trooper", "observatory", 1),
    ):
        for seat in ("south", "north"):
            hand = {"south": [card], "north": []}
            hand[seat].append("Frozen by Fear")
            row = [*ROW, ORBIT, "observatory"]
            t = duel(row=row, hand=hand, **{seat: {"crater": [KIZEN]}})
            t.play("Frozen by Fear")
            before = t.paid("south")
            t.play(card, place)
            assert t.paid("south") - before == paid


def test_1r233(duel):
    t = battle(duel, ["trooper"], ["brute"], hand=["Fury", "Luhus Mauler", "shifter", "pilot"])
    assert not t.can("play", "Fury", "pilot")
    t.play("Fury", "Luhus Mauler", "crater")
    assert (t.where("Luhus Mauler"), t.paid("south")) == ("crater", 1 + 2 + 2)
    assert not duel(row=[ORBIT], hand=["Fury", "Vulture"]).can("play", "Fury", "Vulture")


def test_1r234(duel):
    south = {"crater": ["sergeant", "crawler"]}
    for answers, lost in (([True, "brute"], ["brute"]), ([False], [])):
        north = {"ice_plain": ["brute", "sentinel"], "spaceport": ["hatchling"]}
        t = duel(phase="move", row=ROW, south=south, north=north, hand=["Hounded"])
        t.play("Hounded")
        t.move("crawler", "ice_plain", "done")
        assert not t.can("move", "sergeant", "ice_plain", True, "sentinel")
        t.move("sergeant", "ice_plain", *answers)
        t.move("sergeant", "spaceport")
        assert (t.lost("north"), t.lost("south")) == (lost, ["Hounded"])


def test_1c235(duel):
    t = duel(row=[ORBIT], hand=["Ilna Hekaton", "dart"])
    t.play("Ilna Hekaton", ORBIT)
    t.play("dart", ORBIT)
    assert (t.paid("north"), t.energy_lost("north")) == (1, 0)


def test_1u236(duel):
    gun = "Katal Dalaka"
    for destiny, answers, result in (
        (3, [], ([], 0, 0)),
        (4, ["pay"], (["brute"], 2, 0)),
        (4, ["lose"], (["brute"], 0, 2)),
    ):
        t = armed(duel, gun, ["brute", "adept"], destiny=[destiny])
        t.use(gun, "brute", *answers)
        assert (t.damaged, t.paid("north"), t.energy_lost("north")) == result
        assert (t.paid("south"), t.can("use", gun, "adept")) == (2, False)


def test_1c237(duel):
    for enemy, answers, hand in (("hatchling", [True], ["rifle"]), ("brute", [], [])):
        t = battle(duel, ["Katal Inciter"], [enemy], active=["rifle", 3], used=["pilot"])
        t.finish(*answers)
        assert t.hand("south") == hand


def test_1r238(duel):
    ship = "Katal Life Ship"
    assert_characters_take_no_room(duel, ship)
    north = {"crater": ["brute", "skimmer"], "geysers": ["adept"]}
    t = duel(row=[ORBIT], north=north, hand=[ship])
    assert not t.can("play", ship, ORBIT, True, "adept")
    t.play(ship, ORBIT, True, "brute")
    assert t.hand("north") == ["brute"]
    t = duel(north=north | {ORBIT: ["dart"]}, hand=[ship])
    t.play(ship, ORBIT)
    assert t.hand("north") == []


def test_1r239(duel):
    north = {"ice_plain": ["skimmer"], "spaceport": ["brute", "adept"]}
    position = {"phase": "move", "row": ROW, "south": {"crater": ["Kayaldi"]}, "north": north}
    for second, answers, lost in (("crawler", [True, "brute"], ["brute"]), ("dart", [], [])):
        t = duel(**position, active=[second, "trooper", "pilot", "pilot", 5], used=["barb"])
        t.use("Kayaldi")
        assert (t.energy_lost("south"), t.can("use", "Kayaldi")) == (2, False)
        t.move("Kayaldi", "ice_plain")
        t.move("Kayaldi", "spaceport", *answers)
        t.move("Kayaldi", "ice_plain")
        t.move("Kayaldi", "spaceport")
        assert t.lost("north") == lost
        assert [len(each) for each in t.told("cards-revealed", "cards")] == [2]


def test_1u240(duel):
    south = {"crater": ["Kucha", "trooper", "sentinel"], "ice_plain": ["Kulak"]}
    assert duel(south=south).figures("Kucha").power == 2
    assert duel(south=south, north={"crater": ["brute"]}).figures("Kucha").power == 3
    assert duel(south={"crater": ["Kucha"]}).figures("Kucha").power == 0


def test_1r241(duel):
    assert not battle(duel, ["Kulak"], ["brute"], hand=["rifle"]).can("use", "Kulak")
    t = battle(duel, ["Kulak"], ["brute"], hand=["rifle"] * 4)
    t.use("Kulak")
    assert (t.is_immune("Kulak"), t.hand("south")) == (True, ["rifle"] * 2)
    assert t.pile("south", "used")[:2] == ["rifle"] * 2
    assert not t.can("use", "Kulak")
    t = battle(duel, ["Kulak", "trooper", "pilot"], ["sentinel"] * 4)
    t.use("Kulak", ability=2)
    assert (t.energy_lost("south"), t.can("use", "Kulak", ability=2)) == (4, False)
    t.finish("Kulak", "trooper", "pilot")
    assert t.hand("south") == ["trooper"]
    assert {"Kulak", "pilot"} <= set(t.lost("south"))


def test_1c242(duel):
    ours = ["Luhus Commander", "Frenzied Luhus", "shifter", "Luhus Mauler"]
    position = {"south": {"ice_plain": ["Arhnaknak"]}, "destiny": [1]}
    inverted = ["Frenzied Luhus", "shifter", "Arhnaknak", "north shifter"]
    t = battle(duel, ours, ["shifter"], **position, inverted=inverted)
    t.finish()
    assert t.attrition("north") == 1 + 2


def test_1c243(duel):
    gun, theirs = "Luhus Dalaka", ["sergeant", "elder"]
    t = armed(duel, gun, theirs, destiny=[3])
    assert not t.can("use", gun, "elder")
    t.use(gun, "sergeant", True)
    assert (t.damaged, t.paid("south"), t.can("use", gun)) == (["sergeant"], 4, False)
    t = armed(duel, gun, theirs, destiny=[3], active=3)
    t.use(gun, "sergeant")
    assert t.damaged == []


def test_1c244(duel):
    card = "Luhus Mauler"
    t = battle(duel, [card], ["sentinel", "brute"])
    t.use(card, True, "sentinel")
    assert (t.figures(card), t.paid("south"), t.damaged) == ((1, 2, 5), 6, ["sentinel"])
    t = duel(south={"crater": [card]}, north={"crater": ["brute"]})
    t.use(card)
    assert (t.is_inverted(card), t.damaged) == (True, [])


def test_1r245(duel):
    assert_characters_take_no_room(duel, "Luhustika")
    south = {ORBIT: ["Luhustika"], "ice_plain": ["trooper"], "geysers": ["pilot"]}
    for place, lost in (("ice_plain", 3), (ORBIT, 1), ("geysers", 1)):
        t = duel(phase="control", south=south)
        t.drain(place)
        assert t.energy_lost("north") == lost


def test_1c246(duel):
    used = ["pilot", "rifle", "trooper"]
    t = battle(duel, ["Makal Claw Beast"], ["hatchling"], used=used)
    t.finish(True, "rifle")
    assert (t.hand("south"), t.paid("south"), t.piles("south").used) == (["rifle"], 2, 4)
    t = battle(duel, ["Makal Claw Beast"], ["brute"], used=used)
    t.finish()
    assert t.hand("south") == []


def test_1c247(duel):
    gun = "Makal Dalaka"
    for destiny, answers, result in (
        (4, [], ([], 0, 0)),
        (5, ["pay"], (["sergeant"], 3, 0)),
        (5, ["lose"], (["sergeant"], 0, 3)),
    ):
        t = armed(duel, gun, ["sergeant", "adept"], destiny=[destiny])
        t.use(gun, "sergeant", *answers)
        assert (t.damaged, t.paid("north"), t.energy_lost("north")) == result
        assert (t.paid("south"), t.can("use", gun, "adept")) == (3, False)


def test_1c248(duel):
    t = battle(duel, ["Makal Shrieker"], ["brute"])
    t.use("Makal Shrieker")
    t.use("Makal Shrieker")
    assert (t.figures("Makal Shrieker").power, t.paid("south")) == (5, 7)
    t.end_turn()
    assert t.figures("Makal Shrieker").power == 1


def test_1u249(duel):
    assert_characters_take_no_room(duel, "Makaltika")
    for card, place, paid in (
        ("pilot", "crater", 3),
        ("pilot", "observatory", 2),
        ("dart", ORBIT, 2),
    ):
        t = duel(row=["crater", "observatory"], north={ORBIT: ["Makaltika"]}, hand=[card])
        t.play(card, place)
        assert t.paid("south") == paid
    t = duel(row=["crater"], south={ORBIT: ["Makaltika"]}, hand=["pilot"])
    t.play("pilot", "crater")
    assert t.paid("south") == 2
