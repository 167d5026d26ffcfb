"""One test for each way of using the harness."""


def test_a_standing_bonus(duel):
    t = duel(south={"crater": ["Consigned Trooper"]}, hand=["crawler"])
    alone = t.figures("Consigned Trooper").power
    t.play("crawler", "crater")
    assert t.figures("Consigned Trooper").power == alone + 2


def test_a_weapon_in_a_battle(duel):
    t = duel(
        phase="battle",
        south={"crater": ["trooper"], "trooper": ["Katal Dalaka"]},
        north={"crater": ["brute", "hatchling"]},
        destiny=[4],
    )
    t.attack("crater")
    t.use("Katal Dalaka", "brute", "lose")
    assert (t.damaged, t.energy_lost("north")) == (["brute"], 2)
    assert not t.can("use", "Katal Dalaka", "hatchling")
    t.finish()
    assert (t.power("south"), t.power("north"), t.in_play("brute")) == (2, 4, False)


def test_an_answer_to_a_pending_action(duel):
    t = duel(hand={"south": ["trooper"], "north": ["Martial Interrogation"]}, row=["spaceport"])
    t.play("trooper", "spaceport", wait=True)
    t.play("Martial Interrogation", False)
    t.answer()
    assert (t.hand("south"), t.cards("spaceport")) == (["trooper"], [])


def test_a_card_played_in_the_opponents_turn(duel):
    t = duel(phase="control", south={"ice_plain": ["trooper"]}, hand={"north": ["Undercurrents"]})
    t.play("Undercurrents")
    t.drain("ice_plain")
    assert t.energy_lost("north") == 2 + (2 - 1)


def test_support_icons_and_a_trigger(duel):
    position = {"row": ["ice_plain"], "hand": ["Tilak House Guard"], "reserve": ["rifle", 20]}
    assert not duel(**position, support={}).can("play", "Tilak House Guard", "ice_plain")
    t = duel(**position, support={"south": {"shi": 3}})
    t.play("Tilak House Guard", "ice_plain", True)
    assert t.hand("south") == ["rifle"]
