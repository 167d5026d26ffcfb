"""Whole abilities in words."""

from collections.abc import Iterator
from functools import lru_cache, singledispatchmethod
from typing import get_args

from insuto.core import Words
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.telling.clauses import Clauses
from insuto.games.wars_tcg.telling.nouns import is_place

_FIGURES = ("power", "tactics", "defense", "piloting")
_CASES = {"move": "to", "arrive": "to", "play": "on", "enter": "on"}
_ONLY_ONCE = ("enter", "lost", "destroyed")
"""What happens to a card but once, so that it is "when" and not "whenever"."""


@lru_cache(maxsize=2048)
def tell(card: Card, words: Words) -> str:
    """A line for each ability of the side that is up, and then of an Inverter's other side."""
    sentences, gap = list(_sentences(card, words)), "\n"
    if card.inverted and (upside_down := gap.join(_sentences(card.inverted, words))):
        sentences.append(Teller(card, words).say("inverted", text=upside_down))
    return gap.join(sentences)


def _sentences(card: Card, words: Words) -> Iterator[str]:
    for ability in card.text:
        if not isinstance(ability, v.Reading):
            teller = Teller(card, words)
            yield teller.polish(teller.sentence(teller.ability(ability)))


def readings(card: Card, words: Words) -> list[str]:
    """What we had to choose in giving the card a meaning."""
    return [words.say(f"readings.{each.name}") for each in card.text if isinstance(each, v.Reading)]


class Teller(Clauses):
    def __init__(self, card: Card, words: Words) -> None:
        super().__init__(words)
        self.card = card

    def abilities(self, abilities: v.Abilities) -> str:
        text, *rest = map(self.ability, v.listed(abilities))
        for each in rest:
            text = self.say("also", first=self.inflect("linking", text), second=each)
        return text

    @singledispatchmethod
    def ability(self, ability: v.Ability) -> str:
        return self.say(f"ability.{type(ability).__name__.lower()}")

    @ability.register
    def _act(self, act: v.Act) -> str:
        self.target, self.names_target_next = act.target, _names_target_in_passing(act)
        is_in_passing = self.names_target_next
        if act.target and (is_in_passing or is_place(act.target)):
            self.mentioned[v.TARGET] = act.target
        terms = list(self._terms(act))
        cost = self._dependent(act.cost) if act.cost else ""
        said = self.effects(act.effects)
        if act.target and not is_in_passing:
            key = "do.target-place" if is_place(act.target) else "do.target"
            pick = self.say(key, card=self.some(act.target))
            if v.TARGET in v.parts_of(act.cost):
                cost = self.chained(pick, cost)
            else:
                is_brief = isinstance(
                    v.listed(act.effects)[0], v.Shoot | v.OnCards | v.RevealDestiny
                )
                said = self.chained(pick, said) if is_brief else self.then(pick, said)
        if not (terms or cost or self.card.is_a("order", "interrupt")):
            terms = [self.words.name("when_any")]
        heading = self.joined("and-term", terms) if terms else ""
        form = "_".join(name for name, part in (("terms", heading), ("cost", cost)) if part)
        return self.say(f"act.{form}", terms=heading, cost=cost, clause=said) if form else said

    def _terms(self, act: v.Act) -> Iterator[str]:
        if act.anyone:
            yield self.say("act.anyone")
        if act.dots:
            yield self.say("act.dots", n=act.dots)
        if act.answers:
            yield self.say("act.answers", clause=self.occasion(act.answers))
        elif act.when not in ("any", "early"):
            yield self.words.name(f"when_{act.when}")
        if act.only_if:
            yield self.say("act.only-if", condition=self.condition(act.only_if))

    def doing(self, on: v.On) -> str:
        """What happens, without who does it."""
        key = f"on.{on.kind}"
        parts = {
            "card": self.any_of(on.card) if on.card else self.say("on.anything"),
            "at": self.at(on.at, _CASES.get(on.kind, "in")),
            "origin": self.say("origin", noun=self.noun(on.origin)) if on.origin else "",
            "weapon": self.any_of(on.weapon) if on.weapon else "",
            "whose": self.say(f"whose.{on.by}"),
        }
        return self.say(f"{key}-card" if on.card and self.has(f"{key}-card") else key, **parts)

    def occasion(self, on: v.On) -> str:
        said, self.action = self.doing(on), on.kind
        if isinstance(on.card, v.Cards):
            self.mentioned[v.IT] = on.card
        if on.origin:
            self.mentioned[v.THERE] = v.Cards("destination")
        if on.kind not in get_args(v.Doing):
            return said
        said = self.inflect("plain" if on.by == v.YOU else "third", said)
        return self.say("does", who=self.say(f"who.{on.by}"), clause=said)

    @ability.register
    def _when(self, when: v.When) -> str:
        is_once = when.on.card in (v.THIS, v.BEARER) and when.on.kind in _ONLY_ONCE
        key = "next-time" if when.once else "when" if is_once else "whenever"
        occasion = self.inflect("past", self.occasion(when.on))
        return self.say(f"ability.{key}", occasion=occasion, clause=self.effects(when.effects))

    @ability.register
    def _conditional(self, ability: v.While | v.Lapses) -> str:
        condition = self.condition(ability.condition)
        if isinstance(ability, v.Lapses):
            return self.say("ability.lapses", condition=condition)
        return self.say(
            "ability.while", condition=condition, clause=self.abilities(ability.abilities)
        )

    @ability.register
    def _for_both(self, ability: v.ForBoth) -> str:
        return self.say("ability.forboth", clause=self.abilities(ability.abilities))

    @ability.register
    def _gets(self, gets: v.Gets) -> str:
        changes = {name: by for name in _FIGURES if (by := getattr(gets, name))}
        card = self.noun(gets.card)

        def build(n: str) -> str:
            said = [
                self.say(
                    "figure-up" if by > 0 else "figure-down",
                    figure=self.say(f"figure.{name}"),
                    n=n if "X" in n else abs(by),
                )
                for name, by in changes.items()
            ]
            return self.say("ability.gets", card=card, changes=self.joined("and-figure", said))

        return self.scaled(1, gets.per, build)

    @ability.register
    def _status(self, status: v.Status) -> str:
        said = self.say(f"status.{status.name}", card=self.noun(status.card), n=1)
        return self.inflect("many", said) if isinstance(status.card, v.Both) else said

    @ability.register
    def _changes(self, change: v.Changes) -> str:
        whose, who = self.say(f"whose.{change.whose}"), self.say(f"who.{change.whose}")
        if change.what in ("energy_icons", "support", "support_cost"):
            icon = self.icon(change.faction or "energy", "singular" if change.by == 1 else "plural")
            key = "needs-icon" if change.what == "support_cost" else "gains-icons"
            at = self.say("at.on", place=self._every(change.at)) if change.at else ""
            return self.say(f"ability.{key}", icon=icon, n=change.by, at=at)
        is_a_deed = change.what in ("attrition", "generation", "destiny_card", "weapon_destiny")
        case = "in" if is_a_deed else "of"
        at = self.say(f"at.{case}", place=self._every(change.at)) if change.at else ""
        what = self.say(f"what.{change.what}", whose=whose, who=who, at=at)
        what = self.inflect("plain" if change.whose == v.YOU else "third", what)
        key = "ability.more" if change.by > 0 else "ability.less"
        return self.scaled(abs(change.by), change.per, lambda n: self.say(key, n=n, what=what))

    def _every(self, places: v.Which) -> str:
        return (
            self.say("place.every", noun=self.bare(places))
            if is_place(places)
            else self.place(places)
        )

    @ability.register
    def _caps(self, caps: v.Caps) -> str:
        return self.say(
            f"caps.{caps.what}{'' if caps.most else '-none'}",
            n=caps.most,
            at=self.at(caps.at, "of"),
        )

    @ability.register
    def _on_actions(self, ability: v.Costs | v.Surcharge | v.Forbids) -> str:
        on = ability.on
        parts = {
            "payer": self.say(f"payer.{on.by}"),
            "doing": self.inflect("plain", self.doing(on)),
        }
        match ability:
            case v.Costs(by=None):
                return self.say("costs.waived", **parts)
            case v.Costs(by=int(by), per=per):
                key = "costs.more" if by > 0 else "costs.less"
                return self.scaled(abs(by), per, lambda n: self.say(key, n=n, **parts))
            case v.Surcharge(pay=pay, lose=lose):
                return self.say("costs.pay" if pay else "costs.lose", n=pay or lose, **parts)
        return self.say(
            "forbids.anyone" if on.by == v.ANYONE else "forbids.one",
            who=self.say(f"who.{on.by}"),
            **parts,
        )

    @ability.register
    def _placed(self, placed: v.Placed) -> str:
        said = []
        if placed.only:
            either = placed.on_enemy and placed.only.whose == v.ANYONE
            said.append(
                self.say(
                    "placed.only-either" if either else "placed.only", noun=self.any_of(placed.only)
                )
            )
        elif placed.on_enemy:
            said.append(self.say("placed.on-enemy"))
        if placed.one_each:
            said.append(self.say("placed.one-each"))
        return self.then(*said) if len(said) > 1 else said[0]

    @ability.register
    def _sudden(self, sudden: v.Sudden) -> str:
        key = "ability.sudden-at-a-price" if sudden.lose else "ability.sudden"
        return self.say(key, at=self.at(sudden.at, "on"), n=sudden.lose)


def _names_target_in_passing(act: v.Act) -> bool:
    """Whether "destroy a ship" will do for "pick a ship, then destroy the target"."""
    if not act.target or is_place(act.target):
        return False
    if any(isinstance(each, v.Play) and each.at == v.TARGET for each in v.parts_of(act.effects)):
        return False
    first: v.Part = next(
        (each for each in v.listed(act.cost) if v.TARGET in v.parts_of(each)),
        v.listed(act.effects)[0],
    )
    return getattr(first, "card", None) == v.TARGET
