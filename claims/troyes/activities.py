def a_card_takes_its_own_colour(move):
    for use in move.told("hires") + move.told("already-hired"):
        card = move.before.cards.activity(use.card)
        (group,) = move.told("cube-spent") or [move.before.decision.group]
        yield card.any_dice or group.colour == card.colour


def a_card_must_be_used(move):
    if move.told("activated"):
        yield min(move.options) >= 1


def hiring_is_paid_for_in_advance(move):
    for hire in move.told("hires"):
        bill = move.before.cards.activity(hire.card).hiring_cost
        bill += sum(each.dice * each.each for each in move.told("dice-bought"))
        yield bill <= move.before.players[hire.seat].deniers


def a_citizen_may_come_from_anywhere(move):
    if move.told("vp-space-taken") or move.told("on-the-picture"):
        state, seat = move.before, move.actor
        for building, spaces in state.buildings.items():
            for number, citizen in enumerate(spaces, 1):
                if citizen == seat:
                    yield f"space:{building}:{number}" in move.options
        for card, workshop in state.workshops.items():
            if seat in workshop.tradesmen:
                yield card in move.options


def stored_cubes_stay_behind(move):
    for fetched in move.told("citizen-fetched"):
        if card := move.after.workshops.get(fetched.post):
            yield fetched.seat not in card.tradesmen
            yield card.cubes == move.before.workshops[fetched.post].cubes


def only_one_tradesman_on_a_card(move):
    if move.told("activated"):
        for card in move.after.workshops.values():
            yield card.tradesmen.count(move.actor) <= 1


def a_tradesman_is_hired_only_once(move):
    card = move.told("group-formed") and move.before.workshops.get(move.choice)
    if card and move.actor in card.tradesmen:
        yield all(paid.rule != "hiring" for paid in move.told("deniers-paid"))
        yield move.after.decision.prompt != "citizen"


def a_card_is_never_closed(move):
    """Tried on a player with the plain means: dice of their own, a citizen and the hiring cost."""
    if not move.told("group-formed") or move.told("dice-bought") or move.told("cube-spent"):
        return
    group, player = move.before.decision.group, move.before.players[move.actor]
    for name, workshop in move.before.workshops.items():
        card = move.before.cards.activity(name)
        fits = card.colour == group.colour and sum(d.value for d in group.dice) >= card.divisor
        has_means = player.supply and player.deniers >= card.hiring_cost
        if all(workshop.spaces) and fits and has_means and not any(_price(card)):
            yield name in move.options


def every_use_is_paid_for(move):
    for use in move.told("activated"):
        deniers, influence = _price(move.before.cards.activity(use.card))
        player = move.before.players[use.seat]
        yield deniers * use.uses <= player.deniers and influence * use.uses <= player.influence


def only_one_cube_on_an_action(move):
    if move.told("group-formed"):
        yield _stored(move.before) - _stored(move.after) <= 1
    if move.told("cube-spent"):
        yield not any(option.startswith("cube:") for option in move.options)


def a_card_reaches_any_event(move):
    if move.told("intervenes"):
        yield set(move.options) == {each.card for each in move.before.row}


def a_levy_spares_its_user(move):
    for paid in move.told("deniers-paid"):
        if paid.rule == "levies":
            yield paid.seat not in (move.actor, "neutral")


def _price(card):
    price = getattr(card.effect, "pay", None)
    return (price.deniers, price.influence) if price else (0, 0)


def _stored(state):
    return sum(len(card.cubes) for card in state.workshops.values())
