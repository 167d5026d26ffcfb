"""Taxes, loans, the IMF and the end of the game."""

PURCHASES = {
    *("turn", "discard", "either", "buy-amount", "build", "deal", "overtime", "bonus"),
    *("event", "beneficiary", "mix", "donate", "procure", "stock-up", "sponsor", "nationalise"),
}
"""The prompts at which a player may choose to pay."""


def _halved_by_the_imf(move):
    """An intervention's last step."""
    return [each for each in move.told("legitimacy-halved") if each.rule == "imf-intervention"]


def taxes_go_to_the_treasury(move):
    for payment in move.told("paid"):
        if payment.rule in ("income-tax", "employment-tax", "corporate-tax"):
            yield payment.payee == "state"


def nobody_borrows_by_choice(move):
    if move.prompt in PURCHASES and move.choice != "end_turn":
        yield move.after.players[move.actor].loans <= move.before.players[move.actor].loans


def the_imf_discards_every_bill(move):
    if move.told("imf-intervenes"):
        yield not move.after.bills


def the_imf_leaves_no_loans(move):
    if _halved_by_the_imf(move):
        yield move.after.players["state"].loans == 0


def the_imf_adds_no_tokens(move):
    for track in _halved_by_the_imf(move):
        yield move.after.legitimacy[track.seat] == track.total


def the_imf_cuts_every_wage(move):
    if _halved_by_the_imf(move):
        yield all(company.wage == "L1" for company in move.after.companies.values())


def capitalists_cannot_repay_at_the_end(move):
    if move.after.outcome and move.after.players["capitalist"].loans:
        repaid = [each.seat for each in move.told("paid") if each.rule == "loans-at-the-end"]
        yield "capitalist" not in repaid


def the_most_vp_wins(move):
    if outcome := move.after.outcome:
        scores = {seat: move.after.players[seat].vp for seat in move.after.seats}
        for winner in outcome.winners:
            yield scores[winner] == max(scores.values())
