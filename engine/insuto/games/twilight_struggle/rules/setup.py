"""Setting up: the deal, then each side's starting influence."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from insuto.core import Frozen, FrozenMap, Refusal, Rule, Step, Value, at_most
from insuto.games.twilight_struggle.components import COUNTRIES, countries_in
from insuto.games.twilight_struggle.rules.china_card import CHINA_CARD_AT_START
from insuto.games.twilight_struggle.rules.deck import fill_hands, shuffle_in_new_era
from insuto.games.twilight_struggle.rules.defcon import PEACE
from insuto.games.twilight_struggle.rules.influence import EVERY_COUNTRY, add_influence
from insuto.games.twilight_struggle.rules.turn import PlayTurn
from insuto.games.twilight_struggle.sides import SIDES, US, USSR, Side, both, enemy
from insuto.games.twilight_struggle.state import Options, SideDecision, State

STARTING_TRACKS = Rule("starting-tracks")
HANDICAP = Rule("handicap")

MOST_BEYOND_CONTROL = 2
HANDICAP_TEST = at_most

EMPTY_MAP = both(FrozenMap(dict.fromkeys(COUNTRIES, 0)))


@dataclass(frozen=True)
class Opening:
    rule: Rule
    fixed: Mapping[str, int]
    free_points: int
    free_area: str

    @property
    def total(self) -> int:
        return sum(self.fixed.values()) + self.free_points


USSR_OPENING = Opening(
    Rule("ussr-set-up"),
    fixed={"east_germany": 3, "north_korea": 3, "finland": 1, "iraq": 1, "syria": 1},
    free_points=6,
    free_area="eastern_europe",
)
US_OPENING = Opening(
    Rule("us-set-up"),
    fixed={
        "uk": 5,
        "australia": 4,
        "canada": 2,
        "iran": 1,
        "israel": 1,
        "japan": 1,
        "panama": 1,
        "philippines": 1,
        "south_africa": 1,
        "south_korea": 1,
    },
    free_points=7,
    free_area="western_europe",
)
OPENINGS: dict[Side, Opening] = {USSR: USSR_OPENING, US: US_OPENING}


def set_up(options: Options) -> State:
    return State(
        options=options,
        influence=EMPTY_MAP,
        influence_at_round_start=EMPTY_MAP,
        defcon=PEACE,
        unseen=frozenset(),
        china_card=CHINA_CARD_AT_START,
        stack=(SetUp(),),
    )


class SetUp(Step[State], Frozen):
    def run(self, state: State) -> None:
        holder = state.china_card.holder
        state.tell(STARTING_TRACKS, "game-begins", turn=state.turn, level=state.defcon, side=holder)
        shuffle_in_new_era(state)
        fill_hands(state)
        handicap = PlaceHandicap(state.options.handicap_side, state.options.handicap)
        state.then(*map(Deploy, SIDES), handicap, PlayTurn())


class Deploy(Step[State], Frozen):
    side: Side

    def run(self, state: State) -> None:
        opening = OPENINGS[self.side]
        fixed = FrozenMap({**state.influence[self.side], **opening.fixed})
        state.influence = state.influence.put(self.side, fixed)
        state.tell(opening.rule, "fixed-influence", side=self.side, countries=tuple(opening.fixed))
        state.then(PlaceFreePoint(self.side, opening.free_points))


class PlaceFreePoint(SideDecision):
    """Free points need no reach, and a country can take any number of them."""

    prompt = "free-point"
    answers = EVERY_COUNTRY
    left: int

    @property
    def rule(self) -> Rule:
        return OPENINGS[self.side].rule

    def is_needed(self, state: State) -> bool:
        return self.left > 0

    def values(self, state: State) -> Mapping[str, Value]:
        return {"left": self.left, "area": OPENINGS[self.side].free_area}

    def shortlist(self, state: State) -> Container[str] | None:
        return countries_in(OPENINGS[self.side].free_area)

    def objection(self, state: State, choice: str) -> Refusal | None:
        area = OPENINGS[self.side].free_area
        if choice in countries_in(area):
            return None
        return self.rule.refuse("outside-area", country=choice, area=area)

    def resolve(self, state: State, choice: str) -> None:
        add_influence(state, self.side, choice, 1, self.rule)
        state.then(type(self)(self.side, self.left - 1))


class PlaceHandicap(PlaceFreePoint):
    prompt = "handicap"

    @property
    def rule(self) -> Rule:
        return HANDICAP

    def shortlist(self, state: State) -> None:
        return None

    def is_needed(self, state: State) -> bool:
        return super().is_needed(state) and any(self.options(state))

    def objection(self, state: State, choice: str) -> Refusal | None:
        ours, theirs = (state.influence[each][choice] for each in (self.side, enemy(self.side)))
        if not ours:
            return HANDICAP.refuse("no-influence", side=self.side, country=choice)
        most = theirs + COUNTRIES[choice].stability + MOST_BEYOND_CONTROL
        if state.options.handicap_cap and not HANDICAP_TEST(ours + 1, most):
            return HANDICAP.refuse("handicap-cap", side=self.side, country=choice, most=most)
        return None
