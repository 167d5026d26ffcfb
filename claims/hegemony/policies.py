"""Policies."""

ALLOWED_WAGES = {"A": {"L3"}, "B": {"L2", "L3"}, "C": {"L1", "L2", "L3"}}


def _changed(move, number):
    return any(each.section.startswith(number) for each in move.told("policy-changed"))


def the_state_must_open_companies(move):
    if move.prompt == "open-company":
        yield "done" not in move.options


def closures_spare_nobody(move):
    for closed in move.told("company-closed"):
        for worker in move.before.companies[closed.company].workers:
            before, after = (each.players[worker.seat] for each in (move.before, move.after))
            yield after.unemployed.count(worker.skill) > before.unemployed.count(worker.skill)


def no_wage_is_below_the_minimum(move):
    if move.told("wage-set") or move.told("built") or _changed(move, "2"):
        for company in move.after.companies.values():
            yield company.wage in ALLOWED_WAGES[move.after.policies["labor"]]


def reforms_commit_nobody(move):
    adjusts = move.prompt == "wages" and move.before.decision.cause.id == "minimum-wage"
    if adjusts or _changed(move, "2"):
        yield not move.told("committed")


def deals_outlast_a_reform(move):
    if _changed(move, "6"):
        yield move.after.deals == move.before.deals


def imports_bear_a_tariff(move):
    for sale in move.told("bought"):
        is_exempt = sale.seat == "state" or (
            move.prompt == "buy-amount" and move.before.decision.terms == "duty_free"
        )
        if sale.seller == "abroad" and move.before.policies["trade"] != "C" and not is_exempt:
            yield any(paid.payee == "state" for paid in move.told("paid"))
