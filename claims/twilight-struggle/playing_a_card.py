from insuto.games.twilight_struggle.components import CARDS
from insuto.games.twilight_struggle.sides import enemy


def any_card_may_be_played(move):
    if move.prompt == "card" and "missile_envy" not in move.before.hands[move.actor]:
        for card in filter(None, move.before.hands[move.actor]):
            yield move.before.decision.objection(move.before, card) is None


def _is_offered(move, use):
    return move.before.decision.objection(move.before, use) is None


def never_event_and_ops(move):
    if move.prompt == "use-card" and CARDS[move.before.decision.card].side != enemy(move.actor):
        yield not _is_offered(move, "event_first") and not move.told("event-follows")


def enemy_event_happens_too(move):
    if move.told("event-first"):
        tried = move.told("event-happens") + move.told("event-fails")
        yield move.before.decision.card in [event.card for event in tried]


def no_enemy_event_alone(move):
    if move.prompt == "use-card" and CARDS[move.before.decision.card].side == enemy(move.actor):
        yield not _is_offered(move, "event")


def one_kind_of_operation(move):
    if move.prompt == "place" and move.choice != "done" and move.before.decision.ops.points > 2:
        yield move.after.decision.prompt == "place"
    if move.prompt == "realign" and move.choice != "done":
        yield not move.told("ops-spent") and not move.told("influence-added")


def modified_ops_stay_in_bounds(move):
    for modified in move.told("ops-modified"):
        yield 1 <= modified.ops <= 4
