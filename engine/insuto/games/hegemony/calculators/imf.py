"""The IMF check."""

from insuto.core import Calculator, Event, Field, Inputs, Line
from insuto.games.hegemony.calculators.setting import (
    LOANS,
    VARDIS,
    events,
    policy_field,
    sections_given,
)
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import CLASSES, FISCAL, STATE
from insuto.games.hegemony.state import IMF_READINGS, Options


def _form(inputs: Inputs) -> list[Field]:
    return [
        policy_field(FISCAL),
        Field("loans", "loans", LOANS, 1),
        Field("treasury", "treasury", VARDIS, 60),
        Field("reading", "imf", IMF_READINGS, Options().imf),
    ]


def _work_out(inputs: Inputs) -> list[Line | Event]:
    # With nobody playing the State, there is no choice of which companies to close.
    game = Game.at(
        players=len(CLASSES),
        imf=str(inputs["reading"]),
        phase="imf",
        policies=sections_given(inputs),
        loans={STATE: int(inputs["loans"])},
        money={STATE: int(inputs["treasury"])},
    )
    game.decline()
    lines: list[Line | Event] = [
        *events(game, "imf-stays-away", "imf-calls", "imf-intervenes", "policies-set")
    ]
    if refunds := [int(str(each.values["amount"])) for each in events(game, "earned")]:
        lines.append(Line("closures", {"companies": len(refunds), "amount": sum(refunds)}))
    if repaid := len(events(game, "loan-repaid")):
        lines.append(Line("repaid", {"loans": repaid}))
    lines += events(game, "loans-cancelled")
    return [*lines, Line("after-imf", {"treasury": game.money(STATE), "loans": game.loans(STATE)})]


IMF = Calculator(_form, _work_out)
