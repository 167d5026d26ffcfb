"""Companies, and the Middle and Capitalist Classes that own them."""

EXPORT_ACTIONS = ("state-exports", "middle-exports", "capitalist-exports")


def _extra_shifts(move):
    shifts = (each for each in move.told("produced") if each.rule == "extra-shift")
    return [move.before.companies[each.company] for each in shifts]


def founders_start_at_once(move):
    for built in move.told("built"):
        if built.seat == "middle" and move.after.decision.prompt != "fill-slot":
            company = move.after.companies[built.company]
            pairs = zip(company.card.slots, company.staff, strict=True)
            yield all(worker for slot, worker in pairs if slot.seat == "middle")


def free_workers_may_found_a_company(move):
    if move.prompt == "fill-slot" and move.before.decision.employed_too:
        skill = move.before.companies[move.before.decision.company].card.industry
        for company in move.before.companies.values():
            has_the_skill = any((w.seat, w.skill) == ("middle", skill) for w in company.workers)
            if has_the_skill and not any(worker.committed for worker in company.workers):
                yield f"employed:{skill}_worker:{company.id}" in move.options


def one_storage_tile_each(move):
    for added in move.told("storage-added"):
        yield move.after.players[added.seat].storage_tiles.count(added.item) == 1


def owners_draw_no_wage(move):
    for payment in move.told("paid"):
        if payment.seat == "middle" and payment.rule in ("producing", "extra-shift"):
            yield payment.payee == "working"


def a_committed_employee_holds_the_owner(move):
    if move.actor == "middle" and move.prompt in ("pick-worker", "fill-slot"):
        for company in move.before.companies.values():
            if company.owner == "middle" and any(
                each.committed for each in company.workers if each.seat == "working"
            ):
                yield not any(option.endswith(f":{company.id}") for option in move.options)


def shifts_need_free_workers(move):
    for company in _extra_shifts(move):
        yield not any(each.committed for each in company.workers if each.seat == "middle")


def free_employees_join_a_shift(move):
    for company in _extra_shifts(move):
        employees = [each for each in company.workers if each.seat == "working"]
        if not company.strike and any(not each.committed for each in employees):
            yield any(payment.payee == "working" for payment in move.told("paid"))


def each_export_line_once(move):
    if move.told("exported") and move.before.decision.cause.id in EXPORT_ACTIONS:
        yield move.choice not in move.after.decision.options(move.after)


def purchases_are_not_exported(move):
    for sale in move.told("exported"):
        if sale.seat == "middle":
            yield move.after.players["middle"].goods == move.before.players["middle"].goods


def only_the_middle_class_scores_exports(move):
    for sale in move.told("exported"):
        scores = move.after.players[sale.seat].vp > move.before.players[sale.seat].vp
        yield scores == (sale.seat == "middle")


def zone_goods_are_only_exported(move):
    for kind, amount in move.before.players["capitalist"].zone.items():
        if move.after.players["capitalist"].zone.get(kind, 0) < amount:
            yield any(sale.items.endswith(kind) for sale in move.told("exported"))


def a_bonus_commits_everyone(move):
    if move.prompt == "bonus":
        yield all(worker.committed for worker in move.after.companies[move.choice].workers)


def machinery_needs_a_free_bonus(move):
    for added in move.told("machinery-added"):
        company = move.before.companies[added.company]
        yield company.card.bonus > 0 and not company.machinery


def automated_companies_always_work(move):
    if made := [each.company for each in move.told("produced") if each.rule == "producing"]:
        for company in move.before.companies.values():
            if not company.card.slots:
                yield company.id in made


def wealth_never_goes_back(move):
    if move.told("revenue-banked"):
        yield move.after.players["capitalist"].wealth >= move.before.players["capitalist"].wealth
