"""The Working Class: trade unions, strikes and demonstrations."""

COMPANY_SPACES = {"middle": 8, "capitalist": 12, "state": 9}


def _struck(move):
    return [move.before.companies[each.company] for each in move.told("strike-called")]


def _jobs(company):
    return sum(worker.seat == "working" for worker in company.workers)


def one_union_to_an_industry(move):
    if move.told("union-founded"):
        unions = move.after.players["working"].unions
        yield len(set(unions)) == len(unions)


def weak_unions_dissolve(move):
    unions = move.before.players["working"].unions
    if unions and move.after.decision and move.after.decision.prompt == "turn":
        companies = move.after.companies.values()
        for industry in unions:
            members = sum(_jobs(each) for each in companies if each.card.industry == industry)
            yield members >= 4 or industry not in move.after.players["working"].unions


def some_companies_cannot_be_struck(move):
    for company in _struck(move):
        yield company.wage != "L3" and company.owner in move.before.seats


def cards_cannot_break_a_strike(move):
    for work in move.told("produced"):
        if work.rule == "card-effects":
            yield not move.before.companies[work.company].strike


def strikes_need_strikers(move):
    if move.choice == "end_turn":
        for company in move.before.companies.values():
            if company.strike:
                yield _jobs(company) > 0


def strikes_end_at_production(move):
    for strike in move.told("strike-holds") + move.told("strike-settled"):
        company = move.after.companies.get(strike.company)
        yield not (company and company.strike)


def owners_work_through_a_strike(move):
    for strike in move.told("strike-holds"):
        works = any(each.company == strike.company for each in move.told("produced"))
        yield works == (move.before.companies[strike.company].owner == "middle")


def blame_is_limited_by_empty_spaces(move):
    for loss in move.told("scored"):
        if loss.rule == "demonstration-outcome":
            built = sum(each.owner == loss.seat for each in move.before.companies.values())
            yield -loss.vp <= COMPANY_SPACES[loss.seat] - built


def only_a_new_employer_lifts_a_demonstration(move):
    ends = move.before.demonstration and not move.after.demonstration
    if ends and not move.told("demonstration-bites"):
        *_, newest = move.after.companies
        yield (newest, "working") in [(hire.company, hire.seat) for hire in move.told("hired")]
