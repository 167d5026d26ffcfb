"""The revised game-turn, in the players' own verbs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from insuto.core import BadInput, Table, compound, look_up, verbatim, written_as
from insuto.games.war_in_europe.position import Position
from insuto.games.war_in_europe.powers import SIDES
from insuto.games.war_in_europe.practice import FORCES
from insuto.games.war_in_europe.rules.assaults import STAY, THROUGH, Crossing, MoveInland
from insuto.games.war_in_europe.rules.combat import RESOLVE, Battle, JoinAttack
from insuto.games.war_in_europe.rules.deciding import NEXT
from insuto.games.war_in_europe.rules.declarations import STAND_ALONE, TakeCharge, TakeStance
from insuto.games.war_in_europe.rules.joining import AGREE, DECLINE
from insuto.games.war_in_europe.rules.relations import at_war, camp
from insuto.games.war_in_europe.rules.sequence import PLACES, STEPS
from insuto.games.war_in_europe.ruleset import RULESET
from insuto.games.war_in_europe.state import Country, Mode, Options, State


class Game(Table[State]):
    """Each verb either happens whole, or raises and changes nothing.

    >>> game = Game.at(units={"panzers": "R3", "french": "Q3"})
    >>> game.attack("Q3", "panzers", result="eliminated")
    >>> game.where("french") is None
    True

    The house rules have no tables, so every result is given. Whatever has no verb, such as a
    mission in the air segment, is given to `choose`.
    """

    @classmethod
    def new(cls, mode: Mode = "practice") -> Self:
        return cls(RULESET, Options(mode))

    @classmethod
    @written_as(Position)
    def at(cls, position: Position) -> Self:
        """A position on the practice map."""
        return cls._taken_up(position)

    @classmethod
    @written_as(Position)
    def tracker(cls, position: Position) -> Self:
        """A position with no map, as a group at the real one would track it."""
        return cls._taken_up(replace(position, mode="tracker"))

    @classmethod
    def _taken_up(cls, position: Position) -> Self:
        return cls(RULESET, Options(position.mode), position.state())

    # The sequence

    def next(self) -> None:
        """Whoever is deciding has finished with this step."""
        self.choose(NEXT)

    def skip_to(self, step: str, player: str | None = None) -> None:
        """Do nothing until such a step next comes, in this game-turn or the following one."""
        look_up("step", step, STEPS)
        start, last_turn = (self.state.turn, self.state.place), self.state.turn + 1
        with self.all_or_nothing():
            while (self.state.turn, self.state.place) == start or not self._is_at(step, player):
                if self.state.turn > last_turn:
                    raise BadInput(f"no {step} step is coming for {player or 'anyone'}")
                self.next()

    # Units

    def place(self, *hexes: str) -> None:
        """Place reinforcements or interdiction markers."""
        self.choose(*map(verbatim, hexes))

    def merge(self, whole: str) -> None:
        self.choose(compound("merge", whole))

    def split(self, whole: str) -> None:
        self.choose(compound("split", whole))

    def move(self, unit: str, to: str, *, by: str = "land") -> None:
        self.choose(unit, by, verbatim(to))

    def attack(self, target: str, unit: str, *others: str, result: str) -> None:
        with self.all_or_nothing():
            self.choose(unit, "attack", verbatim(target))
            self._fight(others, result)

    def drop(self, unit: str, on: str, *, joined_by: Sequence[str] = (), result: str = "") -> None:
        with self.all_or_nothing():
            self.choose(unit, "drop", verbatim(on))
            self._fight(joined_by, result)

    def invade(
        self,
        unit: str,
        beach: str,
        *,
        air_attack: str = THROUGH,
        fleet_combat: str = THROUGH,
        result: str = "",
        inland: str | None = None,
    ) -> None:
        with self.all_or_nothing():
            self.choose(unit, "landing", verbatim(beach), air_attack)
            if isinstance(self.state.decision, Crossing):
                self.choose(fleet_combat)
            if isinstance(self.state.decision, MoveInland):
                self.choose(verbatim(inland) if inland else STAY)
            self._fight((), result)

    # Diplomacy

    def declare_war(self, on: str, *, keeper: str | None = None, stance: str = STAND_ALONE) -> None:
        with self.all_or_nothing():
            self.choose("war_on_power" if on in SIDES else "war_on_minor", on)
            self._respond(keeper, stance)

    def claim(self, country: str, *, keeper: str | None = None, stance: str = STAND_ALONE) -> None:
        """Declare an entry to a country's partition line, or its annexation."""
        with self.all_or_nothing():
            self.choose("claim", country)
            self._respond(keeper, stance)

    def break_alliance(self, side: str) -> None:
        self.choose("break_alliance", side)

    def ally_with(self, side: str, *, consent: bool) -> None:
        self.choose("alliance", side, AGREE if consent else DECLINE)

    def surrender(self, country: str, *, to: str, changing_sides: bool = False) -> None:
        check = "conquest" if to == self.state.phasing else "loss"
        self.choose(
            check, country, compound("goes_over_to" if changing_sides else "occupied_by", to)
        )

    def annex(self, country: str) -> None:
        self.choose("annexation", country)

    def bring_in(self, country: str) -> None:
        """An aligned neutral enters the war through political points."""
        self.choose("entry", country)

    def exile(self, country: str, *, host: str) -> None:
        self.choose("exile", country, host)

    def liberate(self, country: str) -> None:
        self.choose("liberation", country)

    def bolshevize(self, country: str) -> None:
        self.choose("bolshevization", country)

    # The position

    @property
    def now(self) -> tuple[str | None, int | None, str | None]:
        """The phasing party, the action phase and the step."""
        place = self.state.place or PLACES[0]
        return place.party, place.phase, place.step

    @property
    def steps(self) -> list[tuple[str, tuple[str, ...]]]:
        """Every step that has begun, with who takes part in it."""
        begun: list[Any] = [each.values for each in self.story() if each.kind == "step-begins"]
        return [(each["step"], each["camps"]) for each in begun]

    def where(self, unit: str) -> str | None:
        look_up("unit", unit, FORCES)
        return self.state.units[unit].hex if unit in self.state.units else None

    def country(self, name: str) -> Country:
        return look_up("country", name, self.state.countries)

    def at_war(self, first: str, second: str) -> bool:
        for name in {first, second} - {*SIDES}:
            self.country(name)
        return at_war(self.state, camp(self.state, first), camp(self.state, second))

    def _is_at(self, step: str, player: str | None) -> bool:
        return self.state.step == step and player in (None, self.state.phasing)

    def _fight(self, others: Sequence[str], result: str) -> None:
        for unit in others:
            if not isinstance(self.state.decision, JoinAttack):
                raise BadInput(f"{unit!r} has no attack that it could join")
            self.choose(unit)
        if isinstance(self.state.decision, JoinAttack):
            self.choose(RESOLVE)
        if isinstance(self.state.decision, Battle):
            self.choose(result)

    def _respond(self, keeper: str | None, stance: str) -> None:
        if isinstance(decision := self.state.decision, TakeCharge):
            self.choose(keeper or decision.side)
        if isinstance(self.state.decision, TakeStance):
            self.choose(stance)
