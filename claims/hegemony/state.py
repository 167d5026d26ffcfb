"""The State: legitimacy, sales, benefits, actions and scoring."""

POLICY_OF = {"health": "healthcare", "education": "schooling"}


def _gain(move, seat, what):
    return getattr(move.after.players[seat], what) - getattr(move.before.players[seat], what)


def _sells_a_service(move, letter):
    if move.prompt != "buy-amount" or not move.choice or "state" not in move.before.seats:
        return False
    order = move.before.decision
    policy = POLICY_OF.get(order.resource)
    return order.seller == "state" and move.before.policies.get(policy) == letter


def tracks_have_ends(move):
    for shift in move.told("legitimacy-shifted"):
        yield 1 <= move.after.legitimacy[shift.seat] <= 10


def tokens_stay(move):
    for seat, tokens in move.before.tokens.items():
        yield move.after.tokens.get(seat, 0) >= tokens


def legitimacy_must_be_there_to_spend(move):
    for shift in move.told("legitimacy-shifted"):
        if shift.change < 0 and shift.rule != "event-penalties":
            yield move.before.legitimacy[shift.seat] > 1


def the_state_bids_personal_influence(move):
    if move.prompt == "bid" and move.actor == "state":
        yield max(move.options) == move.before.players["state"].influence


def public_surplus_is_lost(move):
    if any(map(move.told, ("produced", "company-closed", "privatised", "nationalised", "spent"))):
        cards = [each.card for each in move.after.companies.values() if each.owner == "state"]
        for kind, amount in move.after.players["state"].stock.items():
            yield amount <= 6 + sum(card.output for card in cards if card.industry == kind)


def a_cheap_sale_scores_once(move):
    if _sells_a_service(move, "B"):
        yield _gain(move, "state", "vp") == 1


def a_free_sale_scores_nothing(move):
    if _sells_a_service(move, "A"):
        yield _gain(move, "state", "vp") == 0


def gifts_wait_to_be_collected(move):
    for gift in move.told("provided"):
        before, after = move.before.players[gift.seat], move.after.players[gift.seat]
        yield after.benefits != {} and all(
            getattr(after, what) == getattr(before, what)
            for what in ("money", "influence", "goods", "stock")
        )


def providing_never_stocks_the_state(move):
    if move.prompt == "procure":
        before = move.before.players["state"].stock
        for kind, amount in move.after.players["state"].stock.items():
            yield amount <= before.get(kind, 0)


def collecting_takes_everything(move):
    for collection in move.told("collected"):
        yield not move.after.players[collection.seat].benefits


def collecting_scores_once(move):
    if move.told("collected"):
        yield _gain(move, "state", "vp") == 1


def the_state_exports_only_goods(move):
    for sale in move.told("exported"):
        if sale.rule == "state-exports":
            yield sale.items.endswith(("food", "luxury"))


def mps_are_paid_directly(move):
    if move.prompt == "meet":
        before, after = move.before.players[move.choice], move.after.players[move.choice]
        yield after.influence > before.influence and after.benefits == before.benefits


def a_raise_commits(move):
    if move.prompt == "wages" and move.before.decision.cause.id == "adjusting-wages":
        for change in move.told("wage-set"):
            company = move.after.companies[change.company]
            if company.wage > move.before.companies[company.id].wage:
                yield all(each.committed for each in company.workers if each.seat != company.owner)


def events_are_not_replaced(move):
    if move.actor == "state" and len(move.after.events) > len(move.before.events):
        by_card = move.before.players["state"].discards[-1:] == ("high_priority",)
        yield by_card or bool(move.told("round-begins"))


def the_highest_track_scores_nothing(move):
    for gain in move.told("scored"):
        if gain.rule == "scoring-legitimacy":
            halved = move.told("legitimacy-halved")
            tracks = [each.before for each in halved if each.rule == "halving-legitimacy"]
            yield gain.vp == sum(tracks) - max(tracks)
