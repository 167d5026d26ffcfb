"""The Mid War events, by card number."""

from insuto.games.twilight_struggle.components import WORLD
from insuto.games.twilight_struggle.rules.cards.special.contests import CompareArms, Talks
from insuto.games.twilight_struggle.rules.cards.special.coups import Crisis, Guerrillas, SpareDefcon
from insuto.games.twilight_struggle.rules.cards.special.missile_envy import Trade
from insuto.games.twilight_struggle.rules.cards.special.other_cards import Borrow
from insuto.games.twilight_struggle.rules.cards.special.piles import Peek, Reclaim, Redraw
from insuto.games.twilight_struggle.rules.cards.special.scoring import LeaveOut, ScoreSoutheastAsia
from insuto.games.twilight_struggle.rules.cards.special.watchers import Threat, VpForUn, VpPerWar
from insuto.games.twilight_struggle.rules.effects.choices import Either, If, option
from insuto.games.twilight_struggle.rules.effects.conditions import (
    Before,
    BehindInSpace,
    ControlsAny,
    HoldsChinaCard,
    MoreBattlegrounds,
)
from insuto.games.twilight_struggle.rules.effects.countries import Add, Clear, Remove
from insuto.games.twilight_struggle.rules.effects.hands import SeeHand
from insuto.games.twilight_struggle.rules.effects.modifiers import Cancel, OpsShift, RollShift
from insuto.games.twilight_struggle.rules.effects.operations import NO_PLACEMENT, Operations
from insuto.games.twilight_struggle.rules.effects.picks import Purge, Spread, Strip
from insuto.games.twilight_struggle.rules.effects.tracks import (
    Advance,
    MilitaryOps,
    MoveDefcon,
    PickDefcon,
    Score,
    SetDefcon,
    TakeChinaCard,
    Vp,
    VpPerCountry,
)
from insuto.games.twilight_struggle.rules.effects.traps import Trap
from insuto.games.twilight_struggle.rules.effects.wars import War
from insuto.games.twilight_struggle.rules.events import event

LATIN_AMERICA = ("central_america", "south_america")

BRUSH_WAR = event("brush_war", War(WORLD, wins_on=3, vp=1, military_ops=3, most_stability=2))
CENTRAL_AMERICA_SCORING = event("central_america_scoring", Score("central_america"))
SOUTHEAST_ASIA_SCORING = event(
    "southeast_asia_scoring", ScoreSoutheastAsia(per_country=1, thailand=2)
)
ARMS_RACE = event("arms_race", CompareArms(ahead_vp=1, ahead_and_met_vp=3))
CUBAN_MISSILE_CRISIS = event("cuban_missile_crisis", SetDefcon(2), Crisis(price=2))
NUCLEAR_SUBS = event("nuclear_subs", SpareDefcon())
QUAGMIRE = event("quagmire", Trap(least_ops=2, highest_roll=4), Cancel("norad"))
SALT_NEGOTIATIONS = event(
    "salt_negotiations", MoveDefcon(2), RollShift("coup", own=-1, enemy=-1), Reclaim()
)
BEAR_TRAP = event("bear_trap", Trap(least_ops=2, highest_roll=4))
SUMMIT = event("summit", Talks(per_region=1, vp=2, winner_may=PickDefcon(steps=1)))
HOW_I_LEARNED_TO_STOP_WORRYING = event(
    "how_i_learned_to_stop_worrying", PickDefcon(), MilitaryOps(5)
)
JUNTA = event(
    "junta",
    Spread(1, LATIN_AMERICA, points=2),
    Operations(2, NO_PLACEMENT, LATIN_AMERICA, free=True),
)
KITCHEN_DEBATES = event("kitchen_debates", Vp(2), only_if=MoreBattlegrounds())
MISSILE_ENVY = event("missile_envy", Trade())
WE_WILL_BURY_YOU = event("we_will_bury_you", MoveDefcon(-1), Threat(vp=3))
BREZHNEV_DOCTRINE = event("brezhnev_doctrine", OpsShift(own=1))
PORTUGUESE_EMPIRE_CRUMBLES = event(
    "portuguese_empire_crumbles", Add(2, ("angola", "se_african_states"))
)
SOUTH_AFRICAN_UNREST = event(
    "south_african_unrest",
    Either(
        option("south_africa_alone", Add(2, "south_africa")),
        option(
            "with_neighbours",
            Add(1, "south_africa"),
            Spread(2, ("angola", "botswana"), per_country=None),
        ),
    ),
)
ALLENDE = event("allende", Add(2, "chile"))
WILLY_BRANDT = event(
    "willy_brandt", Vp(1), Add(1, "west_germany"), only_if=Before("tear_down_this_wall")
)
MUSLIM_REVOLUTION = event(
    "muslim_revolution",
    Purge(2, ("egypt", "iran", "iraq", "jordan", "libya", "saudi_arabia", "sudan", "syria")),
    only_if=Before("awacs_sale_to_saudis"),
)
ABM_TREATY = event("abm_treaty", MoveDefcon(1), Operations(4))
CULTURAL_REVOLUTION = event(
    "cultural_revolution", If(HoldsChinaCard(), then=Vp(1), otherwise=TakeChinaCard(face_up=True))
)
FLOWER_POWER = event("flower_power", VpPerWar(2), only_if=Before("an_evil_empire"))
U2_INCIDENT = event("u2_incident", Vp(1), VpForUn(1))
OPEC = event(
    "opec",
    VpPerCountry(1, ("egypt", "gulf_states", "iran", "iraq", "libya", "saudi_arabia", "venezuela")),
    only_if=Before("north_sea_oil"),
)
LONE_GUNMAN = event("lone_gunman", SeeHand(), Operations(1))
COLONIAL_REAR_GUARDS = event("colonial_rear_guards", Spread(4, ("africa", "southeast_asia")))
PANAMA_CANAL_RETURNED = event(
    "panama_canal_returned", Add(1, ("costa_rica", "panama", "venezuela"))
)
CAMP_DAVID_ACCORDS = event("camp_david_accords", Vp(1), Add(1, ("egypt", "israel", "jordan")))
PUPPET_GOVERNMENTS = event("puppet_governments", Spread(3, only="empty", optional=True))
GRAIN_SALES_TO_SOVIETS = event("grain_sales_to_soviets", Borrow(cards=1, instead=Operations(2)))
JOHN_PAUL_II_ELECTED_POPE = event(
    "john_paul_ii_elected_pope", Remove(2, "poland"), Add(1, "poland")
)
LATIN_AMERICAN_DEATH_SQUADS = event(
    "latin_american_death_squads", RollShift("coup", own=1, enemy=-1, within=LATIN_AMERICA)
)
OAS_FOUNDED = event("oas_founded", Spread(2, LATIN_AMERICA, per_country=None))
NIXON_PLAYS_THE_CHINA_CARD = event(
    "nixon_plays_the_china_card",
    If(HoldsChinaCard(), then=Vp(2), otherwise=TakeChinaCard(face_up=False)),
)
SADAT_EXPELS_SOVIETS = event("sadat_expels_soviets", Clear("egypt"), Add(1, "egypt"))
SHUTTLE_DIPLOMACY = event("shuttle_diplomacy", LeaveOut(("asia", "middle_east")))
THE_VOICE_OF_AMERICA = event("the_voice_of_america", Strip(4, outside="europe", per_country=2))
LIBERATION_THEOLOGY = event("liberation_theology", Spread(3, "central_america", per_country=2))
USSURI_RIVER_SKIRMISH = event(
    "ussuri_river_skirmish",
    If(
        HoldsChinaCard(),
        then=Spread(4, "asia", per_country=2),
        otherwise=TakeChinaCard(face_up=True),
    ),
)
ASK_NOT_WHAT_YOUR_COUNTRY = event("ask_not_what_your_country", Redraw())
ALLIANCE_FOR_PROGRESS = event(
    "alliance_for_progress", VpPerCountry(1, LATIN_AMERICA, battlegrounds_only=True)
)
AFRICA_SCORING = event("africa_scoring", Score("africa"))
ONE_SMALL_STEP = event("one_small_step", Advance(2), only_if=BehindInSpace())
SOUTH_AMERICA_SCORING = event("south_america_scoring", Score("south_america"))
CHE = event("che", Guerrillas(3, within=("africa", *LATIN_AMERICA)))
OUR_MAN_IN_TEHRAN = event("our_man_in_tehran", Peek(cards=5), only_if=ControlsAny("middle_east"))
