"""Who belongs to whom, who is at war with whom, and so who takes part in a step."""

from dataclasses import replace
from typing import Any

from insuto.core import house_rule, unconfirmed
from insuto.games.war_in_europe.powers import NEUTRALS, SIDES
from insuto.games.war_in_europe.state import Country, Pair, State

OPPONENTS = unconfirmed("opponents")
START_TIME = house_rule("start-time")


def pair(first: str, second: str) -> Pair:
    return min(first, second), max(first, second)


def at_war(state: State, first: str, second: str) -> bool:
    return pair(first, second) in state.wars


def camp(state: State, nation: str) -> str:
    """The side that a nation is on, or else the nation itself."""
    return nation if nation in SIDES else state.countries[nation].side or nation


def camps(state: State) -> tuple[str, ...]:
    free = (name for name, each in state.countries.items() if not (each.side or each.occupier))
    return (*SIDES, *free)


def enemies(state: State, name: str) -> set[str]:
    return {each for war in state.wars if name in war for each in war} - {name}


def active_neutrals(state: State) -> tuple[str, ...]:
    """Those that a player is in charge of."""
    return tuple(name for name, country in state.countries.items() if country.keeper)


def camps_of(state: State, party: str) -> tuple[str, ...]:
    return active_neutrals(state) if party == NEUTRALS else (party,)


def opposing_camps(state: State) -> tuple[str, ...]:
    """Those at war with the phasing party, in the order of the player-turns."""
    hostile = {enemy for own in camps_of(state, state.phasing) for enemy in enemies(state, own)}
    return tuple(c for party in state.order for c in camps_of(state, party) if c in hostile)


def commands(state: State, acting: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """Some camps, under the side whose player decides for each."""
    players = {each: each if each in SIDES else state.countries[each].keeper for each in acting}
    return {
        str(player): tuple(each for each in acting if players[each] == player)
        for player in players.values()
    }


def update(state: State, name: str, **changes: Any) -> None:
    state.countries = state.countries.put(name, replace(state.countries[name], **changes))


def start_afresh(state: State, name: str, country: Country) -> None:
    """A country's own wars end with its old standing. What others have taken of it stays theirs."""
    state.wars = frozenset(war for war in state.wars if name not in war)
    old = state.countries[name]
    kept = replace(country, claims=old.claims, annexed_by=old.annexed_by)
    state.countries = state.countries.put(name, kept)


def join(state: State, name: str, side: str) -> None:
    start_afresh(state, name, Country(side, waiting=True))
    state.tell(START_TIME, "country-waits", country=name, side=side)


def welcome_newcomers(state: State, side: str) -> None:
    for name, country in state.countries.items():
        if country.waiting and country.side == side:
            update(state, name, waiting=False)
            state.tell(START_TIME, "country-starts", country=name, side=side, turn=state.turn)
            state.tell(START_TIME, "conditions-hold", country=name)
