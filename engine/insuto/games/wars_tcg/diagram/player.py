"""A player's side of the table: their piles, their assets and their hand."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from insuto.core.drawing import (
    Markup,
    about,
    bold,
    change,
    chip,
    div,
    join,
    reading,
    section,
    small,
    span,
    tag,
)
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.diagram.cards import close_look, whole_card
from insuto.games.wars_tcg.diagram.icons import support_icons
from insuto.games.wars_tcg.diagram.row import cards_on
from insuto.games.wars_tcg.diagram.subject import Subject
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES, energy
from insuto.games.wars_tcg.rules.locations import support
from insuto.games.wars_tcg.rules.setup import PickLocation
from insuto.games.wars_tcg.rules.text.choosing import PickCard
from insuto.games.wars_tcg.rules.turn import ActivateEnergy
from insuto.games.wars_tcg.slots import card_in
from insuto.games.wars_tcg.state import HAND, LOST, NORTH


def player(subject: Subject, seat: str) -> Markup:
    """What is nearest the row comes first for South, and last for North."""
    parts = [assets(subject, seat), piles(subject, seat), hand(subject, seat)]
    content = reversed(parts) if seat == NORTH else parts
    return div(f"wt-player wt-{seat}", content, role="group", aria_label=subject.pen.name(seat))


def assets(subject: Subject, seat: str) -> Markup:
    return div("wt-assets", cards_on(subject, seat, None))


def piles(subject: Subject, seat: str) -> Markup:
    pen, state, is_whole = subject.pen, subject.state, subject.scene.whole
    name = bold(pen.name(seat)), pen.sign(seat)
    if not subject.shows_piles(seat):
        return div("wt-seat", name)
    total = reading(pen.say("energy"), change(energy(subject.before, seat), energy(state, seat)))
    backing = (support_icons(pen, each, support(state, seat, each)) for each in FACTIONS)
    counts = div("wt-piles", (_pile(subject, seat, each) for each in (*ENERGY_PILES, LOST, HAND)))
    heading = div("wt-seat", name, span("wt-icons", backing) if is_whole else total)
    return join(div("wt-stock", heading, counts), _amounts(subject, seat))


def hand(subject: Subject, seat: str) -> Markup:
    return div(
        "kit-grid wt-held", _hand(subject, seat), role="group", aria_label=subject.pen.title(HAND)
    )


def _pile(subject: Subject, seat: str, pile: str) -> Markup:
    now, earlier = len(subject.state.piles[seat][pile]), len(subject.before.piles[seat][pile])
    count = join(small(f"{earlier}→") * (now != earlier), bold(now))
    return div(
        f"wt-pile wt-{pile}" + " wt-bare" * (not now),
        div("wt-count", count, changed=now != earlier),
        small(subject.pen.say(f"piles.{pile}")),
        div("wt-known", _known(subject, seat, pile)),
        subject.cover(pile) * (seat == subject.scene.seat or subject.scene.editing),
        _lost(subject, seat) if pile == LOST and now and subject.scene.whole else None,
    )


def _lost(subject: Subject, seat: str) -> Markup:
    pen, lost = subject.pen, tuple(filter(None, subject.state.piles[seat][LOST]))
    heading = pen.say("lost-pile", seat=seat)
    return about(heading, section(heading, div("", pen.words.phrase(lost))))


def _known(subject: Subject, seat: str, pile: str) -> Iterator[str]:
    """A pile from the top down, in an example that follows particular cards."""
    cards, start = [*map(card_in, subject.state.piles[seat][pile])], subject.before.piles[seat]
    is_followed = any(any(start[each]) for each in (*ENERGY_PILES, LOST))
    if is_followed and any(cards) and pile != HAND and not subject.scene.whole:
        for card, run in groupby(cards):
            names = [subject.pen.name(card) for _ in run] if card else ["⋮"]
            yield from (div("", name) for name in names)


def _amounts(subject: Subject, seat: str) -> str:
    """How much may be activated, and the first amount that may not."""
    decision = subject.state.decision
    if not (isinstance(decision, ActivateEnergy) and subject.choices and seat == decision.seat):
        return ""
    amounts = subject.choices[: max(decision.options(subject.state)) + 2]
    chips = (chip(each, each) for each in amounts)
    return div("wt-chips", small(subject.pen.say("activate")), chips)


def _hand(subject: Subject, seat: str) -> Iterator[str]:
    decision, pen = subject.state.decision, subject.pen
    held = Counter(subject.hand(seat))
    earlier = Counter(filter(None, subject.before.piles[seat][HAND]))
    if isinstance(decision, PickLocation) and subject.choices and seat == decision.seat:
        held = earlier = Counter(decision.options(subject.state))
    if isinstance(decision, PickCard) and seat == decision.seat:
        # Cards that text offers from a pile are laid out beside the hand.
        held |= Counter(str(each) for each in subject.choices if each in CARDS)
    for name in sorted(held, key=lambda each: (not CARDS[each].is_a("location"), each)):
        card = CARDS[name]
        yield whole_card(
            card,
            pen,
            tag("b", "wt-copies", f"×{held[name]}") * (held[name] > 1),
            subject.cover(name) * (seat == subject.scene.seat),
            close_look(card, pen.words) if subject.scene.whole else None,
            kind="wt-picked" * subject.is_picked(name),
            changed=bool(earlier) and held[name] > earlier[name],
        )
