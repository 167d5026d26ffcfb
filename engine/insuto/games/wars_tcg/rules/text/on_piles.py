"""Effects on energy, hands and piles."""

from dataclasses import dataclass, replace

from insuto.core import Rule, Step
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.energy import LoseEnergy, activate, energy, pay, recycle, retrieve
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT
from insuto.games.wars_tcg.rules.piles import TurnUp, cards_in, refill, shuffle, turn_up_all
from insuto.games.wars_tcg.rules.text.meaning import is_possible, perform, seats, select, value
from insuto.games.wars_tcg.rules.text.running import steps
from insuto.games.wars_tcg.rules.text.scopes import bind, note
from insuto.games.wars_tcg.slots import identity, secret
from insuto.games.wars_tcg.state import ACTIVE, BOTTOM, HAND, RESERVE, Picked, Piece, Scope, State

DOWNLOADING = Rule("downloading")


def _amount(effect: v.ByAmount, state: State, scope: Scope) -> int:
    return max(value(effect.amount, state, scope), 0)


@perform.register
def _pay(effect: v.Pay, state: State, scope: Scope) -> None:
    pay(state, scope.seat, _amount(effect, state, scope))


@is_possible.register
def _can_pay(effect: v.Pay, state: State, scope: Scope) -> bool:
    return _amount(effect, state, scope) <= len(state.piles[scope.seat][ACTIVE])


@perform.register
def _lose(effect: v.Lose, state: State, scope: Scope) -> None:
    if amount := _amount(effect, state, scope):
        state.tell(CARD_TEXT, "must-lose", seat=scope.seat, amount=amount, card=scope.this.card)
        state.then(LoseEnergy(scope.seat, amount, (effect.source,) if effect.source else ()))


@is_possible.register
def _can_lose(effect: v.Lose, state: State, scope: Scope) -> bool:
    cards = energy(state, scope.seat) + len(state.piles[scope.seat][HAND])
    return _amount(effect, state, scope) <= cards


@perform.register
def _activate(effect: v.Activate, state: State, scope: Scope) -> None:
    activate(state, scope.seat, _amount(effect, state, scope), CARD_TEXT)


@perform.register
def _retrieve(effect: v.Retrieve, state: State, scope: Scope) -> None:
    retrieve(state, scope.seat, _amount(effect, state, scope))


@perform.register
def _note(effect: v.Note, state: State, scope: Scope) -> None:
    note(state, "x", _amount(effect, state, scope))


@perform.register
def _draw(effect: v.Draw, state: State, scope: Scope) -> None:
    state.then(*steps(v.Put(v.Top(effect.pile, effect.amount), "hand")))


def unseen_slots(which: v.Which, state: State, scope: Scope) -> tuple[str, str, range] | None:
    """The seat, pile and slots of a selection that may take in cards which nobody has seen."""
    match which:
        case v.Top(pile, count, whose):
            (seat,) = seats(whose, scope)
            size = len(state.piles[seat][pile])
            return seat, pile, range(min(value(count, state, scope), size))
        case v.Bottom():
            return scope.seat, RESERVE, range(len(state.piles[scope.seat][RESERVE]))[-1:]
        case v.Cards(pile="hand", whose=whose):
            (seat,) = seats(whose, scope)
            return seat, HAND, range(len(state.piles[seat][HAND]))
    return None


@perform.register
def _show(effect: v.Reveal | v.Look, state: State, scope: Scope) -> None:
    if isinstance(effect.card, Picked):
        (piece,) = effect.card.cards
        _settle_in_hand(state, piece, scope.shown.count(piece))
        bind(state, shown=(*scope.shown, piece))
        state.tell(CARD_TEXT, "card-revealed", seat=piece.owner, card=piece.card)
    elif found := unseen_slots(effect.card, state, scope):
        seat, pile, slots = found
        viewer = scope.seat if isinstance(effect, v.Look) else ""
        state.then(*(TurnUp(seat, pile, at, viewer) for at in slots))
        state.then(Show(seat, pile, tuple(slots), viewer, isinstance(effect.card, v.Bottom)))


def _settle_in_hand(state: State, piece: Piece, already: int) -> None:
    """An unknown card in a hand becomes known when it is revealed."""
    cards = list(cards_in(state, piece.owner, piece.pile))
    if cards.count(piece.card) <= already and None in cards:
        cards[cards.index(None)] = piece.card
        refill(state, piece.owner, piece.pile, cards)


@dataclass(frozen=True)
class Show(Step[State]):
    seat: str
    pile: str
    slots: tuple[int, ...]
    viewer: str
    """Empty if both players see them."""
    is_bottom: bool = False
    is_told: bool = True

    def run(self, state: State) -> None:
        pile = list(state.piles[self.seat][self.pile])
        cards = tuple(identity(str(pile[at])) for at in self.slots)
        for at, card in zip(self.slots, cards, strict=True):
            if pile[at] != secret(self.viewer, card):
                pile[at] = card
        refill(state, self.seat, self.pile, pile)
        end = BOTTOM if self.is_bottom else None
        shown = tuple(Piece("", card, self.seat, end, pile=self.pile) for card in cards)
        bind(state, shown=shown, moved=(), secret_to=self.viewer)
        if not self.viewer:
            state.tell(CARD_TEXT, "cards-revealed", seat=self.seat, pile=self.pile, cards=cards)
        elif self.is_told:
            state.tell(CARD_TEXT, "looked", seat=self.viewer, owner=self.seat, count=len(cards))
            state.confide(self.viewer, CARD_TEXT, "cards-seen", cards=cards)


@perform.register
def _search(effect: v.Search, state: State, scope: Scope) -> None:
    seat, pile = scope.seat, effect.cards.pile
    wanted = v.One(replace(effect.cards, pile="shown"))
    state.tell(DOWNLOADING if pile == RESERVE else CARD_TEXT, "searched", seat=seat, pile=pile)
    turn_up_all(state, seat, pile, seat)
    state.then(Show(seat, pile, tuple(range(len(state.piles[seat][pile]))), seat, is_told=False))
    state.then(*steps(v.Put(wanted, "hand")), EndSearch(seat, pile))


@dataclass(frozen=True)
class EndSearch(Step[State]):
    seat: str
    pile: str

    def run(self, state: State) -> None:
        rule = DOWNLOADING if self.pile == RESERVE else CARD_TEXT
        for each in state.scope.moved if self.pile == RESERVE else ():
            state.tell(rule, "downloaded", seat=self.seat, card=each.card)
        bind(state, shown=(), moved=(), secret_to="")
        shuffle(state, self.seat, self.pile, rule)


@perform.register
def _reshuffle(effect: v.Reshuffle, state: State, scope: Scope) -> None:
    if found := unseen_slots(effect.card, state, scope):
        seat = found[0]
        recycle(state, seat, CARD_TEXT)
        shuffle(state, seat, RESERVE, CARD_TEXT)


@perform.register
def _choose(effect: v.Choose, state: State, scope: Scope) -> None:
    for each in select(effect.card, state, scope):
        state.tell(CARD_TEXT, "chosen", seat=scope.seat, card=each.card if each.pile else each.id)
