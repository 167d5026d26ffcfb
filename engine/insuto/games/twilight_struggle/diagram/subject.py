"""What a scene is about, and so what its diagram must show."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from insuto.core import Event, Refusal, Scene, mentioned
from insuto.games.twilight_struggle.components import (
    CARDS,
    CHINA_CARD,
    COUNTRIES,
    WORLD,
    countries_in,
)
from insuto.games.twilight_struggle.diagram import cues
from insuto.games.twilight_struggle.diagram.layout import MOST_COLUMNS, columns
from insuto.games.twilight_struggle.mentions import areas_named, cards_named, ingredients
from insuto.games.twilight_struggle.rules.defcon import PEACE
from insuto.games.twilight_struggle.rules.placement import PLACEMENT
from insuto.games.twilight_struggle.rules.scoring import BATTLEGROUNDS_OF, COUNTRIES_OF
from insuto.games.twilight_struggle.sides import SIDES, Side, both
from insuto.games.twilight_struggle.state import State

_FEW_COUNTRIES, _FEW_EMPTY, _FEW_CARDS = 8, 3, 3
_ENOUGH_TO_TRY = 10
_AT_REST = {"turn": 1, "vp": 0, "defcon": PEACE, "military_ops": both(0), "space": both(0)}


class Subject:
    def __init__(self, scene: Scene[State]) -> None:
        self.state, self.before = scene.state, scene.before or scene.state
        self._scene = scene
        self._story = _without_preamble(scene.story)
        self._kinds = {told.kind.partition(".")[0] for told in self._story}
        self._is_exercise = scene.seat is not None
        self._is_still = self._is_exercise or not scene.story
        """Nothing says what matters, or not yet, so whatever is out of the ordinary is shown."""
        self._is_portrait = not (self._is_exercise or scene.story or scene.focus)
        """Not even a question's options narrow it down."""
        focus = (each for each in scene.focus if isinstance(each, str))
        self._named = dict.fromkeys((*focus, *self._values(self._kinds)))

    @cached_property
    def targets(self) -> set[str]:
        return set(self._values(cues.TARGET))

    @cached_property
    def refused(self) -> set[str]:
        """The country that each refusal is about, or else its card."""
        return {
            CHINA_CARD
            if told.kind in cues.CHINA
            else str(told.values.get("country") or told.values.get("card"))
            for told in self._story
            if isinstance(told, Refusal)
        }

    @cached_property
    def scored(self) -> list[str]:
        """The areas that were scored. An exercise keeps to its map, on which moves are made."""
        areas = [each for each in self._values({"level-reached"}) if each in COUNTRIES_OF]
        areas += ["europe"] * ("europe-controlled" in self._kinds)
        areas += ["southeast_asia"] * ("countries-scored" in self._kinds)
        return [] if self._is_exercise else list(dict.fromkeys(areas))

    def counted_in(self, area: str) -> frozenset[str]:
        """With the last few empty battlegrounds, since they stand in the way of Control."""
        empty = BATTLEGROUNDS_OF[area] - self._held
        is_near = len(self.scored) == 1 and len(empty) <= _FEW_EMPTY
        return countries_in(area) & (self._held | empty if is_near else self._held)

    @property
    def links_matter(self) -> bool:
        return bool(self._surroundings or {"place", "realign"} & set(self._scene.focus))

    @cached_property
    def countries(self) -> set[str]:
        named = [each for each in self._named if each in COUNTRIES]
        shown = {*named, *self._surroundings, *self._held_that_matters()}
        if self._is_exercise:
            shown |= self._moves_to_try(named)
        elif self._is_still:
            shown |= self._held & {near for each in named for near in COUNTRIES[each].neighbours}
        return shown.difference(*map(self.counted_in, self.scored))

    @cached_property
    def hands(self) -> list[Side]:
        return [side for side in SIDES if self._shows_hand(side)]

    @cached_property
    def cards(self) -> list[str]:
        """The cards of the story and those that bear on them, unless a shown hand holds them."""
        state, cards = self.state, [*self._cards_named]
        if self._is_exercise:
            # The rest are still to come, and would give the solution away.
            told = set(self._values(self._kinds))
            cards = [each for each in cards if each in told or each in state.discards]
        cards += state.on_table
        cards += (card for side in SIDES for card in state.sealed[side] if card)
        in_effect = [effect.play.card for effect in self.before.in_play]
        related = set().union(*map(cards_named, self._cards_named))
        earlier = (*in_effect, *self.before.removed)
        cards += (each for each in earlier if self._is_sparse or each in related)
        cards += in_effect * self._is_still
        cards += [CHINA_CARD] * self._shows_china_card()
        in_hand = {card for side in self.hands for card in state.hands[side]}
        return [card for card in dict.fromkeys(cards) if card not in in_hand]

    @property
    def tracks(self) -> list[str]:
        return [
            name
            for name, at_rest in _AT_REST.items()
            if getattr(self.state, name) != getattr(self.before, name)
            or (self._is_still and getattr(self.state, name) != at_rest)
            or cues.TRACKS[name] & {*self._kinds, *self._scene.focus}
            or self._cards_use(cues.TRACK_READERS[name])
        ]

    @property
    def shows_piles(self) -> bool:
        return bool(self._kinds & cues.PILES)

    def _values(self, kinds: Collection[str]) -> Iterator[str]:
        """The ids that some kinds of event or refusal mention."""
        chosen = (told for told in self._story if told.kind.partition(".")[0] in kinds)
        return (each for told in chosen for each in mentioned(told) if isinstance(each, str))

    @cached_property
    def _cards_named(self) -> list[str]:
        return [each for each in self._named if each in CARDS]

    def _cards_use(self, kinds: tuple[type, ...]) -> bool:
        played = self._cards_named[:1] if self._is_exercise else self._events_tried
        return any(isinstance(each, kinds) for card in played for each in ingredients(card))

    @cached_property
    def _events_tried(self) -> list[str]:
        named = self._values(cues.EVENT_TRIED)
        return [each for each in named if each in CARDS]

    @cached_property
    def _held(self) -> set[str]:
        boards = [each.influence[side] for each in (self.before, self.state) for side in SIDES]
        return {country for board in boards for country, points in board.items() if points}

    @cached_property
    def _is_sparse(self) -> bool:
        """Whether the position was written for its story, so that all of it matters."""
        held = [each for each in self._held if any(self.before.influence[s][each] for s in SIDES)]
        return len(held) <= _FEW_COUNTRIES and self._story is self._scene.story

    def _held_that_matters(self) -> set[str]:
        counts_the_world = self._cards_use(cues.WORLD_READERS)
        if self._is_sparse or self._is_portrait or counts_the_world:
            return self._held
        areas = [area for card in self._events_tried for area in areas_named(card)]
        areas = [area for area in areas if len(area) <= _FEW_COUNTRIES]
        areas += (held for area, held in COUNTRIES_OF.items() if area in self._scene.focus)
        return self._held & set().union(*areas)

    @cached_property
    def _surroundings(self) -> set[str]:
        """The neighbours that change a roll, or that give or deny reach."""
        centres = (each for each in self._values(cues.NEIGHBOURS) if each in COUNTRIES)
        found = {each for country in centres for each in COUNTRIES[country].neighbours}
        for told in self._story:
            if (told.rule, told.kind) == (PLACEMENT.id, "influence-added"):
                country, side = str(told.values["country"]), told.values["side"]
                ours = next(self.before.influence[each] for each in SIDES if each == side)
                if not ours[country]:
                    found.update(each for each in COUNTRIES[country].neighbours if ours[each])
        return found

    def _moves_to_try(self, named: list[str]) -> set[str]:
        """Neighbours: those with influence, and as many empty ones as a phone has room for.

        The solution's countries are named first, so the map keeps still as the learner moves.
        """
        found: set[str] = set()
        for country in named:
            if len(found) >= _ENOUGH_TO_TRY:
                break
            near = countries_in(WORLD if self.links_matter else COUNTRIES[country].region)
            neighbours = [each for each in COUNTRIES[country].neighbours if each in near]
            found |= {country, *self._held.intersection(neighbours)}
            for each in neighbours:
                if columns({*found, each}) <= MOST_COLUMNS:
                    found.add(each)
        return found

    def _shows_hand(self, side: Side) -> bool:
        known = [card for card in self.state.hands[side] if card]
        if self._is_exercise:
            # Unless the learner has only countries to choose.
            is_used = any(card in self._named for card in (*self.before.hands[side], CHINA_CARD))
            return bool(known) and (is_used or not self.countries)
        if side in self._values(cues.HAND):
            return True
        is_short = self._is_sparse and len(known) <= _FEW_CARDS
        return bool(known) and (self._is_portrait or is_short)

    def _shows_china_card(self) -> bool:
        return (
            self.state.china_card != self.before.china_card
            or CHINA_CARD in self._named
            or bool(self._kinds & cues.CHINA)
            or self._cards_use(cues.CHINA_READERS)
        )


def _without_preamble(story: Sequence[Event | Refusal]) -> Sequence[Event | Refusal]:
    """A story that runs from the start of a game to the players' own moves is about those."""
    rest = [told for told in story if told.kind not in cues.PREAMBLE]
    has_preamble = any(told.kind == "fixed-influence" for told in story)
    return rest if has_preamble and any("country" in told.values for told in rest) else story
