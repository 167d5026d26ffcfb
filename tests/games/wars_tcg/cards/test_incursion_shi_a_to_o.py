"""Incursion's Shi cards, from Anant Aeronaut to Ordnance Master."""

from tests.games.wars_tcg.cards.battles import ORBIT, armed, battle

KIZEN = "Kizen Sentinel"


def test_1c166(duel):
    pilot = "Anant Aeronaut"
    t = battle(duel, ["carrier"], ["ark", "dart"], ORBIT, south={"carrier": [pilot]})
    assert (t.figures("carrier"), t.can("use", pilot, "ark")) == ((6, 5, 5), False)
    t = battle(duel, ["carrier"], ["ark", "dart"], ORBIT, south={"carrier": [pilot, "torpedo"]})
    t.use(pilot, "ark")
    assert (t.damaged, t.paid("south"), t.can("use", pilot, "dart")) == (["ark"], 3, False)


def test_1c167(duel):
    ours, north = ["Anant Attendant", "trooper"], {"brute": ["barb"]}
    position = {"south": {"ice_plain": ["pilot"]}, "north": north, "destiny": {"north": [5]}}
    t = battle(duel, ours, ["brute"], **position)
    assert not t.is_immune("trooper")
    t.use("barb", "Anant Attendant")
    assert [t.is_immune(each) for each in ("trooper", "pilot", "brute")] == [True, False, False]


def test_1c168(duel):
    gun, hand = "Assailing Vatarma", {"south": ["rifle", "rifle"], "north": ["dart", "barb"]}
    t = armed(duel, gun, ["brute", "adept"], hand=hand)
    t.use(gun, False, "adept")
    assert (t.damaged, t.pile("south", "used")[0]) == (["adept"], "rifle")
    assert (t.hand("south"), t.is_spent(gun)) == (["rifle"], True)
    t = armed(duel, gun, ["brute", "adept"], hand=hand)
    t.use(gun, True, "dart")
    assert (t.damaged, t.pile("north", "used")) == ([], ["barb", "dart"])


def test_1u169(duel):
    hand = {"south": ["ark", "trooper"], "north": ["Brief Encounter"]}
    t = duel(row=["crater"], south={ORBIT: ["interceptor"]}, north={ORBIT: ["dart"]}, hand=hand)
    t.play("trooper", "crater", wait=True)
    assert not t.can("play", "Brief Encounter")
    t.answer()
    t.play("ark", ORBIT, wait=True)
    t.play("Brief Encounter")
    t.until("battle")
    t.attack(ORBIT)
    t.finish()
    assert (t.power("south"), t.figures("ark").power) == (2, 5)


def test_1r170(duel):
    position = {"south": {"ice_plain": [KIZEN], KIZEN: ["Celebrated"]}, "hand": ["Celebrated"]}
    assert not duel(**position).can("play", "Celebrated", KIZEN)
    for enemy, power in (("brute", 2), ("hatchling", 8)):
        t = battle(duel, ["trooper"], [enemy], **position)
        assert t.figures(KIZEN).power == 2
        t.end_turn()
        assert t.figures(KIZEN).power == power
    t = battle(duel, [KIZEN], ["hatchling"], hand=["Celebrated"])
    t.end_turn()
    t.end_turn()
    t.until("deploy")
    t.play("Celebrated", KIZEN)
    assert t.figures(KIZEN).power == 2


def test_1r171(duel):
    position = {"south": {KIZEN: ["Cerebral Incursion"]}, "destiny": {"north": [3]}}
    for theirs, destiny in (
        (["sergeant", "sergeant", "trooper"], 0),
        (["sergeant", "sergeant", "brute"], 3),
        (["Hailesh-Damir"], 3),
    ):
        t = battle(duel, [KIZEN], theirs, **position)
        t.until("attrition_step")
        assert t.battle_destiny("north") == destiny


def test_1u172(duel):
    t = duel(hand=["Clone Reserves"], lost=["rifle", "pilot", "trooper"])
    t.play("Clone Reserves", "pilot")
    assert (t.hand("south"), len(t.lost("south"))) == (["pilot"], 3)
    lost = ["rifle", "pilot", "trooper", "barb", "dart"]
    t = duel(hand=["Clone Reserves"], lost=lost)
    assert sum(t.can("play", "Clone Reserves", each) for each in lost) == 3


def test_1c173(duel):
    south = {"crater": ["trooper"], ORBIT: ["ark"]}
    t = duel(south=south, north={"crater": ["brute"]}, hand=["Close Call"] * 2)
    assert not t.can("play", "Close Call", "trooper")
    t.until("move")
    assert not t.can("play", "Close Call", "brute")
    t.play("Close Call", "trooper")
    t.play("Close Call", "ark")
    assert sorted(t.hand("south")) == ["ark", "trooper"]


def test_1r174(duel):
    three = {place: ["trooper"] for place in ("crater", "ice_plain", "spaceport")}
    asset, ship = {"side": ["Controlling"]}, {ORBIT: ["ark"]}
    for south, north, may in (
        (three, asset | ship | {"geysers": ["brute"]}, False),
        (three | asset | ship, {}, False),
        (three | asset, {}, True),
        (three, asset | ship | {"ark": ["brute"]}, True),
    ):
        t = duel(phase="control", south=south, north=north)
        t.drain("crater")
        t.drain("ice_plain")
        assert t.can("drain", "spaceport") == may


def test_1u175(duel):
    pilot = "Damir Aeronaut"
    t = battle(duel, ["carrier"], ["ark"], ORBIT, south={"carrier": [pilot]})
    assert (t.figures("carrier"), t.can("use", pilot)) == ((5, 4, 5), False)
    aboard = [pilot, "trooper", "crawler", "torpedo"]
    t = battle(duel, ["ark", "interceptor"], ["dart"], ORBIT, south={"ark": aboard})
    t.use(pilot)
    assert all(t.is_immune(each) for each in ("ark", pilot, "trooper"))
    assert not any(t.is_immune(each) for each in ("crawler", "interceptor"))
    assert (t.figures("ark").power, t.energy_lost("south"), t.can("use", pilot)) == (11, 1, False)
    t.end_turn()
    assert (t.figures("ark").power, t.is_immune("ark")) == (7, False)


def test_1u176(duel):
    ship = "Damir Quarrel"
    for theirs, damaged in ((5, ["dart"]), (6, [])):
        t = battle(duel, [ship], ["dart", "ark"], ORBIT, destiny={"south": [1], "north": [theirs]})
        assert not t.can("use", ship, "ark")
        t.use(ship, "dart")
        assert (t.damaged, t.paid("south"), t.can("use", ship, "dart")) == (damaged, 4, False)


def test_1u177(duel):
    gun = "Daunting Vatarma"
    assert not armed(duel, gun, ["brute"], hand=["rifle", "pilot"]).can("use", gun, "brute")
    hand = {"south": ["rifle", "volley"], "north": ["adept", "dart"]}
    t = armed(duel, gun, ["brute", "hatchling"], hand=hand)
    t.use(gun, "brute", "rifle")
    assert (t.lost("north"), t.pile("south", "used")[:2]) == (["brute"], ["volley", "rifle"])
    t = armed(duel, gun, ["brute"], hand=hand | {"north": ["hatchling", "dart"]})
    t.use(gun, "brute", "rifle", True, "dart")
    assert (t.in_play("brute"), t.pile("north", "used")) == (True, ["hatchling", "dart"])
    assert t.is_spent(gun)


def test_1u178(duel):
    south = {"crater": ["Devanar-Damir"]}
    for to_play, place, lost in (
        ("north", "crater", 1),
        ("north", "ice_plain", 0),
        ("south", "crater", 0),
    ):
        t = duel(phase="battle", to_play=to_play, south=south, north={place: ["brute"]})
        t.until("move")
        assert (t.energy_lost("north"), t.energy_lost("south")) == (lost, 0)
    t = battle(duel, ["Devanar-Damir"], ["sergeant"], to_play="north")
    t.until("move")
    assert t.energy_lost("north") == 0


def test_1u179(duel):
    gun, south = "Duress Vatarma", {"sergeant": ["Duress Vatarma"]}
    t = battle(duel, ["sergeant"], ["brute", "adept"], south=south, hand={"north": ["pilot"]})
    assert not t.can("use", gun, "brute")
    t.use(gun, "adept")
    assert (t.damaged, t.paid("south"), t.can("use", gun, "adept")) == (["adept"], 2, False)
    t = battle(duel, ["sergeant"], ["adept"], south=south, hand={"north": ["dart"]})
    t.use(gun, "adept", True)
    assert (t.damaged, t.pile("north", "used")) == ([], ["dart"])


def test_1u180(duel):
    theirs, position = ["sergeant", "crawler"], {"hand": ["Easy Prey"], "destiny": {"north": [3]}}
    assert not battle(duel, ["trooper"], theirs, **position).can("play", "Easy Prey", "sergeant")
    t = armed(duel, "rifle", theirs, **position)
    assert not t.can("play", "Easy Prey", "crawler")
    t.play("Easy Prey", "sergeant")
    t.until("attrition_step")
    assert (t.figures("sergeant"), t.battle_destiny("north")) == ((1, 3, 1), 0)
    t.end_turn()
    assert t.figures("sergeant") == (4, 3, 4)


def test_1r181(duel):
    t = duel(phase="draw", hand={"north": ["Energy Conduit"]})
    t.play("Energy Conduit")
    t.draw()
    t.draw()
    assert (len(t.hand("south")), t.paid("south"), t.piles("south").active) == (2, 2, 6)


def test_1r182(duel):
    ours = ["trooper", "crawler", "pilot"]
    t = battle(duel, ours, ["sentinel"] * 3, hand=["Fallen Ally"])
    t.until("end_step", "trooper", "crawler")
    assert not any(t.can("play", "Fallen Ally", each) for each in ("crawler", "pilot"))
    t.play("Fallen Ally", "trooper")
    assert t.pile("south", "used")[:2] == ["Fallen Ally", "trooper"]
    t = battle(duel, ["trooper"], ["elder"], hand=["Fallen Ally"], destiny={"north": [1]})
    t.until("loss_step")
    assert (t.damaged, t.can("play", "Fallen Ally", "trooper")) == (["trooper"], False)


def test_1r183(duel):
    asset, row = "For the Glory of Seyal", ["crater", "ice_plain", "spaceport"]
    t = duel(row=row, north={"ice_plain": ["brute"], "spaceport": ["adept"]}, hand=[asset])
    t.play(asset, "crater")
    t.end_turn()
    t.until("control")
    assert (t.can("drain", "ice_plain"), t.can("drain", "spaceport")) == (False, True)
    t.until("move")
    t.move("brute", "crater")
    assert t.lost("south") == [asset]


def test_1r184(duel):
    for south, attrition in (({}, 5), ({"Hailesh-Damir": ["rifle"]}, 2)):
        t = battle(duel, ["Hailesh-Damir"], ["elder"], south=south, destiny={"north": [5]})
        t.finish()
        assert t.attrition("south") == attrition
    south = {"ark": ["Hailesh-Damir"], "Hailesh-Damir": ["rifle"]}
    t = battle(duel, ["ark"], ["carrier", "dart"], ORBIT, south=south, destiny={"north": [5]})
    t.finish()
    assert t.attrition("south") == 5


def test_1u185(duel):
    t = duel(north={"crater": ["brute", "skimmer"]}, hand=["Incapacitated"])
    assert not t.can("play", "Incapacitated", "skimmer")
    t.play("Incapacitated", "brute")
    assert t.figures("brute") == (2, 1, 2)


def test_1r186(duel):
    asset = "Indiscriminate Strike"
    south = {"crater": [KIZEN, "trooper"], KIZEN: [asset, "barb"], "trooper": ["rifle"]}
    t = duel(south=south, north={"crater": ["sentinel"]}, hand=[asset], destiny=[0, 4])
    assert (t.figures(KIZEN).power, t.can("play", asset, KIZEN)) == (4, False)
    t.until("battle")
    t.attack("crater")
    t.use("rifle", "sentinel")
    assert t.figures("sentinel") == (5, 1, 6)
    t.use("barb", "sentinel")
    assert (t.figures("sentinel"), t.damaged) == ((2, 1, 3), ["sentinel"])


def test_1r187(duel):
    position = {"hand": ["Introversion"], "destiny": [2, 3]}
    for ours in (["elder"], ["Hailesh-Damir", "trooper"], ["Hailesh-Damir", KIZEN]):
        assert not battle(duel, ours, ["brute"], **position).can("play", "Introversion")
    t = battle(duel, ["Hailesh-Damir"], ["brute"], **position)
    t.play("Introversion")
    t.until("attrition_step")
    assert t.battle_destiny("south") == 5


def test_1c188(duel):
    for place, is_immune in (("ice_plain", True), ("crater", True), ("spaceport", False)):
        assert duel(south={place: ["Irama-Vishal"]}).is_immune("Irama-Vishal") == is_immune


def test_1c189(duel):
    south = {"crater": [KIZEN, "trooper"], "ice_plain": ["Irama-Vishal"]}
    t = duel(south=south, north={"crater": ["Kulak"]}, hand=["Hailesh-Damir"])
    assert t.figures(KIZEN).power == 2
    t.play("Hailesh-Damir", "crater")
    assert t.figures(KIZEN).power == 4


def test_1c190(duel):
    card = "Martial Interrogation"
    position = {"row": ["crater", ORBIT], "hand": {"south": ["dart", "pilot"], "north": [card]}}
    for played, place in (("dart", ORBIT), ("pilot", "crater")):
        for pays in (True, False):
            t = duel(**position)
            t.play(played, place, wait=True)
            t.play(card, pays)
            t.answer()
            assert (t.in_play(played), played in t.hand("south")) == (pays, not pays)
            assert t.paid("south") == 2 + 2 * pays
    t = duel(hand={"south": ["reactor"], "north": [card]})
    t.play("reactor", wait=True)
    assert not t.can("play", card)


def test_1c191(duel):
    t = duel(south={"crater": ["trooper", KIZEN]}, hand=["Metamorphose"])
    t.play("Metamorphose", "trooper")
    assert (t.figures("trooper"), t.is_immune("trooper")) == ((2, 3, 2), True)
    assert t.figures(KIZEN).power == 4


def test_1r192(duel):
    asset = "Ominous Presence"
    south = {"crater": [KIZEN, "trooper", "crawler"], KIZEN: [asset, "armour"]}
    south |= {"ice_plain": ["pilot"], "pilot": ["Metamorphose"]}
    t = duel(south=south, hand=[asset])
    assert (t.figures(KIZEN).tactics, t.can("play", asset, KIZEN)) == (3, False)
    assert not t.can("use", asset, "Metamorphose")
    assert not t.can("use", asset, "armour", "crawler")
    t.use(asset, "armour", "trooper")
    assert (t.where("armour"), t.paid("south")) == ("trooper", 2)


def test_1c193(duel):
    card = "Ordnance Master"
    assert not battle(duel, [card], ["brute"]).can("use", card)
    t = battle(duel, [card], ["brute"], south={card: ["rifle"]})
    t.use(card)
    assert (t.figures(card), t.is_immune(card), t.energy_lost("south")) == ((4, 4, 4), True, 3)
    assert not t.can("use", card)
    t.end_turn()
    assert (t.figures(card), t.is_immune(card)) == ((1, 1, 1), False)
