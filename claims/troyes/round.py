def black_dice_come_before_any_action(move):
    if move.told("group-formed") or move.told("passed"):
        yield not move.before.black_dice


def later_rounds_add_no_cards(move):
    for begun in move.told("round-begins"):
        if begun.round > 3:
            yield move.after.decision.prompt != "turn-up-activity"
            yield move.after.workshops.keys() == move.before.workshops.keys()


def everyone_takes_income(move):
    if move.told("wages-due"):
        paid = [each.seat for each in move.told("deniers-gained") if each.rule == "income"]
        yield sorted(paid) == sorted(move.after.seats)


def unpaid_wages_take_every_denier(move):
    for short in move.told("fell-short"):
        if short.rule == "unpaid-wages":
            yield move.after.players[short.seat].deniers == 0


def every_cube_carries_over(move):
    if move.told("round-ends") and move.choice == "pass":
        before, after = move.before, move.after
        yield (after.cathedral, after.row) == (before.cathedral, before.row)
        yield after.workshops == before.workshops
