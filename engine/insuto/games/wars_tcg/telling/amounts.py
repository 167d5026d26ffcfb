"""Amounts and conditions in words."""

from collections.abc import Callable
from dataclasses import replace
from functools import singledispatchmethod

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.telling.nouns import TEST_NAMES, Nouns, is_place


class Amounts(Nouns):
    def amount(self, amount: v.Number) -> str:
        return self._amount(amount)

    @singledispatchmethod
    def _amount(self, amount: v.Number) -> str:
        return str(amount)

    @_amount.register
    def _of_cards(self, amount: v.Count | v.Highest | v.Figure) -> str:
        if isinstance(amount, v.Count):
            return self.say("amount.count", noun=self._all(amount.cards))
        figure = self.say(f"figure.{amount.name}")
        if isinstance(amount, v.Highest):
            return self.say("amount.highest", figure=figure, noun=self._all(amount.among))
        is_one = isinstance(amount.of, v.Named) or (
            amount.of == v.SHOWN and not self.are_many_shown
        )
        noun = self.noun(amount.of) if amount.of == v.SHOWN else self._all(amount.of)
        return self.say("amount.figure" if is_one else "amount.combined", figure=figure, noun=noun)

    def _all(self, cards: v.Which) -> str:
        return self.bare(cards, "plural", "all")

    @_amount.register
    def _of_a_player(self, amount: v.Size | v.Total | v.Icons | v.BattleDestiny) -> str:
        whose = self.say(f"whose.{amount.whose}")
        match amount:
            case v.Size(pile):
                return self.say("amount.size", whose=whose, pile=self.say(f"piles.{pile}"))
            case v.Total(name, at):
                return self.say(f"what.total_{name}", whose=whose, at=self.at(at, "of"))
            case v.Icons():
                return self.say("amount.count", noun=self._icons(amount, "plural"))
        return self.say("amount.compared" if amount.as_compared else "amount.battle", whose=whose)

    @_amount.register
    def _worked_out(self, amount: v.Noted | v.Sum | v.Times) -> str:
        match amount:
            case v.Sum(first, int(second)) if second < 0:
                return self.say("amount.minus", first=self.amount(first), second=-second)
            case v.Sum(first, second):
                return self.say("amount.plus", first=self.amount(first), second=self.amount(second))
            case v.Times(factor, inner):
                return self.say("amount.times", n=factor, amount=self.amount(inner))
        return self.say(f"noted.{amount.name}")

    def _icons(self, icons: v.Icons, number: str) -> str:
        kind = self.icon(icons.kind, number)
        return self.say(f"icons.{icons.whose}", icon=kind, at=self.at(icons.at, "with"))

    def icon(self, kind: str, number: str = "singular") -> str:
        if kind in FACTIONS:
            return self.inflect(number, self.say("icon.faction", faction=self.words.name(kind)))
        return self.inflect(number, self.say(f"icon.{kind}"))

    def scaled(self, factor: int, per: v.Number | None, build: Callable[[str], str]) -> str:
        """A clause with a number in it: so many, so many for each of something, or X."""
        match per:
            case None:
                return build(str(factor))
            case int():
                return build(str(factor * per))
            case v.Times(times, v.Count() | v.Icons() as inner):
                return self.scaled(times, inner, build)
            case v.Count(cards):
                return self.say("per", clause=build(str(factor)), noun=self.bare(cards), n=1)
            case v.Icons():
                noun = self._icons(per, "singular")
                return self.say("per", clause=build(str(factor)), noun=noun, n=1)
            case v.UpTo(most):
                if most is None:
                    return self.glossed(build("X"), None)
                return self.scaled(1, most, lambda n: build(self.say("up-to", n=n)))
        clause = build("X" if factor == 1 else f"{factor}X")
        return clause if per == v.X else self.glossed(clause, per)

    def glossed(self, clause: str, x: v.Number | None) -> str:
        """Say what X is, or where the language allows, put that in its place."""
        if x is None:
            return self.say("gloss", clause=clause, amount=self.say("any-amount"))
        return self.inflect("without-x", self.say("gloss", clause=clause, amount=self.amount(x)))

    def condition(self, condition: v.Condition) -> str:
        match condition:
            case v.Is(card, trait):
                if card == v.THIS and isinstance(trait, v.Aboard):
                    self.mentioned[v.SHIP] = self.source(trait.host)
                said = self.say("is", noun=self.noun(card), trait=self.trait(trait))
                return self.inflect("predicate", said)
            case v.Some(v.Named(name)) | v.Fact(name):
                return self.say(f"fact.{name}")
            case v.Some(v.Cards() as cards, count):
                return self._presence("some", cards, count)
            case v.Fewer(v.Cards() as cards, count):
                return self._presence("none" if count == 1 else "few", cards, count - 1)
            case v.Compare(v.Icons() as icons, "==" | ">" as test, 0):
                key = "has-no-icons" if test == "==" else "has-icons"
                return self.say(key, icons=self._icons(icons, "singular"))
            case v.Compare(v.Size(pile, whose), test, int(n)):
                owner, pile = self.say(f"whose.{whose}"), self.say(f"piles.{pile}")
                return self.say(f"holds.{TEST_NAMES[test]}", whose=owner, pile=pile, n=n)
            case v.And(v.Compare(one, ">=", int(low)), v.Compare(same, "<=", int(high))) if (
                one == same
            ):
                return self.say("between", first=self.amount(one), low=low, high=high)
            case v.Compare(first, test, second):
                name, said = self.bound(test, second)
                return self.say(f"compare.{name}", first=self.amount(first), second=said)
        return self._two_conditions(condition)

    def _two_conditions(self, condition: v.Condition) -> str:
        first, second = map(self.condition, vars(condition).values())
        if isinstance(condition, v.And):
            return self.say("both", first=self.inflect("linking", first), second=second)
        return self.say("one-of", first=first, second=second)

    def _presence(self, how: str, cards: v.Cards, count: int) -> str:
        place = next((each for each in cards.traits if isinstance(each, v.At)), None)
        rest = replace(cards, traits=tuple(each for each in cards.traits if each != place))
        noun = self.bare(rest, "singular" if count <= 1 else "plural", "had")
        is_placed = (
            cards.pile or is_place(cards) or any(isinstance(t, v.Aboard) for t in rest.traits)
        )
        case = "among" if how == "few" else "on"
        at = self.at(place.place, case) if place else "" if is_placed else self.say("in-play")
        return self.say(f"{how}-there.{cards.whose}", n=count, noun=noun, at=at)
