"""Shorthand for what many cards say. Each gives plain data."""

from typing import Any, Literal

from insuto.games.wars_tcg.vocabulary.abilities import *
from insuto.games.wars_tcg.vocabulary.amounts import *
from insuto.games.wars_tcg.vocabulary.effects import *
from insuto.games.wars_tcg.vocabulary.flow import *
from insuto.games.wars_tcg.vocabulary.parts import *
from insuto.games.wars_tcg.vocabulary.which import *

_DAMAGE_THE_TARGET = Shoot()


def _traits(given: tuple[Trait | Which, ...]) -> tuple[Trait, ...]:
    return tuple(At(each) if isinstance(each, Which) else each for each in given)


def cards(kind: str, *traits: Trait | Which) -> Cards:
    """Either player's cards in play. A location among the traits is where they are."""
    return Cards(kind, ANYONE, _traits(traits))


def yours(kind: str, *traits: Trait | Which) -> Cards:
    return Cards(kind, YOU, _traits(traits))


def enemy(kind: str, *traits: Trait | Which) -> Cards:
    return Cards(kind, OPPONENT, _traits(traits))


def hand(kind: str = "card", *traits: Trait, whose: Who = YOU) -> Cards:
    return Cards(kind, whose, traits, "hand")


def lost(kind: str = "card", *traits: Trait, whose: Who = YOU) -> Cards:
    return Cards(kind, whose, traits, "lost")


def shown(kind: str, *traits: Trait) -> Cards:
    return Cards(kind, ANYONE, traits, "shown")


def stacked(on: Which, kind: str = "card") -> Cards:
    return Cards(kind, ANYONE, (Beneath(on),), "stacked")


def related(kind: str, to: Which = HERE) -> Cards:
    return cards(kind, Near("related", to))


def without(such: Cards) -> With:
    return With(such, 0)


def in_any_order(which: Which) -> One:
    return One(which, ALL)


FORCE = "ship|unit"
SITE, SECTOR, LOCATION = cards("site"), cards("sector"), cards("location")
ADJACENT_SITE = cards("site", Near("adjacent"))
SHOWN, REST, STACKED = shown("card"), Cards(pile="rest"), stacked(THIS)
AND_ALL_ABOARD = Both(THIS, cards("unit", Aboard(THIS)))

OTHER = Except(THIS)
DAMAGED, INVERTED, PILOT = Flag("damaged"), Flag("inverted"), Flag("piloting")
NO_PILOT = Flag("piloting", wanted=False)
BATTLEGROUND, CONTROLLED, EMBATTLED = Flag("battleground"), Flag("controlled"), Flag("embattled")
ARMED = With(cards("weapon"))

AT_A_SITE = Is(THIS, At(SITE))
IN_THE_BATTLE = Is(THIS, At(BATTLE))
HAVE_A_KIZEN = Some(yours("kizen"))
STOCKED = Some(stacked(yours("stockpile")))
NO_SUPPORT_HERE = Compare(Icons("support", HERE), "==", 0)
USED_PILE_LOW = Compare(Size("used"), "<=", 1)

ARRIVES = On("enter", THIS)
WIN_HERE = On("win", at=HERE)
ON_EITHER_SIDE = Placed(on_enemy=True)
ONE_EACH = Placed(one_each=True)
UNTIL_OVERRUN = Lapses(Is(HERE, Flag("overrun")))

PILFER = (Opponent(Lose(1)), Stack(Top("lost", whose=OPPONENT), face_up=False))


def immune(which: Which = THIS) -> Status:
    return Status(which, "immune")


def boost(which: Which, power: int = 0, tactics: int = 0, defense: int = 0, **more: Any) -> Lasts:
    return Lasts(Gets(which, power, tactics, defense, **more))


def in_this_battle(
    what: Literal["attrition", "battle_destiny", "casualties"],
    by: int,
    whose: Who = YOU,
    per: Amount | None = None,
) -> Lasts:
    return Lasts(Changes(what, by, None, whose, per), until="battle")


MORE_DESTINY = (RevealDestiny(), in_this_battle("battle_destiny", 1, per=DESTINY))


def download(kind: str, *traits: Trait) -> Search:
    return Search(Cards(kind, YOU, traits, "reserve"))


def search_used_pile(kind: str = "card") -> Search:
    return Search(Cards(kind, YOU, pile="used"))


def decoy(at: Which) -> When:
    return When(On("begin_drain", at=at, by=OPPONENT), May(Put(THIS, "used"), Cancel()))


def next_time(on: On, effects: Effects) -> Lasts:
    return Lasts(When(on, effects, once=True))


def dodge(cost: Effects) -> Act:
    """What most of the named Kizen can do."""
    return Act(Lasts(immune()), cost, dots=1)


def gun(
    cost: int, effects: Effects = _DAMAGE_THE_TARGET, *, at: str = "unit", dots: int = 1
) -> Act:
    """A weapon's usual ability."""
    target = enemy(at, THIS_SITE if at == "unit" else HERE)
    return Act(effects, Pay(cost), target, "battle_here", dots=dots)


def spend(count: int = 1, kind: str = "card") -> Put:
    """From your hand to your used pile, unseen."""
    return Put(One(hand(kind), count), "used")


def show_and_spend(such: Cards, count: int = 1) -> tuple[Effect, ...]:
    return Reveal(One(such, count)), Put(SHOWN if count == 1 else in_any_order(SHOWN), "used")


def unless_they(offer: Effects, effects: Effects) -> May:
    return May(offer, otherwise=effects, by=OPPONENT)
