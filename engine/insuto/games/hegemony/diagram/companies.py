"""Companies: their slots and workers, output and wages."""

from insuto.core import compound
from insuto.core.drawing import NOTHING, Markup, bold, change, div, reading, row, small, span, stamp
from insuto.games.hegemony.components import COMPANIES, CompanyCard, Slot
from insuto.games.hegemony.diagram.painter import Painter
from insuto.games.hegemony.pieces import MIDDLE
from insuto.games.hegemony.rules.workers import Post, is_operational
from insuto.games.hegemony.state import Company, Worker


def post_choice(pen: Painter, post: Post) -> str:
    """A worker's id does not say its class, so the other class's twin must not answer to it."""
    meant = pen.offered.get(post.id)
    return pen.choice(post.id) if isinstance(meant, Post) and meant.seat == post.seat else ""


def company(
    pen: Painter,
    now: Company,
    was: Company | None,
    *,
    sets_wage: bool = False,
    is_brief: bool = False,
) -> Markup:
    """`sets_wage` if a bare wage level, as a choice, is meant for this company.

    A brief card has only the wage that is paid, unless another may be chosen.
    """
    card, earlier = now.card, was or now
    staff_before = was.staff if was else (None,) * len(now.staff)
    slots = (
        _slot(pen, card, slot, worker, worker != staff_before[at], at)
        for at, (slot, worker) in enumerate(zip(card.slots, now.staff, strict=True))
    )
    levels = {each: each if sets_wage else compound("wage", now.id, each) for each in card.wages}
    if is_brief and not any(map(pen.choice, levels.values())):
        paid = (
            reading(
                (pen.say("wages"), each), change(card.wages[earlier.wage or each], card.wages[each])
            )
            for each in levels
            if each == now.wage
        )
        wages = row(paid)
    else:
        notches = (
            pen.notch(
                (small(each), card.wages[each]),
                thing,
                was=each == earlier.wage,
                now=each == now.wage,
            )
            for each, thing in levels.items()
        )
        wages = div("hg-notches", notches, pen.sign("wages"))
    tags = (
        _tag(pen, "new", was is None or was.owner != now.owner, False),
        _tag(pen, "machinery", now.machinery, earlier.machinery),
        _tag(pen, "strike", now.strike, earlier.strike),
    )
    kind = "" if is_operational(now) else "hg-idle"
    return _card(pen, card, kind, _works(pen, card, *slots), wages, row(tags))


def unbuilt(pen: Painter, name: str, fate: str = "") -> str:
    """A card that is in a market, or one that has met a `fate`, such as being closed."""
    card = COMPANIES[name]
    slots = (_slot(pen, card, slot, None, False, at) for at, slot in enumerate(card.slots))
    wages = "/".join(map(str, card.wages.values()))
    terms = small(wages and f"{pen.say('wages')} {wages}")
    foot = row(terms, fate and _tag(pen, fate, True, False))
    return _card(pen, card, "hg-unbuilt", _works(pen, card, *slots), foot)


def _card(pen: Painter, card: CompanyCard, kind: str, *body: Markup) -> Markup:
    cost = span("hg-coin", card.cost, spoken=pen.say("cost", cost=card.cost))
    aside = (pen.sign("cost"), cost) if card.cost else None
    classes = f"hg-company hg-{card.industry} {kind}"
    return pen.card(classes, pen.title(card.id), body, aside=aside, thing=card.id)


def _works(pen: Painter, card: CompanyCard, *slots: str) -> Markup:
    source = "employee" if card.deck == MIDDLE else "machinery"
    bonus = span("hg-text", f"+{card.bonus}", spoken=pen.say("bonus", by=source, more=card.bonus))
    made = pen.icon(card.industry), bold(card.output), bonus * bool(card.bonus)
    staff = slots or small(pen.say("automated"))
    return div("hg-works", staff, pen.sign("slots"), span("hg-output", pen.sign("output"), made))


def _slot(
    pen: Painter, card: CompanyCard, slot: Slot, worker: Worker | None, has_changed: bool, at: int
) -> str:
    kind = "skilled" if slot.skilled else "unskilled"
    if worker:
        post = Post(worker.seat, worker.skill, (card.id, at))
        return pen.worker(worker, kind, has_changed, post_choice(pen, post))
    is_employee = slot.seat not in (None, card.deck)
    return span(
        f"hg-slot hg-{kind}",
        pen.icon(card.industry, is_named=True) * slot.skilled,
        small(pen.say(f"initials.{slot.seat}")) if is_employee else "",
        spoken=pen.say(f"slots.{kind}" + "_employee" * is_employee),
        changed=has_changed,
    )


def _tag(pen: Painter, key: str, now: bool, was: bool) -> Markup:
    return stamp(pen.say(f"tags.{key}"), changed=not was) if now else NOTHING
