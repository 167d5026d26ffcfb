"""Finds all that is impossible in a position."""

from collections import Counter
from collections.abc import Iterator

from insuto.core import Defect, unknown
from insuto.games.twilight_struggle.components import CARDS, COUNTRIES
from insuto.games.twilight_struggle.rules.deck import cards_in_game
from insuto.games.twilight_struggle.rules.defcon import NUCLEAR_WAR_LEVEL, PEACE
from insuto.games.twilight_struggle.rules.military import MOST_MILITARY_OPS
from insuto.games.twilight_struggle.rules.rounds import MOST_ROUNDS
from insuto.games.twilight_struggle.rules.space import SPACE_TRACK
from insuto.games.twilight_struggle.rules.turn import LAST_TURN
from insuto.games.twilight_struggle.rules.victory import WINNING_LEAD
from insuto.games.twilight_struggle.sides import SIDES
from insuto.games.twilight_struggle.state import State


def defects(state: State) -> Iterator[str]:
    by_side = (state.influence, state.influence_at_round_start, state.military_ops, state.space)
    by_side_too = (state.space_attempts, state.hands, state.sealed)
    if any(set(each) != set(SIDES) for each in (*by_side, *by_side_too)):
        yield "the sides are 'us' and 'ussr'"
        return
    yield from dict.fromkeys(_on_the_map(state))
    yield from _on_the_tracks(state)
    yield from _among_the_cards(state)


def _on_the_map(state: State) -> Iterator[str]:
    for influence in (*state.influence.values(), *state.influence_at_round_start.values()):
        if COUNTRIES.keys() - influence.keys():
            yield "the map lacks some of its countries"
        for country, points in influence.items():
            if country not in COUNTRIES:
                yield from unknown("country", [country], COUNTRIES)
            elif type(points) is not int or points < 0:
                yield f"the influence in {country} must be a whole number from 0, not {points!r}"


def _on_the_tracks(state: State) -> Iterator[str]:
    tracks = [
        ("the turn", state.turn, 1, LAST_TURN),
        ("the action round", state.action_round, 0, MOST_ROUNDS),
        *(("military ops", ops, 0, MOST_MILITARY_OPS) for ops in state.military_ops.values()),
        *(("the space box", box, 0, len(SPACE_TRACK)) for box in state.space.values()),
    ]
    if state.outcome is None:
        tracks.append(("DEFCON", state.defcon, NUCLEAR_WAR_LEVEL + 1, PEACE))
        tracks.append(("VP", state.vp, 1 - WINNING_LEAD, WINNING_LEAD - 1))
    for name, value, least, most in tracks:
        if type(value) is not int or not least <= value <= most:
            yield Defect(f"{name} must be from {least} to {most}, not {value!r}", "off-the-track")


def _among_the_cards(state: State) -> Iterator[str]:
    zones = (*state.hands.values(), *state.sealed.values(), state.on_table, state.discards)
    places = Counter(
        card for zone in (*zones, state.removed, state.unseen) for card in zone if card
    )
    expected = cards_in_game(state.options, state.turn)
    for card, count in places.items():
        if card not in CARDS:
            yield from unknown("card", [card], CARDS)
        elif card not in expected:
            yield Defect(
                f"{card} is not in the deck on turn {state.turn}",
                "too-early",
                card=card,
                turn=state.turn,
            )
        elif count > 1:
            yield Defect(f"{card} is in {count} places", "twice", card=card)
    for card in sorted(expected - places.keys()):
        yield f"{card} is nowhere"
    if state.draw_pile_size < 0:
        yield Defect("there are more unknown cards than unseen ones", "too-few-cards")
