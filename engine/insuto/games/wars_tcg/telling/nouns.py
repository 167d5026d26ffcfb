"""Cards, places, amounts and conditions in words."""

from collections.abc import Callable
from dataclasses import replace
from functools import singledispatchmethod

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.telling.grammar import Grammar

_PLACES = ("site", "sector", "location", "port")
_INCLUSIVE = {">": (">=", 1), "<": ("<=", -1)}
_TEST_NAMES = {"<": "less", "<=": "most", "==": "equal", ">=": "least", ">": "more"}


def is_place(cards: v.Which | None) -> bool:
    return isinstance(cards, v.Cards) and cards.kind.split()[-1] in _PLACES


class Nouns(Grammar):
    target: v.Cards | None = None
    names_target_next = False
    """Whether the target is yet to be introduced, at its next mention."""
    target_word = "target"
    are_many_shown = are_many_chosen = was_just_shown = False

    def _label(self, label: str) -> str:
        key = f"label.{label}"
        return self.words.name(label) if label in FACTIONS else self.say(key)

    def _kind(self, kind: str) -> str:
        alternatives = []
        for each in kind.split("|"):
            *labels, last = each.split()
            said = self.say(f"kind.{last}")
            for label in labels:
                said = self.say("labelled", label=self._label(label), kind=said)
            alternatives.append(said)
        return self.joined("or", alternatives)

    def bare(self, cards: v.Which, number: str = "singular", *, is_had: bool = False) -> str:
        """With no word for how many. `is_had` if the sentence says elsewhere whose they are."""
        if not isinstance(cards, v.Cards):
            return self.noun(cards)
        before, after = "", []
        for trait in sorted(cards.traits, key=lambda each: isinstance(each, v.At | v.Aboard)):
            if adjective := self._adjective(trait):
                before += adjective
            else:
                after.append(self.trait(trait, cards))
        kind = self.inflect(number, self._kind(cards.kind))
        traits = self.say("traits", traits=self.joined("and-trait", after)) if after else ""
        source = f"{cards.pile}_{cards.whose}" if cards.pile else cards.whose
        if is_had and source != v.ANYONE and not cards.pile:
            source = f"had_{source}"
        return self.say(f"cards.{source}", before=before, kind=kind, traits=traits)

    def _adjective(self, trait: v.Trait) -> str:
        match trait:
            case v.Except(v.Named("this" | "here" | "it" | "target" | "bearer")):
                return self.say("adjective.other")
            case v.Near(name, v.HERE) | v.Flag(name, True) if self.has(f"adjective.{name}"):
                return self.say(f"adjective.{name}")
        return ""

    def some(self, cards: v.Which, count: str | int = 1) -> str:
        if cards in (v.SHOWN, v.REST):
            return self.say("some-shown" if cards == v.SHOWN else "some-rest", n=count)
        if isinstance(cards, v.Both):
            return self.joined(
                "or", [self.some(cards.first, count), self.some(cards.second, count)]
            )
        noun = self.bare(cards, "singular" if count == 1 else "plural")
        return self.say("some", n=count, noun=noun)

    def any_of(self, cards: v.Which) -> str:
        return (
            self.say("any", noun=self.bare(cards))
            if isinstance(cards, v.Cards)
            else self.noun(cards)
        )

    def noun(self, which: v.Which) -> str:
        match which:
            case v.TARGET:
                return self._target()
            case v.Named(name):
                is_many = which == v.CHOSEN and self.are_many_chosen
                return self.say("named.all-chosen" if is_many else f"named.{name}")
            case v.SHOWN | v.REST:
                one = "one" if self.was_just_shown else "earlier"
                many = "rest" if which == v.REST else "many" if self.are_many_shown else one
                return self.say(f"shown.{many}")
            case v.Cards("card", whose, (), "hand"):
                return self.say(f"whole-hand.{whose}")
            case v.Both(first, second):
                return self.joined("and", [self.noun(first), self.noun(second)])
            case v.Top() | v.Bottom():
                return self._end_of_pile(which)
            case v.One():
                return self._picked(which)
        return self.say("each", noun=self.bare(which))

    def _target(self) -> str:
        if self.names_target_next and self.target:
            self.names_target_next = False
            return self.some(self.target)
        return self.say("named.there" if is_place(self.target) else f"named.{self.target_word}")

    def _end_of_pile(self, which: v.Top | v.Bottom) -> str:
        if isinstance(which, v.Bottom):
            return self.say("bottom")
        pile = self.say(f"pile.{which.whose}", pile=self.say(f"piles.{which.pile}"))
        if which.count in (1, v.ALL):
            return self.say("top-one" if which.count == 1 else "top-all", pile=pile)
        return self.say("top", pile=pile, n=which.count if isinstance(which.count, int) else "X")

    def _picked(self, one: v.One) -> str:
        if one.count == v.ALL:
            if one.up_to:
                return self.say("any-number", noun=self.bare(one.among, "plural"))
            return self.noun(one.among)
        count: str | int = one.count if isinstance(one.count, int) else "X"
        said = self.some(one.among, self.say("up-to", n=count) if one.up_to else count)
        return self.say("at-random", noun=said) if one.at_random else said

    def place(self, which: v.Which) -> str:
        if which == v.TARGET:
            return self.say("place.there" if is_place(self.target) else "place.target")
        if isinstance(which, v.Named):
            return self.say(f"place.{which.name}")
        if isinstance(which, v.Both):
            return self.joined("or", [self.place(which.first), self.place(which.second)])
        return self.say("place.some", noun=self.any_of(which))

    def at(self, which: v.Which | None, case: str = "in") -> str:
        """`case` tells apart what is done there, what belongs there, and what is there."""
        return (
            ""
            if which in (None, v.EACH)
            else self.say(f"at.{case}", place=self.place(which or v.HERE))
        )

    def trait(self, trait: v.Trait, of: v.Which | None = None) -> str:
        match trait:
            case v.At(place):
                return self.say("trait.at", place=self.place(place))
            case v.Near(how, to):
                return self.say(f"trait.{how}", noun=self.any_of(to))
            case v.Aboard(other) | v.Beneath(other) | v.Like(other, "title") | v.Except(other):
                name = "stacked" if getattr(of, "pile", "") == "stacked" else type(trait).__name__
                return self.say(f"trait.{name.lower()}", noun=self.any_of(other))
            case v.Like(other):
                return self.say("trait.same-destiny", noun=self.noun(other))
            case v.With(cards, 0):
                return self.say("trait.without", noun=self.bare(cards))
            case v.With(cards, least):
                noun = self.bare(cards, "singular" if least == 1 else "plural")
                return self.say("trait.with", noun=noun, n=least)
            case v.Has(figure, test, amount):
                name, said = self._bound(test, amount)
                return self.say(f"has.{name}", figure=self.say(f"figure.{figure}"), amount=said)
            case v.Flag(name, wanted):
                return self.say(f"flag.{'' if wanted else 'not_'}{name}")
        if isinstance(trait, v.Where):
            return self.say("trait.where", condition=self.condition(trait.condition))
        return self.say(f"trait.{type(trait).__name__.lower()}", **vars(trait))

    def _bound(self, test: str, amount: v.Number) -> tuple[str, str]:
        """ "More than 4" is said as "5 or more"."""
        if isinstance(amount, int) and test in _INCLUSIVE:
            test, amount = _INCLUSIVE[test][0], amount + _INCLUSIVE[test][1]
        return _TEST_NAMES[test], self.amount(amount)

    @singledispatchmethod
    def amount(self, amount: v.Number) -> str:
        return str(amount)

    @amount.register
    def _of_cards(self, amount: v.Count | v.Highest | v.Figure) -> str:
        if isinstance(amount, v.Count):
            return self.say("amount.count", noun=self.bare(amount.cards, "plural"))
        figure = self.say(f"figure.{amount.name}")
        if isinstance(amount, v.Highest):
            return self.say("amount.highest", figure=figure, noun=self.bare(amount.among, "plural"))
        is_one = isinstance(amount.of, v.Named) or (
            amount.of == v.SHOWN and not self.are_many_shown
        )
        noun = self.noun(amount.of) if amount.of == v.SHOWN else self.bare(amount.of, "plural")
        return self.say("amount.figure" if is_one else "amount.combined", figure=figure, noun=noun)

    @amount.register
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

    @amount.register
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
        said = self.say("any-amount") if x is None else self.amount(x)
        return self.say("gloss", clause=clause, amount=said)

    def condition(self, condition: v.Condition) -> str:
        match condition:
            case v.Is(card, trait):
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
                return self.say(f"holds.{_TEST_NAMES[test]}", whose=owner, pile=pile, n=n)
            case v.And(v.Compare(one, ">=", int(low)), v.Compare(same, "<=", int(high))) if (
                one == same
            ):
                return self.say("between", first=self.amount(one), low=low, high=high)
            case v.Compare(first, test, second):
                name, said = self._bound(test, second)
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
        noun = self.bare(rest, "singular" if count <= 1 else "plural", is_had=True)
        is_placed = (
            cards.pile or is_place(cards) or any(isinstance(t, v.Aboard) for t in rest.traits)
        )
        at = self.at(place.place, "on") if place else "" if is_placed else self.say("in-play")
        return self.say(f"{how}-there.{cards.whose}", n=count, noun=noun, at=at)
