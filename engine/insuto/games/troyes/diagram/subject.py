"""What a scene is about: the parts of the table that its diagram must show."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cached_property

from insuto.core import Event, Scene
from insuto.games.troyes.pieces import NEUTRAL
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.setup import NEW_PLAYER
from insuto.games.troyes.state import State, Threat

GOODS = ("deniers", "influence", "vp", "supply")
_FEW_PLACES = 4
"""A position with no more places in use than this was written for its story, so all are shown."""

CUES = {
    "goods-given": ("deniers", "influence", "players"),
    "too-few-deniers": ("deniers",),
    "too-little-influence": ("influence",),
    "influence-capped": ("influence",),
    "vp-gained": ("vp",),
    "vp-lost": ("vp",),
    "supply-empty": ("supply",),
    "no-more-citizens": ("supply", "buildings", "activities"),
    "wages-due": ("deniers", "buildings"),
    "workforce-rolled": ("buildings",),
    "citizens_in_buildings": ("buildings",),
    "character-dealt": ("characters",),
    "character-shown": ("characters",),
    "round-begins": ("start",),
    "table-set": ("players",),
    "final-total": ("vp",),
    "tradesmen": ("activities",),
    "cathedral_cubes": ("cathedral",),
    "levels-missing": ("cathedral",),
    "events_fought": ("events",),
}
"""What is brought into the picture by a kind of event or refusal, or by a thing counted."""


class Subject:
    def __init__(self, scene: Scene[State]) -> None:
        self.scene, self.state, self.before = scene, scene.state, scene.before or scene.state
        self.events = [each for each in scene.story if isinstance(each, Event)]

    def shows(self, thing: str) -> bool:
        return self.scene.whole or thing in self._named

    @property
    def offers_favours(self) -> bool:
        """A lesson that has yet to teach influence gives the reader none, and so hides its uses."""
        state, seat = self.state, self.scene.seat
        in_a_lesson = seat is not None and bool(state.players[seat].influence or state.black_dice)
        return bool(state.dice) and (self.scene.whole or in_a_lesson)

    @cached_property
    def goods(self) -> list[str]:
        return [each for each in GOODS if self.shows(each)]

    @cached_property
    def owners(self) -> list[str]:
        """Those with a district in the picture."""
        with_dice = {die.district for die in (*self.state.dice, *self.before.dice)}
        return [
            owner
            for owner in (*self.state.seats, NEUTRAL)
            if owner in with_dice or (owner != NEUTRAL and self.shows(owner)) or self.scene.whole
        ]

    @cached_property
    def _named(self) -> set[str]:
        state, before = self.state, self.before
        named = {*self._mentioned(), *self._differences(before, state)}
        in_use = {*_places_in_use(before), *_places_in_use(state)}
        if len(in_use) <= _FEW_PLACES or not (self.scene.story or self.scene.focus):
            named |= {*in_use, *self._out_of_the_ordinary()}
        if self.scene.seat:
            named |= {self.scene.seat, "deniers", "influence"}
        named |= {each for cue in named & CUES.keys() for each in CUES[cue]}
        groups: dict[str, Iterable[str]] = {
            "players": state.seats,
            "buildings": in_use & BUILDINGS.keys(),
            "activities": state.workshops,
            "events": (threat.card for threat in state.row),
        }
        return named.union(*(members for group, members in groups.items() if group in named))

    def _mentioned(self) -> Iterator[str]:
        things = list(self.scene.focus)
        for each in self.scene.story:
            # A refusal may name nothing, but the cathedral and agriculture are their rules' ids.
            things += (each.kind, each.rule)
            for key, value in each.values.items():
                if key != "owner":  # Having a piece moved says nothing of a player's goods.
                    things += value if isinstance(value, tuple) else (value,)
            if each.rule == "entering-a-building":
                wanted = each.values.get("wanted") or self._colour_in_hand()
                things += (b.id for b in BUILDINGS.values() if b.colour == wanted)
        if group := getattr(self.state.decision, "group", None):
            things.append(group.cube)
        for thing in map(str, things):
            yield thing
            kind, _, rest = thing.partition(":")
            if kind == "cube":
                yield rest
            elif kind in ("space", "lying"):
                yield rest.partition(":")[0]

    def _colour_in_hand(self) -> str | None:
        group = getattr(self.state.decision, "group", None)
        return group.effort(self.state).colour if group and group.dice else None

    def _out_of_the_ordinary(self) -> Iterator[str]:
        usual = asdict(NEW_PLAYER)
        for seat, player in self.before.players.items():
            for part, value in asdict(player).items():
                if value not in (usual[part], None):
                    yield from (seat, part)

    @staticmethod
    def _differences(before: State, after: State) -> Iterator[str]:
        for seat, player in after.players.items():
            earlier = asdict(before.players[seat])
            for part, value in asdict(player).items():
                if value != earlier[part]:
                    yield from (seat, part)
        old, new = _places_in_use(before), _places_in_use(after)
        yield from (place for place in {*old, *new} if old.get(place) != new.get(place))


def _places_in_use(state: State) -> dict[str, object]:
    """Each building, card and the like that is not as on an empty board, with what is on it."""
    places: dict[str, object] = {**state.workshops}
    for building, spaces in state.buildings.items():
        if any(spaces) or state.lying[building]:
            places[building] = spaces, state.lying[building]
    if any(state.cathedral):
        places["cathedral"] = state.cathedral
    bare = Threat(state.cards.marauding.id)
    return places | {threat.card: threat for threat in state.row if threat != bare}
