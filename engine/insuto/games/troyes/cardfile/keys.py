"""The keys of a card file, and the part of a card that each stands for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, get_args

from insuto.games.troyes import cards
from insuto.games.troyes.pieces import COLOURS, NOTHING, BuildingId
from insuto.games.troyes.rules import card_limits as limits
from insuto.games.troyes.rules.activities import ACTIVITY_ROUNDS
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.groups import MOST_DICE

VERSION = 1
FILL = "fill_with_practice"
YES_OR_NO = (True, False)
_BUILDINGS = get_args(BuildingId)


@dataclass(frozen=True)
class Key:
    attribute: str
    allowed: range | tuple[Any, ...]
    needed: bool = False
    length: range | None = None
    """Of the list, if the value is one."""


@dataclass(frozen=True)
class Form:
    """How a card, or its effect, is written."""

    kind: type
    keys: Mapping[str, Key]
    one_of: tuple[str, ...] = ()
    """Without any of these, the effect would do nothing."""
    effects: Mapping[str, "Form"] = field(default_factory=dict)

    def build(self, entry: Mapping[str, Any], **given: Any) -> Any:
        """The card or the effect that a checked entry describes."""
        for name, key in self.keys.items():
            attribute, _, goods = key.attribute.partition(".")
            if goods:
                amount = {goods: entry.get(name, 0)}
                given[attribute] = replace(given.get(attribute, NOTHING), **amount)
            elif name in entry:
                given[attribute] = entry[name]
        if self.effects and "effect" in entry:
            given["effect"] = self.effects[entry["effect"]].build(entry)
        return self.kind(**given)

    def entry(self, thing: object) -> dict[str, Any]:
        """The other way round. Whatever has its default, or is not known, is left out."""
        entry = {}
        for name, key in self.keys.items():
            if hasattr(thing, key.attribute.partition(".")[0]):
                value = attrgetter(key.attribute)(thing)
                if key.needed or value != getattr(self.kind, key.attribute, 0):
                    entry[name] = value
        for name, form in self.effects.items():
            if isinstance(effect := getattr(thing, "effect", None), form.kind):
                entry |= {"effect": name, **form.entry(effect)}
        return entry


_PAY = {f"pay_{each}": Key(f"pay.{each}", limits.AMOUNTS) for each in ("deniers", "influence")}
_GAIN = {
    f"gain_{each}": Key(f"gain.{each}", limits.AMOUNTS) for each in ("deniers", "influence", "vp")
}
_TALLIES = get_args(cards.Tally)
_CHANGES = {
    "becomes": Key("becomes", COLOURS),
    "acts_as_dice": Key("copies", range(1, MOST_DICE + 1)),
    "each_counts_as": Key("value", tuple(DIE_FACES)),
    "add_to_each": Key("each", limits.DIE_BONUSES),
    "add_to_total": Key("total", limits.TOTAL_BONUSES),
}
_BUILDING = Key("building", _BUILDINGS, needed=True)
_SPACES = range(limits.VP_SPACES_PER_CARD, limits.VP_SPACES_PER_CARD + 1)

ACTIVITY = Form(
    cards.Activity,
    {
        "colour": Key("colour", COLOURS, needed=True),
        "round": Key("round", ACTIVITY_ROUNDS, needed=True),
        "hiring_cost": Key("hiring_cost", limits.AMOUNTS, needed=True),
        "divisor": Key("divisor", limits.DIVISORS, needed=True),
        "vp_spaces": Key("vp_spaces", limits.AMOUNTS, needed=True, length=_SPACES),
        "any_colour": Key("any_dice", YES_OR_NO),
    },
    effects={
        "trade": Form(cards.Trade, _PAY | _GAIN, one_of=(*_GAIN,)),
        "count": Form(
            cards.Harvest,
            _GAIN | {"per": Key("per", _TALLIES, needed=True, length=range(1, len(_TALLIES) + 1))},
            one_of=(*_GAIN,),
        ),
        "fight": Form(cards.Intervene, _PAY | {"least_roll": Key("least_roll", tuple(DIE_FACES))}),
        "levy": Form(
            cards.Levy,
            {"gain_deniers": Key("deniers", limits.AMOUNTS, needed=True), "building": _BUILDING},
        ),
        "change_dice": Form(
            cards.Boost,
            {
                "dice_colour": Key("colour", COLOURS),
                **_CHANGES,
                "enters_buildings": Key("enters_buildings", YES_OR_NO),
            },
            one_of=(*_CHANGES,),
        ),
        "free_dice": Form(cards.Tithe, {"dice_colour": Key("colour", COLOURS, needed=True)}),
    },
)

MARAUDING = Form(
    cards.EventCard,
    {
        "fought_with": Key("fought_with", COLOURS, needed=True),
        "divisor": Key("divisor", limits.DIVISORS, needed=True),
        "banners": Key("banners", limits.BANNERS, needed=True),
        "first_vp": Key("first_vp", limits.AMOUNTS, needed=True),
        "second_vp": Key("second_vp", limits.AMOUNTS, needed=True),
        "black_dice": Key("black_dice", limits.BLACK_DICE_PER_EVENT),
    },
)

EVENT = Form(
    cards.EventCard,
    {
        "deck": Key("deck", COLOURS, needed=True),
        "brings": Key("brings", ("white", "yellow")),
        **MARAUDING.keys,
    },
    effects={
        "pay": Form(cards.Toll, _PAY | {"building": Key("per", _BUILDINGS)}, one_of=(*_PAY,)),
        "neutral_citizen": Form(cards.Intruder, {"building": _BUILDING}),
        "neutral_cube": Form(
            cards.NeutralCube, {"place": Key("place", ("event", "cathedral"), needed=True)}
        ),
        "cube_falls": Form(cards.Collapse, {}),
    },
)

FORMS = {"activity": ACTIVITY, "event": EVENT, "marauding": MARAUDING}
"""By the name of the section."""
