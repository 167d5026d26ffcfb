"""What a diagram shows, and what it leaves out."""

from importlib.resources import files
from random import Random
from xml.etree import ElementTree

import pytest

from insuto.browser.story import tell
from insuto.core import IllegalMove, Scene, Words
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.box import BOX
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES
from insuto.games.twilight_struggle.diagram import cues

EN, JA = BOX.ruleset.words("en"), BOX.ruleset.words("ja")


class Drawing:
    """Parsed as XML, so that markup that is not well formed fails every test."""

    def __init__(self, markup):
        self.root = ElementTree.fromstring(markup)
        self.text = " ".join(" ".join(self.root.itertext()).split())
        self.parts = {
            each.get("data-choice"): each for each in self.root.iterfind(".//*[@data-choice]")
        }
        self.countries = self.parts.keys() & COUNTRIES.keys()
        self.cards = self.parts.keys() & CARDS.keys()
        self.tracks = [each[0].text for each in self.root.iterfind(".//*[@class='ts-track']")]

    def alternative(self, country):
        return self.parts[country].find("title").text


def told(game, words=EN):
    return Drawing(tell(game, BOX, words).diagram)


def table(game, seat):
    return Drawing(BOX.diagram(Scene(game.view(seat), seat=seat, whole=True), EN))


def test_a_coup_shows_its_card_its_target_and_the_track_that_moved():
    game = Game.at(to_play="us", set_up=True)
    game.play("duck_and_cover").coup("syria", roll=4)
    drawing = told(game)

    assert (drawing.cards, drawing.countries) == ({"duck_and_cover"}, {"syria"})
    assert drawing.tracks == ["Military ops"]
    assert "0→2" in drawing.text
    assert "1→0" in drawing.text
    assert drawing.alternative("syria").startswith(
        "Syria, stability 2. Influence of the US: from 0 to 2. "
        "Influence of the USSR: from 1 to 0. Controlled by the US. This is the target."
    )


def test_the_sides_and_control_differ_by_more_than_colour():
    italy = told(Game.at(influence={"italy": (3, 1)})).parts["italy"]
    assert italy.find("rect[@class='ts-us ts-solid']").get("x").startswith("-")
    assert float(italy.find("circle[@class='ts-ussr ts-hollow']").get("cx")) > 0


def test_a_realignment_shows_every_neighbour():
    game = Game.at(to_play="us", set_up=True)
    game.play("duck_and_cover").realign("iraq", us=1, ussr=1)
    assert told(game).countries == {"iraq", "iran", "jordan", "saudi_arabia", "gulf_states"}


def test_a_placement_shows_the_neighbour_that_gave_reach():
    game = Game.at(to_play="us", set_up=True)
    game.play("duck_and_cover").place("egypt")
    assert told(game).countries == {"egypt", "israel"}


def test_a_refusal_marks_its_country_and_shows_the_track_behind_it():
    game = Game.at(to_play="us", defcon=4, influence={"italy": (0, 2), "syria": (0, 1)})
    with pytest.raises(IllegalMove):
        game.play("duck_and_cover").coup("italy", roll=4)
    drawing = told(game)

    assert "refused" in drawing.alternative("italy")
    assert "refused" not in drawing.alternative("syria")
    assert drawing.tracks == ["DEFCON"]


def test_countries_far_apart_get_panels_of_their_own():
    drawing = told(Game.at(influence={"syria": (0, 1), "israel": (1, 0), "cuba": (0, 3)}))
    panels = drawing.root.iterfind(".//svg[@class='ts-panel']")
    assert [{box.get("data-choice") for box in each.iterfind("g")} for each in panels] == [
        {"cuba"},
        {"syria", "israel"},
    ]


def test_scoring_sorts_a_region_by_who_controls_it():
    game = Game.at(set_up=True, influence={"israel": (4, 0), "iraq": (0, 3), "egypt": (0, 2)})
    game.play("middle_east_scoring").event()
    groups = told(game).root.iterfind(".//*[@class='kit-section ts-holdings']")
    assert {g[0].text: {box.get("data-choice") for box in g.iter("g")} for g in groups} == {
        "Middle East · controlled by the US": {"israel"},
        "Middle East · controlled by the USSR": {"iraq", "egypt"},
        "Middle East · controlled by neither side": {"iran", "syria", "libya", "saudi_arabia"},
    }


def test_a_story_of_tracks_alone_has_no_map():
    game = Game.at(to_play="us", set_up=True, defcon=4)
    game.play("duck_and_cover").event()
    drawing = told(game)
    assert (drawing.countries, drawing.tracks) == (set(), ["VP", "DEFCON"])
    assert "4 → 3" in drawing.text


def test_an_event_brings_in_the_card_and_the_track_that_it_depends_on():
    game = Game.at(to_play="us", set_up=True, happened=["marshall_plan", "fidel"])
    game.play("nato").event()
    assert told(game).cards == {"nato", "marshall_plan"}

    game = Game.at(turn=4, military_ops={"us": 2})
    game.play("arms_race").event()
    assert told(game).tracks == ["VP", "DEFCON", "Military ops"]


def test_the_end_of_a_turn_shows_the_tracks_as_the_position_had_them():
    drawing = told(Game.at(phase="turn-end", defcon=3, military_ops={"us": 3, "ussr": 1}))
    assert "VP 0 → US 2" in drawing.text
    assert "US 3 → 0 USSR 1 → 0" in drawing.text
    assert "US hand 1 → 8" in drawing.text


def test_free_influence_at_set_up_is_shown_without_the_fixed():
    game = Game.new(unknown_hands=True)
    assert "north_korea" in told(game).countries
    game.place("poland", "hungary")
    assert (told(game).countries, told(game).tracks) == ({"poland", "hungary"}, [])


def test_an_empty_position_still_gets_a_picture():
    assert len(told(Game.at()).tracks) == len(cues.TRACKS)


def test_an_exercise_offers_the_hand_and_wrong_moves_but_no_card_still_to_come():
    hands = {"us": ["duck_and_cover", "fidel"], "ussr": ["nasser"]}
    view = Game.at(to_play="us", set_up=True, hands=hands).view("us")
    focus = ("duck_and_cover", "place", "egypt", "nasser", 3)
    drawing = Drawing(BOX.diagram(Scene(view, view, focus=focus, seat="us"), EN))

    assert drawing.cards == {"duck_and_cover", "fidel"}
    assert drawing.countries == {"egypt", "israel", "libya", "sudan", "tunisia", "zaire"}
    assert len(drawing.root.findall(".//svg[@role='group']")) == 1, "the map is in one piece"


def test_the_whole_table_has_every_country_and_only_the_cards_that_the_seat_may_see():
    game = Game.at(hands={"us": ["nato"], "ussr": ["fidel", "nasser"]}, discards=["comecon"])
    drawing = table(game, "us")

    assert drawing.countries == COUNTRIES.keys()
    assert drawing.cards == {"nato", "the_china_card"}
    assert "2 unseen cards" in drawing.text
    rules = {each.get("data-rule") for each in drawing.root.iterfind(".//*[@data-rule]")}
    assert rules == {"nato", "the-china-card", "comecon"}
    assert table(game, None).cards == {"the_china_card"}


def test_the_discard_pile_opens_when_a_card_is_to_be_taken_from_it():
    game = Game.at(turn=4, discards=["comecon"])
    assert table(game, "ussr").root.find(".//details[@open]") is None
    game.play("salt_negotiations").event()
    assert table(game, "ussr").root.find(".//details[@open]//*[@data-choice='comecon']") is not None


@pytest.mark.parametrize("seed", range(3))
def test_every_card_and_country_that_can_be_chosen_is_on_the_table(seed):
    game, rng = Game.new(optional_cards=True), Random(seed)
    while game.actor:
        if game.actor in game.state.seats:
            wanted = set(game.options) & {*CARDS, *COUNTRIES}
            assert wanted <= table(game, game.actor).parts.keys()
        game.choose(game.state.decision.pick(game.state, rng))
    assert told(game, JA).countries


@pytest.mark.parametrize("words", [EN, JA])
@pytest.mark.parametrize("name", BOX.pictures)
def test_pictures_are_well_formed_and_need_no_ids(name, words):
    drawing = Drawing(BOX.pictures[name](words))
    assert drawing.text
    assert drawing.root.find(".//*[@id]") is None


def test_names_are_escaped():
    odd = '<b> & "co"'
    words = Words("en", {**EN.messages, "names.cuba": odd, "names.fidel": odd})
    game = Game.at()
    game.play("fidel").event()
    drawing = told(game, words)
    assert drawing.alternative("cuba").startswith(odd)
    assert drawing.parts["fidel"].get("aria-label").startswith(odd)


def test_every_cue_is_something_that_the_engine_can_tell_or_offer():
    sets = [each for each in vars(cues).values() if isinstance(each, frozenset)]
    known = {part for key in EN.messages for part in key.split(".")[1:2]}
    assert set().union(*sets, *cues.TRACKS.values()) - known == set()


@pytest.mark.parametrize("words", [EN, JA])
def test_every_name_fits_its_box_in_a_real_browser(browser, words):
    styles = (files(BOX.ruleset.package) / "diagram.css").read_text("utf-8")
    sheets = (files("insuto.site") / f"assets/styles/{name}.css" for name in ("base", "diagrams"))
    fonts = "".join(each.read_text("utf-8") for each in sheets)
    page = browser.new_page()
    page.set_content(
        f'<html lang="{words.language}"><style>{fonts} {styles}</style>'
        f'<body class="md-typeset">{BOX.pictures["world-map"](words)}'
    )
    widths = page.evaluate(
        """[...document.querySelectorAll(".ts-name")].map((name) => [
            name.textContent,
            name.getBBox().width / name.parentNode.querySelector(".ts-ground").getBBox().width,
        ])"""
    )
    page.close()
    assert len(widths) >= len(COUNTRIES)
    assert [name for name, share in widths if not 0 < share <= 1] == []
