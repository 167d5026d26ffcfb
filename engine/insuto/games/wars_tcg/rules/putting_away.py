"""What becomes of an order or an interrupt once it has taken effect."""

from dataclasses import dataclass, replace

from insuto.core import Rule, Step
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.rules.piles import is_present, put_on, take
from insuto.games.wars_tcg.rules.text.running import carry_out
from insuto.games.wars_tcg.state import LOST, USED, Piece, Scope, State

USED_OR_LOST = Rule("used-or-lost")


@dataclass(frozen=True)
class FollowUp(Step[State]):
    """What was arranged as it was played is done. Other cards' claims on it come before its own."""

    piece: Piece
    afterwards: tuple[tuple[Scope, v.Effects], ...]

    def run(self, state: State) -> None:
        piece = self.piece
        if not is_present(state, piece):
            is_used = piece.card in state.piles[piece.owner][USED][:1]
            piece = replace(piece, pile=USED if is_used else LOST)
        for scope, effects in sorted(self.afterwards, key=lambda each: not each[0].this.id):
            carry_out(state, replace(scope, it=piece), effects)
        state.then(PutAway(self.piece))


@dataclass(frozen=True)
class PutAway(Step[State]):
    """It goes to the pile that its type names, unless text has sent it somewhere already."""

    piece: Piece

    def run(self, state: State) -> None:
        piece, seat = self.piece, self.piece.owner
        if is_present(state, piece):
            pile = LOST if piece.face.subtype == LOST else USED
            put_on(state, seat, pile, take(state, piece))
            state.tell(USED_OR_LOST, "put-away", seat=seat, card=piece.card, pile=pile)
