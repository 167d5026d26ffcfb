"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from html import escape

from insuto.core import Scene, Words, label, say
from insuto.games.wars_tcg.card_text import text, title
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.diagram.battle import score_sheet
from insuto.games.wars_tcg.diagram.player import player
from insuto.games.wars_tcg.diagram.row import regions
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.diagram.symbols import changed, part
from insuto.games.wars_tcg.rules.turn import PHASES
from insuto.games.wars_tcg.state import LOST, NORTH, SEATS, SOUTH, State


def draw(scene: Scene[State], words: Words) -> str:
    return table(Subject(scene, words))


def table(subject: Subject) -> str:
    """A story with no card on the table or on the move, such as a deck's check, has no picture."""
    state = subject.state
    if not (state.pieces or any(subject.shows_piles(s) or subject.hand(s) for s in SEATS)):
        return ""
    parts = (
        player(subject, NORTH),
        regions(subject),
        _pending(subject),
        score_sheet(subject),
        _phases(subject),
        player(subject, SOUTH),
        _texts(subject),
        _legend(subject),
    )
    return f'<div class="wt{" wt-whole" * subject.scene.whole}">{"".join(parts)}</div>'


def _phases(subject: Subject) -> str:
    state, words = subject.state, subject.words
    if subject.scene.whole and state.outcome and state.outcome.winners:
        winner = say(words, "winner", seat=state.outcome.winners[0])
        return part("winner", winner, attributes=changed(True))
    if state.phase not in PHASES or not (subject.scene.whole or subject.tells("wrong-phase")):
        return ""
    phases = (
        f'<b aria-current="step">{label(words, each)}</b>'
        if each == state.phase
        else f"<span>{label(words, each)}</span>"
        for each in PHASES
    )
    return part("phases", f"<small>{say(words, 'turn-of', seat=state.to_play)}</small>", *phases)


def _pending(subject: Subject) -> str:
    words = subject.words
    actions = [
        part(
            "action" + " cancelled" * each.cancelled,
            say(words, "action", seat=each.seat, action=each.action),
        )
        for each in subject.state.pending
    ]
    return part("pending", f"<small>{say(words, 'pending')}</small>", *actions) if actions else ""


def _texts(subject: Subject) -> str:
    """What there is no room for on the cards in play. A whole table has it folded away."""
    words = subject.words
    held = {card for seat in SEATS for card in subject.hand(seat) if not subject.scene.whole}
    cards = (CARDS[card] for card in subject.cards if card not in held)
    lines = [
        f"<div><b>{escape(title(card, words))}</b> {escape(wording)}</div>"
        for card in cards
        if (wording := text(card, words))
    ]
    if not subject.scene.whole:
        return part("texts", *lines)
    for seat in SEATS:
        if lost := tuple(filter(None, subject.state.piles[seat][LOST])):
            heading = say(words, "lost-pile", seat=seat)
            lines.append(f"<div><b>{heading}</b> {escape(words.phrase(lost))}</div>")
    summary = f"<summary>{say(words, 'texts')}</summary>"
    return f'<details class="wt-more">{summary}{part("texts", *lines)}</details>' * bool(lines)


def _legend(subject: Subject) -> str:
    words = subject.words
    held = (card for seat in SEATS for card in subject.hand(seat))
    cards = [CARDS[card] for card in (*subject.cards, *held)]
    cards += [CARDS[str(each)] for each in subject.choices if each in CARDS]
    notes = []
    if any(card.defense for card in cards):
        notes.append(f"<span>{say(words, 'initials.all')}</span>")
    if any(card.is_practice for card in cards):
        is_mixed = not all(card.is_practice for card in cards)
        notes.append(f"<b>{say(words, 'some-practice' if is_mixed else 'practice')}</b>")
    return part("legend", *notes)
