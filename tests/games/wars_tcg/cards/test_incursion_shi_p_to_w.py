"""Incursion's Shi cards, from Panacea Provider to Well-concealed Charge."""

from tests.games.wars_tcg.cards.battles import ORBIT, armed, battle

KIZEN = "Kizen Sentinel"


def test_1c194(duel):
    row = ["crater", "Ganymede/Core Shaft", "Ganymede/Forward Base", "Ganymede/Harvesting Camp"]
    position = {"row": row, "destiny": {"north": [5]}}
    for place, attrition in ((row[1], 3), (row[2], 4), ("observatory", 4), ("foundry", 4)):
        t = battle(duel, ["Panacea Provider"], ["elder"], place, north={"geysers": []}, **position)
        t.finish()
        assert t.attrition("south") == attrition


def test_1r195(duel):
    asset = "Premeditated Reaction"
    south = {"crater": [KIZEN], KIZEN: [asset], "ice_plain": ["trooper"]}
    t = duel(south=south, north={"crater": ["sentinel"], "ice_plain": ["brute"]}, hand=[asset])
    assert (t.figures(KIZEN).defense, t.can("play", asset, KIZEN)) == (3, False)
    t.until("battle")
    t.attack("crater")
    t.use(asset)
    t.finish()
    assert (t.lost("south"), t.paid("south")) == ([asset], 3)
    t.attack("ice_plain")
    t.finish()
    assert t.energy_lost("south") == 1


def test_1r196(duel):
    card = "Purana-Vishal"
    assert not battle(duel, [card], ["brute"], south={"ice_plain": ["pilot"]}).can("use", card)
    t = battle(duel, [card, "crawler", "trooper", "pilot"], ["brute", "skimmer"])
    t.use(card, "crawler")
    assert (t.is_immune(card), t.lost("south"), t.can("use", card)) == (True, ["crawler"], False)
    assert not t.can("use", card, "skimmer", ability=2)
    t.use(card, "brute", "trooper", ability=2)
    assert (t.damaged, sorted(t.lost("south"))) == (["brute"], ["crawler", "pilot", "trooper"])
    t = battle(duel, [card, "crawler", "trooper"], ["brute"])
    assert not t.can("use", card, "brute", ability=2)


def test_1u197(duel):
    card = "Pursuit Just Behind"
    north = {ORBIT: ["ark", "Tahka Quarrel"], "ark": ["Pavel Royerk"], "crater": ["Chan Whitmer"]}
    t = duel(south={ORBIT: ["Seyaltika"]}, north=north, hand=[card])
    assert not any(t.can("play", card, each) for each in ("ark", "Chan Whitmer", "Seyaltika"))
    assert t.can("play", card, "Pavel Royerk")
    t.play(card, "Tahka Quarrel")
    assert (t.in_play("Tahka Quarrel"), t.energy_lost("north")) == (False, 3)


def test_1u198(duel):
    gun = "Quarrel Energy Burst"

    def holding(ours, theirs):
        position = {"south": {"interceptor": [gun]}, "hand": {"south": ours, "north": theirs}}
        return battle(duel, ["interceptor"], ["ark", "dart"], ORBIT, **position)

    assert not holding(["trooper"], []).can("use", gun)
    t = holding(["carrier"] * 2, ["brute"])
    t.use(gun, "dart")
    assert (t.lost("north"), t.pile("south", "used")[0]) == (["dart"], "carrier")
    assert not t.can("use", gun)
    t = holding(["carrier"], ["flagship"])
    t.use(gun, True)
    assert (t.lost("north"), t.pile("north", "used")) == ([], ["flagship"])


def test_1r199(duel):
    card = "Reconnoiterer"
    t = duel(row=["geysers"], hand=[card])
    t.play(card, "geysers")
    assert t.where(card) == "geysers"
    row = ["crater", "ice_plain", "spaceport"]
    north = {"ice_plain": ["brute"], "spaceport": ["adept"]}
    t = duel(phase="control", to_play="north", row=row, south={"crater": [card]}, north=north)
    t.drain("spaceport")
    t.drain("ice_plain", True)
    assert (t.energy_lost("south"), t.pile("south", "used")) == (2, [card])


def test_1r200(duel):
    ship = "Reliable Quarrel"
    t = duel(row=["io_orbit"], north={ORBIT: ["dart"]}, hand=[ship] * 2)
    t.play(ship, ORBIT)
    assert t.paid("south") == 0
    t.play(ship, ORBIT)
    t.until("move")
    assert (t.paid("south"), t.can("move", ship, "io_orbit")) == (3, False)
    t.end_turn()
    t.end_turn()
    t.until("move")
    assert t.can("move", ship, "io_orbit")


def test_1r201(duel):
    south = {ORBIT: ["carrier"], "carrier": ["torpedo"], "io_orbit": ["interceptor"]}
    t = duel(south=south, north={ORBIT: ["ark"], "io_orbit": ["dart"]}, hand=["Ripping Beam"])
    assert not t.can("play", "Ripping Beam", "ark")
    t.until("move")
    assert not t.can("play", "Ripping Beam", "dart")
    t.play("Ripping Beam", "ark")
    assert (t.lost("north"), t.paid("south"), t.energy_lost("south")) == (["ark"], 2, 4)


def test_1c202(duel):
    card = "Selfless Protector"
    for owner, paid in (("south", 0), ("north", 1)):
        t = duel(row=[f"{owner} crater", "ice_plain"], hand=[card])
        t.play(card, "crater")
        t.until("move")
        assert (t.paid("south"), t.can("move", card, "ice_plain")) == (paid, owner == "north")


def test_1c203(duel):
    for row, power in (
        (["south crater", "south geysers", "spaceport", "foundry"], 5),
        (["south crater", "north caverns"], 5),
        (["south crater", "spaceport", "north geysers"], 3),
        ([], 3),
    ):
        t = duel(row=row, south={ORBIT: ["Seyalshi Upholder"]})
        assert t.figures("Seyalshi Upholder").power == power


def test_1c204(duel):
    north = {ORBIT: ["ark", "dart"], "io_orbit": ["dart"]}
    t = duel(south={ORBIT: ["Squadron Lead"]}, north=north, hand=["interceptor"])
    assert t.figures("Squadron Lead") == (5, 1, 8)
    t.play("interceptor", ORBIT)
    assert t.figures("Squadron Lead") == (3, 1, 6)


def test_1u205(duel):
    t = battle(duel, ["sergeant"], ["brute"], hand=["Subjugate"])
    assert not t.can("play", "Subjugate", "brute")
    t = battle(duel, ["elder"], ["brute"], hand=["Subjugate"])
    t.play("Subjugate", "brute")
    assert t.damaged == ["brute"]


def test_1u206(duel):
    for ours, theirs, to_play, lost in (
        ([], ["dart"], "south", 1),
        (["interceptor"], ["dart"], "south", 0),
        ([], ["dart", "ark"], "south", 0),
        ([], ["dart"], "north", 0),
    ):
        t = battle(duel, ["Sudeva Escort", *ours], theirs, ORBIT, to_play=to_play)
        assert t.energy_lost("north") == lost


def test_1u207(duel):
    card, gun = "Sudeva Legionnaire", "M44 Heavy Plasma Gun"
    south = {card: [gun], "trooper": ["rifle"]}
    reserve = ["rifle", *["volley"] * 9]
    for first, second in ((3, ()), (1, (2,))):
        t = battle(duel, [card, "trooper"], ["brute", "adept"], south=south, reserve=reserve)
        t.use("rifle", "adept")
        assert t.hand("south") == []
        t.use(gun, "brute", first)
        assert len(t.hand("south")) == first
        assert not (second and t.can("use", gun, "brute", 3, ability=2))
        t.use(gun, "brute", *second, ability=2)
        assert len(t.hand("south")) == 3


def test_1c208(duel):
    for place, power in (("Seyal/Light Side", 5), ("io_orbit", 3)):
        assert duel(south={place: ["Sudeva Quarrel"]}).figures("Sudeva Quarrel").power == power


def test_1u209(duel):
    card = "Sudeva Warrior"
    t = battle(duel, [card], ["brute", "hatchling"], south={card: ["rifle"]}, destiny=[5])
    t.use("rifle", "brute")
    t.until("attrition_step")
    assert not t.can("use", card, "brute")
    t.until("power_step")
    assert not t.can("use", card, "hatchling")
    t.use(card, "brute")
    assert (t.lost("north"), t.energy_lost("south")) == (["brute"], 4)
    assert t.is_spent(card)


def test_1r210(duel):
    card, position = "Sumadar-Damir", {"south": {"ice_plain": ["pilot"]}, "destiny": {"north": [5]}}
    t = battle(duel, [card, "trooper", "crawler"], ["elder"], **position)
    assert not any(t.can("use", card, each) for each in (card, "pilot", "elder"))
    t.use(card, "trooper")
    assert (t.is_immune(card), t.lost("south"), t.can("use", card)) == (True, ["trooper"], False)
    t.use(card, ability=2)
    assert not t.can("use", card, ability=2)
    t.finish()
    assert (t.attrition("south"), t.paid("south")) == (3, 4)


def test_1r211(duel):
    north = {"ice_plain": ["brute"], ORBIT: ["dart"], "observatory": ["adept"]}
    for place, lost in (("ice_plain", 1), (ORBIT, 2), ("observatory", 1)):
        t = duel(phase="control", to_play="north", south={"crater": ["Tavang-Damir"]}, north=north)
        t.drain(place)
        assert t.energy_lost("south") == lost


def test_1c212(duel):
    for row, power in (("south io_orbit", 3), ("north io_orbit", 5), ("south triton_orbit", 5)):
        t = duel(row=[row], south={row.split()[1]: ["Tilak Quarrel"]})
        assert t.figures("Tilak Quarrel").power == power


def test_1r213(duel):
    ship, ours, theirs = "Transport Vessel", ["trooper", "pilot"], ["sentinel"] * 2
    t = battle(duel, ours, theirs, south={ORBIT: [ship]})
    t.finish("trooper", "pilot", True)
    assert (t.cards(ship), t.damaged, t.paid("south")) == (["trooper"], [], 5)
    assert not t.in_play("pilot")
    t = battle(duel, ours, theirs, south={"io_orbit": [ship]})
    t.finish("trooper")
    assert not t.in_play("trooper")


def test_1r214(duel):
    ship = "Vatarva-Sudeva"
    t = duel(south={ORBIT: [ship, "ark"], ship: ["trooper", "crawler"], "ark": ["pilot"]})
    assert all(t.is_immune(each) for each in (ship, "trooper", "crawler"))
    assert not any(t.is_immune(each) for each in ("ark", "pilot"))


def test_1r215(duel):
    south = {"side": ["Vestiges"]}
    for enemy, answers in (("hatchling", [True]), ("brute", [])):
        t = battle(duel, ["trooper"], [enemy], south=south)
        t.finish(*answers)
        assert len(t.stacked("Vestiges")) == len(answers)
        assert not any(t.stacked("Vestiges"))
    position = {"row": ["crater"], "south": south, "lost": ["elder", "pilot", "crawler"]}
    assert not duel(**position, stacked={"Vestiges": ["rifle"] * 2}).can("use", "Vestiges")
    t = duel(**position, stacked={"Vestiges": ["rifle"] * 3})
    assert not t.can("use", "Vestiges", "crawler")
    t.use("Vestiges", "elder", "crater")
    assert (t.where("elder"), t.paid("south"), t.piles("south").used) == ("crater", 1, 4)
    assert t.cards("crater") == ["elder"]


def test_1r216(duel):
    t = duel(south={ORBIT: ["Vishal Quarrel"]}, north={ORBIT: ["dart"]}, hand=["interceptor"])
    assert t.figures("Vishal Quarrel") == (3, 4, 9)
    t.play("interceptor", ORBIT)
    assert t.figures("Vishal Quarrel") == (3, 1, 6)


def test_1u217(duel):
    t = duel(row=["geysers"], hand=["Vishal Scout", "trooper"])
    assert not t.can("play", "trooper", "geysers")
    t.play("Vishal Scout", "geysers")
    assert t.where("Vishal Scout") == "geysers"


def test_1u218(duel):
    gun = "Vishal Vatarma"
    for held, answers, damaged in (("adept", [], ["brute"]), ("dart", [True], [])):
        t = armed(duel, gun, ["brute"], hand={"south": ["pilot"] * 2, "north": [held]})
        t.use(gun, "brute", *answers)
        assert (t.damaged, t.hand("north"), t.pile("south", "used")[0]) == (
            damaged,
            [held],
            "pilot",
        )
        assert not t.can("use", gun, "brute")


def test_1c219(duel):
    asset = "Well-concealed Charge"
    t = duel(south={"crater": ["trooper"]}, north={"crater": ["brute"]}, hand=[asset])
    t.play(asset, "crater")
    t.until("battle")
    t.attack("crater")
    t.use(asset)
    assert not t.can("use", asset)
    t.until("move")
    assert (t.power("south"), t.paid("south"), t.in_play(asset)) == (6, 4, True)
    t = duel(to_play="north", south={"crater": [asset]}, hand=["brute"])
    t.play("brute", "crater")
    assert t.lost("south") == [asset]
