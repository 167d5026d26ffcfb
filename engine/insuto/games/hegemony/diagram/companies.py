"""Companies: their slots and workers, output and wages."""

from insuto.core import compound
from insuto.games.hegemony.components import COMPANIES, CompanyCard, Slot
from insuto.games.hegemony.diagram.pen import CHANGED, Pen, box, small, span, spoken
from insuto.games.hegemony.pieces import MIDDLE
from insuto.games.hegemony.rules.workers import Post, is_operational
from insuto.games.hegemony.state import Company, Worker


def post_choice(pen: Pen, post: Post) -> str:
    """A worker's id does not say its class, so the other class's twin must not answer to it."""
    meant = pen.offered.get(post.id)
    return pen.choice(post.id) if isinstance(meant, Post) and meant.seat == post.seat else ""


def company(pen: Pen, now: Company, was: Company | None, *, sets_wage: bool = False) -> str:
    """`sets_wage` if a bare wage level, as a choice, is meant for this company."""
    card, earlier = now.card, was or now
    staff_before = was.staff if was else (None,) * len(now.staff)
    slots = (
        _slot(pen, card, slot, worker, worker != staff_before[at], at)
        for at, (slot, worker) in enumerate(zip(card.slots, now.staff, strict=True))
    )
    wages = (
        pen.notch(
            f"{small(level)} {amount}",
            level if sets_wage else compound("wage", now.id, level),
            was=level == earlier.wage,
            now=level == now.wage,
        )
        for level, amount in card.wages.items()
    )
    tags = (
        _tag(pen, "new", was is None or was.owner != now.owner, False),
        _tag(pen, "machinery", now.machinery, earlier.machinery),
        _tag(pen, "strike", now.strike, earlier.strike),
    )
    body = _works(pen, card, *slots), box("notches", *wages, pen.sign("wages")), box("row", *tags)
    return _card(pen, card, "" if is_operational(now) else "idle", *body)


def unbuilt(pen: Pen, name: str, fate: str = "") -> str:
    """A card that is in a market, or one that has met a `fate`, such as being closed."""
    card = COMPANIES[name]
    slots = (_slot(pen, card, slot, None, False, at) for at, slot in enumerate(card.slots))
    wages = "/".join(map(str, card.wages.values()))
    terms = small(wages and f"{pen.say('wages')} {wages}")
    tag = _tag(pen, fate, True, False) if fate else ""
    return _card(pen, card, "unbuilt", _works(pen, card, *slots), box("row", terms, tag))


def _card(pen: Pen, card: CompanyCard, kind: str, *body: str) -> str:
    cost = span("coin", str(card.cost), spoken(pen.say("cost", cost=card.cost)))
    aside = pen.sign("cost") + cost if card.cost else ""
    return pen.card(f"{card.industry} {kind}", pen.title(card.id), aside, *body, thing=card.id)


def _works(pen: Pen, card: CompanyCard, *slots: str) -> str:
    source = "employee" if card.deck == MIDDLE else "machinery"
    bonus = span("bonus", f"+{card.bonus}", spoken(pen.say("bonus", by=source, more=card.bonus)))
    output = f"{pen.icon(card.industry)}<b>{card.output}</b>{bonus * bool(card.bonus)}"
    staff = "".join(slots) or small(pen.say("automated"))
    return box("works", staff, pen.sign("slots"), span("output", pen.sign("output") + output))


def _slot(
    pen: Pen, card: CompanyCard, slot: Slot, worker: Worker | None, has_changed: bool, at: int
) -> str:
    kind, mark = "skilled" if slot.skilled else "unskilled", CHANGED * has_changed
    if worker:
        post = Post(worker.seat, worker.skill, (card.id, at))
        return pen.worker(worker, kind, mark + post_choice(pen, post))
    content, name = pen.icon(card.industry, is_named=True) * slot.skilled, pen.say(f"slots.{kind}")
    if slot.seat not in (None, card.deck):
        content += small(pen.say(f"initials.{slot.seat}"))
        name = pen.say(f"slots.{kind}_employee")
    return span(f"slot {kind}", content, spoken(name) + mark)


def _tag(pen: Pen, key: str, now: bool, was: bool) -> str:
    return span("tag", pen.say(f"tags.{key}"), CHANGED * (not was)) if now else ""
