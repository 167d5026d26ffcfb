"""The later Maverick cards of Nowhere to Hide, with results worked out from the printed cards."""

TOP = ["rifle", "pilot", "trooper"]


def test_jovian_standoff(duel):
    card = "Jovian Standoff"
    t = duel(
        phase="control", south={"crater": ["trooper"], "trooper": [card], "caverns": ["pilot"]}
    )
    t.drain("caverns", wait=True)
    assert not t.can("use", card)
    t.answer()
    t.drain("crater", wait=True)
    t.use(card)
    t.answer()
    assert (t.energy_lost("north"), t.lost("south")) == (2 + 2 + 3, [card])
    t = duel(phase="control", south={"io_orbit": ["ark"], "ark": ["trooper"], "trooper": [card]})
    t.drain("io_orbit", wait=True)
    if t.can("use", card):
        t.use(card)
    t.answer()
    assert t.energy_lost("north") == 2
    t = duel(
        phase="battle",
        south={"crater": ["sergeant", "trooper"], "trooper": ["rifle"]},
        north={"crater": ["brute"]},
        reserve=[card, card, 20],
    )
    t.attack("crater")
    t.use("rifle", "brute")
    assert t.energy_lost("south") == 0
    t.until("attrition_step")
    assert (t.battle_destiny("south"), t.energy_lost("south")) == (7, 3)


def test_little_nelly(duel):
    t = duel(phase="move", row=["spaceport"], south={"crater": ["Little Nelly", "trooper"]})
    assert t.figures("Little Nelly").power == 1 + 1
    t.move("Little Nelly", "spaceport", "trooper")
    assert (t.figures("Little Nelly").power, t.where("trooper")) == (1 + 2, "spaceport")


def test_long_odds(duel):
    t = duel(hand=["Long Odds"], reserve=[20, "sergeant"], used={"north": TOP})
    assert not t.can("play", "Long Odds", "trooper")
    t.play("Long Odds", "pilot")
    assert (t.lost("north"), t.pile("north", "used")) == (["pilot"], ["rifle", "trooper"])
    assert (t.pile("south", "used")[0], t.piles("south").reserve) == ("sergeant", 20)


def test_max_retros(duel):
    t = duel(
        phase="battle",
        to_play="north",
        south={"crater": ["Lahrik"], "caverns": ["Hullripper"]},
        north={"crater": ["brute"], "caverns": ["hatchling"]},
        inverted=["Lahrik"],
        hand={"south": ["Max Retros"]},
    )
    t.attack("caverns", wait=True)
    assert not t.can("play", "Max Retros")
    t.finish()
    t.attack("crater", wait=True)
    t.play("Max Retros")
    t.answer()
    assert (t.step, t.is_inverted("Lahrik")) == (None, False)


def test_rugged_empty(duel):
    ship = "Rugged Empty"
    for enemy, answers in (("ark", ()), ("Zocho Interceptor", ()), ("Racing Sloop", (True,))):
        t = duel(phase="battle", south={"io_orbit": [ship]}, north={"io_orbit": [enemy]})
        t.attack("io_orbit")
        t.finish(*answers)
        assert t.is_inverted(ship) == bool(answers)
    t = duel(phase="control", south={"io_orbit": [ship], "crater": ["trooper"]}, inverted=[ship])
    t.drain("crater", wait=True)
    assert not t.can("use", ship)
    t.answer()
    t.drain("io_orbit", wait=True)
    t.use(ship)
    t.answer()
    assert (t.energy_lost("north"), t.is_inverted(ship)) == (2 + 2 + 2, False)


def test_snap_switch(duel):
    t = duel(
        south={"crater": ["Kizen Sentinel", "sergeant"], "caverns": ["trooper"]},
        north={"crater": ["brute"]},
        hand=["Snap Switch", "Snap Switch", "armour"],
    )
    assert not t.can("play", "Snap Switch", "trooper")
    t.play("Snap Switch", "brute")
    t.play("Snap Switch", "sergeant")
    t.play("armour", "sergeant")
    assert (t.figures("brute"), t.figures("sergeant")) == ((3, 3, 2), (4, 4 + 2, 3))
    t.end_turn()
    assert t.figures("sergeant") == (4, 3, 4 + 2)


def test_synched_up(duel):
    t = duel(hand=["Synched Up"], reserve=[*TOP, "barb", 20])
    t.play("Synched Up", "trooper", "rifle")
    assert (t.pile("south", "active")[-1], t.lost("south")[0]) == ("trooper", "rifle")
    assert t.pile("south", "reserve")[:2] == ["pilot", "barb"]
    assert [len(each) for each in t.told("cards-revealed", "cards")] == [3]


def test_traginium_stash(duel):
    stash = "Traginium Stash"
    for destiny, held, gained in ((3, 0, 1), (3, 1, 1), (2, 1, 0), (3, 2, 0)):
        t = duel(
            phase="battle",
            south={"crater": ["sergeant", "trooper"], "side": [stash]},
            north={"crater": ["elder"]},
            destiny={"south": [destiny], "north": [2]},
            stacked={stash: {"north": held}},
        )
        before = t.energy("north")
        t.attack("crater")
        assert not t.can("use", stash)
        t.until("attrition_step")
        if t.can("use", stash):
            t.use(stash)
        assert (len(t.stacked(stash)), t.energy("north")) == (held + gained, before - gained)
        assert (t.paid("south"), t.can("use", stash)) == (1 + gained, False)


def test_wagner_s70_plasma_bolter(duel):
    gun = "Wagner S70 Plasma Bolter"
    for top, bottom, damaged in (("pilot", "cache", ["sergeant"]), ("cache", "armour", [])):
        t = duel(
            phase="battle",
            south={"crater": ["trooper"], "trooper": [gun]},
            north={"crater": ["sergeant", "brute"]},
            reserve=[top, 9, bottom],
        )
        t.attack("crater")
        t.use(gun, "sergeant")
        assert (t.damaged, t.pile("south", "reserve")[-1], t.paid("south")) == (damaged, bottom, 2)
        assert not t.can("use", gun, "brute")


def test_widowmaker(duel):
    ship, piles = "Widowmaker", ["Traginium Stash", "Traginium Cache", "Traginium Hoard"]
    assert not duel(south={"io_orbit": [ship]}, lost={"north": TOP}).can("use", ship)
    assert not duel(south={"io_orbit": [ship], "side": piles}, lost=TOP).can("use", ship)
    t = duel(
        south={"io_orbit": [ship], "side": piles},
        lost={"north": TOP},
        stacked={"Traginium Cache": {"north": 2}},
    )
    assert t.figures(ship).power == 3
    t.use(ship, "pilot", "Traginium Stash")
    assert (t.lost("north"), len(t.stacked("Traginium Stash"))) == (["rifle", "trooper"], 1)
    assert t.figures(ship).power == 2 + 3 * 2
    assert t.is_spent(ship, other_side=True)


def test_zhang_hotrod(duel):
    t = duel(row=["spaceport"], hand=["Zhang Hotrod", *TOP], reserve=["barb", "cache", 9])
    t.play("Zhang Hotrod", "spaceport", "rifle", "pilot")
    assert sorted(t.hand("south")) == ["barb", "cache", "trooper"]
    assert set(t.pile("south", "used")[:2]) == {"rifle", "pilot"}
    t = duel(row=["spaceport"], hand=["Zhang Hotrod", *TOP], reserve=["barb", "cache", 9])
    t.play("Zhang Hotrod", "spaceport", "rifle", "done")
    assert sorted(t.hand("south")) == ["barb", "pilot", "trooper"]
    t = duel(
        phase="move",
        south={"crater": ["Zhang Hotrod", "trooper", "pilot"], "callisto_orbit": ["interceptor"]},
        row=["caverns"],
    )
    assert not t.can("move", "Zhang Hotrod", "interceptor")
    t.move("Zhang Hotrod", "caverns", "trooper", "pilot")
    assert t.cards("crater") == []
