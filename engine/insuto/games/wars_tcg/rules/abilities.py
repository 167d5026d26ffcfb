"""Using an activated ability of a card in play."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from insuto.core import Refusal, Rule, compound, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.in_play import CARD_TEXT, whereabouts
from insuto.games.wars_tcg.rules.piles import once_paid
from insuto.games.wars_tcg.rules.strength import quickdraw
from insuto.games.wars_tcg.rules.text import acts
from insuto.games.wars_tcg.rules.text.deeds import deed
from insuto.games.wars_tcg.rules.text.in_force import scope_of, text_of
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.rules.text.scopes import count_use, use_key
from insuto.games.wars_tcg.rules.text.targets import aim_objection
from insuto.games.wars_tcg.rules.weapons import FIRING
from insuto.games.wars_tcg.state import Happening, Pending, Piece, Scope, State

ABILITIES = unconfirmed("abilities")
QUICKDRAW = Rule("quickdraw")


def usable(state: State, piece: Piece, seat: str) -> list[v.Act]:
    if not ((face := piece.face).acts and text_of(state, face)):
        return []
    return [each for each in face.acts if piece.owner == seat or each.anyone]


def dots(state: State, piece: Piece, act: v.Act) -> int:
    """How often a dotted ability may be used in a turn."""
    if piece.face.is_a("weapon"):
        return act.dots + quickdraw(state, state.pieces[str(piece.on)])
    return act.dots


@dataclass(frozen=True)
class Use(Action):
    verb: ClassVar[str] = "using"
    number: int = 0
    """Which of the card's activated abilities."""

    @classmethod
    def sources(cls, state: State, seat: str) -> list[str]:
        return [piece.id for piece in state.pieces.values() if usable(state, piece, seat)]

    @classmethod
    def likely_sources(cls, state: State, seat: str) -> list[str]:
        now = acts.moments(state, seat)
        found = ((piece, act) for piece in state.pieces.values() for act in piece.face.acts)
        return [
            p.id for p, act in found if acts.is_timely(act, now) and act in usable(state, p, seat)
        ]

    def variants(self, state: State) -> dict[str, Self]:
        found = enumerate(usable(state, state.pieces[self.source], self.seat))
        return {
            compound("ability", at + 1, deed(act.effects)): replace(self, number=at) if at else self
            for at, act in found
        }

    def act(self, state: State) -> v.Act:
        return usable(state, state.pieces[self.source], self.seat)[self.number]

    def scope(self, state: State) -> Scope:
        own = scope_of(state, state.pieces[self.source], self.seat)
        return acts.with_context(state, self.act(state), own, self.target)

    def tally(self, scope: Scope) -> str:
        return use_key(scope, f"{self.number}{' inverted' * scope.this.inverted}")

    def objection(self, state: State) -> Refusal | None:
        act, scope = self.act(state), self.scope(state)
        if refusal := acts.timing_objection(state, act, scope, ABILITIES):
            return refusal
        uses = state.uses.get(self.tally(scope), 0)
        if act.dots and uses >= dots(state, scope.this, act):
            return ABILITIES.refuse("dots-spent", piece=self.source, uses=uses)
        return None

    def targets(self, state: State) -> tuple[str, ...] | None:
        return tuple(state.pieces) if self.act(state).target else None

    def target_objection(self, state: State, target: str) -> Refusal | None:
        scope = self.scope(state)
        rule = FIRING if scope.this.face.is_a("weapon") else CARD_TEXT
        return aim_objection(state, self.act(state), scope, state.pieces[target], rule)

    def happening(self, state: State) -> Happening:
        piece = state.pieces[self.source]
        return Happening("use", self.seat, whereabouts(state, piece), piece)

    def price(self, state: State) -> int:
        return acts.energy_cost(self.act(state))

    def last_objection(self, state: State) -> Refusal | None:
        if refusal := super().last_objection(state):
            return refusal
        then = once_paid(state, self.seat, self.cost(state).pay)
        return acts.unworkable(then, self.act(state), self.scope(state))

    def begin(self, state: State) -> Pending:
        act, scope = self.act(state), self.scope(state)
        if act.dots and state.uses.get(self.tally(scope), 0) >= act.dots:
            state.tell(QUICKDRAW, "extra-dot", piece=self.source, dots=dots(state, scope.this, act))
        if self.target:
            state.tell(ABILITIES, "used-on", piece=self.source, target=self.target)
        else:
            state.tell(ABILITIES, "used", piece=self.source)
        count_use(state, self.tally(scope))
        return Pending(self.seat, "ability", self.id, act=act, scope=scope)

    def complete_costs(self, state: State) -> None:
        used, scope = self.happening(state), state.pending[-1].scope
        acts.pay_other_costs(state, self.act(state))
        announce(state, used)
        if scope and scope.target and scope.this.face.is_a("weapon"):
            announce(state, replace(used, kind="aim", card=scope.target, weapon=scope.this))

    def take_effect(self, state: State, pending: Pending) -> None:
        if pending.act:
            acts.resolve(state, pending.act, pending)
