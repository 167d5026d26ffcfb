"""Alliances and surrenders."""

CHECKS = (
    "alliance-made",
    "surrendered",
    "annexed",
    "entered",
    "exiled",
    "liberated",
    "bolshevized",
)
ABOVE_ENTRY = {"alliance", "conquest", "annexation", "loss"}


def checks_go_down_the_list(move):
    if move.told("entered") or move.told("liberated") or move.told("bolshevized"):
        yield not ABOVE_ENTRY & set(move.after.decision.options(move.after))


def checks_have_their_segment(move):
    if any(map(move.told, CHECKS)):
        yield move.before.step == "conclusion"


def alliances_need_consent(move):
    if move.after.alliances - move.before.alliances and not move.told("noted"):
        yield (move.prompt, move.choice) == ("consent", "agree")


def enemies_make_no_alliance(move):
    for alliance in move.told("alliance-made"):
        yield tuple(sorted((alliance.side, alliance.other))) not in move.before.wars


def axis_conquests_never_change_sides(move):
    for change in move.told("changed-sides"):
        yield (change.side, move.before.phasing) != ("axis", "axis")


def no_political_entry_for_the_soviets(move):
    for entry in move.told("entered"):
        yield entry.side == move.before.phasing != "soviets"


def newcomers_wait_for_their_side(move):
    if move.before.step == "conclusion" and not move.told("noted-of"):
        for name, country in move.after.countries.items():
            if country.side not in (None, move.before.countries[name].side):
                yield country.waiting
    for start in move.told("country-starts"):
        yield start.side in [begun.party for begun in move.told("player-turn-begins")]


def only_the_allies_check_for_exiles(move):
    for exile in move.told("exiled"):
        if not move.before.countries[exile.country].exile_host:
            yield move.before.phasing == "allies"
