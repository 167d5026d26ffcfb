"""What a scene is about: the parts of the table that its diagram must show."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from insuto.core import Event, Refusal, Scene, compound, mentioned
from insuto.games.hegemony.diagram.cues import parts_for
from insuto.games.hegemony.diagram.facts import facts
from insuto.games.hegemony.pieces import (
    INDUSTRIES,
    INFLUENCE,
    POLICIES,
    ROLES,
    SECTIONS,
    STATE,
    WORKING,
)
from insuto.games.hegemony.position import Position
from insuto.games.hegemony.rules.imf import IMF_POLICY_RESET
from insuto.games.hegemony.rules.policies import MINIMUM_WAGE, WELFARE
from insuto.games.hegemony.rules.tallies import employers
from insuto.games.hegemony.rules.tasks import Choose
from insuto.games.hegemony.rules.workers import owned
from insuto.games.hegemony.staging import stage
from insuto.games.hegemony.state import State

_WAGE_LAWS = (MINIMUM_WAGE.id, IMF_POLICY_RESET.id)
_FEW_COMPANIES = 3
EVERYTHING = ("everything",)
_ALWAYS_IN_SIGHT = ("money", "capital", "influence", "vp", "population", "legitimacy")
"""On the board of the role that the reader plays."""


class Subject:
    def __init__(self, scene: Scene[State], also: Iterable[str] = ()) -> None:
        """`also` is parts to show whatever the scene says, or `EVERYTHING`."""
        self._also = {*also}
        self.scene, self.state, self.before = scene, scene.state, scene.before or scene.state
        self.events = [each for each in scene.story if isinstance(each, Event)]
        self.now, self.was = facts(self.state), facts(self.before)

    def shows(self, part: str) -> bool:
        return self.is_whole or part in self._named

    @cached_property
    def is_whole(self) -> bool:
        """A story of the set-up is about everything, and so is a position that says nothing."""
        return (
            self.scene.whole
            or self._also == {*EVERYTHING}
            or any(each.kind == "table-set" for each in self.events)
            or not (self.scene.story or self.scene.focus or self.scene.seat or self._named)
        )

    @cached_property
    def swept_along(self) -> set[str]:
        """Companies with no part in a story, but that a new policy has changed their wage."""
        before, after, usual = self.before.companies, self.state.companies, _usual(self.before)
        changes = [each for each in self.events if each.kind == "wage-set"]
        by_law = {str(each.values["company"]) for each in changes if each.rule in _WAGE_LAWS}
        if self.scene.seat or self.is_whole or len(by_law) <= _FEW_COMPANIES:
            return set()
        return {
            each
            for each in by_law & before.keys() & after.keys()
            if usual.get(each) == before[each] == replace(after[each], wage=before[each].wage)
        }

    @cached_property
    def actor(self) -> str:
        """The role that the scene follows."""
        tasks = (*self.state.stack[-1:], *self.before.stack[-1:])
        seats = (self.scene.seat, *(getattr(task, "seat", None) for task in tasks))
        return next(filter(None, seats), WORKING)

    @cached_property
    def offered(self) -> Mapping[str, object]:
        """The reader's choices, legal or not, each with what it means."""
        state, decision = self.state, self.state.decision
        if decision is None or decision.actor(state) != self.scene.seat:
            return {}
        if isinstance(decision, Choose):
            return decision.candidates(state)
        return {str(each): each for each in decision.choices(state)}

    @cached_property
    def _named(self) -> set[str]:
        state, scene, usual = self.state, self.scene, _usual(self.before)
        named = {*self._also, *_differences(self.was, self.now), *_differences(usual, self.was)}
        named |= {*_differences(_usual_policies(state), self.was, among=POLICIES)}
        # Every company produces, but a story that sets one apart is about that one.
        is_about_a_company = any(each.workers for c, each in state.companies.items() if c in named)
        for each in scene.story:
            if not (is_about_a_company and each.kind == "produced"):
                named |= {*self._told(each)}
        wanted = [*map(str, scene.focus)]
        if scene.seat:
            named |= {compound(scene.seat, part) for part in _ALWAYS_IN_SIGHT}
            wanted += [state.decision.prompt] if self.offered and state.decision else []
            # One row of the table alone would say which bill to propose.
            if SECTIONS.keys() & {*wanted, *self.offered} - self.before.bills.keys():
                named |= {*POLICIES}
        named |= {*_mentions(wanted, self.actor)}
        # What is merely produced or paid on the way is no reason to show a store in advance.
        for thing in (each for each in wanted if not each.startswith("items:")):
            named |= {*_stores([thing], self.actor)}
        for seat in state.players:
            if compound(seat, "companies") in named:
                named |= {company.id for company in owned(state, seat)}
            if compound(seat, "workplaces") in named:
                named |= {company.id for company in employers(state, seat)}
        return named

    def _told(self, told: Event | Refusal) -> Iterator[str]:
        seat = str(told.values.get("seat", self.actor))
        things = [*map(str, mentioned(told))]
        yield from _mentions((told.kind, told.rule, *things), seat)
        if isinstance(told, Refusal) or told.kind == "leftovers":
            yield from _stores(things, seat)
        if told.values.get("seller") == STATE:
            yield from (WELFARE[each] for each in _words(things) if each in WELFARE)


def _words(things: Iterable[str]) -> set[str]:
    return {word for thing in things for word in thing.split(":")}


def _mentions(things: Iterable[str], seat: str) -> Iterator[str]:
    """A company is a part itself, and a section is part of its policy."""
    for word in _words(things):
        yield from parts_for(word, seat)
        if word in SECTIONS:
            yield SECTIONS[word][0]
        elif word not in ("export", "agenda", *POLICIES):
            yield word


def _stores(things: Iterable[str], seat: str) -> Iterator[str]:
    """Wherever the roles named keep the items named."""
    words = _words(things)
    for role in {seat, *words.intersection(ROLES)}:
        if INFLUENCE in words:
            yield compound(role, INFLUENCE)
        for item in words.intersection(INDUSTRIES):
            yield from (compound(role, store, item) for store in ("stock", "goods"))


def _differences(
    one: Mapping[str, Any], other: Mapping[str, Any], among: Iterable[str] = ()
) -> Iterator[str]:
    return (part for part in among or {*one, *other} if one.get(part) != other.get(part))


def _usual(state: State) -> Mapping[str, Any]:
    """What a hand-written position has unless it says otherwise, given its policies."""
    return _facts_under(state.options.players, " ".join(map(state.section, POLICIES)))


def _usual_policies(state: State) -> Mapping[str, Any]:
    return _facts_under(state.options.players, "")


@cache
def _facts_under(players: int, policies: str) -> Mapping[str, Any]:
    return facts(stage(Position(players=players, policies=policies)))
