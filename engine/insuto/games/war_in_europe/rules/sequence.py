"""The game-turn as a tree. The engine walks its leaves, and the diagrams are drawn from it."""

from dataclasses import dataclass

from insuto.core import Rule, house_rule
from insuto.games.war_in_europe.rules.agenda import CONCLUSION_SEGMENT
from insuto.games.war_in_europe.rules.air import (
    AIR_BOMBING,
    AIR_COMBAT,
    AIR_COMMITMENT,
    AIR_INTERDICTION,
)
from insuto.games.war_in_europe.rules.declarations import DECLARATION_SEGMENT
from insuto.games.war_in_europe.rules.readiness import MOVE_OR_FIGHT, REACTION_STEP
from insuto.games.war_in_europe.rules.reinforcement import REINFORCEMENT, REPLACEMENT
from insuto.games.war_in_europe.rules.reorganization import REORGANIZATION
from insuto.games.war_in_europe.rules.soviets import USUAL_ORDER
from insuto.games.war_in_europe.state import Place

GAME_TURN = house_rule("game-turn")
PLAYER_TURN = house_rule("player-turn")
ACTION_PHASE = house_rule("action-phase")
SECOND_PHASE = house_rule("second-phase")
HOUSEKEEPING = house_rule("housekeeping")


@dataclass(frozen=True)
class Part:
    id: str
    rule: Rule
    parts: tuple["Part", ...] = ()

    @property
    def steps(self) -> tuple["Part", ...]:
        """Its leaves, in order."""
        return tuple(step for part in self.parts for step in part.steps) or (self,)


OPENING_PHASE = Part(
    "opening",
    GAME_TURN,
    (
        Part("reinforcement", REINFORCEMENT),
        Part("replacement", REPLACEMENT),
        Part("reorganization", REORGANIZATION),
    ),
)
AIR_SEGMENT = Part(
    "air_war",
    AIR_COMMITMENT,
    (
        Part("commitment", AIR_COMMITMENT),
        Part("air_combat", AIR_COMBAT),
        Part("bombing", AIR_BOMBING),
        Part("interdiction", AIR_INTERDICTION),
    ),
)
CLOSING_STEP = Part("housekeeping", HOUSEKEEPING)


def _action_phase(name: str, rule: Rule, *reaction: Part) -> Part:
    action = Part("action_segment", MOVE_OR_FIGHT, (Part("action", MOVE_OR_FIGHT), *reaction))
    declaration = Part("declaration", DECLARATION_SEGMENT)
    conclusion = Part("conclusion", CONCLUSION_SEGMENT)
    return Part(name, rule, (declaration, AIR_SEGMENT, action, conclusion))


PHASES = {
    1: _action_phase("first_phase", ACTION_PHASE, Part("reaction", REACTION_STEP)),
    2: _action_phase("second_phase", SECOND_PHASE),
}
PLAYER_TURNS = {party: Part(party, PLAYER_TURN, tuple(PHASES.values())) for party in USUAL_ORDER}
WHOLE_TURN = Part("game_turn", GAME_TURN, (OPENING_PHASE, *PLAYER_TURNS.values(), CLOSING_STEP))
STEPS = {step.id: step for step in WHOLE_TURN.steps}
AIR_STEPS = tuple(step.id for step in AIR_SEGMENT.steps)


def places_in(party: str) -> tuple[Place, ...]:
    return tuple(Place(step.id, party, n) for n, phase in PHASES.items() for step in phase.steps)


OPENING_PLACES = tuple(Place(step.id) for step in OPENING_PHASE.steps)
CLOSING_PLACE = Place(CLOSING_STEP.id)
PLACES = (*OPENING_PLACES, *(p for party in USUAL_ORDER for p in places_in(party)), CLOSING_PLACE)
