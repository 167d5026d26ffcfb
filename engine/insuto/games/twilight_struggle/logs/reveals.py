"""What a log shows of a hand. The engine then holds that side to those cards."""

from dataclasses import replace
from typing import cast

from insuto.core import Event
from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.logs import lines, mismatches
from insuto.games.twilight_struggle.logs.tally import Disagreement, Tally
from insuto.games.twilight_struggle.rules.cards.special.piles import Expose, SpyOnScoring
from insuto.games.twilight_struggle.rules.effects.hands import SeeHand
from insuto.games.twilight_struggle.rules.effects.picks import PickCountry
from insuto.games.twilight_struggle.rules.events import EVENTS
from insuto.games.twilight_struggle.rules.hands import hand_objection, known_cards, scoring_cards
from insuto.games.twilight_struggle.sides import Side, enemy
from insuto.games.twilight_struggle.state import State


def learn_shown_cards(
    state: State, tally: Tally, events: tuple[Event, ...]
) -> tuple[State, Tally, tuple[Event, ...]]:
    """If an event has just shown cards, put a name to those unknown cards, and tell which."""
    event = _showing(state, events)
    if event is None:
        return state, tally, events
    side = enemy(cast("Side", event.values["side"]))
    whole_hand = any(each.kind == "hand-shown" and each.rule == event.rule for each in events)
    shown = tally.run_of(lines.Reveals)
    for count, line in enumerate(shown):
        state = _learn(state, side, line, event, earlier=shown[:count], whole_hand=whole_hand)

    cards, rest = tuple(line.card for line in shown), tally.without(*shown)
    # A card given in trade for this very event may not have reached the hand yet.
    owed = {each.values["gets"] for each in tally.story if each.kind == "cards-traded"} - {*cards}
    held = state.hands[side] if whole_hand else scoring_cards(state, side)
    due = sum(card not in owed for card in held)
    if due != len(cards) and (rest.next_header or rest.stray_line(state)):
        raise Disagreement(mismatches.figure(tally.here, "hand", len(cards), due, event))

    events = tuple(each for each in events if each.kind not in ("hand-shown", "cards-shown"))
    if cards:
        events += (Event(event.rule, "cards-shown", {"side": side, "cards": cards}),)
    return _confine_to_regions(state, cards), rest, events


def forget_hand(state: State, side: Side) -> State:
    """For when a card may have left a hand without the log's saying so."""
    hands = state.hands.put(side, (None,) * len(state.hands[side]))
    return replace(state, hands=hands, unseen=state.unseen.union(known_cards(state, side)))


def _showing(state: State, events: tuple[Event, ...]) -> Event | None:
    """The event that has just begun, if it shows cards and is now waiting for a choice."""
    waiting = state.decision.values(state).get("card") if state.decision else None
    for event in events:
        if event.kind == "event-happens" and event.values["card"] == waiting:
            effects = EVENTS[str(waiting)].parts()
            if any(isinstance(effect, SeeHand | Expose | SpyOnScoring) for effect in effects):
                return event
    return None


def _learn(
    state: State,
    side: Side,
    line: lines.Reveals,
    event: Event,
    earlier: list[lines.Reveals],
    whole_hand: bool,
) -> State:
    if line.side != side:
        raise Disagreement(mismatches.figure(line, "side", line.side, side, event))
    if line in earlier or not (whole_hand or CARDS[line.card].scoring):
        raise Disagreement(mismatches.unfounded(line, [event]))
    if refusal := hand_objection(state, side, line.card):
        raise Disagreement(mismatches.illegal(line, refusal))
    hand = list(state.hands[side])
    if line.card not in hand:
        hand[hand.index(None)] = line.card
    hands = state.hands.put(side, tuple(hand))
    return replace(state, hands=hands, unseen=state.unseen - {line.card})


def _confine_to_regions(state: State, scoring: tuple[str, ...]) -> State:
    """Not knowing the hand, the engine has offered every region whose card could be in it."""
    if not isinstance(pick := state.decision, PickCountry):
        return state
    regions = tuple(card.removesuffix("_scoring") for card in scoring)
    confined = replace(pick, effect=replace(pick.effect, within=regions))
    return replace(state, stack=(*state.stack[:-1], confined))
