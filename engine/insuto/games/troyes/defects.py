"""Finds all that is impossible in a position."""

from collections import Counter
from collections.abc import Iterator

from insuto.core import Defect, did_you_mean, unknown
from insuto.games.troyes.cardfile.vetting import card_defects
from insuto.games.troyes.pieces import COLOURS, NEUTRAL
from insuto.games.troyes.rules.buildings import BUILDINGS, SPACES
from insuto.games.troyes.rules.cathedral import LEVELS
from insuto.games.troyes.rules.citizens import in_general_supply
from insuto.games.troyes.rules.dice import DIE_FACES
from insuto.games.troyes.rules.goods import MOST_INFLUENCE
from insuto.games.troyes.rules.scoring import CHARACTERS
from insuto.games.troyes.rules.seating import TABLE_SIZES
from insuto.games.troyes.state import State


def defects(state: State) -> Iterator[str]:
    if bad_cards := card_defects(state.cards):
        yield from bad_cards
    elif set(state.players) != set(state.seats) or state.start_player not in state.seats:
        yield f"the players are {', '.join(state.seats)}"
    elif {*state.buildings} != {*BUILDINGS} or {*state.lying} != {*BUILDINGS}:
        yield f"the buildings are {', '.join(BUILDINGS)}"
    else:
        for part in (_among_the_players, _on_the_board, _among_the_cards, _among_the_owners):
            yield from part(state)


def _among_the_players(state: State) -> Iterator[str]:
    last = TABLE_SIZES[len(state.seats)].rounds
    if not 1 <= state.turn <= last:
        yield f"the round must be from 1 to {last}, not {state.turn}"
    for seat, player in state.players.items():
        if min(player.deniers, player.influence, player.vp or 0, player.supply) < 0:
            yield f"{seat} cannot have less than nothing"
        if player.influence > MOST_INFLUENCE:
            yield f"{seat} cannot have more than {MOST_INFLUENCE} influence"
    dealt = Counter(each for player in state.players.values() for each in player.characters if each)
    for character, count in dealt.items():
        if character not in CHARACTERS:
            yield from unknown("character", [character], CHARACTERS)
        elif count > 1:
            yield Defect(f"{character} is dealt {count} times", "twice", card=character)


def _on_the_board(state: State) -> Iterator[str]:
    for building, spaces in state.buildings.items():
        if len(spaces) != SPACES:
            yield f"the {building} has {SPACES} spaces, not {len(spaces)}"
    for colour, count in Counter(die.colour for die in state.dice).items():
        if colour not in COLOURS:
            yield f"there are no {colour} dice{did_you_mean(colour, COLOURS)}"
        elif count > SPACES:
            yield Defect(
                f"there are only {SPACES} {colour} dice",
                "too-many-dice",
                colour=colour,
                most=SPACES,
            )
    for value in {*state.black_dice, *(die.value for die in state.dice)} - {*DIE_FACES}:
        yield f"no die shows {value}"
    if len(state.cathedral) != len(DIE_FACES) or max(map(len, state.cathedral)) > LEVELS:
        yield Defect(
            f"the cathedral has {len(DIE_FACES)} columns of {LEVELS} levels",
            "too-high",
            most=LEVELS,
        )


def _among_the_cards(state: State) -> Iterator[str]:
    activities = {card.id: card for card in state.cards.activities}
    events = {card.id: card for card in (state.cards.marauding, *state.cards.events)}
    for card, workshop in state.workshops.items():
        if card not in activities:
            yield from unknown("activity", [card], activities)
        elif activities[card].round > state.turn:
            yield Defect(
                f"{card} is not turned up until round {activities[card].round}",
                "too-early",
                card=card,
                round=activities[card].round,
            )
        if len(set(workshop.tradesmen)) < len(workshop.tradesmen):
            yield Defect(f"a player has two tradesmen on {card}", "two-tradesmen", card=card)
    won = [card for player in state.players.values() for card in player.events_won]
    for card, count in Counter([*won, *(threat.card for threat in state.row)]).items():
        if card not in events:
            yield from unknown("event", [card], events)
        elif count > 1:
            yield Defect(f"{card} is in {count} places", "twice", card=card)
    for threat in state.row:
        if threat.card in events and len(threat.cubes) >= events[threat.card].banners:
            yield Defect(
                f"{threat.card} has no free banner, so it would have been countered",
                "no-banner",
                card=threat.card,
            )


def _among_the_owners(state: State) -> Iterator[str]:
    owners = (*state.seats, NEUTRAL)
    groups = (
        *state.buildings.values(),
        *state.lying.values(),
        *state.cathedral,
        *(threat.cubes for threat in state.row),
        *((*each.tradesmen, *each.cubes) for each in state.workshops.values()),
        [die.district for die in state.dice],
    )
    yield from unknown(
        "player", sorted({each for group in groups for each in group if each}), owners
    )
    for owner in owners:
        if in_general_supply(state, owner) < 0:
            yield Defect(
                f"{owner} does not have that many citizens", "too-many-citizens", seat=owner
            )
