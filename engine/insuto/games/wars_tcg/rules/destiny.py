"""Revealing destiny."""

from dataclasses import dataclass, replace
from typing import ClassVar

from insuto.core import Step, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.energy import EMPTY_RESERVE
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.piles import TurnUp, put_on, refill
from insuto.games.wars_tcg.rules.text.in_force import change_to
from insuto.games.wars_tcg.rules.text.meaning import perform, seats, value
from insuto.games.wars_tcg.rules.text.running import announce, carry_out, steps
from insuto.games.wars_tcg.rules.text.scopes import bind, note
from insuto.games.wars_tcg.rules.text.selecting import here
from insuto.games.wars_tcg.slots import identity, is_secret
from insuto.games.wars_tcg.state import RESERVE, USED, Happening, Piece, Scope, State

DESTINY = unconfirmed("destiny")
PILE_ORDER = unconfirmed("pile-order")


@dataclass(frozen=True)
class TurnUpDestiny(TurnUp):
    prompt: ClassVar[str] = "destiny"


@perform.register
def _reveal(effect: v.RevealDestiny, state: State, scope: Scope) -> None:
    (seat,) = seats(effect.whose, scope)
    if not (reserve := state.piles[seat][RESERVE]):
        state.tell(EMPTY_RESERVE, "no-destiny", seat=seat)
        bind(state, failed=True)
    elif effect.best_of > 1:
        looking = v.Reveal(v.Top(RESERVE, effect.best_of)), v.Choose(v.One(v.SHOWN))
        state.then(*steps(looking), ReadChosen(effect))
    else:
        at = len(reserve) - 1 if effect.bottom else 0
        if not at and (top := reserve[0]) and not is_secret(top):
            state.tell(PILE_ORDER, "top-known", seat=seat, card=top)
        state.then(TurnUpDestiny(seat, RESERVE, at), ReadCard(effect, seat, at))


@dataclass(frozen=True)
class ReadCard(Step[State]):
    effect: v.RevealDestiny
    seat: str
    at: int

    def run(self, state: State) -> None:
        reserve = list(state.piles[self.seat][RESERVE])
        card = identity(str(reserve.pop(self.at)))
        refill(state, self.seat, RESERVE, reserve)
        put_on(state, self.seat, USED, card)
        _read(state, self.effect, self.seat, card)


@dataclass(frozen=True)
class ReadChosen(Step[State]):
    effect: v.RevealDestiny

    def run(self, state: State) -> None:
        scope = state.scope
        state.then(*steps(v.Put(v.in_any_order(v.SHOWN), "used")))
        _read(state, self.effect, scope.seat, scope.chosen[0].card)


def _read(state: State, effect: v.RevealDestiny, seat: str, card: str) -> None:
    scope, printed, battle = state.scope, CARDS[card].destiny, state.battle
    state.tell(DESTINY, "destiny-revealed", seat=seat, card=card, destiny=printed)
    by = 0
    if effect.for_battle and battle:
        by = change_to(state, "destiny_card", seat, battle.place)
    elif scope.this.face.is_a("weapon"):
        by = change_to(state, "weapon_destiny", seat, here(state, scope))
    destiny = max(printed + by, 0)
    if by:
        state.tell(CARD_TEXT, "destiny-changed", destiny=destiny)
    note(state, "destiny" if effect.whose == v.YOU else "rival_destiny", destiny)
    if effect.for_battle and battle:
        state.battle = replace(battle, destiny=battle.destiny.put(seat, destiny))
        piece = Piece("", card, seat, pile=USED)
        announce(state, Happening("reveal", seat, battle.place, piece, amount=destiny))


def reveal_for_battle(state: State, seat: str) -> None:
    if battle := state.battle:
        if seat in battle.destiny:
            state.battle = replace(battle, destiny=battle.destiny.without(seat))
        scope = Scope(seat, state.pieces[battle.place], battle.place)
        carry_out(state, scope, v.RevealDestiny(for_battle=True))


@perform.register
def _adjust(effect: v.Adjust, state: State, scope: Scope) -> None:
    if (battle := state.battle) and scope.it:
        destiny = max(battle.destiny.get(scope.it.owner, 0) + value(effect.amount, state, scope), 0)
        state.battle = replace(battle, destiny=battle.destiny.put(scope.it.owner, destiny))
        state.tell(CARD_TEXT, "destiny-changed", destiny=destiny)


@perform.register
def _redraw(effect: v.Redraw, state: State, scope: Scope) -> None:
    if scope.it:
        reveal_for_battle(state, scope.it.owner)
