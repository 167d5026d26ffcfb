"""The round, and turns."""

from insuto.games.hegemony.components import DECKS

TURN_ORDER = ("working", "middle", "capitalist", "state")


def _cards_spent(move):
    return 7 - len(move.before.players[move.actor].hand)


def _produced(move):
    """The companies that worked in the production phase."""
    return [each.company for each in move.told("produced") if each.rule == "producing"]


def the_first_round_is_not_prepared(move):
    for begun in move.told("phase-begins"):
        if begun.phase == "preparation":
            yield move.after.turn > 1


def every_turn_costs_a_card(move):
    if move.choice == "end_turn":
        yield _cards_spent(move) == move.before.decision.number


def staffed_companies_produce(move):
    if produced := _produced(move):
        for company in move.before.companies.values():
            if all(company.staff) and not company.strike:
                yield company.id in produced


def empty_companies_make_nothing(move):
    if produced := _produced(move):
        for company in move.before.companies.values():
            if company.staff and not company.workers:
                yield company.id not in produced


def turns_keep_their_order(move):
    if move.choice == "end_turn" and not move.told("phase-begins"):
        order = [seat for seat in TURN_ORDER if seat in move.before.seats] * 2
        for turn in move.told("turn-begins"):
            yield turn.seat == order[order.index(move.actor) + 1]


def one_main_action_a_turn(move):
    if move.told("card-played") or move.told("basic-action"):
        yield _cards_spent(move) == move.before.decision.number - 1


def one_free_action_a_turn(move):
    if move.told("free-action") and move.after.decision.prompt == "turn":
        free = {"repay", "collect", "use_luxury", "use_health", "adjust_prices", "adjust_wages"}
        yield free.isdisjoint(move.after.decision.options(move.after))


def cards_need_their_policy(move):
    for played in move.told("card-played"):
        if needs := DECKS[played.seat][played.card].needs:
            yield any(move.before.section(policy) in needs for policy in move.before.policies)


def discards_leave_legitimacy_alone(move):
    if move.told("basic-action") or move.told("card-discarded"):
        yield move.after.legitimacy == move.before.legitimacy
