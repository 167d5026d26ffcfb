from insuto.games.twilight_struggle.sides import enemy


def _spaced_card(move):
    """The card whose attempt is being rolled for. The China Card is never on the table."""
    if move.told("space-succeeded") or move.told("space-failed"):
        return move.before.on_table[-1:]
    return ()


def spaced_event_never_happens(move):
    for card in _spaced_card(move):
        yield card not in [event.card for event in move.told("event-happens")]


def spaced_card_is_not_removed(move):
    for card in _spaced_card(move):
        yield card not in move.after.removed


def second_attempt_needs_the_ability(move):
    for attempt in move.told("space-attempted"):
        if made := move.before.space_attempts[attempt.side]:
            space = move.before.space
            yield made == 1 and space[attempt.side] >= 2 > space[enemy(attempt.side)]


def event_moves_are_no_attempts(move):
    for advanced in move.told("space-advanced"):
        if advanced.rule != "space-roll" and not move.told("turn-begins"):
            yield move.after.space_attempts == move.before.space_attempts


def other_side_shows_first(move):
    space = move.before.space
    if move.prompt == "headline" and space[move.actor] >= 4 > space[enemy(move.actor)]:
        yield enemy(move.actor) in move.before.headlines


def no_attempts_from_the_last_box(move):
    if move.prompt in ("use-card", "operation") and move.before.space[move.actor] == 8:
        yield "space" not in move.options
