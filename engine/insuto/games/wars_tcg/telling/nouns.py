"""Cards and places in words."""

from insuto.core import Words
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.telling.grammar import Grammar

_PLACES = ("site", "sector", "location", "port")
_CLOSE_BY = tuple(map(v.At, (v.HERE, v.THIS_SITE, v.THIS_SECTOR, v.THERE)))
_INCLUSIVE = {">": (">=", 1), "<": ("<=", -1)}
TEST_NAMES = {"<": "less", "<=": "most", "==": "equal", ">=": "least", ">": "more"}


def is_place(cards: v.Which | None) -> bool:
    return isinstance(cards, v.Cards) and cards.kind.split()[-1] in _PLACES


class Nouns(Grammar):
    target: v.Cards | None = None
    names_target_next = False
    """Whether the target is yet to be introduced, at its next mention."""
    are_many_shown = are_many_chosen = was_just_shown = False

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.mentioned: dict[v.Which, v.Cards] = {}
        """What each name stands for, so that it is "that ship" and not just "that card"."""

    def source(self, which: v.Which) -> v.Cards:
        """As much as the text so far has told of whose they are, and where."""
        match which:
            case v.One(among):
                return self.source(among)
            case v.Cards(pile="shown" | "rest"):
                return self.mentioned.get(v.SHOWN, which)
            case v.Cards():
                return which
            case v.Top(whose=whose):
                return v.Cards(whose=whose, pile="reserve")
            case v.THIS | v.Bottom():
                return v.Cards(whose=v.YOU)
        return self.mentioned.get(which, v.Cards())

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

    def bare(self, cards: v.Which, number: str = "singular", role: str = "") -> str:
        """With no word for how many. `role` picks another wording, where there is one."""
        if not isinstance(cards, v.Cards):
            return self.noun(cards)
        other, before, after, is_close_by = "", "", [], False
        for trait in sorted(cards.traits, key=lambda each: isinstance(each, v.At | v.Aboard)):
            if isinstance(trait, v.Except) and isinstance(trait.cards, v.Named):
                other = self.say("adjective.other")
            elif adjective := self._adjective(trait):
                before += adjective
            else:
                is_close_by = trait in _CLOSE_BY
                after.append(self.trait(trait, cards))
        kind = self.inflect(number, self._kind(cards.kind))
        link = "and-place" if is_close_by else "and-trait"
        traits = self.say("traits", traits=self.joined(link, after)) if after else ""
        source = f"{cards.pile}_{cards.whose}" if cards.pile else cards.whose
        variant = f"cards.{'such' if cards.pile and traits else role}_{source}"
        key = variant if self.has(variant) else f"cards.{source}"
        return self.say(key, other=other, before=before, kind=kind, traits=traits)

    def _adjective(self, trait: v.Trait) -> str:
        match trait:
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
            case v.CHOSEN:
                number = "plural" if self.are_many_chosen else "singular"
                return self.say("named.chosen", kind=self._plain_kind(which, number))
            case v.Named() if which in self.mentioned:
                return self.say("named.that", kind=self._plain_kind(which))
            case v.Named(name):
                return self.say(f"named.{name}")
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
        if v.TARGET in self.mentioned:
            return self.say("named.that", kind=self._plain_kind(v.TARGET))
        return self.say("named.target")

    def _plain_kind(self, which: v.Which, number: str = "singular") -> str:
        kind = self.source(which).kind
        return self.inflect(number, self._kind("card" if "|" in kind else kind.split()[-1]))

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
                return self.say("any-number", noun=self.bare(one.among, "plural", "all"))
            return self.noun(one.among)
        match one.among:
            case v.Cards(kind, pile="shown") if kind != "card" and not self.are_many_shown:
                return self.say("shown.if-such", noun=self.any_of(v.Cards(kind)))
        count: str | int = one.count if isinstance(one.count, int) else "X"
        said = self.some(one.among, self.say("up-to", n=count) if one.up_to else count)
        return self.inflect("at-random", said) if one.at_random else said

    def place(self, which: v.Which) -> str:
        if which == v.TARGET:
            if is_place(self.target):
                return self.say("place.there")
            return self.say("place.target", noun=self.noun(which))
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
                name, said = self.bound(test, amount)
                return self.say(f"has.{name}", figure=self.say(f"figure.{figure}"), amount=said)
            case v.Flag(name, wanted):
                return self.say(f"flag.{'' if wanted else 'not_'}{name}")
        if isinstance(trait, v.Where):
            return self.say("trait.where", condition=self.condition(trait.condition))
        return self.say(f"trait.{type(trait).__name__.lower()}", **vars(trait))

    def bound(self, test: str, amount: v.Number) -> tuple[str, str]:
        """ "More than 4" is said as "5 or more"."""
        if isinstance(amount, int) and test in _INCLUSIVE:
            test, amount = _INCLUSIVE[test][0], amount + _INCLUSIVE[test][1]
        return TEST_NAMES[test], self.amount(amount)

    def amount(self, amount: v.Number) -> str:
        raise NotImplementedError

    def condition(self, condition: v.Condition) -> str:
        raise NotImplementedError
