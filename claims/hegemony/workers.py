"""Workers, their needs and their prosperity."""

MOVES = ("assigned", "hired", "swapped", "poached", "union-founded")


def _is_bound(company):
    return any(worker.committed for worker in company.workers)


def _skilled_slots(state):
    for company in state.companies.values():
        for slot, worker in zip(company.card.slots, company.staff, strict=True):
            if slot.skilled and worker:
                yield company, worker


def _hired_by_others(move):
    for hire in move.told("hired"):
        if (company := move.after.companies[hire.company]).owner != hire.seat:
            yield hire, company


def population_has_limits(move):
    for meal in move.told("food-needed"):
        yield 3 <= meal.needs <= 10
    for change in move.told("population-changed"):
        yield 3 <= change.population <= 10


def skilled_slots_need_the_skill(move):
    if any(map(move.told, MOVES)):
        for company, worker in _skilled_slots(move.after):
            yield worker.skill == company.card.industry


def companies_end_full_or_empty(move):
    if move.choice == "end_turn":
        for company in move.before.companies.values():
            if company.owner in ("state", "capitalist") and (workers := company.workers):
                yield all(company.staff) and len({worker.seat for worker in workers}) == 1


def committed_workers_stay(move):
    if any(map(move.told, MOVES)) and not move.told("swapped"):
        for company in move.before.companies.values():
            for slot, worker in enumerate(company.staff):
                if worker and worker.committed:
                    yield move.after.companies[company.id].staff[slot] == worker


def committed_wages_hold(move):
    if move.told("wage-set") and not move.told("workers-released"):
        for company in move.before.companies.values():
            paid = [each for each in company.workers if each.seat != company.owner]
            if company.owner in move.before.seats and any(each.committed for each in paid):
                yield move.after.companies[company.id].wage >= company.wage


def committed_companies_are_not_sold(move):
    for sale in move.told("company-sold"):
        yield not _is_bound(move.before.companies[sale.company])


def committed_workers_do_not_strike(move):
    for strike in move.told("strike-called"):
        yield not _is_bound(move.before.companies[strike.company])


def owners_hire_the_unemployed(move):
    if not move.told("worker-arrived"):  # as with Foreign Recruitment
        for hire, _ in _hired_by_others(move):
            yield hire.worker.startswith("unemployed:")


def the_unskilled_are_hired_first(move):
    for hire, company in _hired_by_others(move):
        pairs = zip(company.card.slots, company.staff, strict=True)
        if any(each and each.skill != "unskilled" for slot, each in pairs if not slot.skilled):
            yield "unskilled" not in move.after.players[hire.seat].unemployed


def the_hired_are_committed(move):
    for hire, company in _hired_by_others(move):
        yield all(worker.committed for worker in company.workers if worker.seat == hire.seat)


def swaps_keep_the_commitment(move):
    if move.told("swapped"):
        for company in move.before.companies.values():
            now = move.after.companies[company.id]
            yield [w.committed for w in now.workers] == [w.committed for w in company.workers]


def own_food_goes_first(move):
    if move.prompt == "buy-food":
        player = move.before.players[move.actor]
        yield "food" not in player.goods and "food" not in player.stock


def fading_costs_no_vp(move):
    for drop in move.told("prosperity-dropped"):
        yield move.after.players[drop.seat].vp >= move.before.players[drop.seat].vp


def skilled_slots_are_not_retrained(move):
    if move.told("trained"):
        before, after = ([w for _, w in _skilled_slots(each)] for each in (move.before, move.after))
        yield before == after
