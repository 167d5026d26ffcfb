"""The support cost. Icons are only counted, but some text asks which of them a card used."""

from collections import Counter

from insuto.core import Refusal
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.rules.decks import SUPPORT_COST, SUPPORT_TEST
from insuto.games.wars_tcg.rules.locations import support, support_icons
from insuto.games.wars_tcg.rules.text.in_force import changes_everywhere, entries, watching
from insuto.games.wars_tcg.state import Happening, State

_WATCHERS = (v.Surcharge, v.When)


def _needs(state: State, seat: str, card: Card) -> Counter[str]:
    needs = Counter({card.faction: card.support})
    for _, faction, more in changes_everywhere(state, "support_cost", seat):
        needs[faction] += more
    return +needs


def support_objection(state: State, seat: str, card: Card) -> Refusal | None:
    for faction, needed in _needs(state, seat, card).items():
        if not SUPPORT_TEST(has := support(state, seat, faction), needed):
            return SUPPORT_COST.refuse(
                "unsupported", card=card.id, faction=faction, needed=needed, has=has
            )
    return None


def icons_used(state: State, seat: str, card: Card) -> list[Happening]:
    """A player uses the icons that no text watches before those that some does."""
    if not any(entries(state, kind, "use_support") for kind in _WATCHERS):
        return []

    def watchers(use: Happening) -> int:
        return sum(len([*watching(state, kind, use)]) for kind in _WATCHERS)

    used = []
    for faction, needed in _needs(state, seat, card).items():
        places = (place for place, kind in support_icons(state, seat) if kind == faction)
        used += sorted((Happening("use_support", seat, p) for p in places), key=watchers)[:needed]
    return used
