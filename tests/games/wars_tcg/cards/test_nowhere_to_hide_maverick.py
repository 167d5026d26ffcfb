"""The Maverick cards of Nowhere to Hide, with results worked out from the printed cards."""

TOP = ["rifle", "pilot", "trooper"]


def _evidence_battle(duel, asset, other, destiny, **more):
    t = duel(
        phase="battle",
        south={"crater": ["sergeant", "trooper"], "side": [asset, other, "cache"]},
        north={"crater": ["brute"]},
        destiny=[destiny],
        **more,
    )
    t.attack("crater")
    return t


def test_aris_thantos(duel):
    position = {"phase": "control", "reserve": {"north": [*TOP, 20]}}
    t = duel(**position, south={"crater": ["Aris Thantos"], "spaceport": ["trooper"]})
    t.drain("crater", True, "pilot")
    assert "pilot" in t.lost("north")[:3]
    assert t.told("drained", "amount") == [2]
    t.drain("spaceport")
    assert t.energy("north") == 33 - 2 - 1 - 1


def test_battleaxe_boden(duel):
    position = {
        "row": ["triton_orbit"],
        "south": {"io_orbit": ["carrier", "dart"], "carrier": ["Battleaxe Boden"]},
    }
    t = duel(**position)
    assert t.figures("carrier")[:2] == (3 + 2, 2 + 2)
    t.use("Battleaxe Boden", "triton_orbit", "done")
    assert (t.where("carrier"), t.where("dart"), t.paid("south")) == ("triton_orbit", "io_orbit", 3)
    assert not t.can("use", "Battleaxe Boden")
    assert not duel(**position, phase="control").can("use", "Battleaxe Boden")
    assert not duel(row=["crater"], south={"caverns": ["Battleaxe Boden"]}).can(
        "use", "Battleaxe Boden"
    )


def test_begging_for_mercy(duel):
    for answers, drawn in (((4, 5), 5), ((4, 2), 2), ((3,), 0)):
        t = duel(hand=["Begging for Mercy"], destiny={"north": [4]})
        before = t.piles("north")
        t.play("Begging for Mercy", *answers)
        assert (len(t.hand("south")), t.piles("south").active) == (drawn, 10)
        assert t.piles("north") == before
    t = duel(hand=["Begging for Mercy"], destiny={"north": [4]})
    assert not t.can("play", "Begging for Mercy", 4, 6)
    # No card has more destiny than 7.
    assert [t.can("play", "Begging for Mercy", each) for each in (7, 8)] == [True, False]
    t.play("Begging for Mercy", 3)
    assert [len(each) for each in t.told("cards-revealed", "cards")] == [1]


def test_belt_runner(duel):
    position = {
        "row": ["callisto_orbit"],
        "south": {"side": ["Traginium Stash"]},
        "hand": ["Belt Runner", *TOP],
    }
    t = duel(**position, stacked={"Traginium Stash": {"north": 1}})
    t.play("Belt Runner", "callisto_orbit", "rifle", "pilot")
    assert (t.hand("south"), t.pile("south", "reserve")[:2]) == (["trooper"], ["pilot", "rifle"])
    t = duel(**position)
    t.play("Belt Runner", "callisto_orbit")
    assert len(t.hand("south")) == 3


def test_careless_cat(duel):
    t = duel(south={"crater": ["Careless Cat"]}, north={"crater": ["sentinel"]}, hand=["rifle"])
    assert t.generation("south") == 1 + 1
    t.play("rifle", "Careless Cat")
    assert (t.generation("south"), t.generation("north")) == (1 + 1 + 2, 1 + 2)
    t.until("battle")
    t.attack("crater")
    t.use("rifle", "sentinel")
    t.use("rifle", "sentinel")
    assert not t.can("use", "rifle", "sentinel")


def test_cats_claw(duel):
    claw, cait = "Cat's Claw", "Killer Cait Grimalkin"
    position = {"south": {"io_orbit": [claw, "carrier"]}, "hand": ["trooper", "pilot", cait]}
    t = duel(**position)
    t.play("trooper", claw)
    t.play("pilot", "carrier")
    assert (t.is_inverted(claw), t.can("use", claw)) == (False, False)
    t = duel(**position)
    t.play("pilot", claw, True)
    assert (t.is_inverted(claw), t.is_immune(claw)) == (True, False)
    t = duel(**position, reserve=["rifle", "barb", 20])
    t.play(cait, claw, True)
    assert (t.is_immune(claw), t.is_immune(cait), t.figures(claw).power) == (True, True, 4 + 3)
    t.use(claw)
    assert (sorted(t.hand("south")), t.paid("south")) == (["barb", "pilot", "rifle", "trooper"], 8)
    assert t.is_spent(claw)


def test_chameleon(duel):
    position = {"south": {"side": ["Chameleon"]}}
    t = duel(**position, hand=[*TOP, "barb"])
    t.use("Chameleon", "rifle", "pilot")
    assert (t.piles("south").active, sorted(t.lost("south"))) == (13, ["pilot", "rifle"])
    assert not t.can("use", "Chameleon")
    assert not duel(**position, hand=["rifle"]).can("use", "Chameleon")
    assert not duel(**position, hand={"south": TOP}, to_play="north").can("use", "Chameleon")


def test_cribber(duel):
    position = {"phase": "battle", "destiny": {"south": [2, 6], "north": [4, 1]}}
    south, north = ["Cribber", "trooper"], ["sergeant", "brute"]
    for answers, destinies, paid in (((True,), (6, 4), 2), ((False, True), (2, 1), 4)):
        t = duel(**position, south={"crater": south}, north={"crater": north})
        t.attack("crater")
        t.until("attrition_step", *answers)
        assert (t.battle_destiny("south"), t.battle_destiny("north")) == destinies
        assert t.paid("south") == 1 + paid
    t = duel(**position, south={"crater": ["trooper"], "caverns": south}, north={"crater": north})
    t.attack("crater")
    t.until("attrition_step")
    assert t.battle_destiny("north") == 4


def test_darkslider(duel):
    t = duel(
        phase="battle",
        south={"io_orbit": ["Darkslider", "ark"]},
        north={"io_orbit": ["ark", "dart"]},
        destiny={"south": [3], "north": [1]},
    )
    t.use("Darkslider")
    assert (t.figures("Darkslider"), t.paid("south")) == ((3, 1, 4), 4)
    t.attack("io_orbit")
    t.until("attrition_step", True)
    assert (t.battle_destiny("south"), t.battle_destiny("north")) == (3 + 2, 1)
    assert (t.is_inverted("Darkslider"), t.can("use", "Darkslider")) == (False, False)


def test_death_dealer(duel):
    dealer, sector = "Death Dealer", "Jupiter/Approach Route"
    for place in ("io_orbit", f"north {sector}"):
        t = duel(south={place: [dealer]})
        if t.can("use", dealer):
            t.use(dealer)
        assert not t.is_inverted(dealer)
    t = duel(phase="battle", south={sector: [dealer]}, north={sector: ["ark"]})
    t.use(dealer)
    assert (t.is_inverted(dealer), t.paid("south"), t.can("use", dealer, "ark")) == (True, 4, False)
    t.attack(sector)
    t.use(dealer, "ark")
    assert (t.damaged, t.is_inverted(dealer)) == (["ark"], False)
    assert (t.is_spent(dealer), t.is_spent(dealer, other_side=True)) == (True, True)


def test_do_not_push(duel):
    t = duel(
        south={"side": ["Do Not Push"]},
        hand={"south": ["Undercurrents", "cache"], "north": ["countermand"]},
    )
    t.play("cache")
    t.play("Undercurrents", wait=True)
    t.play("countermand")
    assert (t.paid("south"), t.paid("north")) == (1 + 1 + 3, 1 + 3)


def test_empty_heart(duel):
    t = _evidence_battle(duel, "Empty Heart", "Inquiry", 1)
    t.until("attrition_step", True, "trooper")
    assert t.figures("trooper").power == 2 + 3 * 2
    t.end_turn()
    assert t.figures("trooper").power == 2
    t = _evidence_battle(duel, "Empty Heart", "Inquiry", 2)
    t.until("attrition_step")
    t.use("Empty Heart")
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("Empty Heart", 1 + 2)


def test_field_report(duel):
    t = duel(
        phase="control",
        south={"geysers": ["trooper"], "crater": ["pilot"], "side": ["Inquiry", "Reliquaries"]},
        north={"side": ["Empty Heart"]},
        hand=["Field Report"],
    )
    t.drain("crater", wait=True)
    assert not t.can("play", "Field Report")
    t.answer()
    t.drain("geysers", wait=True)
    t.play("Field Report")
    t.answer()
    assert t.energy_lost("north") == 2 + (1 + 2 + 1)


def test_fortune_seeker(duel):
    t = duel(row=["spaceport"], hand=["Fortune Seeker"], reserve=[*TOP, "barb", 9])
    t.play("Fortune Seeker", "spaceport", True, "pilot", "rifle")
    assert t.pile("south", "reserve")[:4] == ["trooper", "rifle", "pilot", "barb"]


def test_gray_market_middleman(duel):
    man = "Gray Market Middleman"
    for moves, pile in ((True, "reserve"), (False, "used")):
        t = duel(row=["spaceport"], hand=[man], active=["barb", "trooper", "rifle", 3])
        t.play(man, "spaceport", True, moves)
        assert t.pile("south", pile)[0] == "rifle"
    t = duel(
        phase="battle", south={"crater": [man], man: ["rifle"]}, north={"crater": ["sentinel"]}
    )
    t.attack("crater")
    t.use("rifle", "sentinel")
    t.use("rifle", "sentinel")
    assert not t.can("use", "rifle", "sentinel")


def test_inquiry(duel):
    t = _evidence_battle(duel, "Inquiry", "Reliquaries", 3)
    t.until("attrition_step", True)
    assert (len(t.hand("south")), t.piles("south").active) == (2, 9)
    t = _evidence_battle(duel, "Inquiry", "Reliquaries", 4)
    t.until("attrition_step")
    t.use("Inquiry")
    assert (t.hand("south"), t.pile("south", "reserve")[0], t.paid("south")) == ([], "Inquiry", 1)


def test_joker_danniko(duel):
    joker = "Joker Danniko"
    t = duel(phase="control", south={"crater": [joker]})
    t.drain("crater")
    assert (t.energy_lost("north"), t.is_immune(joker)) == (2, False)
    armed = {"crater": [joker], joker: ["rifle"], "ice_plain": ["trooper"]}
    t = duel(phase="control", south=armed)
    t.drain("crater")
    t.drain("ice_plain")
    assert (t.energy_lost("north"), t.is_immune(joker)) == (3 + 2, True)
    t = duel(phase="battle", south=armed, north={"crater": ["sentinel"]})
    t.attack("crater")
    t.use("rifle", "sentinel")
    t.use("rifle", "sentinel")
    assert not t.can("use", "rifle", "sentinel")


def test_reliquaries(duel):
    t = _evidence_battle(duel, "Reliquaries", "Inquiry", 5, hand=TOP)
    assert not t.can("until", "attrition_step", True, "rifle", "done")
    t.until("attrition_step", True, "rifle", "pilot")
    assert t.hand("south") == ["trooper"]
    assert set(t.pile("south", "reserve")[-2:]) == {"rifle", "pilot"}
    t = _evidence_battle(duel, "Reliquaries", "Inquiry", 5, hand=TOP)
    t.until("attrition_step", False)
    assert len(t.hand("south")) == 3
    t = _evidence_battle(duel, "Reliquaries", "Inquiry", 6, hand=TOP)
    t.until("attrition_step")
    t.use("Reliquaries")
    assert (t.pile("south", "reserve")[0], t.paid("south")) == ("Reliquaries", 1 + 1)
