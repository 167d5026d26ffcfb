"""What a log leaves out or puts in its own way, each taken up at a position made for it."""

import pytest
from tests.support.digital_log import CRISIS_ENDS, end, objection, replay

from insuto.games.twilight_struggle.ruleset import RULESET

IN_CRISIS = {"turn": 4, "defcon": 2, "happened": {"cuban_missile_crisis": "ussr"}}
LAST_ROUND = {"action_round": 6, "to_play": "us", "defcon": 3, "military_ops": {"us": 3}}


def story(text, **position):
    words = RULESET.words("en")
    return [words.event(e) for each in replay(text, **position).passages for e in each.events]


OLYMPICS = "Turn 1, USSR AR1: Olympic Games: Event: Olympic Games|US chooses to "
TAKES_PART = OLYMPICS + "participate in the Olympics|US gains 2 VP. Score is US 2."


def test_the_olympic_dice_are_any_that_fit_and_are_not_narrated():
    assert end(TAKES_PART).vp == 2
    assert [line for line in story(TAKES_PART) if "roll" in line] == [
        "Both sides roll. The log does not show these dice."
    ]
    assert objection(TAKES_PART.replace("2", "3")) == ("differs", "olympic-games")


def test_a_boycott_is_inferred_however_it_is_put():
    text = "stay at home|DEFCON degrades to 4|Place Influence (4 Ops):|USSR +4 in Poland [0][4]"
    assert end(OLYMPICS + text).influence["ussr"]["poland"] == 4


@pytest.mark.parametrize(
    ("outcome", "vp", "defcon"),
    [
        ("", 0, 3),
        ("No VP awarded. Score is even.", 0, 3),
        ("US gains 2 VP. Score is US 2.", 2, 3),
        ("USSR gains 2 VP. Score is USSR 2.|DEFCON improves to 4", -2, 4),
    ],
)
def test_a_summit_is_read_from_what_came_of_it(outcome, vp, defcon):
    text = f"Turn 4, USSR AR1: Summit: Event: Summit|{outcome}|Turn 4, US AR1: Junta:"
    state = end(text, turn=4, defcon=3)
    assert (state.vp, state.defcon) == (vp, defcon)


CHERNOBYL = """Turn 8, US AR1: Chernobyl*: Event: Chernobyl*|{}|Chernobyl* is now in play.
Turn 8, USSR AR2: Glasnost*: Place Influence (4 Ops):|USSR +1 in Poland [0][1]"""


@pytest.mark.parametrize(
    "region",
    [
        "",
        "US chooses",
        "US chooses ?#",
        "%s\x07",
        "US chooses Asia",
        "US chooses to participate in the Olympics",
    ],
)
def test_chernobyl_closes_a_region_that_fits_the_log(region):
    assert end(CHERNOBYL.format(region), turn=8, to_play="us").influence["ussr"]["poland"] == 1


def test_chernobyls_region_binds_and_is_narrated_only_when_it_is_logged():
    position = {"turn": 8, "to_play": "us"}
    assert objection(CHERNOBYL.format("US chooses Europe"), **position) == ("illegal", "chernobyl")
    told = story(CHERNOBYL.format(""), **position)
    assert "The US names a region. The log does not show which." in told


NEXT_TURN = "Turn 2, Headline Phase: Fidel* & NATO*: DEFCON improves to 4|USSR Headlines Fidel*"
IDLE_ROUND = "Turn 1, US AR6: Truman Doctrine*: Event: Truman Doctrine*"


def test_the_military_ops_penalty_is_worked_out_and_compared_if_it_is_logged():
    assert end(f"{IDLE_ROUND}|{NEXT_TURN}", **LAST_ROUND).vp == 3
    itemised = f"{IDLE_ROUND}|Turn 9, Cleanup: US gains 3 VP. Score is US 3.|{NEXT_TURN}"
    assert end(itemised, **LAST_ROUND).vp == 3
    wrong = itemised.replace("3 VP", "2 VP")
    assert objection(wrong, **LAST_ROUND) == ("differs", "military-check")
    lacking = f"{IDLE_ROUND}|Turn 9, Cleanup|{NEXT_TURN}"
    assert objection(lacking, **LAST_ROUND) == ("missing", "military-check")


@pytest.mark.parametrize("eighth", ["", "Turn 10, US AR8: :"])
def test_final_scoring_is_compared_as_one_sum_after_a_passed_round(eighth):
    position = {**LAST_ROUND, "turn": 10, "action_round": 7, "happened": ["north_sea_oil"]}
    position["influence"] = {"brazil": (2, 0)}
    text = f"""Turn 10, US AR7: Truman Doctrine*: Event: Truman Doctrine*|{eighth}
    : : US gains 2 VP. Score is US 5.|US wins by Final Scoring"""
    # 3 for military ops; then Presence 2 and a battleground, less the China Card's point.
    assert end(text, **position).outcome.winners == ("us",)
    assert objection(text.replace("US wins", "USSR wins"), **position)[0] == "differs"
    assert objection(text.replace("2 VP", "3 VP"), **position) == ("differs", "final-scoring")


def test_only_an_ending_that_the_table_shows_is_checked():
    played = "Turn 1, USSR AR1: Fidel*: Event: Fidel*|USSR +3 in Cuba [0][3]|"
    assert end(played + "US wins by Forfeit").outcome is None
    assert objection(played + "US wins by Victory Points")[0] == "unfounded"


def test_nothing_can_be_played_after_the_end():
    text = "Turn 1, USSR AR1: Duck and Cover: Event: Duck and Cover|DEFCON degrades to 1"
    assert end(text, defcon=2).outcome.winners == ("us",)
    assert objection(text + "|Turn 1, US AR1: NATO*:", defcon=2) == ("after-the-end", "nuclear-war")


def test_a_round_with_no_card_is_unfinished_only_at_the_end():
    assert replay("Turn 1, USSR AR1: :").mismatch is None
    assert objection("Turn 1, USSR AR1: :|Turn 1, US AR1: NATO*:") == ("illegal", "must-play")


BACKS_DOWN = f"US -2 in Turkey [0][0]|{CRISIS_ENDS}"
PLACES = "Turn 4, USSR AR1: Che: Place Influence (3 Ops):|USSR +3 in Poland [0][3]"
INTERRUPTED = PLACES.replace("Che: ", f"Che: {BACKS_DOWN}|")
COUP = "Target: Kenya|FAILURE: 1 [ + 2 - 2x2 = -1 ]|US Military Ops to 2"


@pytest.mark.parametrize(
    "text",
    [
        f"{PLACES}|Turn 4, US AR1: Junta: Coup (2 Ops):|{BACKS_DOWN}|{COUP}",
        f"{PLACES}|Turn 4, US AR1: Junta: {BACKS_DOWN}|Coup (2 Ops):|{COUP}",
        f"{PLACES}|{BACKS_DOWN}|Turn 4, US AR1: Junta: Coup (2 Ops):|{COUP}",
        f"{INTERRUPTED}|Turn 4, US AR1: Junta: Coup (2 Ops):|{COUP}",
    ],
)
def test_the_crisis_may_be_lifted_at_any_time(text):
    state = end(text, **IN_CRISIS, influence={"turkey": (2, 0), "kenya": (0, 1)})
    assert (state.outcome, state.in_play, state.influence["us"]["turkey"]) == (None, (), 0)


def test_iran_contra_counts_although_the_printed_total_lacks_it():
    position = {"turn": 8, "happened": ["iran_contra_scandal"], "influence": {"kenya": (3, 3)}}
    text = "Turn 8, USSR AR1: Nasser*: Realignment (1 Ops):|Target: Kenya|USSR rolls 3|US rolls 3"
    following = "|Turn 8, US AR1: NATO*:"
    assert (
        end(text + "|US -1 in Kenya [2][3]" + following, **position).influence["us"]["kenya"] == 2
    )
    assert objection(text + following, **position) == ("missing", "realignment-result")


def test_an_enemy_card_from_missile_envy_may_go_to_space_in_the_headline():
    text = """Turn 4, Headline Phase: Missile Envy & Allende*: USSR Headlines Missile Envy
    US Headlines Allende*|Event: Missile Envy|US reveals NATO*|Space Race (4 Ops):
    Die roll: 6 -- Failed! (Needed 3 or less)|Event: Allende*|USSR +2 in Chile [0][2]"""
    assert end(text, turn=4, phase="headline").space_attempts["ussr"] == 1


def test_flower_power_is_paid_for_a_war_that_comes_through_grain_sales():
    text = """Turn 4, US AR1: Grain Sales To Soviets: Event: Grain Sales To Soviets
    USSR reveals Brush War|USSR reveals Brush War from hand|US plays Brush War|US plays Brush War
    USSR gains 2 VP. Score is USSR 2.|Event: Brush War|War in Zaire|VICTORY: 3 >= 3
    US gains 1 VP. Score is USSR 1.|US Military Ops to 3|Turn 4, USSR AR2: Che:"""
    assert end(text, turn=4, to_play="us", happened=["flower_power"]).vp == -1


def test_star_wars_names_its_card_only_by_the_event():
    text = "Turn 8, US AR1: Star Wars*: Event: Star Wars*|Event: Fidel*|USSR +3 in Cuba [0][3]"
    position = {"turn": 8, "to_play": "us", "space": {"us": 1}}
    assert "fidel" in end(text, **position, discards=["fidel"]).removed
    assert objection(text, **position, discards=["nato"]) == ("illegal", "star-wars")


def test_we_will_bury_you_is_paid_as_the_card_is_played():
    text = "Turn 4, US AR1: NATO*: USSR gains 3 VP. Score is USSR 20."
    state = end(text, turn=4, to_play="us", vp=-17, happened=["we_will_bury_you"])
    assert state.outcome.winners == ("ussr",)


def test_a_declined_coup_leaves_only_its_heading():
    text = """Turn 4, US AR1: Che: Event: Che|Coup (3 Ops):|Coup (3 Ops):|Target: Kenya
    FAILURE: 1 [ + 3 - 2x2 = 0 ]|US Military Ops to 3"""
    state = end(text, turn=4, to_play="us", influence={"kenya": (1, 1)})
    assert state.military_ops == {"us": 3, "ussr": 0}


def test_a_trapped_side_discards_and_rolls():
    text = """Turn 4, USSR AR1: NATO*: USSR discards NATO*|Trap Roll: 4 <= 4 -- Trap Escaped
    Bear Trap* is no longer in play."""
    assert end(text, turn=4, happened=["bear_trap"]).in_play == ()
    wrong = text.replace("Roll: 4", "Roll: 5")
    assert objection(wrong, turn=4, happened=["bear_trap"]) == ("differs", "traps")


CIA = """Turn 1, US AR5: CIA Created*: Event: CIA Created*|USSR reveals Fidel*|USSR reveals Nasser*
Turn 1, USSR AR6: {}:"""


def test_a_shown_hand_binds_later_play():
    position = {"to_play": "us", "action_round": 5}
    assert end(CIA.format("Fidel*"), **position).hands["ussr"] == ("nasser",)
    assert objection(CIA.format("Blockade*"), **position) == ("illegal", "own-hand")
    short = CIA.format("Fidel*").replace("|USSR reveals Nasser*", "")
    assert objection(short, **position) == ("differs", "cia-created")


@pytest.mark.parametrize(("country", "fits"), [("India", True), ("Italy", False)])
def test_the_cambridge_five_keeps_to_the_regions_shown(country, fits):
    text = f"""Turn 1, USSR AR1: The Cambridge Five: Event: The Cambridge Five
    US reveals Asia Scoring|USSR +1 in {country} [0][1]"""
    assert (replay(text).mismatch is None) == fits


def test_a_held_card_that_may_have_been_discarded_unlogged_is_forgotten():
    position = {**LAST_ROUND, "space": {"ussr": 6}, "hands": {"ussr": ["nato"]}}
    assert "nato" in end(f"{IDLE_ROUND}|{NEXT_TURN}", **position).discards


def test_a_boycott_in_an_unknown_form_is_inferred():
    text = OLYMPICS.replace("chooses to ", "stays away|DEFCON degrades to 4|Turn 1, US AR1: NATO*:")
    assert end(text).defcon == 4
    assert objection(text.replace("to 4", "to 4|lorem ipsum"))[0] == "unreadable"


def test_a_fault_after_guessed_dice_is_not_blamed_on_them():
    text = """Turn 1, Headline Phase: Asia Scoring & Olympic Games: USSR Headlines Asia Scoring
    US Headlines Olympic Games|Event: Olympic Games|USSR chooses to participate in the Olympics
    USSR gains 2 VP. Score is USSR 2.|Event: Asia Scoring|USSR gains 9 VP. Score is USSR 11.
    Turn 1, USSR AR1: NATO*:"""
    mismatch = replay(text, phase="headline", influence={"vietnam": (0, 1)}).mismatch
    assert (mismatch.line, mismatch.values["logged"], mismatch.values["expected"]) == (10, 9, 3)


@pytest.mark.parametrize("restated", ["", "DEFCON degrades to 2"])
def test_defcon_set_to_where_it_stands_may_be_logged_or_not(restated):
    text = f"""Turn 4, USSR AR1: Cuban Missile Crisis*: Event: Cuban Missile Crisis*|{restated}
    Cuban Missile Crisis* is now in play.|Turn 4, US AR1: NATO*:"""
    assert end(text, turn=4, defcon=2).defcon == 2
    wrong = text.replace("in play.", "in play.|DEFCON improves to 3")
    assert objection(wrong, turn=4, defcon=2) == ("differs", "defcon-track")


def test_a_coup_that_loses_the_game_may_be_logged_to_its_end():
    position = {**IN_CRISIS, "to_play": "us", "influence": {"kenya": (0, 1)}}
    text = f"Turn 4, US AR1: Junta: Coup (2 Ops):|{COUP}"
    assert end(text, **position).outcome.winners == ("ussr",)
    assert objection(text + "|US +1 in Italy [1][0]", **position)[0] == "after-the-end"


def test_effects_may_leave_play_before_the_penalty_that_wins_the_game():
    text = f"""{IDLE_ROUND}|Turn 1, Cleanup: Containment* is no longer in play.
    US wins by Victory Points"""
    assert end(text, **LAST_ROUND, vp=17, happened=["containment"]).outcome.winners == ("us",)


def test_wargames_is_inferred_from_the_closing_line():
    text = "Turn 8, USSR AR1: Wargames*: Event: Wargames*|USSR wins by Wargames"
    assert end(text, turn=8, defcon=2, vp=-7).vp == -1
