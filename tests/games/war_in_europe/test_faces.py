"""A country leads to the rules that name it."""

from tests.conftest import ROOT

from insuto.games.war_in_europe.box import BOX
from insuto.games.war_in_europe.faces import NAMED_IN
from insuto.pages.project import Project
from insuto.verify.selection import Selection

ALSO_CALLED = {
    "france": ("French command", "French and"),
    "free_france": ("Free French",),
    "poland": ("Polish",),
    "ussr": ("Soviet state",),
}


def test_each_rule_that_a_country_leads_to_names_it():
    game = Selection(Project.find(ROOT), "war-in-europe").game
    for face in BOX.cards["countries"](game.words["en"]):
        for rule in NAMED_IN.get(face.id, ()):
            place = game.rule_place(rule, "en")
            texts = place.page.texts(place.section)
            said = " ".join(" ".join(each.content for each in texts).split())
            assert any(name in said for name in (face.name, *ALSO_CALLED.get(face.id, ()))), rule
