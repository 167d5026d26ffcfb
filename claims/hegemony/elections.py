"""Bills, and the vote."""


def _results(move):
    return move.told("bill-passed") + move.told("bill-failed")


def _bids(move):
    """Of the vote that this move ends."""
    last = {move.actor: move.choice} if move.prompt == "bid" else {}
    return {**move.before.vote.bids, **last}


def one_bill_to_a_policy(move):
    for bill in move.told("proposed"):
        yield all(pending[0] != bill.section[0] for pending in move.before.bills)


def immediate_votes_skip_the_refill(move):
    if move.choice == "vote_now":
        yield move.after.bag == move.before.bag and not move.told("influence-due")


def markers_come_back(move):
    for result in _results(move):
        yield result.section not in move.after.bills


def votes_go_in_policy_order(move):
    for vote in move.told("vote-opened"):
        if vote.rule == "elections-phase":
            yield vote.section == min(move.after.bills)


def no_bill_no_refill(move):
    if move.told("no-elections"):
        yield move.after.bag == move.before.bag and not move.told("influence-due")


def no_class_abstains(move):
    if move.prompt == "cube" and move.before.vote:
        yield all(seat in move.before.vote.sides for seat in move.before.classes)


def the_proposer_is_for(move):
    if move.prompt in ("cube", "bid") and (vote := move.before.vote):
        yield vote.sides[move.before.bills[vote.section]] == "for"


def the_state_votes_with_influence(move):
    vote, state = move.before.vote, move.before.players["state"]
    if move.prompt == "cube" and vote and move.before.bills[vote.section] != "state":
        yield ("state" in vote.sides) == (state.influence > 0)


def bids_are_spent(move):
    if _results(move):
        for seat, bid in _bids(move).items():
            yield move.after.players[seat].influence == move.before.players[seat].influence - bid


def a_tie_passes(move):
    for result in _results(move):
        if result.ayes == result.noes:
            yield result.section in map(move.after.section, move.after.policies)


def supporters_need_a_vote(move):
    for gain in move.told("scored"):
        if gain.rule == "bill-rewards" and gain.seat != move.before.bills[move.before.vote.section]:
            has_cube = gain.seat in move.before.cubes_drawn or move.choice == f"{gain.seat}_cube"
            yield has_cube or _bids(move).get(gain.seat, 0) > 0


def a_failed_bill_scores_nothing(move):
    if move.told("bill-failed"):
        yield all(gain.rule != "bill-rewards" for gain in move.told("scored"))
