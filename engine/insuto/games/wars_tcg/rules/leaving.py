"""Leaving play: being destroyed, dismissed or put somewhere, and what may happen instead."""

from dataclasses import dataclass, replace

from insuto.core import Rule, Step, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.in_play import whereabouts, within
from insuto.games.wars_tcg.rules.piles import TurnUp, cards_in, put_on, refill, stack_on
from insuto.games.wars_tcg.rules.text.in_force import entries, has_status
from insuto.games.wars_tcg.rules.text.meaning import holds
from insuto.games.wars_tcg.rules.text.running import announce, then_for_text, triggers, was_replaced
from insuto.games.wars_tcg.state import LOST, USED, Happening, Lasting, Picked, Piece, State

LEAVING_PLAY = Rule("leaving-play")
DISMISSING = unconfirmed("dismissing")
REPLACING = unconfirmed("replacing")


def _about(state: State, kind: str, piece: Piece) -> Happening:
    return Happening(kind, piece.owner, whereabouts(state, piece), piece)


@dataclass(frozen=True)
class WouldBeLost(Step[State]):
    """A card is about to be destroyed under some rule, or else dismissed."""

    piece: str
    rule: str

    def run(self, state: State) -> None:
        if piece := state.pieces.get(self.piece):
            if self.rule != DISMISSING.id:
                announce(state, _about(state, "would_destroy", piece))
            announce(state, _about(state, "would_lose", piece))
            state.then(UnlessSaved(self))


@dataclass(frozen=True)
class UnlessSaved(Step[State]):
    """Nothing has saved it, but something may yet save its passengers."""

    fate: WouldBeLost

    def run(self, state: State) -> None:
        if was_replaced(state):
            return
        for each in within(state, self.fate.piece):
            if each.face.is_a("unit"):
                announce(state, _about(state, "would_lose", each))
                then_for_text(state, EndReplacement())
        state.then(BeLost(self.fate))


@dataclass(frozen=True)
class EndReplacement(Step[State]):
    def run(self, state: State) -> None:
        was_replaced(state)


@dataclass(frozen=True)
class BeLost(Step[State]):
    fate: WouldBeLost

    def run(self, state: State) -> None:
        if piece := state.pieces.get(self.fate.piece):
            is_destroyed = self.fate.rule != DISMISSING.id
            kind = "destroyed" if is_destroyed else "dismissed"
            state.tell(Rule(self.fate.rule), kind, piece=piece.id)
            leave_play(state, piece, LOST, is_destroyed=is_destroyed)


def leave_play(state: State, piece: Piece, to: str, *, is_destroyed: bool = False) -> None:
    """Everything beneath it is lost. Cards that go still see each other, and themselves, go."""
    gone = {piece.id: replace(piece, pile=to)}
    gone |= {each.id: replace(each, pile=LOST) for each in within(state, piece.id)}
    happenings = [_about(state, "destroyed", gone[piece.id])] * is_destroyed
    happenings += (_about(state, "lost", each) for each in gone.values() if each.pile == LOST)
    set_off = [each for happening in happenings for each in triggers(state, happening)]
    stacks = {
        each.id: USED if has_status(state, each, "returns_stack") else LOST
        for each in gone.values()
    }
    for each in gone.values():
        if each.id != piece.id:
            state.tell(LEAVING_PLAY, "lost-with", piece=each.id, host=str(each.on))
        put_on(state, each.home, each.pile, each.card)
        _unstack(state, each, stacks[each.id])
        _forget(state, each.id)
    for trigger in set_off:
        this = gone.get(trigger.scope.this.id, trigger.scope.this)
        state.then(replace(trigger, scope=replace(trigger.scope, this=this)))


def _unstack(state: State, asset: Piece, to: str) -> None:
    for seat in state.seats:
        if cards := cards_in(state, seat, stack_on(asset.id)):
            refill(state, seat, stack_on(asset.id), ())
            for card in cards:
                put_on(state, seat, to, card)
            state.tell(LEAVING_PLAY, "unstacked", piece=asset.id, count=len(cards), pile=to)
            if to == LOST:
                state.then(*(TurnUp(seat, LOST, at) for at in range(len(cards))))


def _forget(state: State, piece: str) -> None:
    state.pieces = state.pieces.without(piece)
    state.row = tuple(each for each in state.row if each != piece)
    state.lasting = tuple(filter(None, (_without(each, piece) for each in state.lasting)))


def _without(lasting: Lasting, piece: str) -> Lasting | None:
    ability = lasting.ability
    if not (isinstance(ability, v.Gets | v.Status) and isinstance(ability.card, Picked)):
        return lasting
    rest = tuple(each for each in ability.card.cards if each.id != piece)
    return replace(lasting, ability=replace(ability, card=Picked(rest))) if rest else None


@dataclass(frozen=True)
class DismissLapsed(Step[State]):
    """After each action, cards go whose text dismisses them as things now stand."""

    spared: tuple[str, ...] = ()

    def run(self, state: State) -> None:
        for each in entries(state, v.Lapses):
            piece = each.scope.this.id
            if piece not in self.spared and holds(each.ability.condition, state, each.scope):
                state.then(WouldBeLost(piece, DISMISSING.id), DismissLapsed((*self.spared, piece)))
                return
