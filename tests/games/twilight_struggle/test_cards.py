"""Card rulings too fine for a page. The rest are the examples under `examples/`."""

import pytest

from insuto.core import IllegalMove
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.rules.events import EVENTS

NATO = ["marshall_plan", "nato"]
WARS = ["korean_war", "arab_israeli_war", "indo_pakistani_war", "brush_war", "iran_iraq_war"]


def refused(rule):
    return pytest.raises(IllegalMove, match=f"^{rule}$")


def evented(card, *choices, **position):
    """The game after a card's own side, or the given side, has played it for its event."""
    game = Game.at(**{"turn": 8, "to_play": CARDS[card].side or "ussr", **position})
    game.play(card).event()
    game.choose(*choices)
    return game


def prompt(game):
    return game.state.decision.prompt


def test_every_card_has_an_event():
    assert EVENTS.keys() == CARDS.keys()


def test_the_prompt_counts_down_the_countries_to_pick():
    game = evented("marshall_plan", "italy", "france")
    assert game.state.decision.values(game.state)["left"] == 5


# Events that cannot happen


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("socialist_governments", {"happened": ["the_iron_lady"]}),
        ("willy_brandt", {"happened": ["tear_down_this_wall"]}),
        ("flower_power", {"happened": ["an_evil_empire"]}),
        ("opec", {"happened": ["north_sea_oil"]}),
        ("the_cambridge_five", {}),
        ("kitchen_debates", {}),
        ("special_relationship", {"influence": {"uk": (5, 1)}}),
        ("solidarity", {}),
        ("our_man_in_tehran", {"influence": {"iran": (1, 0)}}),
        ("star_wars", {"space": {"ussr": 1}}),
    ],
)
def test_an_event_that_cannot_happen_is_skipped_and_its_card_discarded(card, position):
    game = Game.at(turn=8, to_play="us" if CARDS[card].side == "ussr" else "ussr", **position)
    game.play(card).event_first()
    game.done()
    assert "event-fails" in [told.kind for told in game.story()]
    assert game.discards == (card,)


def test_wargames_headlined_above_defcon_two_is_discarded():
    game = Game.at(turn=8, phase="headline", defcon=3)
    game.headline(us="wargames", ussr="allende")
    assert (game.discards, game.outcome) == (("wargames",), None)


def test_wargames_may_be_declined():
    game = evented("wargames", "play_on", defcon=2, vp=-10)
    assert (game.vp, game.outcome) == (-10, None)


def test_alliance_for_progress_is_removed_though_it_scores_nothing():
    game = evented("alliance_for_progress")
    assert (game.vp, game.removed) == (0, ("alliance_for_progress",))


@pytest.mark.parametrize(
    ("card", "discards", "removed"),
    [
        ("nato", ("nato", "five_year_plan"), ()),
        ("containment", ("five_year_plan",), ("containment",)),
    ],
)
def test_five_year_plan_removes_a_starred_card_only_if_it_happens(card, discards, removed):
    game = evented("five_year_plan", card)
    assert (game.discards, game.removed) == (discards, removed)


# The China Card


@pytest.mark.parametrize(
    ("card", "holder"),
    [
        ("five_year_plan", "ussr"),
        ("grain_sales_to_soviets", "ussr"),
        ("terrorism", "us"),
        ("missile_envy", "us"),
        ("aldrich_ames_remix", "us"),
        ("ask_not_what_your_country", "us"),
        ("latin_american_debt_crisis", "us"),
        ("quagmire", "us"),
    ],
)
def test_no_event_takes_the_china_card_from_a_hand(card, holder):
    game = evented(card, china_card=holder)
    with refused("china-card-limits"):
        game.choose("the_china_card")


def test_the_china_card_is_worth_nothing_in_asia_scoring():
    assert evented("asia_scoring", china_card="ussr").vp == 0


def test_the_china_card_taken_by_ussuri_can_be_played_at_once():
    game = evented("ussuri_river_skirmish", china_card_face_up=False)
    game.play("nasser").place("poland")
    assert "the_china_card" in game.options


# DEFCON


@pytest.mark.parametrize(
    "card", ["duck_and_cover", "we_will_bury_you", "soviets_shoot_down_kal_007"]
)
@pytest.mark.parametrize(("side", "winner"), [("us", "ussr"), ("ussr", "us")])
def test_an_event_that_ends_the_world_loses_for_whoever_headlined_it(card, side, winner):
    game = Game.at(turn=8, phase="headline", defcon=2, happened=["nuclear_subs"])
    game.headline(**{side: card, winner: "africa_scoring"})
    assert (game.winner, game.vp) == (winner, 0)


def test_an_event_picked_with_star_wars_is_blamed_on_the_phasing_player():
    game = Game.at(turn=8, defcon=2, space={"us": 1}, discards=["we_will_bury_you"])
    game.play("star_wars").event_first()
    game.choose("we_will_bury_you")
    assert game.winner == "us"


def test_ortega_in_cuba_can_lose_the_game_for_the_us():
    game = Game.at(turn=8, to_play="us", defcon=2, influence={"cuba": (1, 0)})
    game.play("ortega_elected_in_nicaragua").event_first()
    game.coup("cuba", roll=1)
    assert game.winner == "ussr"


def test_nuclear_subs_covers_a_free_coup():
    position = {"defcon": 2, "happened": ["nuclear_subs"], "influence": {"cuba": (0, 3)}}
    game = evented("junta", "chile", to_play="us", **position)
    game.coup("cuba", roll=6)
    assert (game.defcon, game.outcome) == (2, None)


def test_a_free_coup_loses_in_the_missile_crisis_despite_nuclear_subs():
    happened = {"cuban_missile_crisis": "ussr", "nuclear_subs": "us"}
    game = evented("junta", "chile", to_play="us", happened=happened, influence={"peru": (0, 1)})
    game.coup("peru", roll=6)
    assert game.winner == "ussr"


def test_the_missile_crisis_can_be_ended_in_the_other_sides_round():
    game = Game.at(turn=4, happened={"cuban_missile_crisis": "ussr"}, influence={"turkey": (2, 0)})
    game.choose("turkey")
    assert (game.in_play, game.actor) == ((), "ussr")


def test_norad_ignores_a_headline():
    position = {"defcon": 3, "happened": ["norad"], "influence": {"canada": (4, 0)}}
    game = Game.at(phase="headline", **position)
    game.headline(us="duck_and_cover", ussr="nasser")
    game.play("blockade").place("poland")
    assert (game.defcon, prompt(game)) == (2, "card")


# Ops


def test_red_scare_does_not_reorder_the_headlines():
    game = Game.at(phase="headline")
    game.headline(us="nato", ussr="red_scare_purge")
    order = [told.values["card"] for told in game.story() if told.kind == "headline-resolves"]
    assert order == ["nato", "red_scare_purge"]


@pytest.mark.parametrize(
    ("card", "choices", "modifier", "ops"),
    [
        ("cia_created", (), {"containment": "us"}, 2),
        ("olympic_games", ("boycott",), {"red_scare_purge": "us"}, 3),
        ("junta", ("chile",), {"brezhnev_doctrine": "ussr"}, 3),
    ],
)
def test_modifiers_change_the_ops_that_an_event_grants(card, choices, modifier, ops):
    game = evented(card, *choices, happened=modifier)
    assert game.state.decision.values(game.state)["ops"] == ops


@pytest.mark.parametrize(
    ("card", "modifier", "payment"),
    [
        ("blockade", "containment", "fidel"),
        ("latin_american_debt_crisis", "containment", "fidel"),
        ("bear_trap", "brezhnev_doctrine", "nasser"),
    ],
)
def test_a_raised_card_is_enough_to_discard(card, modifier, payment):
    assert payment not in evented(card).options
    assert payment in evented(card, happened=[modifier]).options


def test_vietnam_revolts_is_no_help_in_space():
    with refused("space-attempt"):
        Game.at(happened=["vietnam_revolts"]).play("nasser").space(roll=1)


def test_abm_treaty_gives_its_ops_as_a_headline_but_not_for_space():
    game = Game.at(turn=4, phase="headline")
    game.headline(us="abm_treaty", ussr="allende")
    assert game.options == ("place", "realign", "coup", "done")


def test_junta_may_realign_in_both_americas():
    game = evented("junta", "chile", influence={"colombia": (1, 0), "panama": (1, 0)})
    game.realign("colombia", us=1, ussr=6)
    game.realign("panama", us=1, ussr=6)
    assert game.influence("colombia") == game.influence("panama") == (0, 0)


def test_tear_down_this_wall_stays_in_europe():
    game = evented("tear_down_this_wall", influence={"syria": (0, 1)})
    with refused("tear-down-this-wall"):
        game.coup("syria", roll=6)


def test_chernobyl_stops_the_placement_of_glasnost_but_not_a_realignment():
    game = evented("chernobyl", "europe", happened=["the_reformer"], influence={"italy": (1, 1)})
    game.play("glasnost").event()
    with refused("chernobyl"):
        game.place("italy")
    game.realign("italy", us=1, ussr=2)
    assert game.influence("italy") == (0, 1)


def test_iran_contra_applies_when_the_ussr_realigns():
    game = Game.at(turn=8, happened=["iran_contra_scandal"], influence={"peru": (1, 1)})
    game.play("nasser").realign("peru", us=3, ussr=3)
    assert game.influence("peru") == (0, 1)


@pytest.mark.parametrize("card", ["captured_nazi_scientist", "one_small_step"])
def test_a_move_in_space_by_an_event_is_no_attempt(card):
    game = evented(card, space={"us": 4})
    game.play("truman_doctrine").place("canada")
    assert "space" in game.play("fidel").options


def test_north_sea_oil_and_the_space_station_make_eight_rounds_together():
    position = {"space": {"us": 8}, "happened": ["north_sea_oil"], "hands": {"ussr": []}}
    game = Game.at(turn=8, action_round=8, to_play="us", **position)
    game.pass_round()
    game.done()
    assert game.turn == 9


def test_a_trap_outlasts_the_turn_and_leaves_the_headline_alone():
    game = Game.at(turn=4, phase="turn-end", happened=["bear_trap"])
    game.headline(us="containment", ussr="allende")
    assert (game.influence("chile"), prompt(game)) == ((0, 2), "trap")


# Shields


def test_de_gaulle_opens_france_when_nato_comes_later():
    happened = ["de_gaulle_leads_france", "marshall_plan"]
    game = evented("nato", happened=happened, influence={"france": (3, 0)})
    game.play("fidel").coup("france", roll=5)
    assert game.influence("france") == (2, 0)


def test_nato_stops_a_us_brush_war_too():
    game = evented("brush_war", to_play="us", happened=NATO, influence={"italy": (4, 2)})
    with refused("nato"):
        game.choose("italy")


def test_the_warsaw_pact_shields_nothing():
    game = Game.at(to_play="us", happened=["warsaw_pact_formed"], influence={"poland": (0, 3)})
    game.play("containment").coup("poland", roll=4)
    assert game.influence("poland") == (0, 2)


# Scoring


def test_taiwan_is_a_battleground_only_in_scoring():
    position = {"happened": ["formosan_resolution"], "influence": {"taiwan": (3, 0)}}
    game = Game.at(turn=4, **position)
    game.play("nasser").coup("taiwan", roll=1)
    assert game.defcon == 5
    with refused("idle-events"):
        game.play("kitchen_debates").event()
    # Presence 3 and Taiwan 1, less 1 for the China Card.
    assert Game.at(turn=10, phase="turn-end", **position).vp == 3


def test_summit_ignores_formosa_and_shuttle_diplomacy():
    influence = {"taiwan": (3, 0), "malaysia": (2, 0), "iraq": (0, 3), "syria": (0, 2)}
    game = evented(
        "summit", happened=["formosan_resolution", "shuttle_diplomacy"], influence=influence
    )
    game.roll_off(us=3, ussr=3)
    assert game.vp == -2


def test_shuttle_diplomacy_leaves_southeast_asia_and_kitchen_debates_alone():
    influence = {"thailand": (0, 2), "panama": (2, 0)}
    game = evented("southeast_asia_scoring", happened=["shuttle_diplomacy"], influence=influence)
    assert (game.vp, game.in_play) == (-2, ("shuttle_diplomacy",))
    with refused("idle-events"):
        game.play("kitchen_debates").event()


def test_the_cambridge_five_opens_only_the_area_that_is_scored():
    game = evented("the_cambridge_five", turn=7, hands={"us": ["southeast_asia_scoring"]})
    assert "thailand" in game.options
    assert "india" not in game.options
    assert prompt(evented("the_cambridge_five", turn=7, hands={"us": ["nato"]})) == "card"


@pytest.mark.parametrize("war", WARS)
def test_flower_power_scores_for_a_war_drawn_with_grain_sales(war):
    game = evented("grain_sales_to_soviets", war, "play_it", "place", happened=["flower_power"])
    assert game.vp == -2


def test_flower_power_does_not_score_for_a_war_played_with_un_intervention():
    game = evented("un_intervention", "korean_war", to_play="us", happened=["flower_power"])
    game.place("mexico", "mexico")
    assert game.vp == 0


@pytest.mark.parametrize(("use", "vp"), [("space", 0), ("place", -2)])
def test_flower_power_waits_to_see_how_a_war_from_missile_envy_is_used(use, vp):
    game = evented("missile_envy", "korean_war", use, to_play="us", happened=["flower_power"])
    assert game.vp == vp


def test_u2_incident_needs_un_intervention_to_happen():
    game = Game.at(turn=4, happened=["u2_incident"])
    game.play("un_intervention").place("poland")
    assert game.vp == 0
    hands = {"ussr": ["missile_envy"], "us": ["un_intervention"]}
    assert evented("missile_envy", "un_intervention", happened=["u2_incident"], hands=hands).vp == 0


@pytest.mark.parametrize(("turn", "vp"), [(9, -3), (10, -1)])
def test_we_will_bury_you_carries_into_the_next_turn_if_there_is_one(turn, vp):
    game = Game.at(turn=turn, action_round=7, to_play="us")
    game.play("we_will_bury_you").place("mexico", "canada", "canada", "canada")
    if game.outcome is None:
        game.headline(us="containment", ussr="allende")
        game.play("nasser").place("poland")
        game.play("truman_doctrine").choose("place")
    assert game.vp == vp  # the last turn ends with the China Card's point alone


def five_year_plan_under_threat(*soviet_hand, vp=0):
    hands = {"us": ["five_year_plan", "fidel"], "ussr": soviet_hand}
    position = {"turn": 4, "to_play": "us", "vp": vp, "happened": ["we_will_bury_you"]}
    return evented("five_year_plan", soviet_hand[0], hands=hands, **position)


def test_five_year_plan_can_lead_through_grain_sales_to_un_intervention_and_stop_the_vp():
    game = five_year_plan_under_threat("grain_sales_to_soviets", "un_intervention")
    game.choose("un_intervention", "play_it", "event", "fidel")
    game.place("mexico", "mexico")
    assert (game.vp, game.in_play) == (0, ())


def test_we_will_bury_you_is_paid_once_five_year_plan_leads_nowhere():
    assert five_year_plan_under_threat("nasser").vp == -3
    # The USSR's VP come first, and win before Duck and Cover can score for the US.
    assert five_year_plan_under_threat("duck_and_cover", vp=-17).winner == "ussr"


def test_yuri_and_samantha_counts_free_us_coups_and_no_soviet_ones():
    game = Game.at(turn=8, happened=["yuri_and_samantha"], influence={"peru": (1, 1)})
    game.play("nasser").coup("peru", roll=1)
    game.play("junta").event()
    game.choose("chile")
    game.coup("peru", roll=1)
    assert game.vp == -1


# Cards that play cards


def test_defectors_scores_from_five_year_plan_but_not_from_space():
    game = Game.at()
    game.play("five_year_plan").event_first()
    game.choose("defectors")
    assert game.vp == 1
    game = Game.at()
    game.play("defectors").space(roll=6)
    assert game.vp == 0


def test_defectors_cancels_a_scoring_card_even_when_five_year_plan_finds_it():
    game = Game.at(phase="headline", influence={"iraq": (0, 3)})
    game.headline(us="five_year_plan", ussr="middle_east_scoring")
    game.choose("defectors")
    assert game.vp == 0
    assert "middle_east_scoring" in game.discards


def test_grain_sales_gives_ops_against_an_empty_hand():
    assert prompt(evented("grain_sales_to_soviets", hands={"ussr": []})) == "operation"


def test_missile_envy_compares_printed_ops():
    hands = {"us": ["nato", "comecon"]}
    assert evented("missile_envy", happened=["containment"], hands=hands).options == ("nato",)


def test_a_card_from_missile_envy_may_go_to_space_in_the_headline():
    game = Game.at(turn=4, phase="headline")
    game.headline(us="truman_doctrine", ussr="missile_envy")
    game.choose("nato")
    game.space(roll=1)
    assert (game.space_box("ussr"), game.discards) == (1, ("nato",))


def test_a_coup_with_a_card_from_missile_envy_earns_military_ops():
    game = evented("missile_envy", "containment", influence={"peru": (1, 0)})
    game.coup("peru", roll=1)
    assert game.military_ops("ussr") == 3


def test_ask_not_may_discard_nothing():
    hands = {"us": ["ask_not_what_your_country", "fidel"]}
    assert evented("ask_not_what_your_country", "done", hands=hands).hand("us") == ("fidel",)


# Secrets


def test_aldrich_ames_opens_the_hand_to_the_ussr_alone():
    game = evented("aldrich_ames_remix", "nato", hands={"us": ["nato", "fidel"]})
    assert game.view("ussr").hands["us"] == ("fidel",)
    assert game.view(None).hands["us"] == (None,)


@pytest.mark.parametrize("card", ["lone_gunman", "aldrich_ames_remix"])
def test_a_hand_that_is_shown_is_not_told_to_an_onlooker(card):
    game = evented(card, hands={"us": ["fidel"]})
    naming = [told for told in game.story() if "fidel" in str(told.values)]
    assert [told.secret_of for told in naming] == ["ussr"]


@pytest.mark.parametrize("card", ["blockade", "latin_american_debt_crisis", "quagmire"])
def test_a_hand_that_cannot_pay_looks_like_one_that_can(card):
    poor, rich = (evented(card, hands={"us": [held]}) for held in ("nasser", "nato"))
    assert poor.view("ussr") == rich.view("ussr")
    assert list(poor.story()) == list(rich.story())


def test_our_man_in_tehran_shows_the_pile_to_the_us_alone():
    position = {"hands": {"us": ["our_man_in_tehran"]}, "influence": {"iran": (2, 0)}}
    game = evented("our_man_in_tehran", "nato", "opec", draw_pile=["nato", "opec"], **position)
    assert game.view("us").sealed["us"] == ("nato", "opec")
    assert game.view("ussr").sealed["us"] == (None, None)
    assert {told.secret_of for told in game.story() if "opec" in str(told.values)} == {"us"}
