"""Effects on countries that the player picks, one at a time."""

from collections.abc import Container, Mapping
from typing import ClassVar, Literal

from insuto.core import Refusal, Value, unconfirmed
from insuto.games.twilight_struggle.components import WORLD, Places, countries_in, listed
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.effects.choices import EventDecision
from insuto.games.twilight_struggle.rules.effects.countries import raise_to
from insuto.games.twilight_struggle.rules.influence import (
    COUNTRY_OR_DONE,
    DONE,
    add_influence,
    clear_influence,
    controller,
    remove_influence,
)
from insuto.games.twilight_struggle.sides import SIDES
from insuto.games.twilight_struggle.state import State

AS_FAR_AS_POSSIBLE = unconfirmed("as-far-as-possible")


class Picks(Effect):
    picks: int
    within: Places = WORLD
    per_country: int | None = 1
    """How often one country may be picked. None is no limit."""
    only: Literal["not_enemy_controlled", "uncontrolled", "empty", "own", None] = None
    outside: Places = ()
    optional: bool = False
    verb: ClassVar[str]
    """What a pick does, for the prompt."""

    def apply(self, state: State, play: Play) -> None:
        self.ask(state, play, picked=())

    def ask(self, state: State, play: Play, picked: tuple[str, ...]) -> None:
        decision = PickCountry(play, self, picked)
        if len(picked) == self.picks:
            self.conclude(state, play, picked)
        elif not all(decision.objection(state, country) for country in listed(self.within)):
            state.then(decision)
        else:
            state.tell(AS_FAR_AS_POSSIBLE, "nothing-to-pick", card=play.card)
            self.conclude(state, play, picked)

    def objection(self, state: State, play: Play, country: str) -> Refusal | None:
        if country not in countries_in(self.within):
            return play.rule.refuse("outside-area", country=country, area=self.within)
        if country in countries_in(self.outside):
            return play.rule.refuse("excluded-area", country=country, area=self.outside)
        if self.only is None:
            return None
        match self.only, controller(state, country):
            case "not_enemy_controlled", holder if holder == play.enemy:
                return play.rule.refuse("controlled", side=play.enemy, country=country)
            case "uncontrolled", str(holder):
                return play.rule.refuse("controlled", side=holder, country=country)
            case "empty", _ if any(state.influence[side][country] for side in SIDES):
                return play.rule.refuse("not-empty", country=country)
            case "own", _ if not state.influence[play.side][country]:
                return play.rule.refuse("no-influence", side=play.side, country=country)
        return None

    def hit(self, state: State, play: Play, country: str) -> None:
        raise NotImplementedError

    def conclude(self, state: State, play: Play, picked: tuple[str, ...]) -> None: ...


class PickCountry(EventDecision[str]):
    prompt = "pick-country"
    answers = COUNTRY_OR_DONE
    effect: Picks
    picked: tuple[str, ...]

    def values(self, state: State) -> Mapping[str, Value]:
        left = self.effect.picks - len(self.picked)
        return {"card": self.play.card, "verb": self.effect.verb, "left": left}

    def shortlist(self, state: State) -> Container[str]:
        return countries_in(self.effect.within) | {DONE}

    def objection(self, state: State, choice: str) -> Refusal | None:
        effect, play = self.effect, self.play
        if choice == DONE:
            if effect.optional:
                return None
            return AS_FAR_AS_POSSIBLE.refuse("must-go-on", card=play.card)
        if (times := self.picked.count(choice)) == effect.per_country:
            return play.rule.refuse("picked-enough", country=choice, times=times)
        return effect.objection(state, play, choice)

    def resolve(self, state: State, choice: str) -> None:
        if choice == DONE:
            self.effect.conclude(state, self.play, self.picked)
        else:
            self.effect.hit(state, self.play, choice)
            self.effect.ask(state, self.play, (*self.picked, choice))


class Spread(Picks):
    """Each pick adds the player's influence."""

    verb = "pick_to_add"
    points: int = 1

    def hit(self, state: State, play: Play, country: str) -> None:
        add_influence(state, play.side, country, self.points, play.rule)


class Purge(Picks):
    """Each pick removes all the enemy's influence."""

    verb = "pick_to_remove"

    def objection(self, state: State, play: Play, country: str) -> Refusal | None:
        if refusal := super().objection(state, play, country):
            return refusal
        if not state.influence[play.enemy][country]:
            return play.rule.refuse("no-influence", side=play.enemy, country=country)
        return None

    def hit(self, state: State, play: Play, country: str) -> None:
        clear_influence(state, play.enemy, country, play.rule)


class Strip(Purge):
    """Each pick removes some of the enemy's influence."""

    points: int = 1

    def hit(self, state: State, play: Play, country: str) -> None:
        remove_influence(state, play.enemy, country, self.points, play.rule)


class Match(Picks):
    """Each pick raises the player's influence to the enemy's."""

    verb = "pick_to_add"

    def hit(self, state: State, play: Play, country: str) -> None:
        raise_to(state, play, country, state.influence[play.enemy][country])


class Double(Picks):
    """Each pick doubles the player's influence."""

    verb = "pick_to_add"

    def hit(self, state: State, play: Play, country: str) -> None:
        add_influence(state, play.side, country, state.influence[play.side][country], play.rule)


class Lift(Picks, kw_only=True):
    """Each pick lifts a point of the player's influence, to go where the enemy has no control."""

    verb = "pick_to_lift"
    per_destination: int

    def hit(self, state: State, play: Play, country: str) -> None:
        remove_influence(state, play.side, country, 1, play.rule)

    def conclude(self, state: State, play: Play, picked: tuple[str, ...]) -> None:
        spread = Spread(len(picked), per_country=self.per_destination, only="not_enemy_controlled")
        spread.apply(state, play)
