"""One role's final score."""

from functools import cache

from insuto.core import Calculator, Event, Field, Inputs, Line, Value
from insuto.games.hegemony.calculators.setting import (
    LOANS,
    MATCHES,
    VARDIS,
    events,
    sections_matching,
)
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    INDUSTRIES,
    RESOURCES,
    ROLES,
    SCORED_POLICIES,
    STATE,
)
from insuto.games.hegemony.rules.final_scoring import MONEY_PER_VP, OWN_LETTERS
from insuto.games.hegemony.rules.stocks import STORAGE, ZONE_STORAGE

_TILES = dict.fromkeys(STORAGE, RESOURCES)
_BIG_STATE = "1A"


@cache
def _room(seat: str) -> dict[str, int]:
    """With every storage tile bought, and every public company open."""
    game = Game.at(policies=_BIG_STATE, storage_tiles=_TILES)
    items = INDUSTRIES if seat == STATE else STORAGE.get(seat, ())
    return {item: game.limit(seat, item) for item in items}


def _form(inputs: Inputs) -> list[Field]:
    seat = str(inputs.get("seat", STATE))
    form = [
        Field("seat", "role", ROLES, STATE),
        Field("vp", "vp_in_play", range(1000), 90),
        Field("loans", "loans", LOANS, 0),
    ]
    if seat in MONEY_PER_VP:
        form.append(Field("money", "treasury" if seat == STATE else "money", VARDIS, 70))
    if seat in OWN_LETTERS:
        values: dict[str, Value] = {"letter": OWN_LETTERS[seat], "policies": len(SCORED_POLICIES)}
        form.append(Field("policies", "own_policies", MATCHES, 2, values))
    for item, room in _room(seat).items():
        form.append(Field(item, "in_stock", range(room + 1), 0, {"item": item}))
    for item, room in ZONE_STORAGE.items() if seat == CAPITALIST else ():
        form.append(Field(f"zone_{item}", "in_zone", range(room + 1), 0, {"item": item}))
    return form


def _work_out(inputs: Inputs) -> list[Line | Event]:
    seat, policies = str(inputs["seat"]), _BIG_STATE
    if seat in OWN_LETTERS:
        letters = OWN_LETTERS[seat] * len(SCORED_POLICIES)
        policies = sections_matching(letters, int(inputs["policies"]))
    numbers = {name: each for name, each in inputs.items() if isinstance(each, int)}
    game = Game.at(
        phase="final-scoring",
        policies=policies,
        storage_tiles=_TILES,
        vp={seat: numbers["vp"]},
        loans={seat: numbers["loans"]},
        money={seat: numbers.get("money", 0)},
        stock={seat: {item: numbers[item] for item in _room(seat)}},
        zone={item: numbers.get(f"zone_{item}", 0) for item in ZONE_STORAGE},
    )
    told = events(game, "loans-due", "policies-counted", "leftovers", "money-capped", "scored")
    own = (each for each in told if each.values["seat"] == seat)
    return [*own, Line("final-score", {"vp": game.vp(seat)})]


FINAL_SCORE = Calculator(_form, _work_out)
