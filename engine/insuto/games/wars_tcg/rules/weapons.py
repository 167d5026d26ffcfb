"""Firing a weapon."""

from dataclasses import dataclass

from insuto.core import Refusal, Rule, less_than
from insuto.games.wars_tcg.cards import Fire
from insuto.games.wars_tcg.rules.destiny import ReadDestiny
from insuto.games.wars_tcg.rules.in_play import change, place_of
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.state import Piece, State

FIRING = Rule("firing")

HIT_TEST = less_than


def hits(defense: int, destiny: int, bonus: int) -> bool:
    return HIT_TEST(defense, destiny + bonus)


def aim_objection(state: State, weapon: Piece, fire: Fire, target: Piece) -> Refusal | None:
    is_there = target.on == place_of(state, weapon).id
    if not (is_there and target.owner != weapon.owner and target.face.is_a(fire.at)):
        return FIRING.refuse("unsuitable", source=weapon.id, target=target.id)
    if target.damaged:
        return FIRING.refuse("already-damaged", piece=target.id)
    return None


@dataclass(frozen=True)
class Shot(ReadDestiny):
    target: str
    bonus: int

    def use(self, state: State, destiny: int) -> None:
        defense = figures(state, state.pieces[self.target]).defense
        is_hit = hits(defense, destiny, self.bonus)
        change(state, self.target, damaged=is_hit)
        state.tell(
            FIRING,
            "hit" if is_hit else "missed",
            piece=self.target,
            defense=defense,
            destiny=destiny,
            bonus=self.bonus,
        )
