"""The choices that an effect calls for as it happens: a number, a player, cards and a place."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from insuto.core import Step, Value, WeightedChance, compound
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.decisions import DONE, PlayerDecision
from insuto.games.wars_tcg.rules.piles import turn_up_all
from insuto.games.wars_tcg.rules.text.deeds import deed
from insuto.games.wars_tcg.rules.text.meaning import perform, seats, select, value
from insuto.games.wars_tcg.rules.text.scopes import bind, count_use, note, use_key
from insuto.games.wars_tcg.rules.text.targets import TARGETS, candidates, destinations
from insuto.games.wars_tcg.state import ACTIVE, HAND, Picked, Piece, State

FACE_DOWN = "face_down"


def start(state: State, effect: v.Effect) -> None:
    """Ask for the first choice that is still to be made, or else carry it out."""
    scope = state.scope
    match effect:
        case v.ByAmount(v.UpTo() as limit):
            state.then(PickNumber(scope.seat, effect, limit))
        case v.OnCards(v.Top(whose=v.ANYONE)):
            state.then(PickPlayer(scope.seat, effect))
        case v.OnCards(v.One() as one):
            if isinstance(effect, v.Reveal):
                bind(state, shown=(), moved=(), secret_to="")
            if one.at_random and one.is_from_hand:
                turn_up_all(state, scope.seat, HAND)
            state.then(NextPick(effect, one, value(one.count, state, scope)))
        case v.Move(to=v.One()) | v.Give(to=v.One()) | v.Stack(to=v.One()):
            state.then(PickDestination(scope.seat, effect))
        case _:
            perform(effect, state, scope)


def choice_for(piece: Piece) -> str:
    if not piece.pile:
        return piece.id
    return compound("from_hand", piece.card) if piece.pile == HAND else piece.card or FACE_DOWN


@dataclass(frozen=True)
class NextPick(Step[State]):
    """Cards are picked one at a time, and the effect happens to each before the next."""

    effect: v.OnCards
    one: v.One
    left: int
    made: int = 0
    taken: tuple[Piece, ...] = ()
    """Those picked so far that both players saw."""

    @property
    def is_secret(self) -> bool:
        return self.one.is_from_hand and not isinstance(self.effect, v.Reveal)

    def pool(self, state: State) -> list[Piece]:
        found = Counter(candidates(self.effect, self.one, state, state.scope))
        if isinstance(self.effect, v.Reveal | v.Choose):
            found -= Counter(self.taken)
        gone = {each.id for each in self.taken if not each.pile}
        return [each for each in found.elements() if each.id not in gone]

    def run(self, state: State) -> None:
        scope = state.scope
        pool = self.pool(state) if self.left > 0 else []
        is_open = not (scope.secret_to or self.one.is_from_hand)
        if not pool:
            self.finish(state)
        elif self.one.at_random:
            state.then(PickAtRandom(self))
        elif is_open and not self.one.up_to and len({*map(choice_for, pool)}) == 1:
            if not pool[0].pile:
                state.tell(TARGETS, "only-choice", piece=pool[0].id)
            self.take(state, choice_for(pool[0]))
        else:
            state.then(PickCard(scope.seat, self))

    def finish(self, state: State) -> None:
        bind(state, chosen=self.taken)
        note(state, "picked", self.made)

    def take(self, state: State, choice: str) -> None:
        piece = next(each for each in self.pool(state) if choice_for(each) == choice)
        is_seen = not (self.is_secret or state.scope.secret_to)
        start(state, replace(self.effect, card=Picked((piece,))))
        taken = (*self.taken, piece) if is_seen else ()
        state.then(replace(self, left=self.left - 1, made=self.made + 1, taken=taken))


@dataclass(frozen=True)
class TextDecision(PlayerDecision[Any]):
    def values(self, state: State) -> Mapping[str, Value]:
        return {"card": state.scope.this.card}


@dataclass(frozen=True)
class PickCard(TextDecision):
    prompt: ClassVar[str] = "pick-card"
    picking: NextPick

    def values(self, state: State) -> Mapping[str, Value]:
        return {**super().values(state), "deed": deed(self.picking.effect)}

    def choices(self, state: State) -> tuple[str, ...]:
        found = dict.fromkeys(map(choice_for, self.picking.pool(state)))
        return (*found, DONE) if self.picking.one.up_to else tuple(found)

    def resolve(self, state: State, choice: str) -> None:
        if choice == DONE:
            self.picking.finish(state)
        else:
            self.picking.take(state, choice)


@dataclass(frozen=True)
class PickAtRandom(WeightedChance[State, str]):
    prompt: ClassVar[str] = "at-random"
    picking: NextPick

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(choice_for, self.picking.pool(state))))

    def weight(self, state: State, choice: str) -> int:
        return [*map(choice_for, self.picking.pool(state))].count(choice)

    def resolve(self, state: State, choice: str) -> None:
        self.picking.take(state, choice)


@dataclass(frozen=True)
class PickDestination(TextDecision):
    """Where several cards go together, it is enough that one of them can."""

    prompt: ClassVar[str] = "pick-destination"
    effect: v.Move | v.Give | v.Stack

    def is_needed(self, state: State) -> bool:
        return bool(self.choices(state))

    def choices(self, state: State) -> tuple[str, ...]:
        effect, scope = self.effect, state.scope
        cards = select(effect.card, state, scope)
        found = (to.id for each in cards for to in destinations(effect, state, scope, each))
        return tuple(dict.fromkeys(found))

    def resolve(self, state: State, choice: str) -> None:
        start(state, replace(self.effect, to=Picked((state.pieces[choice],))))


@dataclass(frozen=True)
class PickNumber(TextDecision):
    prompt: ClassVar[str] = "pick-number"
    effect: v.ByAmount
    limit: v.UpTo

    def values(self, state: State) -> Mapping[str, Value]:
        return {**super().values(state), "deed": deed(self.effect)}

    def is_needed(self, state: State) -> bool:
        return len(self.choices(state)) > 1

    def choices(self, state: State) -> range:
        limit, scope = self.limit, state.scope
        if limit.most is None:
            return range(len(state.piles[self.seat][ACTIVE]) + 1)
        spent = state.uses.get(use_key(scope, "battle"), 0) if limit.each_battle else 0
        return range(value(limit.most, state, scope) - spent + 1)

    def resolve(self, state: State, choice: int) -> None:
        if self.limit.each_battle:
            count_use(state, use_key(state.scope, "battle"), choice)
        note(state, "x", choice)
        if isinstance(self.effect, v.Note):
            state.tell(TARGETS, "number-named", seat=self.seat, number=choice)
        start(state, replace(self.effect, amount=choice))


@dataclass(frozen=True)
class PickPlayer(TextDecision):
    prompt: ClassVar[str] = "pick-player"
    effect: v.OnCards

    def choices(self, state: State) -> tuple[str, ...]:
        return seats(v.ANYONE, state.scope)

    def resolve(self, state: State, choice: str) -> None:
        top: Any = self.effect.card
        whose = v.YOU if choice == self.seat else v.OPPONENT
        start(state, replace(self.effect, card=replace(top, whose=whose)))
