"""The Early War events, by card number."""

from insuto.games.twilight_struggle.rules.cards.special.contests import Olympics
from insuto.games.twilight_struggle.rules.cards.special.coups import Alliance
from insuto.games.twilight_struggle.rules.cards.special.other_cards import (
    Defect,
    ForceOut,
    Suppress,
)
from insuto.games.twilight_struggle.rules.cards.special.piles import SpyOnScoring
from insuto.games.twilight_struggle.rules.cards.special.scoring import Promote
from insuto.games.twilight_struggle.rules.cards.special.watchers import Alert
from insuto.games.twilight_struggle.rules.effects.choices import Either, If, option
from insuto.games.twilight_struggle.rules.effects.conditions import (
    After,
    Before,
    Both,
    ControlsAny,
    HoldsEnemyCard,
    InActionRound,
    UpToTurn,
)
from insuto.games.twilight_struggle.rules.effects.countries import (
    Add,
    Clear,
    Halve,
    Remove,
    TakeControl,
)
from insuto.games.twilight_struggle.rules.effects.hands import Ransom, SeeHand
from insuto.games.twilight_struggle.rules.effects.modifiers import AreaBonus, Ban, OpsShift
from insuto.games.twilight_struggle.rules.effects.operations import Operations
from insuto.games.twilight_struggle.rules.effects.picks import Lift, Match, Purge, Spread, Strip
from insuto.games.twilight_struggle.rules.effects.tracks import (
    Advance,
    MoveDefcon,
    Score,
    Vp,
    VpByDefcon,
)
from insuto.games.twilight_struggle.rules.effects.wars import War
from insuto.games.twilight_struggle.rules.events import Series, event
from insuto.games.twilight_struggle.sides import USSR

ASIA_SCORING = event("asia_scoring", Score("asia"))
EUROPE_SCORING = event("europe_scoring", Score("europe"))
MIDDLE_EAST_SCORING = event("middle_east_scoring", Score("middle_east"))
DUCK_AND_COVER = event("duck_and_cover", MoveDefcon(-1), VpByDefcon(5))
FIVE_YEAR_PLAN = event("five_year_plan", ForceOut(cards=1))
THE_CHINA_CARD = event("the_china_card")
SOCIALIST_GOVERNMENTS = event(
    "socialist_governments",
    Strip(3, "western_europe", per_country=2),
    only_if=Before("the_iron_lady"),
)
FIDEL = event("fidel", Clear("cuba"), TakeControl("cuba"))
VIETNAM_REVOLTS = event("vietnam_revolts", Add(2, "vietnam"), AreaBonus(1, "southeast_asia"))
BLOCKADE = event("blockade", Ransom(least_ops=3, otherwise=Clear("west_germany")))
KOREAN_WAR = event("korean_war", War("south_korea", wins_on=4, vp=2, military_ops=2))
ROMANIAN_ABDICATION = event("romanian_abdication", Clear("romania"), TakeControl("romania"))
ARAB_ISRAELI_WAR = event(
    "arab_israeli_war",
    War("israel", wins_on=4, vp=2, military_ops=2, target_defends=True),
    only_if=Before("camp_david_accords"),
)
COMECON = event("comecon", Spread(4, "eastern_europe", only="not_enemy_controlled"))
NASSER = event("nasser", Add(2, "egypt"), Halve("egypt"))
WARSAW_PACT_FORMED = event(
    "warsaw_pact_formed",
    Either(
        option("remove_influence", Purge(4, "eastern_europe")),
        option("add_influence", Spread(5, "eastern_europe", per_country=2)),
    ),
)
DE_GAULLE_LEADS_FRANCE = event("de_gaulle_leads_france", Remove(2, "france"), Add(1, "france"))
CAPTURED_NAZI_SCIENTIST = event("captured_nazi_scientist", Advance(1))
TRUMAN_DOCTRINE = event("truman_doctrine", Purge(1, "europe", only="uncontrolled"))
OLYMPIC_GAMES = event(
    "olympic_games",
    Either(
        option("take_part", Olympics(host_bonus=2, vp=2)),
        option("boycott", MoveDefcon(-1), Operations(4)),
        enemy_picks=True,
    ),
)
NATO = event(
    "nato",
    Alliance(USSR, ("coup", "realign"), "europe"),
    only_if=After("warsaw_pact_formed", "marshall_plan"),
)
INDEPENDENT_REDS = event(
    "independent_reds", Match(1, ("yugoslavia", "romania", "bulgaria", "hungary", "czechoslovakia"))
)
MARSHALL_PLAN = event("marshall_plan", Spread(7, "western_europe", only="not_enemy_controlled"))
INDO_PAKISTANI_WAR = event(
    "indo_pakistani_war", War(("india", "pakistan"), wins_on=4, vp=2, military_ops=2)
)
CONTAINMENT = event("containment", OpsShift(own=1))
CIA_CREATED = event("cia_created", SeeHand(), Operations(1))
US_JAPAN_MUTUAL_DEFENSE_PACT = event(
    "us_japan_mutual_defense_pact", TakeControl("japan"), Ban(USSR, ("coup", "realign"), "japan")
)
SUEZ_CRISIS = event("suez_crisis", Strip(4, ("france", "uk", "israel"), per_country=2))
EAST_EUROPEAN_UNREST = event(
    "east_european_unrest",
    If(
        UpToTurn(7), then=Strip(3, "eastern_europe"), otherwise=Strip(3, "eastern_europe", points=2)
    ),
)
DECOLONIZATION = event("decolonization", Spread(4, ("africa", "southeast_asia")))
RED_SCARE_PURGE = event("red_scare_purge", OpsShift(enemy=-1))
UN_INTERVENTION = event(
    "un_intervention",
    Suppress(),
    only_if=Both(InActionRound(), HoldsEnemyCard()),
    may_headline=False,
)
DE_STALINIZATION = event(
    "de_stalinization", Lift(4, per_country=None, only="own", optional=True, per_destination=2)
)
NUCLEAR_TEST_BAN = event("nuclear_test_ban", VpByDefcon(2), MoveDefcon(2))
FORMOSAN_RESOLUTION = event("formosan_resolution", Promote("taiwan"))
DEFECTORS = event("defectors", Defect(vp=1), jumps_headline_order=True)
THE_CAMBRIDGE_FIVE = event(
    "the_cambridge_five", SpyOnScoring(Spread(1, optional=True)), only_if=UpToTurn(7)
)
SPECIAL_RELATIONSHIP = event(
    "special_relationship",
    If(
        After("nato"),
        then=Series((Spread(1, "western_europe", points=2), Vp(2))),
        otherwise=Spread(1, ("benelux", "canada", "france", "norway")),
    ),
    only_if=ControlsAny("uk"),
)
NORAD = event(
    "norad", Alert(2, only_if=ControlsAny("canada"), then=Spread(1, only="own", optional=True))
)
