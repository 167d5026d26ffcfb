"""Calculators. Each sets up a position and plays it, so no rule is worked out a second time."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import cast

from insuto.core import Calculator, Event, Field, Inputs, Line, Value, odds
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES, listed
from insuto.games.twilight_struggle.game import Game
from insuto.games.twilight_struggle.mentions import areas_named, ingredients
from insuto.games.twilight_struggle.rules.defcon import NUCLEAR_WAR_LEVEL, PEACE
from insuto.games.twilight_struggle.rules.effects.modifiers import RollShift
from insuto.games.twilight_struggle.rules.influence import controller
from insuto.games.twilight_struggle.rules.ops import LEAST_OPS, MOST_OPS
from insuto.games.twilight_struggle.rules.turn import LAST_TURN
from insuto.games.twilight_struggle.sides import US, USSR, Side, enemy
from insuto.games.twilight_struggle.state import State

_NOBODY, _NO_EVENT = "nobody", "no_event"
_POINTS = range(13)
_SCORING_CARDS = tuple(card.id for card in CARDS.values() if card.scoring)
_COUP_CONSEQUENCES = ("military-ops-earned", "defcon-moved", "nuclear-war")
_NOT_THE_SCORE = ("card-played", "event-happens", "card-removed", "vp-lead")


def _coup_form(inputs: Inputs) -> list[Field]:
    return [
        *_target_fields(inputs, "iran", USSR),
        Field("ops", "ops", range(LEAST_OPS, MOST_OPS + 1), default=3),
        *_setting_fields("coup", inputs),
    ]


def _coup(inputs: Inputs) -> list[Line | Event]:
    game = _attack("coup", inputs, int(inputs["ops"]))
    chances = list(_chances(game.state, inputs))
    # Whatever the die shows, these follow.
    game.roll(int(game.options[0]))
    return [*chances, *(each for each in game.moves[-1].events if each.kind in _COUP_CONSEQUENCES)]


def _realignment_form(inputs: Inputs) -> list[Field]:
    usual = "cuba"
    neighbours = COUNTRIES[str(inputs.get("country", usual))].neighbours
    return [
        *_target_fields(inputs, usual, US),
        *(_holder_field("neighbour", each) for each in neighbours),
        *_setting_fields("realign", inputs),
    ]


def _realignment(inputs: Inputs) -> list[Line]:
    return list(_chances(_attack("realign", inputs, LEAST_OPS).state, inputs))


def _score_form(inputs: Inputs) -> list[Field]:
    card = Field("card", "scoring_card", _SCORING_CARDS, default="middle_east_scoring")
    (area,) = areas_named(str(inputs.get("card", card.default)))
    countries = [COUNTRIES[each] for each in listed(tuple(area))]
    return [
        card,
        *(_holder_field("battleground", each.id) for each in countries if each.battleground),
        *(_holder_field("holder", each.id) for each in countries if not each.battleground),
    ]


def _score(inputs: Inputs) -> list[Event]:
    game = Game.at(turn=LAST_TURN, influence=_holdings(inputs))
    game.play(str(inputs["card"])).event()
    return [each for move in game.moves for each in move.events if each.kind not in _NOT_THE_SCORE]


def _target_fields(inputs: Inputs, country: str, usual_side: Side) -> Iterator[Field]:
    side = cast("Side", inputs.get("side", usual_side))
    yield Field("country", "country", tuple(COUNTRIES), country)
    yield Field("side", "attacker", (US, USSR), usual_side)
    # By role, so that changing sides leaves something to attack.
    yield Field("ours", "influence", _POINTS, 0, {"side": side})
    yield Field("theirs", "influence", _POINTS, 2, {"side": enemy(side)})


def _setting_fields(operation: str, inputs: Inputs) -> Iterator[Field]:
    yield Field("defcon", "defcon", range(PEACE, NUCLEAR_WAR_LEVEL, -1), PEACE)
    shifting = (
        card
        for card in CARDS
        if any(isinstance(e, RollShift) and e.operation == operation for e in ingredients(card))
    )
    yield Field("event", "in_effect", (_NO_EVENT, *shifting), _NO_EVENT)
    if (card := CARDS.get(str(inputs.get("event")))) and card.side is None:
        yield Field("played_by", "played_by", (US, USSR), US)


def _holder_field(name: str, country: str) -> Field:
    return Field(country, name, (_NOBODY, US, USSR), _NOBODY, {"country": country})


def _holdings(inputs: Inputs) -> dict[str, tuple[int, int]]:
    """Just enough influence for each country's holder to control it."""
    return {
        each.id: (each.stability * (holder == US), each.stability * (holder == USSR))
        for each in COUNTRIES.values()
        if (holder := inputs.get(each.id))
    }


def _attack(operation: str, inputs: Inputs, ops: int) -> Game:
    """A game in which the target is chosen, and the dice are next."""
    side: Side = US if inputs["side"] == US else USSR
    player: Side = US if inputs.get("played_by", side) == US else USSR
    country, event = str(inputs["country"]), str(inputs["event"])
    pair = int(inputs["ours"]), int(inputs["theirs"])
    happened = {} if event == _NO_EVENT else {event: player}
    game = Game.at(
        turn=LAST_TURN,
        to_play=side,
        defcon=int(inputs["defcon"]),
        influence={**_holdings(inputs), country: pair if side == US else pair[::-1]},
        happened=happened,
    )
    # One of the side's own cards, so that no event comes with the Ops.
    card = next(c.id for c in CARDS.values() if (c.side, c.ops) == (side, ops))
    game.choose(card, operation, country)
    return game


def _chances(state: State, inputs: Inputs) -> Iterator[Line]:
    """The likelihood of each result, from the attacker's worst to its best."""
    country, side = str(inputs["country"]), cast("Side", inputs["side"])

    def result(end: State) -> tuple[int, int, Side | None]:
        ours, theirs = (end.influence[each][country] for each in (side, enemy(side)))
        return ours, theirs, controller(end, country)

    rolls = [(likelihood, result(end)) for likelihood, end in odds(state)]
    hits = sum(theirs < result(state)[1] for _, (_, theirs, _) in rolls)
    yield Line("removes", {"side": side, "hits": hits, "rolls": len(rolls)})

    likelihoods: dict[tuple[int, int, Side | None], Fraction] = defaultdict(Fraction)
    for likelihood, found in rolls:
        likelihoods[found] += likelihood
    for found in sorted(likelihoods, key=lambda each: each[0] - each[1]):
        ours, theirs, holder = found
        kind = "unchanged" if found == result(state) else "controlled" if holder else "influence"
        values: dict[str, Value] = {side: ours, enemy(side): theirs, "side": holder or _NOBODY}
        yield Line(kind, values, likelihoods[found])


CALCULATORS = {
    "coup": Calculator(_coup_form, _coup),
    "realignment": Calculator(_realignment_form, _realignment),
    "region-score": Calculator(_score_form, _score),
}
