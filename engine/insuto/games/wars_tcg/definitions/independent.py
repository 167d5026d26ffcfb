"""The cards of no faction, locations among them."""

from insuto.games.wars_tcg.vocabulary import *

_GROUND_HELD = Is(HERE, CONTROLLED)
_ELSEWHERE = One(cards("site", Except(HERE)))


def _icon(faction: str, at: Which | None) -> Lasts:
    return Lasts(Changes("support", 1, at, faction=faction))


def _transport(faction: str) -> Act:
    return Act(_icon(faction, HERE), Pay(2))


def _courier(faction: str, dots: int = 0) -> Act:
    return Act(_icon(faction, TARGET), Put(THIS, "used"), LOCATION, "deploy", dots=dots)


def _servant(faction: str) -> tuple[Ability, ...]:
    lends = Act(_icon(faction, TARGET), show_and_spend(hand(f"{faction} card")), LOCATION, dots=1)
    return lends, Reading("your_side")


def _home(faction: str, kind: str = "ship") -> While:
    return While(Some(yours(kind, HERE)), Changes("support", 1, faction=faction))


def _stronghold(faction: str) -> When:
    friendless = Compare(Icons(faction), "<=", 1)
    proof = May(Reveal(One(hand(f"{faction} card"))), otherwise=Dismiss(THIS))
    return When(ARRIVES, If(And(Fact("own_deploy_phase"), friendless), proof))


def _refuge(kind: str) -> When:
    rescue = May((Lose(1), Instead(Rescue(IT, HERE))))
    return When(On("would_lose", yours(kind)), If(Fewer(cards(kind, HERE)), rescue))


def _escort(leader: str, follower: str) -> ForBoth:
    follows = May(Play(One(hand(follower)), HERE, free=True))
    return ForBoth(When(On("enter", yours(leader), HERE), follows))


# fmt: off
TEXT: dict[str, Abilities] = {
    "Aggressive Stance": (Costs(On("attack"), -1), ForBoth(While(
        Or(Fewer(yours("ship", cards("sector", BATTLEGROUND))),
            Fewer(yours("unit", cards("site", BATTLEGROUND)))), Surcharge(On("drain"), pay=3)))),
    "Chained": (When(On("play", cards("interrupt"), by=ANYONE),
        If(Fewer(STACKED), May(Pay(3), Afterwards(Stack(IT))))),
        Surcharge(On("play", cards("card", Like(STACKED)), by=ANYONE), pay=3)),
    "Corporate Transport": _transport("earther"),
    "Diplomacy Bot": Caps("casualties", 5),
    "Earther Bot": (Act(_icon("earther", None), Put(THIS, "used"), when="deploy"),
        Reading("no_location")),
    "Expansion": Act(If(Fact("one_support_kind"), download("encampment"),
        download("encampment", Flag("familiar")))),
    "Gongen Bot": _courier("gongen"),
    "Independent Transport": _transport("maverick"),
    "Maverick Bot": _courier("maverick"),
    "Opulent Transport": _transport("shi"),
    "Overburdened": Act(Either(
        (Put(THIS, "used"), If(Compare(Size("hand", OPPONENT), ">=", 13),
            Opponent(Put(One(hand(), Sum(Size("hand"), -8), at_random=True), "used")))),
        (Put(THIS, "lost"), May(Pay(4), (Reveal(hand(whose=OPPONENT)),
            Choose(One(shown("card", Flag("twinned")))),
            Put(shown("card", Like(CHOSEN)), "lost")))))),
    "Pilgrims' Transport": _transport("gongen"),
    "Quay Bot": _courier("quay", dots=1),
    "Refuge": Act(Lasts(Forbids(On("attack", at=TARGET, by=OPPONENT))),
        target=cards("location", Swarmed(4)), when="early"),
    "Salvaged Transport": _transport("quay"),
    "Shi Bot": _courier("shi"),
    "Transport Depot": (ON_EITHER_SIDE, Status(HERE, "port"),
        Act(Move(TARGET, _ELSEWHERE), Pay(1), yours("unit", HERE), "move"),
        Act(Move(TARGET, HERE), Pay(1), yours("unit", cards("port")), "move")),
    "Type II Fighter": While(Compare(Icons("support", HERE, ANYONE), "==", 0),
        Gets(THIS, power=2, defense=2)),
    "Construction Bot": (*_servant("earther"), Reading("lost_icon")),
    "Geisha Bot": _servant("gongen"),
    "Hunter Bot": _servant("quay"),
    "Long Way Down": (ON_EITHER_SIDE, ForBoth(While(Fact("no_own_move_phase"),
        (Forbids(On("move", at=HERE)), Forbids(On("move", origin=HERE)))))),
    "Porter Bot": _servant("shi"),
    "Prolonged Exposure": ForBoth(When(On("control_begins"), May(Pay(2), otherwise=Lose(1)))),
    "Restricted Passage": Surcharge(
        On("play", cards("location", Flag("supportive", wanted=False)), by=ANYONE), lose=2),
    "Server Bot": _servant("maverick"),

    "Alnak Station/Captured Base": Act(download("site", Titled("Alnak Station")),
        Put(TARGET, "used"), yours("ship", HERE), "deploy"),
    "Alnak Station/Hallway": _refuge("character"),
    "Alnak Station/Launch Bay": Act(Move(TARGET, _ELSEWHERE), Pay(2), yours("unit", HERE), "move",
        anyone=True),
    "Ceres/Belt Hideaway": Changes("destiny_card", -2, whose=ANYONE),
    "Earth/Corporate Headquarters": _escort("vehicle", "warrior"),
    "Earth/Humanity's Home": _home("earther"),
    "Europa/The Gambler's Hideaway": Act(Move(TARGET, BATTLE), Pay(2), yours("fighter", HERE),
        only_if=Some(cards("moon sector", EMBATTLED)), anyone=True),
    "Ganymede/Core Shaft": (ForBoth(While(Fact("mixed_here"), Changes("drain", 2))),
        Reading("independents")),
    "Ganymede/Forward Base": While(And(_GROUND_HELD, Some(yours("kizen", HERE))),
        Changes("total_power", 2, related("site"))),
    "Ganymede/Mining Platform": While(_GROUND_HELD,
        Changes("generation", 1, cards("location", Near("related"), With(yours(FORCE))))),
    "Ganymede/Occupied Tunnels": While(Is(HERE, EMBATTLED),
        Status(cards("vehicle", HERE), "powerless")),
    "Ganymede/Traginium Source": ForBoth(
        Changes("drain", 1, per=Count(cards("site", Near("related"), CONTROLLED)))),
    "Ganymede/Traginium Well": ForBoth(When(On("enter", enemy("unit"), HERE), Pay(1))),
    "Ganymede/Underground Bunker": _home("gongen", "unit"),
    "Ganymede/Unstable Ground": (Changes("drain", 1, whose=ANYONE),
        ForBoth(When(On("turn_ends"), Put(One(yours("unit", HERE)), "used")))),
    "Ganymede/Valley": Changes("weapon_destiny", 2, whose=ANYONE),
    "Ganymede/Vantage Point": When(ARRIVES, May(Pay(1), download("location", Titled("Ganymede")))),
    "Gongen/Ice Mine": (When(On("enter", cards("vehicle"), HERE), Put(IT, "used")),
        When(On("arrive", cards("vehicle"), HERE), Put(IT, "used"))),
    "Gongen/Pilgrims' Haven": ForBoth(
        While(Compare(Icons("gongen"), ">=", 2), Changes("generation", 1))),
    "Luna/Military Outpost": _escort("capital", "fighter"),
    "Mercury/Untapped Planet": ForBoth(
        While(Compare(Count(yours("ship", HERE)), "==", 2), Changes("total_power", 4))),
    "Pallas/Asteroid Stronghold": _stronghold("gongen"),
    "Seyal/Dark Side": _stronghold("shi"),
    "Seyal/Light Side": _home("shi"),
    "Themis/Landing Pad": Act(
        (Choose(One(yours("unit", HERE), ALL, up_to=True)), Move(CHOSEN, _ELSEWHERE)), Pay(2),
        when="move", only_if=Some(yours("unit", HERE)), anyone=True),
    "Themis/Mobile Asteroid": _home("maverick"),
    "Titan/Raving Red's Refuge": _refuge("fighter"),
    "Venus/Research Base": _stronghold("earther"),
    "Vesta/Coveted Rock": Changes("drain", 1, whose=ANYONE),
    "Arethusa/Remote Power Plant": ForBoth(
        While(Some(yours("ship", HERE, INVERTED)), Changes("generation", 2))),
    "Ganymede/Abandoned Mine": Act(Raise(1), Put(One(stacked(yours("stockpile"))), "lost"),
        answers=On("drain", at=HERE), dots=1, anyone=True),
    "Ganymede/Captured Refinery": Act(
        (Note(Count(yours("unit", HERE, INVERTED))), Opponent(Lose(X))), Pay(3), when="control",
        only_if=_GROUND_HELD, dots=1, anyone=True),
    "Ganymede/Orbital Expanse": Gets(cards("ship", HERE, Flag("shi", wanted=False)), tactics=-1),
    "Ganymede/Subterranean Passage": ForBoth(When(On("arrive", yours("quay character"), HERE),
        May(Pay(8), Destroy(One(cards("character", HERE)))))),
    "Gongen/Michiyo": Costs(On("play", cards("nobot"), HERE, ANYONE), -3),
    "Last Chance/Outer Rim Station": Act(Invert(TARGET), Pay(5), yours("inverter ship", HERE),
        "draw", anyone=True),
    "Phobos/Disputed Territory": ForBoth(When(On("drain", at=HERE), May(Pay(3), Retrieve(1)))),
    "Seyal/Dhanake's Demesne": Act(Lasts(immune(TARGET)), Pay(4), yours("kizen", HERE),
        "battle_here", anyone=True),
    "Venus/Gula Mons Correctional Facility": (Forbids(On("drain", at=HERE)),
        While(_GROUND_HELD, Surcharge(On("play", cards(FORCE), by=OPPONENT), pay=1))),
    "Venus/Yacht Works": (Act(boost(TARGET, power=5), Pay(4), yours("earther ship", HERE),
        "battle_here", dots=1, anyone=True), Reading("no_duration")),
}
# fmt: on
