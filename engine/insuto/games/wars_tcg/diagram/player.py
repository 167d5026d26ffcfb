"""A player's side of the table: their piles, their assets and their hand."""

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import groupby

from insuto.core import before_and_after, label, say
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.diagram.cards import face, whole_card
from insuto.games.wars_tcg.diagram.row import cards_on
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.diagram.symbols import changed, part, spoken, support_icons
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES, energy
from insuto.games.wars_tcg.rules.locations import support
from insuto.games.wars_tcg.rules.setup import PickLocation
from insuto.games.wars_tcg.rules.turn import ActivateEnergy
from insuto.games.wars_tcg.state import HAND, LOST, NORTH


def player(subject: Subject, seat: str) -> str:
    """What is nearest the row comes first for South, and last for North."""
    words, has_piles = subject.words, subject.shows_piles(seat)
    readings = _readings(subject, seat) if has_piles else ()
    name = part("seat", f"<b>{escape(words.name(seat))}</b>", subject.sign(seat), *readings)
    piles = (_pile(subject, seat, pile) for pile in (*ENERGY_PILES, LOST, HAND) if has_piles)
    parts = [
        part("assets", *cards_on(subject, seat, None)),
        name + part("piles", *piles) + _amounts(subject, seat),
        part("held", *_hand(subject, seat), attributes=spoken("group", label(words, HAND))),
    ]
    content = reversed(parts) if seat == NORTH else parts
    return part(f"player {seat}", *content, attributes=spoken("group", escape(words.name(seat))))


def _readings(subject: Subject, seat: str) -> Iterator[str]:
    state, words = subject.state, subject.words
    total = before_and_after(*(str(energy(each, seat)) for each in (subject.before, state)))
    yield f"<span>{say(words, 'energy')} {total}</span>"
    if subject.scene.whole:
        yield from (support_icons(words, each, support(state, seat, each)) for each in FACTIONS)


def _pile(subject: Subject, seat: str, pile: str) -> str:
    now, earlier = subject.state.piles[seat][pile], subject.before.piles[seat][pile]
    count = f"<b>{len(now)}</b>"
    if is_changed := len(now) != len(earlier):
        count = f"<small>{len(earlier)}→</small>{count}"
    return part(
        f"pile {pile}" + " bare" * (not now),
        part("count", count, attributes=changed(is_changed)),
        f"<small>{say(subject.words, f'piles.{pile}')}</small>",
        part("known", *_known(subject, seat, pile)),
        subject.cover(pile) * (seat == subject.scene.seat),
    )


def _known(subject: Subject, seat: str, pile: str) -> Iterator[str]:
    """A pile from the top down, in an example that follows particular cards."""
    cards, start = subject.state.piles[seat][pile], subject.before.piles[seat]
    is_followed = any(any(start[each]) for each in (*ENERGY_PILES, LOST))
    if is_followed and any(cards) and pile != HAND and not subject.scene.whole:
        for card, run in groupby(cards):
            names = [escape(subject.words.name(card)) for _ in run] if card else ["⋮"]
            yield from (f"<div>{name}</div>" for name in names)


def _amounts(subject: Subject, seat: str) -> str:
    """How much may be activated, and the first amount that may not."""
    decision = subject.state.decision
    if not (isinstance(decision, ActivateEnergy) and subject.choices and seat == decision.seat):
        return ""
    amounts = subject.choices[: max(decision.options(subject.state)) + 2]
    chips = (f'<span class="wt-chip" data-choice="{each}">{each}</span>' for each in amounts)
    return part("chips amounts", f"<small>{say(subject.words, 'activate')}</small>", *chips)


def _hand(subject: Subject, seat: str) -> Iterator[str]:
    decision, words = subject.state.decision, subject.words
    held = Counter(subject.hand(seat))
    earlier = Counter(filter(None, subject.before.piles[seat][HAND]))
    if isinstance(decision, PickLocation) and subject.choices and seat == decision.seat:
        held = earlier = Counter(decision.options(subject.state))
    for name in sorted(held, key=lambda each: (not CARDS[each].is_a("location"), each)):
        card = CARDS[name]
        copies = f'<b class="wt-copies">×{held[name]}</b>' * (held[name] > 1)
        cover = subject.cover(name) * (seat == subject.scene.seat)
        is_new = bool(earlier) and held[name] > earlier[name]
        kind = "picked" * subject.is_picked(name)
        yield whole_card(card, face(card, words) + copies + cover, kind, changed(is_new))
