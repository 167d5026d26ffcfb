def play_goes_on_until_all_pass_or_no_dice(move):
    if move.told("round-ends") and move.choice == "pass":
        yield all(p.passed for seat, p in move.before.players.items() if seat != move.actor)
    elif move.told("round-ends") and (formed := move.told("group-formed")):
        yield len(formed[0].dice) == len(move.before.dice)


def a_group_is_all_of_one_colour(move):
    if move.told("group-formed"):
        yield len({die.colour for die in move.before.decision.group.dice}) == 1


def the_owner_cannot_refuse(move):
    """The buyer's own choice takes the dice, with no word from anyone else."""
    for bought in move.told("dice-bought"):
        left = [die for die in move.after.dice if die.district == bought.owner]
        had = [die for die in move.before.dice if die.district == bought.owner]
        yield len(left) <= len(had) - bought.dice


def own_dice_are_free(move):
    for group in move.told("group-formed"):
        if all(die.startswith(f"die:{group.seat}:") for die in group.dice):
            yield all(paid.rule != "buying-dice" for paid in move.told("deniers-paid"))


def dice_are_paid_for_in_advance(move):
    if bought := move.told("dice-bought"):
        bill = sum(each.dice * each.each for each in bought)
        yield bill <= move.before.players[move.actor].deniers


def red_counts_at_face_value(move):
    for division in move.told("divided"):
        group = move.before.decision.group
        if group.colour == "red" and not group.cube:
            yield division.total == sum(die.value for die in group.dice)


def farming_needs_no_citizen_or_card(move):
    """Tried on a player who has neither to hand."""
    if move.told("group-formed") and not move.before.players[move.actor].supply:
        group, cards = move.before.decision.group, move.before.workshops.values()
        can_farm = group.colour == "yellow" and sum(die.value for die in group.dice) >= 2
        if can_farm and not group.cube and not any(move.actor in card.tradesmen for card in cards):
            yield "agriculture" in move.options


def a_pass_is_final(move):
    if move.prompt == "turn":
        yield not move.before.players[move.actor].passed
