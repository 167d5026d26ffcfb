"""What the chapter on the turn promises."""


def _usual_rounds(state):
    return 6 if state.turn <= 3 else 7


def _holders(state):
    """The sides with a scoring card in hand."""
    hands = state.hands.items()
    return {side for side, hand in hands if any(each and "scoring" in each for each in hand)}


def the_ussr_has_the_first_round(move):
    if move.told("action-rounds-begin"):
        sat_out = [(each.side, each.round) for each in move.told("round-passed")]
        yield (*sat_out, (move.after.phasing, move.after.action_round))[0] == ("ussr", 1)


def no_passing_with_a_card(move):
    state = move.before
    if move.prompt not in ("card", "trap") or state.action_round > _usual_rounds(state):
        return
    hand = state.hands[move.actor]
    # Whether an unknown card would pay for a trap is open, so only the known ones count.
    if move.prompt == "trap":
        hand = [card for card in hand if card in move.options and "scoring" not in card]
    if hand:
        yield "pass" not in move.options


def the_china_card_is_never_forced(move):
    if move.prompt == "card" and not move.before.hands[move.actor]:
        yield "pass" in move.options


def an_extra_round_may_be_passed(move):
    extra = move.before.action_round > _usual_rounds(move.before)
    if extra and move.prompt in ("card", "trap") and move.actor not in _holders(move.before):
        yield "pass" in move.options


def extra_rounds_are_earned(move):
    state = move.after
    for extra in move.told("extra-round"):
        station = state.space[extra.side] == 8 and min(state.space.values()) < 8
        yield station or (extra.side == "us" and "north_sea_oil" in state.removed)


def a_held_scoring_card_loses(move):
    ended = move.told("military-met") or move.told("military-short")
    if ended and len(holders := _holders(move.after)) == 1 and not move.told("turn-begins"):
        yield bool(move.after.outcome) and holders.isdisjoint(move.after.outcome.winners)
    if move.told("turn-begins"):
        yield not _holders(move.after)


def the_space_discard_takes_no_scoring_card(move):
    if move.prompt == "discard-held-card":
        yield not _holders(move.before)
