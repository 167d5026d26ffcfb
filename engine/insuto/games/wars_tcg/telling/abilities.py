"""Abilities that simply hold, in words."""

from dataclasses import replace

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.acts import doing
from insuto.games.wars_tcg.telling.amounts import figure, icon, measured
from insuto.games.wars_tcg.telling.conditions import flag_name
from insuto.games.wars_tcg.telling.grammar import after
from insuto.games.wars_tcg.telling.nouns import every, noun
from insuto.games.wars_tcg.telling.teller import Teller, name_of, told

_FIGURES = ("power", "tactics", "defense", "piloting")
_THIS_BATTLE = v.Named("this_battle")


def _together(abilities: v.Abilities, teller: Teller) -> str:
    first, *rest = v.listed(abilities)
    text = told(first, teller)
    for each in rest:
        text = teller.say("also", name_of(each), first=text, second=after(text, told(each, teller)))
    return text


def _subject(which: v.Which, teller: Teller) -> str:
    hint = "again" if which == teller.tested else ""
    return teller.say("subject", hint, noun=every(which, teller))


@told.register
def _while(ability: v.While, teller: Teller) -> str:
    match ability.condition:
        case v.Is(_, v.Flag() as flag):
            hint = flag_name(flag)
        case _:
            hint = ""
    condition = told(ability.condition, teller)
    return teller.say(
        "while", hint, condition=condition, clause=_together(ability.abilities, teller)
    )


@told.register
def _lasts(effect: v.Lasts, teller: Teller) -> str:
    match effect:
        case v.Lasts(v.When() as trigger):
            return told(trigger, teller)
        case v.Lasts(v.Changes(at=None) | v.Caps(at=None) as ability, "battle"):
            return told(replace(ability, at=_THIS_BATTLE), teller)
    return teller.say(f"until.{effect.until}", clause=_together(effect.abilities, teller))


@told.register
def _hamper(effect: v.Hamper, teller: Teller) -> str:
    return told(v.Lasts(v.Status(v.IT, effect.status)), teller)


@told.register
def _gets(gets: v.Gets, teller: Teller) -> str:
    changes = {figure(name, teller): by for name in _FIGURES if (by := getattr(gets, name))}
    subject = _subject(gets.card, teller)

    def build(n: str) -> str:
        *first, last = (
            teller.say(
                "change-up" if by > 0 else "change-down",
                figure=name,
                n=abs(by) if n == "1" else n if abs(by) == 1 else f"{abs(by)}{n}",
            )
            for name, by in changes.items()
        )
        others = teller.joined("and-change", first) if first else ""
        return teller.say("gets", subject=subject, others=others, last=last)

    return measured(gets.per, "bonus", build, teller)


@told.register
def _status(status: v.Status, teller: Teller) -> str:
    hint = "many" if isinstance(status.card, v.Both) else ""
    return teller.say(f"status.{status.name}", hint, subject=_subject(status.card, teller), n=1)


@told.register
def _changes(change: v.Changes, teller: Teller) -> str:
    at: v.Which | str | None = change.at
    if isinstance(at, v.Cards):
        at = teller.say("every-place", noun=noun(at, teller, "everywhere"))
    if change.what in ("energy_icons", "support", "support_cost"):
        key = "needs-icons" if change.what == "support_cost" else "gains-icons"
        said = icon(change.faction or "energy", teller)
        return teller.say(key, "one" if change.by == 1 else "", icon=said, n=change.by, at=at)
    whose = teller.say(f"whose.{change.whose}")
    what = teller.say(f"what.{change.what}", change.whose, whose=whose, at=at)
    key = "more" if change.by > 0 else "less"
    return measured(
        change.per, "points", lambda n: teller.say(key, what=what, n=n), teller, abs(change.by)
    )


@told.register
def _caps(caps: v.Caps, teller: Teller) -> str:
    return teller.say(f"caps.{caps.what}", "" if caps.most else "none", n=caps.most, at=caps.at)


@told.register
def _on_actions(ability: v.Costs | v.Surcharge | v.Forbids, teller: Teller) -> str:
    on = ability.on
    payer = teller.say(f"payer.{on.by}", "card" if on.card else "")
    parts = {"payer": payer, "doing": doing(on, teller)}
    match ability:
        case v.Costs(by=None):
            return teller.say("costs.waived", **parts)
        case v.Costs(by=int(by), per=per):
            key = "costs.more" if by > 0 else "costs.less"
            return measured(per, "points", lambda n: teller.say(key, n=n, **parts), teller, abs(by))
        case v.Surcharge(pay=pay, lose=lose):
            return teller.say("costs.pay" if pay else "costs.lose", n=pay or lose, **parts)
    return teller.say(f"forbids.{on.by}", doing=parts["doing"])


@told.register
def _placed(placed: v.Placed, teller: Teller) -> str:
    said = []
    if placed.only:
        hint = "either" if placed.on_enemy and placed.only.whose == v.ANYONE else ""
        said.append(teller.say("placed.only", hint, noun=placed.only))
    elif placed.on_enemy:
        said.append(teller.say("placed.on-enemy"))
    if placed.one_each:
        said.append(teller.say("placed.one-each", "too" if said else ""))
    return teller.joined("then", said)


@told.register
def _sudden(sudden: v.Sudden, teller: Teller) -> str:
    return teller.say("sudden", "at-a-price" if sudden.lose else "", at=sudden.at, n=sudden.lose)
