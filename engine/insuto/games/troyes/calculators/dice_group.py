"""What a dice group costs and yields."""

from dataclasses import replace

from insuto.core import Calculator, Event, Field, Inputs, Line
from insuto.games.troyes.calculators.setting import (
    NO_DIE,
    PLENTY,
    RIVAL,
    YOU,
    given,
    practice_with,
    series,
    total,
)
from insuto.games.troyes.game import Game
from insuto.games.troyes.pieces import COLOURS, NEUTRAL
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.groups import MOST_DICE

_YOURS, _A_CARD = "yours", "a_card"
_WITHOUT_CARDS = {"yellow": ["agriculture"], "white": ["cathedral"], "red": []}


def _group_form(inputs: Inputs) -> list[Field]:
    colour = Field("colour", "dice_colour", COLOURS, "yellow")
    form = [colour]
    for n, die in enumerate(series("die", DIE_FACES, (5, 4), MOST_DICE, inputs), 1):
        form.append(die)
        if inputs.get(die.id, die.default) != NO_DIE:
            owner = _YOURS if n == 1 else RIVAL
            form.append(Field(f"owner{n}", "owner", (_YOURS, RIVAL, NEUTRAL), owner, {"n": n}))
    actions = (_A_CARD, *_WITHOUT_CARDS[str(inputs.get("colour", colour.default))])
    form.append(Field("action", "spend_on", actions, _A_CARD))
    if inputs.get("action", _A_CARD) == _A_CARD:
        form.append(Field("divisor", "divisor", range(1, 13), 3))
    return form


def _group(inputs: Inputs) -> list[Line | Event]:
    action, colour = str(inputs["action"]), inputs["colour"]
    # A spare die keeps the round from ending.
    districts = {YOU: [], RIVAL: [], NEUTRAL: [], "orange": ["red 1"]}
    group = []
    for n, value in enumerate(given("die", inputs), 1):
        owner = str(inputs[f"owner{n}"]).replace(_YOURS, YOU)
        districts[owner].append(f"{colour} {value}")
        group.append(f"{owner} {colour} {value}")
    # A card that gives nothing but VP, so that the purse shows the price alone.
    card = replace(PRACTICE.activity("hermit"), divisor=int(inputs.get("divisor", 1)))
    game = Game.at(
        cards=practice_with(card),
        round=card.round,
        dice=districts,
        deniers={YOU: PLENTY},
        influence={YOU: 0},
        activities={card.id: [YOU]},
    )
    game.take(*group).choose(card.id if action == _A_CARD else action)

    told = game.moves[-1].events
    price, uses = total(told, "deniers-paid", "amount"), total(told, "divided", "uses")
    gains = {
        _A_CARD: {"uses": uses},
        "agriculture": {"deniers": uses, "net": game.deniers(YOU) - PLENTY},
        "cathedral": {"vp": game.vp(YOU) or 0, "influence": game.influence(YOU)},
    }
    return [
        *(each for each in told if each.kind == "dice-bought"),
        Line("price" if price else "free", {"deniers": price}),
        *(each for each in told if each.kind == "divided"),
        Line(action, gains[action]),
    ]


DICE_GROUP = Calculator(_group_form, _group)
