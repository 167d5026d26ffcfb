"""The exact odds that a bill passes: every draw of cubes is tried, and its votes counted."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction

from insuto.core import Calculator, Field, Inputs, Line, apply, odds
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import AGAINST, CLASSES, FOR, MEDIA, SEATS, STATE
from insuto.games.hegemony.rules.bag import CUBES_PER_CLASS
from insuto.games.hegemony.rules.elections import CUBES_PER_VOTE, Bid
from insuto.games.hegemony.rules.setup import STARTING_CUBES
from insuto.games.hegemony.state import State

_BILL = "7A"
"""Any would do. This one asks nothing more of anybody when it passes."""
_BIDS = range(8)
_EXTRA = range(1, 4)
"""What else is tried on each side. With `_BIDS`, it must not outrun the influence tokens."""


def _seats(inputs: Inputs) -> tuple[str, ...]:
    return SEATS[int(inputs.get("players", max(SEATS)))]


def _form(inputs: Inputs) -> Iterator[Field]:
    yield Field("players", "players", tuple(SEATS), max(SEATS))
    for seat in CLASSES:
        cubes = range(CUBES_PER_CLASS + 1)
        yield Field(f"{seat}_cubes", "cubes_in_bag", cubes, STARTING_CUBES, {"seat": seat})
    for at, seat in enumerate(_seats(inputs)):
        side = AGAINST if at and seat != STATE else FOR
        yield Field(f"{seat}_side", "side", (FOR, AGAINST), side, {"seat": seat})
        yield Field(f"{seat}_bid", "bid", _BIDS, 0, {"seat": seat})


def _work_out(inputs: Inputs) -> Iterator[Line]:
    seats = _seats(inputs)
    bag = {seat: int(inputs[f"{seat}_cubes"]) for seat in CLASSES}
    bids = Counter({seat: int(inputs[f"{seat}_bid"]) for seat in seats})
    # The first on each side is the one that tries bidding more.
    leaders = {str(inputs[f"{seat}_side"]): seat for seat in reversed(seats)}
    if FOR not in leaders:
        yield Line("no-proposer")
        return
    if sum(bag.values()) < CUBES_PER_VOTE:
        yield Line("bag-runs-out", {"cubes": CUBES_PER_VOTE})
        return
    influence = {seat: bids[seat] + max(_EXTRA) * (seat in leaders.values()) for seat in seats}
    game = Game.at(
        players=len(seats),
        phase="votes",
        bills={_BILL: leaders[FOR]},
        bag=bag,
        influence=influence,
        stock={STATE: {MEDIA: 0}},
    )
    voters = [seat for seat in seats if seat != STATE or influence[seat]]
    game.declare(against=[seat for seat in voters if inputs[f"{seat}_side"] == AGAINST])
    draws = _draws(game.state)
    yield Line("passes", likelihood=(as_bid := _passing(draws, bids)))
    for side, end in ((FOR, 1), (AGAINST, 0)):
        chance = as_bid
        for extra in _EXTRA:
            if side in leaders and chance != end:
                chance = _passing(draws, bids + Counter({leaders[side]: extra}))
                yield Line(f"more-{side}", {"influence": extra}, chance)


def _draws(state: State) -> list[tuple[Fraction, State]]:
    """Draws that differ only in their order are taken together."""
    found: dict[tuple[str, ...], tuple[Fraction, State]] = {}
    for likelihood, drawn in odds(state):
        cubes = tuple(sorted(drawn.cubes_drawn))
        found[cubes] = likelihood + (found[cubes][0] if cubes in found else 0), drawn
    return list(found.values())


def _passing(draws: list[tuple[Fraction, State]], bids: Mapping[str, int]) -> Fraction:
    return sum((likelihood for likelihood, state in draws if _passes(state, bids)), Fraction())


def _passes(state: State, bids: Mapping[str, int]) -> bool:
    kinds: list[str] = []
    while isinstance(decision := state.decision, Bid):
        state, told = apply(state, bids[decision.seat])
        kinds += (each.kind for each in told)
    return "bill-passed" in kinds


BILL_ODDS = Calculator(lambda inputs: list(_form(inputs)), lambda inputs: list(_work_out(inputs)))
