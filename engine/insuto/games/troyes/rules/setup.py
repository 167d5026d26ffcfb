"""Setting up: characters, and the first citizens."""

from collections.abc import Mapping
from itertools import chain, cycle, islice

from insuto.core import Chance, Frozen, FrozenMap, Refusal, Rule, Step, Value
from insuto.games.troyes.pieces import NEUTRAL, PLAYERS, BuildingId
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.buildings import BUILDINGS, SPACES
from insuto.games.troyes.rules.citizens import space_id, with_citizen
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.goods import update
from insuto.games.troyes.rules.rounds import PHASES
from insuto.games.troyes.rules.scoring import CHARACTERS
from insuto.games.troyes.rules.seating import PlayerDecision, table_size
from insuto.games.troyes.state import Options, Player, State, Threat

PLAYER_COUNT = Rule("player-count")
STARTING_GOODS = Rule("starting-goods")
SECRETS = Rule("secrets")
FIRST_CITIZENS = Rule("first-citizens")
NEUTRAL_FILL = Rule("neutral-citizens")

NEW_PLAYER = Player(deniers=5, influence=4, vp=0)
SPACE_IDS: dict[str, tuple[BuildingId, int]] = {
    space_id(building, space): (building, space)
    for building in BUILDINGS
    for space in range(SPACES)
}
PRACTICE_CARDS = {card.id: card for cards in PRACTICE.by_kind().values() for card in cards}
"""For pages to bind the practice cards' figures to."""


def set_up(options: Options) -> State:
    seats = PLAYERS[: options.players]
    return State(
        options=options,
        start_player=next(iter(seats)),
        players=FrozenMap(dict.fromkeys(seats, NEW_PLAYER)),
        buildings=FrozenMap(dict.fromkeys(BUILDINGS, (None,) * SPACES)),
        lying=FrozenMap(dict.fromkeys(BUILDINGS, ())),
        row=(Threat(options.cards.marauding.id),),
        cathedral=tuple(() for _ in DIE_FACES),
        stack=(SetUp(),),
    )


class SetUp(Step[State], Frozen):
    def run(self, state: State) -> None:
        seats, size = state.seats, table_size(state)
        state.tell(
            PLAYER_COUNT,
            "table-set",
            players=len(seats),
            rounds=size.rounds,
            citizens=size.citizens,
            characters=size.characters,
        )
        state.tell(
            STARTING_GOODS,
            "goods-given",
            deniers=NEW_PLAYER.deniers,
            influence=NEW_PLAYER.influence,
        )
        snake = islice(cycle(chain(seats, reversed(seats))), len(seats) * size.citizens)
        state.then(*map(DealCharacter, seats * size.characters))
        state.then(*[PlaceNeutralCitizen(state.start_player)] * size.neutrals_first)
        state.then(*map(PlaceFirstCitizen, snake), FillWithNeutrals(), *PHASES.values())


class DealCharacter(Chance[State, str], Frozen):
    prompt = "character"
    answers = tuple(CHARACTERS)
    seat: str

    def values(self, state: State) -> Mapping[str, Value]:
        return {"seat": self.seat}

    def objection(self, state: State, choice: str) -> Refusal | None:
        if any(choice in player.characters for player in state.players.values()):
            return SECRETS.refuse("not-this-pile", card=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        update(state, self.seat, characters=(*state.players[self.seat].characters, choice))
        state.confide(self.seat, SECRETS, "character-dealt", seat=self.seat, character=choice)


def stand(state: State, owner: str, where: str) -> None:
    building, space = SPACE_IDS[where]
    spaces = with_citizen(state.buildings[building], space, owner)
    state.buildings = state.buildings.put(building, spaces)


class PlaceFirstCitizen(PlayerDecision[str]):
    prompt = "first-citizen"
    answers = tuple(SPACE_IDS)

    def objection(self, state: State, choice: str) -> Refusal | None:
        building, space = SPACE_IDS[choice]
        if state.buildings[building][space]:
            return FIRST_CITIZENS.refuse("space-taken", space=choice)
        return None

    def resolve(self, state: State, choice: str) -> None:
        stand(state, self.seat, choice)
        state.tell(FIRST_CITIZENS, "citizen-placed", seat=self.seat, space=choice)


class PlaceNeutralCitizen(PlaceFirstCitizen):
    """Which spaces they take is not known, so a player declares them from the board."""

    prompt = "neutral-citizen"

    def resolve(self, state: State, choice: str) -> None:
        stand(state, NEUTRAL, choice)
        state.tell(NEUTRAL_FILL, "neutral-placed", space=choice)


class FillWithNeutrals(Step[State], Frozen):
    def run(self, state: State) -> None:
        empty = sum(spaces.count(None) for spaces in state.buildings.values())
        if not empty:
            return
        state.buildings = FrozenMap(
            (building, tuple(citizen or NEUTRAL for citizen in spaces))
            for building, spaces in state.buildings.items()
        )
        state.tell(NEUTRAL_FILL, "neutrals-placed", citizens=empty)
