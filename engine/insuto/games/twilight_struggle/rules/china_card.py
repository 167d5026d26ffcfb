"""The China Card, which changes hands instead of being discarded."""

from insuto.core import Frozen, Refusal, Rule, Step
from insuto.games.twilight_struggle.rules.victory import move_marker
from insuto.games.twilight_struggle.sides import USSR, Side, enemy
from insuto.games.twilight_struggle.state import ChinaCard, State

CHINA_CARD_HOLDER = Rule("china-card-holder")
CHINA_CARD_PASSES = Rule("china-card-passes")
CHINA_CARD_POINT = Rule("china-card-point")

CHINA_CARD_AT_START = ChinaCard(USSR, face_up=True)
CHINA_CARD_VP = 1


def china_card_objection(state: State, side: Side) -> Refusal | None:
    if state.china_card.holder != side:
        return CHINA_CARD_HOLDER.refuse("china-card-elsewhere", side=enemy(side))
    if not state.china_card.face_up:
        return CHINA_CARD_PASSES.refuse("china-card-face-down")
    return None


def hand_china_card_to(state: State, side: Side, face_up: bool, rule: Rule) -> None:
    state.china_card = ChinaCard(side, face_up)
    state.tell(rule, "china-card-passed", side=side, face="face_up" if face_up else "face_down")


class PassChinaCard(Step[State], Frozen):
    def run(self, state: State) -> None:
        receiver = enemy(state.china_card.holder)
        hand_china_card_to(state, receiver, face_up=False, rule=CHINA_CARD_PASSES)


def turn_china_card_up(state: State) -> None:
    if not state.china_card.face_up:
        state.china_card = ChinaCard(state.china_card.holder, face_up=True)
        state.tell(CHINA_CARD_PASSES, "china-card-turned-up", side=state.china_card.holder)


def score_china_card(state: State) -> None:
    move_marker(state, state.china_card.holder, CHINA_CARD_VP, CHINA_CARD_POINT)
