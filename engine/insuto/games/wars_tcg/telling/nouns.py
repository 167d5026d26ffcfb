"""Cards and places in words. Unless asked for otherwise, `Cards` are told as "a unit"."""

from dataclasses import replace

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.telling.teller import Teller, told

_PLACES = ("site", "sector", "location", "port")
_THINGS = (*_PLACES, "weapon", "asset", "card")
_CLOSE_BY = tuple(map(v.At, (v.HERE, v.THIS_SITE, v.THIS_SECTOR, v.THERE)))
_AT_RANDOM = v.Flag("random")


def is_place(cards: v.Which | None) -> bool:
    return isinstance(cards, v.Cards) and cards.kind.split()[-1] in _PLACES


def is_thing(cards: v.Cards) -> bool:
    """Japanese has one "to be" for units and ships, and another for the rest."""
    return cards.kind.split()[-1] in _THINGS or bool(cards.pile)


def source(which: v.Which, teller: Teller) -> v.Cards:
    """As much as the text so far has told of whose they are, and where."""
    match which:
        case v.One(among):
            return source(among, teller)
        case v.Cards(pile="shown" | "rest"):
            return teller.mentioned[v.SHOWN]
        case v.Cards():
            return which
        case v.Top(whose=whose):
            return v.Cards(whose=whose, pile="reserve")
        case v.THIS | v.Bottom():
            return v.Cards(whose=v.YOU)
    return teller.mentioned.get(which, v.Cards())


def split(cards: v.Cards, *kinds: type[v.Trait]) -> tuple[v.Cards, v.Trait | None]:
    """Take out the trait of such a kind, to be said elsewhere in the sentence."""
    found = next((each for each in cards.traits if isinstance(each, kinds)), None)
    return replace(cards, traits=tuple(each for each in cards.traits if each != found)), found


def noun(cards: v.Which, teller: Teller, role: str = "") -> str:
    """With no word for how many, such as "other damaged unit(s) of yours here".

    `role` is a hint at another wording: "all" for "your units", "had" after "you have".
    """
    if not isinstance(cards, v.Cards) or cards == v.SHOWN:
        return told(cards, teller)
    cards, place = split(cards, v.At, v.Aboard, v.Beneath)
    kind = "hand-card" if (cards.kind, cards.pile) == ("card", "hand") else cards.kind
    other, adjectives, traits = "", "", []
    for trait in cards.traits:
        match trait:
            case v.BATTLEGROUND if kind == "location":
                kind = "battleground"
            case v.Except():
                other = teller.say("adjective.other")
            case v.Near(name, v.HERE) | v.Flag(name, True) if teller.has(f"adjective.{name}"):
                adjectives += teller.say(f"adjective.{name}")
            case v.With(v.Cards(kind="character") as crew, 0) if kind == "ship":
                traits.append(teller.say("trait.without-aboard", noun=noun(crew, teller)))
            case _:
                traits.append(told(trait, teller))
    whose = v.ANYONE if cards.pile else cards.whose
    head = _kind(kind, teller, role)
    said = teller.say(f"cards.{whose}", role, other=other, adjectives=adjectives, kind=head)
    if traits or place:
        where = whereabouts(place, cards, teller, before_noun=True) if place else ""
        hint = "damaged" if v.DAMAGED in cards.traits else ""
        said = teller.say("such", hint, noun=said, traits=_traits(traits, where, place, teller))
    if cards.pile not in ("hand", "lost", "shown"):
        return said
    again = "again" if v.CHOSEN in teller.mentioned else ""
    hints = "cards" if kind == "hand-card" else "", again, "such" if traits or adjectives else ""
    whose_pile = teller.say(f"{'owner' if cards.pile == 'hand' else 'whose'}.{cards.whose}")
    return teller.say(f"from.{cards.pile}", *hints, noun=said, whose=whose_pile)


def _traits(traits: list[str], where: str, place: v.Trait | None, teller: Teller) -> str:
    if not (traits and where):
        return where or teller.joined("and-trait", traits)
    hint = "close" if place in _CLOSE_BY else ""
    return teller.say("and-place", hint, traits=teller.joined("and-trait", traits), place=where)


def _kind(kind: str, teller: Teller, role: str = "") -> str:
    alternatives = []
    for each in kind.split("|"):
        *labels, last = each.split()
        said = teller.say(f"kind.{last}")
        for label in labels:
            name = teller.words.name(label) if label in FACTIONS else teller.say(f"label.{label}")
            said = teller.say("labelled", label=name, kind=said)
        alternatives.append(said)
    said = teller.joined("or-every" if role == "every" else "or", alternatives)
    return teller.say("everywhere", kind=said) if role == "everywhere" else said


def whereabouts(
    place: v.Trait, cards: v.Cards, teller: Teller, *, before_noun: bool = False
) -> str:
    match place:
        case v.Beneath(host) if cards.pile == "stacked":
            return teller.say("trait.stacked", host=host)
        case v.At(v.Cards(traits=(v.With() | v.Where(), *_)) as at) if before_noun:
            return teller.say("at-such", place=at)
        case v.At(at):
            is_battle = at in (v.BATTLE, v.SITE_BATTLE)
            hint = "thing" if is_thing(cards) else "battle" if is_battle else ""
            return teller.say("at", hint, place=at)
    return told(place, teller)


def every(which: v.Which, teller: Teller) -> str:
    """As what an effect is done to, where `Cards` are "each unit"."""
    match which:
        case v.SHOWN | v.REST:
            return told(which, teller)
        case v.Cards("card", whose, (), "hand"):
            return teller.say(f"whole-hand.{whose}")
        case v.Cards():
            return teller.say("every", noun=noun(which, teller, "every"))
        case v.Both(host, v.Cards(kind, v.ANYONE, (v.Aboard(same),))) if host == same:
            return teller.say("and-aboard", host=host, kind=_kind(kind, teller))
    return told(which, teller)


def some(which: v.Which, teller: Teller, count: v.Number = 1, *, up_to: bool = False) -> str:
    hints = "up-to" if up_to else "", "one" if count == 1 else ""
    match which:
        case v.SHOWN | v.REST:
            return teller.say(f"some-{which.pile}", *hints, n=count)
        case v.Cards():
            return teller.say("some", *hints, noun=noun(which, teller), n=as_x(count, teller))
        case v.Both(first, second):
            return teller.joined("or-noun", (some(each, teller, count) for each in (first, second)))
    return told(which, teller)


def as_x(count: v.Number, teller: Teller) -> str:
    """Where only a short number will fit, it is X, and an aside says what that is."""
    if isinstance(count, int) or count == v.X:
        return told(count, teller)
    teller.aside("x-destiny" if count == v.DESTINY else "x", amount=count)
    return "X"


@told.register
def _any(cards: v.Cards, teller: Teller) -> str:
    if cards in (v.SHOWN, v.REST):
        return teller.say(f"shown.{'rest' if cards == v.REST else teller.shown}")
    return teller.say("any", noun=noun(cards, teller))


@told.register
def _named(named: v.Named, teller: Teller) -> str:
    occasion = teller.occasion
    if named == v.TARGET and teller.target:
        target, teller.target = teller.target, None
        return teller.say("as-target", card=some(target, teller))
    if named == v.IT and occasion and isinstance(occasion.card, v.Named):
        return told(occasion.card, teller)
    if named == v.THERE and occasion and occasion.origin:
        return teller.say("named.destination")
    if named not in teller.mentioned:
        return teller.say(f"named.{named.name}")
    if named == v.TARGET and is_place(teller.mentioned[named]):
        return teller.say("named.there")
    kind = teller.mentioned[named].kind
    return teller.say("named.that", kind=_kind("card" if "|" in kind else kind.split()[-1], teller))


@told.register
def _top(top: v.Top, teller: Teller) -> str:
    pile = teller.say(f"pile.{top.whose}", pile=teller.say(f"piles.{top.pile}"))
    hint = "one" if top.count == 1 else "all" if top.count == v.ALL else ""
    return teller.say("top", hint, pile=pile, n=as_x(top.count, teller))


@told.register
def _picked(one: v.One, teller: Teller) -> str:
    match one:
        case v.One(v.Cards() as cards, v.ALL, up_to=True):
            return teller.say("any-number", noun=noun(cards, teller, "all"))
        case v.One(among, v.ALL):
            return told(among, teller)
        case v.One(among, v.Sum(v.Size("hand", v.YOU), int(change)), False, True) if (
            among == v.hand()
        ):
            return teller.say("all-but-at-random", n=-change)
        case v.One(v.Cards() as cards, count, at_random=True):
            return some(replace(cards, traits=(*cards.traits, _AT_RANDOM)), teller, count)
        case v.One(v.Cards(pile="shown")) if teller.shown == "one":
            return told(v.SHOWN, teller)
    return some(one.among, teller, one.count, up_to=one.up_to)
