"""Card effects."""

from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.vocabulary import Act


def used_and_lost_go_where_they_say(move):
    for card in move.told("put-away"):
        if f"playing:{card.card}" in [each.action for each in move.told("cancelled")]:
            yield card.pile == "lost"
        elif CARDS[card.card].subtype in ("used", "lost"):
            yield card.pile == CARDS[card.card].subtype


def a_dotted_title_is_played_once(move):
    for play in move.told("played"):
        if CARDS[play.card].mark == "dot":
            yield (play.seat, f"playing:{play.card}") not in move.before.this_turn


def one_use_for_each_dot(move):
    for use in move.told("used") + move.told("used-on"):
        piece = move.before.pieces[use.piece]
        abilities = [each for each in piece.face.text if isinstance(each, Act)]
        if all(each.dots for each in abilities):
            quickdraw = move.before.pieces[piece.on].face.quickdraw if piece.on else 0
            uses = sum(n for key, n in move.before.uses.items() if key.startswith(f"{piece.id}|"))
            yield uses < sum(each.dots + quickdraw for each in abilities)


def a_cancelled_action_has_no_effect(move):
    effects = {"draining": "drained", "attacking": "power", "using": "destiny-revealed"}
    for cancelled in move.told("cancelled"):
        if effect := effects.get(cancelled.action.partition(":")[0]):
            yield not move.told(effect)


def the_other_player_answers_first(move):
    if move.told("may-answer") and len(move.after.pending) > len(move.before.pending):
        yield move.after.decision.seat != move.after.pending[-1].seat
