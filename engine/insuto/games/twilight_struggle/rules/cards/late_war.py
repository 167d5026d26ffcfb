"""The Late War events, by card number."""

from insuto.games.twilight_struggle.rules.cards.special.contests import EndGame
from insuto.games.twilight_struggle.rules.cards.special.coups import VpPerCoup
from insuto.games.twilight_struggle.rules.cards.special.piles import Expose, Revive
from insuto.games.twilight_struggle.rules.cards.special.watchers import CloseRegion, LongerTurn
from insuto.games.twilight_struggle.rules.effects.choices import Either, If, option
from insuto.games.twilight_struggle.rules.effects.conditions import (
    After,
    AheadInSpace,
    AheadOnVp,
    AtDefcon,
    Both,
    ControlsAny,
    PlayedBy,
)
from insuto.games.twilight_struggle.rules.effects.countries import Add, Clear
from insuto.games.twilight_struggle.rules.effects.hands import LoseCards, Ransom
from insuto.games.twilight_struggle.rules.effects.modifiers import Ban, Cancel, RollShift
from insuto.games.twilight_struggle.rules.effects.operations import (
    NO_COUP,
    NO_PLACEMENT,
    Operations,
)
from insuto.games.twilight_struggle.rules.effects.picks import Double, Spread, Strip
from insuto.games.twilight_struggle.rules.effects.tracks import MoveDefcon, Vp, VpPerInfluence
from insuto.games.twilight_struggle.rules.effects.wars import War
from insuto.games.twilight_struggle.rules.events import event
from insuto.games.twilight_struggle.sides import USSR

IRANIAN_HOSTAGE_CRISIS = event("iranian_hostage_crisis", Clear("iran"), Add(2, "iran"))
THE_IRON_LADY = event("the_iron_lady", Vp(1), Add(1, "argentina", for_enemy=True), Clear("uk"))
REAGAN_BOMBS_LIBYA = event("reagan_bombs_libya", VpPerInfluence(1, per=2, country="libya"))
STAR_WARS = event("star_wars", Revive(), only_if=AheadInSpace())
NORTH_SEA_OIL = event("north_sea_oil", LongerTurn(rounds=8))
THE_REFORMER = event(
    "the_reformer",
    If(
        AheadOnVp(),
        then=Spread(6, "europe", per_country=2),
        otherwise=Spread(4, "europe", per_country=2),
    ),
    Ban(USSR, ("coup",), "europe"),
)
MARINE_BARRACKS_BOMBING = event(
    "marine_barracks_bombing", Clear("lebanon"), Strip(2, "middle_east", per_country=None)
)
SOVIETS_SHOOT_DOWN_KAL_007 = event(
    "soviets_shoot_down_kal_007",
    MoveDefcon(-1),
    Vp(2),
    If(ControlsAny("south_korea"), then=Operations(4, NO_COUP)),
)
GLASNOST = event(
    "glasnost", Vp(2), MoveDefcon(1), If(After("the_reformer"), then=Operations(4, NO_COUP))
)
ORTEGA_ELECTED_IN_NICARAGUA = event(
    "ortega_elected_in_nicaragua",
    Clear("nicaragua"),
    Operations(2, ("coup",), ("costa_rica", "cuba", "honduras"), free=True),
)
TERRORISM = event(
    "terrorism",
    If(
        Both(PlayedBy(USSR), After("iranian_hostage_crisis")),
        then=LoseCards(2),
        otherwise=LoseCards(1),
    ),
)
IRAN_CONTRA_SCANDAL = event("iran_contra_scandal", RollShift("realign", enemy=-1))
CHERNOBYL = event("chernobyl", CloseRegion())
LATIN_AMERICAN_DEBT_CRISIS = event(
    "latin_american_debt_crisis",
    Ransom(least_ops=3, otherwise=Double(2, "south_america", only="own")),
)
TEAR_DOWN_THIS_WALL = event(
    "tear_down_this_wall", Add(3, "east_germany"), Operations(3, NO_PLACEMENT, "europe", free=True)
)
AN_EVIL_EMPIRE = event("an_evil_empire", Vp(1), Cancel("flower_power"))
ALDRICH_AMES_REMIX = event("aldrich_ames_remix", Expose())
PERSHING_II_DEPLOYED = event(
    "pershing_ii_deployed", Vp(1), Strip(3, "western_europe", optional=True)
)
WARGAMES = event(
    "wargames",
    Either(option("end_the_game", EndGame(gift=6)), option("play_on")),
    only_if=AtDefcon(2),
)
SOLIDARITY = event("solidarity", Add(3, "poland"), only_if=After("john_paul_ii_elected_pope"))
IRAN_IRAQ_WAR = event("iran_iraq_war", War(("iran", "iraq"), wins_on=4, vp=2, military_ops=2))
YURI_AND_SAMANTHA = event("yuri_and_samantha", VpPerCoup(1))
AWACS_SALE_TO_SAUDIS = event("awacs_sale_to_saudis", Add(2, "saudi_arabia"))
