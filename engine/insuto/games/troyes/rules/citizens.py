"""Where citizens are, and fetching one for a new job."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from insuto.core import Refusal, Rule, compound
from insuto.games.troyes.pieces import NEUTRAL, BuildingId
from insuto.games.troyes.rules.dice import less
from insuto.games.troyes.rules.goods import update
from insuto.games.troyes.rules.seating import PlayerDecision
from insuto.games.troyes.state import Spaces, State

CITIZEN_SOURCE = Rule("citizen-source")

CITIZENS_PER_PLAYER = 12
NEUTRAL_CITIZENS = 8
SUPPLY = "supply"


@dataclass(frozen=True)
class Post:
    """Somewhere that a citizen can be fetched from."""

    id: str
    building: BuildingId | None = None
    space: int | None = None
    """None for a citizen lying on the building."""
    card: str | None = None


def space_id(building: BuildingId, space: int) -> str:
    return compound("space", building, space + 1)


def posts_on_board(state: State, owner: str) -> Iterator[Post]:
    for building, spaces in state.buildings.items():
        for space, citizen in enumerate(spaces):
            if citizen == owner:
                yield Post(space_id(building, space), building, space)
        for _ in range(state.lying[building].count(owner)):
            yield Post(compound("lying", building), building)
    for card, workshop in state.workshops.items():
        if owner in workshop.tradesmen:
            yield Post(card, card=card)


def posts(state: State, seat: str) -> dict[str, Post]:
    at_home = [Post(SUPPLY)] if state.players[seat].supply else []
    return {post.id: post for post in (*at_home, *posts_on_board(state, seat))}


def in_general_supply(state: State, owner: str) -> int:
    on_board = len(list(posts_on_board(state, owner)))
    if owner == NEUTRAL:
        return NEUTRAL_CITIZENS - on_board
    return CITIZENS_PER_PLAYER - on_board - state.players[owner].supply


def with_citizen(spaces: Spaces, space: int, citizen: str | None) -> Spaces:
    return tuple(citizen if at == space else each for at, each in enumerate(spaces))


def fetch(state: State, seat: str, post: Post) -> None:
    if post.card:
        workshop = state.workshops[post.card]
        spaces = tuple(None if each == seat else each for each in workshop.spaces)
        left = replace(workshop, spaces=spaces, picture=less(workshop.picture, [seat]))
        state.workshops = state.workshops.put(post.card, left)
    elif post.building is None:
        update(state, seat, supply=state.players[seat].supply - 1)
    elif post.space is None:
        state.lying = state.lying.put(post.building, less(state.lying[post.building], [seat]))
    else:
        spaces = with_citizen(state.buildings[post.building], post.space, None)
        state.buildings = state.buildings.put(post.building, spaces)
    state.tell(CITIZEN_SOURCE, "citizen-fetched", seat=seat, post=post.id)


class FetchCitizen(PlayerDecision[str]):
    prompt = "citizen"

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(dict.fromkeys((SUPPLY, *posts(state, self.seat))))

    def objection(self, state: State, choice: str) -> Refusal | None:
        if post := posts(state, self.seat).get(choice):
            return self.post_objection(state, post)
        return CITIZEN_SOURCE.refuse("supply-empty")

    def post_objection(self, state: State, post: Post) -> Refusal | None:
        return None

    def hopeless(self, state: State) -> Refusal | None:
        """Why no citizen at all will do."""
        refusals = [self.objection(state, choice) for choice in self.choices(state)]
        return refusals.pop() if all(refusals) else None

    def resolve(self, state: State, choice: str) -> None:
        fetch(state, self.seat, posts(state, self.seat)[choice])
        self.employ(state)

    def employ(self, state: State) -> None:
        raise NotImplementedError
