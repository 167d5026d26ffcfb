def every_event_strikes(move):
    """A roll for a neutral piece interrupts the row, which goes on in the next move."""
    if move.prompt == "turn-up-event" and move.after.decision.prompt == "roll-black":
        struck = [
            each.values["card"]
            for each in move.events
            if each.kind in ("event-strikes", "black-dice-added")
        ]
        yield list(dict.fromkeys(struck)) == [*(each.card for each in move.before.row), move.choice]


def cubes_are_no_shelter(move):
    for strike in move.told("event-strikes"):
        toll = move.after.cards.event(strike.card).effect
        if hasattr(toll, "pay"):
            hit = move.told("deniers-paid") + move.told("influence-paid") + move.told("fell-short")
            for seat in move.after.seats:
                if toll.per is None or seat in move.after.buildings[toll.per]:
                    yield any(each.seat == seat for each in hit)


def neutral_cubes_spare_marauding(move):
    for placed in move.told("cubes-placed"):
        if placed.seat == "neutral":
            yield placed.card != "marauding"
