"""How likely a weapon is to hit, with the destiny numbers of a given deck."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from insuto.core import Calculator, Field, Inputs, Line, begin
from insuto.games.wars_tcg.calculators.setting import PLACES, WITH_DESTINY
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.position import Position
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.rules.in_play import piece_id
from insuto.games.wars_tcg.rules.text.running import Do
from insuto.games.wars_tcg.rules.text.scopes import Enter
from insuto.games.wars_tcg.state import NORTH, SOUTH, Scope
from insuto.games.wars_tcg.vocabulary import Shoot

_OWN_DECK = "own_deck"
_SPREADS = {
    f"practice_deck:{seat}": Counter(CARDS[card].destiny for card in deck)
    for seat, deck in PRACTICE_DECKS.items()
}
_WITH_DEFENSE = dict(
    sorted({card.defense: card.id for card in CARDS.values() if card.defense}.items())
)
_BONUSES = range(5)


def _form(inputs: Inputs) -> list[Field]:
    first = next(iter(_SPREADS))
    form = [
        Field("defense", "defense", tuple(_WITH_DEFENSE), 3),
        Field("bonus", "bonus", _BONUSES, 1),
        Field("deck", "deck", (*_SPREADS, _OWN_DECK), first),
    ]
    if inputs.get("deck") == _OWN_DECK:
        counts = range(DECK_CARDS + 1)
        form += (
            Field(f"destiny{n}", "with_destiny", counts, _SPREADS[first][n], {"destiny": n})
            for n in WITH_DESTINY
        )
    return form


def _odds(inputs: Inputs) -> list[Line]:
    spread = _SPREADS.get(str(inputs["deck"])) or Counter(
        {n: int(inputs[f"destiny{n}"]) for n in WITH_DESTINY}
    )
    if not (cards := spread.total()):
        return [Line("no-cards")]
    good = [n for n in WITH_DESTINY if _hits(int(inputs["defense"]), n, int(inputs["bonus"]))]
    hitting = sum(spread[n] for n in good)
    return [
        Line("hits-from", {"destiny": min(good)}) if good else Line("never-hits"),
        Line("hitting", {"hitting": hitting, "cards": cards}, Fraction(hitting, cards)),
    ]


def _hits(defense: int, destiny: int, bonus: int) -> bool:
    """Fire at a card with that defense, with such a card on top of the reserve."""
    target = CARDS[_WITH_DEFENSE[defense]]
    place = PLACES["ship" if target.is_a("ship") else "unit"]
    state = Position(north={place: [target.id]}, reserve=[WITH_DESTINY[destiny]]).state()
    aimed_at = state.pieces[piece_id(NORTH, target.id, 1)]
    shot = Do(Shoot(bonus)), Enter(Scope(SOUTH, aimed_at, target=aimed_at))
    return all(each.kind != "missed" for each in begin(replace(state, stack=shot)).events)


WEAPON_ODDS = Calculator(_form, _odds)
