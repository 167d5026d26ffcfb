"""Card effects."""

from dataclasses import replace

from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.strength import quickdraw
from insuto.games.wars_tcg.state import opponent


def used_and_lost_go_where_they_say(move):
    cancelled = [each.action for each in move.told("cancelled")]
    for card in move.told("put-away"):
        if card.rule == "answering":
            yield card.pile == "lost" and f"playing:{card.card}" in cancelled
        elif CARDS[card.card].subtype in ("used", "lost"):
            yield card.pile == CARDS[card.card].subtype


def a_dotted_title_is_played_once(move):
    for play in move.told("played"):
        if CARDS[play.card].mark == "dot":
            yield (play.seat, f"playing:{play.card}") not in move.before.this_turn


def one_use_for_each_dot(move):
    """Each player, and each side of an Inverter, has its own count."""
    for use in move.told("used") + move.told("used-on"):
        state, piece = move.before, move.before.pieces[use.piece]
        extra = quickdraw(state, state.pieces[piece.on]) if piece.face.is_a("weapon") else 0
        for number, ability in enumerate(piece.face.acts):
            key = f"{piece.id}|{move.actor}|{number}{' inverted' * piece.inverted}"
            if ability.dots and key in move.after.uses:
                yield move.after.uses[key] <= ability.dots + extra


def a_cancelled_action_has_no_effect(move):
    effects = {"draining": "drained", "attacking": "power", "using": "destiny-revealed"}
    for cancelled in move.told("cancelled"):
        effect = effects.get(cancelled.action.partition(":")[0])
        earliest = move.before.pending[0].action if move.before.pending else cancelled.action
        if effect and earliest == cancelled.action:  # Or an earlier action might have that effect.
            yield not move.told(effect)


def the_other_player_answers_first(move):
    """One who is not asked could only have passed."""
    if move.told("may-answer") and len(move.after.pending) > len(move.before.pending):
        asked, other = move.after.decision, opponent(move.after.pending[-1].seat)
        yield asked.seat == other or [*replace(asked, seat=other).options(move.after)] == ["pass"]
