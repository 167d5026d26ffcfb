"""Fighting events, and the rewards for countering one."""

from collections import Counter
from dataclasses import dataclass, replace

from insuto.core import Refusal, Rule, round_down, unconfirmed
from insuto.games.troyes.cards import EventCard
from insuto.games.troyes.pieces import NEUTRAL, Goods
from insuto.games.troyes.rules.goods import gain, update
from insuto.games.troyes.rules.groups import Action, Effort, Group
from insuto.games.troyes.state import State, Threat

FIGHTING = Rule("fighting-events")
FIGHTING_INFLUENCE = Rule("fighting-influence")
EVENT_REWARDS = unconfirmed("event-rewards")
EVENT_TIES = Rule("event-ties")
EVENT_TROPHY = Rule("event-trophy")
NEUTRAL_CUBES = unconfirmed("neutral-cubes")
MARAUDING = unconfirmed("marauding")

PER_CUBE = Goods(influence=1)
SHARE_ROUNDING = round_down


def threat_of(state: State, card: str) -> Threat:
    return next(threat for threat in state.row if threat.card == card)


def place_cubes(state: State, owner: str, card: str, most: int) -> None:
    event, before = state.cards.event(card), threat_of(state, card)
    free = event.banners - len(before.cubes)
    cubes = min(most, free)
    after = replace(before, cubes=before.cubes + (owner,) * cubes)
    state.row = tuple(after if threat == before else threat for threat in state.row)
    state.tell(FIGHTING, "cubes-placed", seat=owner, cubes=cubes, card=card, free=free - cubes)
    if owner != NEUTRAL:
        gain(state, owner, PER_CUBE.times(cubes), FIGHTING_INFLUENCE)
    if cubes == free:
        state.tell(EVENT_REWARDS, "event-countered", card=card)
        reward(state, event, Counter(after.cubes))
        clear_away(state, after)


def reward(state: State, event: EventCard, cubes: Counter[str]) -> None:
    counts = sorted(set(cubes.values()), reverse=True)
    first, *others = ([owner for owner in cubes if cubes[owner] == count] for count in counts)
    if first[1:] or not others:
        # Tied leaders, or a lone fighter, leave nobody in second place.
        state.tell(EVENT_TIES, "both-rewards", owners=tuple(first))
        share(state, first, event.first_vp + event.second_vp)
    else:
        second, *_ = others
        share(state, first, event.first_vp)
        share(state, second, event.second_vp)


def share(state: State, owners: list[str], vp: int) -> None:
    each = SHARE_ROUNDING(vp, len(owners))
    if owners[1:]:
        state.tell(EVENT_TIES, "reward-shared", owners=tuple(owners), vp=vp, each=each)
    for owner in owners:
        if owner == NEUTRAL:
            state.tell(NEUTRAL_CUBES, "neutral-share-lost", vp=each)
        else:
            gain(state, owner, Goods(vp=each), EVENT_REWARDS)


def clear_away(state: State, threat: Threat) -> None:
    if threat.card == state.cards.marauding.id:
        state.row = tuple(Threat(each.card) if each == threat else each for each in state.row)
        state.tell(MARAUDING, "marauding-stays", card=threat.card)
        return
    state.row = tuple(each for each in state.row if each != threat)
    winner = max(threat.cubes, key=threat.cubes.count)  # of equals, max keeps the first placed
    if winner == NEUTRAL:
        state.tell(NEUTRAL_CUBES, "event-discarded", card=threat.card)
    else:
        update(state, winner, events_won=(*state.players[winner].events_won, threat.card))
        state.tell(EVENT_TROPHY, "event-won", seat=winner, card=threat.card)


@dataclass(frozen=True)
class Fight(Action):
    event: EventCard

    def objection(self, state: State, group: Group, effort: Effort) -> Refusal | None:
        wrong_colour = effort.colour_objection(self.event.fought_with, FIGHTING)
        return wrong_colour or effort.divisor_objection(self.event.divisor)

    def take(self, state: State, seat: str, effort: Effort) -> None:
        place_cubes(state, seat, self.event.id, effort.divide(state, self.event.divisor))
