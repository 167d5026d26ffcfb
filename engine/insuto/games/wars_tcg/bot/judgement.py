"""What cards and ground are worth, in energy a turn. These are guesses, not rules."""

from collections.abc import Sequence

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.rules.battle import DESTINY_TACTICS
from insuto.games.wars_tcg.rules.in_play import FORCES, forces
from insuto.games.wars_tcg.rules.locations import icons, support
from insuto.games.wars_tcg.rules.strength import Figures, figures
from insuto.games.wars_tcg.rules.text.in_force import text_of
from insuto.games.wars_tcg.rules.text.meaning import value
from insuto.games.wars_tcg.state import Piece, Scope, State, opponent

GUESSED = (v.DESTINY, v.RIVAL_DESTINY, v.X)
UNDECIDED = ("destiny_step", "attrition_step", "power_step")
"""The steps before which a battle can still be turned."""
_USUAL_DESTINY = 3
_MOST_THAT_A_FIGHT_MATTERS = 3.0


def army(state: State, seat: str, place: str, without: str = "") -> list[Figures]:
    return [figures(state, each) for each in forces(state, seat, place) if each.id != without]


def might(cards: Sequence[Figures]) -> int:
    """The total power to expect of them."""
    has_destiny = sum(each.tactics for each in cards) >= DESTINY_TACTICS
    return sum(each.power for each in cards) + _USUAL_DESTINY * has_destiny


def lead(state: State, seat: str, place: str) -> int:
    return might(army(state, seat, place)) - might(army(state, opponent(seat), place))


def holding(state: State, seat: str, place: str, own: Sequence[Figures]) -> float:
    """How well a location would go for a player who had these cards there."""
    enemy = army(state, opponent(seat), place)
    if own and enemy:
        margin = 0.5 * (might(own) - might(enemy))
        return max(-2 * _MOST_THAT_A_FIGHT_MATTERS, min(margin, _MOST_THAT_A_FIGHT_MATTERS))
    if own:
        return (icons(state, opponent(seat), place) + 0.2) * (1 + 0.06 * min(might(own), 10))
    return -icons(state, seat, place) if enemy else 0.0


def arriving(state: State, seat: str, place: str, card: Figures) -> float:
    own = army(state, seat, place)
    return holding(state, seat, place, [*own, card]) - holding(state, seat, place, own)


def leaving(state: State, seat: str, place: str, piece: str) -> float:
    now, then = army(state, seat, place), army(state, seat, place, without=piece)
    return holding(state, seat, place, then) - holding(state, seat, place, now)


def ground(card: Card) -> float:
    """A location, to the player who lays it out."""
    return card.own_icons - 0.5 * card.opponent_icons + bool(card.support_icon) + card.is_a("site")


def promise(state: State, seat: str, card: Card) -> float:
    """A card in hand. Nothing, if it will never do anything."""
    if card.mark == "unique" and any(each.card == card.id for each in state.pieces.values()):
        return 0
    if not (text_of(state, card) or card.is_a("location", *FORCES)):
        return 0
    worth = 3 if card.is_a("location", "unit") else 2 if card.is_a("ship") else 1
    return worth if support(state, seat, card.faction) >= card.support else 0.9


def guess(amount: v.Number, state: State, scope: Scope) -> int:
    if isinstance(amount, v.UpTo):
        amount = _USUAL_DESTINY if amount.most is None else amount.most
    return value(amount, state, scope) or _USUAL_DESTINY * (amount in GUESSED)


def side_of(scope: Scope, piece: Piece) -> int:
    return 1 if piece.owner == scope.seat else -1


def in_play_worth(piece: Piece) -> float:
    """A card that is damaged is as good as gone."""
    return 0.3 if piece.damaged else 1.5 + 0.6 * piece.face.cost + 3 * piece.face.is_a("location")


def is_fighting(state: State, piece: Piece) -> bool:
    battle = state.battle
    return battle is not None and battle.step in UNDECIDED and piece.on == battle.place
