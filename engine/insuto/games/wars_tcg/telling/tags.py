"""The kinds of thing that a card does, for finding it by."""

from collections.abc import Iterator

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card

_BY_WORD: dict[str, tuple[type[v.Part], ...]] = {
    "damage": (v.Damage,),
    "destroy": (v.Destroy,),
    "cancel": (v.Cancel,),
    "figures": (v.Gets,),
    "protect": (v.Instead, v.Undamage),
    "move": (v.Move, v.EarlyMoves),
    "play": (v.Play,),
    "cards": (v.Draw, v.Search),
    "retrieve": (v.Retrieve,),
    "energy": (v.Activate,),
    "costs": (v.Costs, v.Surcharge),
    "forbid": (v.Forbids,),
    "destiny": (v.Adjust, v.Redraw),
    "drain": (v.Raise, v.DrainOwnSide),
    "stack": (v.Stack,),
    "peek": (v.Look,),
}
_BY_NAME = {
    "protect": ("immune", "undamageable", "untargetable", "casualties"),
    "forbid": ("immobile",),
    "figures": ("total_power", "total_tactics", "powerless", "switched"),
    "attrition": ("attrition",),
    "destiny": ("battle_destiny", "destiny_card", "weapon_destiny"),
    "drain": ("drain", "drains"),
    "energy": ("generation", "energy_icons"),
    "support": ("support",),
}


def tags(card: Card) -> list[str]:
    text = (*card.text, *(card.inverted.text if card.inverted else ()))
    results = tuple(each.effects if isinstance(each, v.Act) else each for each in text)
    return sorted({tag for part in v.parts_of(results) for tag in _tags(part)})


def _tags(part: v.Part) -> Iterator[str]:
    yield from (tag for tag, words in _BY_WORD.items() if type(part) in words)
    if isinstance(part, v.Status | v.Changes | v.Caps):
        name = part.name if isinstance(part, v.Status) else part.what
        yield from (tag for tag, names in _BY_NAME.items() if name in names)
    if isinstance(part, v.Opponent) and any(isinstance(e, v.Lose) for e in v.parts_of(part)):
        yield "loss"
    if isinstance(part, v.Put) and part.to == "hand":
        yield "to_hand"
