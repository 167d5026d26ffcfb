"""What the chapter on the deck promises."""

from insuto.games.twilight_struggle.components import CARDS


def _hand_size(state):
    return 8 if state.turn <= 3 else 9


def new_eras_leave_the_discards(move):
    if move.told("era-begins") and not move.told("reshuffled"):
        yield move.after.unseen.isdisjoint(move.before.discards)


def the_china_card_is_never_shuffled_in(move):
    if move.told("era-begins") or move.told("reshuffled"):
        yield "the_china_card" not in move.after.unseen


def hands_are_filled(move):
    after = move.after
    dealing = move.told("hand-filled") or move.prompt == "turn-up"
    if dealing and after.decision and after.decision.prompt in ("free-point", "headline"):
        yield all(len(hand) == _hand_size(after) for hand in after.hands.values())


def an_empty_pile_is_remade_at_once(move):
    if move.told("hand-filled") or move.prompt == "turn-up":
        yield move.after.draw_pile_size > 0 or not move.after.discards


def only_an_empty_pile_is_remade(move):
    if move.prompt == "turn-up" and move.told("reshuffled"):
        yield move.before.draw_pile_size == 1


def removed_cards_never_return(move):
    if move.told("reshuffled") or move.told("card-reclaimed"):
        yield set(move.before.removed) <= set(move.after.removed) - move.after.unseen


def the_deal_alternates_from_the_ussr(move):
    after = move.after
    if not after.decision or after.decision.prompt != "turn-up":
        return
    if move.told("hand-filled"):
        if len(after.hands["ussr"]) < _hand_size(after):
            yield after.decision.side == "ussr"
    elif move.prompt == "turn-up" and not (after.action_round or after.on_table):
        both_short = all(len(hand) < _hand_size(after) for hand in after.hands.values())
        if both_short:
            yield after.decision.side != move.before.decision.side


def only_its_event_removes_a_card(move):
    for kind in ("event-fails", "event-suppressed", "headline-cancelled", "card-discarded"):
        for each in move.told(kind):
            if CARDS[each.card].starred:
                yield each.card not in move.after.removed
    if move.told("space-succeeded") or move.told("space-failed"):
        spaced = move.before.on_table[-1:]
        yield all(card not in move.after.removed for card in spaced)
