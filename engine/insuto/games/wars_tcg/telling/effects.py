"""Single effects in words."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.amounts import Unit, measured
from insuto.games.wars_tcg.telling.nouns import every, is_place, noun, source
from insuto.games.wars_tcg.telling.teller import Teller, name_of, told


@told.register
def _by_amount(effect: v.ByAmount, teller: Teller) -> str:
    amount, hint = effect.amount, ""
    unit: Unit = "points" if isinstance(effect, v.Raise | v.Adjust) else "energy"
    match effect:
        case v.Note():
            return (
                teller.say("do.name")
                if isinstance(amount, v.UpTo)
                else teller.say("do.note", amount=amount)
            )
        case v.Adjust(int(by)) if by < 0:
            amount, hint = -by, "down"
        case v.Lose(source=pile):
            hint = pile
        case v.Draw(pile=pile):
            unit, hint, teller.shown = "cards", pile, "earlier"
    return measured(amount, unit, lambda n: teller.say(f"do.{name_of(effect)}", hint, n=n), teller)


@told.register
def _on_cards(effect: v.OnCards, teller: Teller) -> str:
    return teller.say(f"do.{name_of(effect)}", card=every(effect.card, teller))


@told.register
def _to_somewhere(effect: v.Move | v.Give | v.Stack, teller: Teller) -> str:
    is_face_down = isinstance(effect, v.Stack) and not effect.face_up
    hint = "down" if is_face_down else effect.to.name if isinstance(effect.to, v.Named) else ""
    card = every(effect.card, teller)
    return teller.say(f"do.{name_of(effect)}", hint, card=card, to=effect.to)


@told.register
def _choose(effect: v.Choose, teller: Teller) -> str:
    said = teller.say("do.choose", card=effect.card)
    if not _is_several(effect.card):
        teller.mentioned[v.CHOSEN] = source(effect.card, teller)
    return said


@told.register
def _show(effect: v.Reveal | v.Look, teller: Teller) -> str:
    return teller.say(f"do.{name_of(effect)}", card=showing(effect.card, teller))


def showing(which: v.Which, teller: Teller) -> str:
    """What is being revealed or looked at, which is `SHOWN` from now on."""
    said = every(which, teller)
    teller.mentioned[v.SHOWN] = v.Cards(whose=source(which, teller).whose, pile="shown")
    teller.shown = "many" if _is_several(which) else "one"
    return said


def _is_several(which: v.Which) -> bool:
    return which.count != 1 if isinstance(which, v.One | v.Top) else isinstance(which, v.Cards)


@told.register
def _put(effect: v.Put, teller: Teller) -> str:
    return put(effect, every(effect.card, teller), teller)


def put(effect: v.Put, card: str, teller: Teller) -> str:
    if effect.to == "removed":
        return teller.say("do.remove", card=card)
    origin = source(effect.card, teller)
    pile = teller.say(f"onto.{effect.to}", owner=teller.say(f"owner.{origin.whose}"))
    is_ordered = isinstance(effect.card, v.One) and effect.card.count == v.ALL
    order = teller.say("in-any-order") if is_ordered else ""
    hint = "back" if effect.to == "hand" and not origin.pile else effect.to
    return teller.say("do.put", hint, card=card, pile=pile, order=order)


@told.register
def _play(effect: v.Play, teller: Teller) -> str:
    card, at = told(effect.card, teller), effect.at
    if at == v.TARGET and not is_place(source(at, teller)):
        at = v.THERE
    if effect.less:
        hint = "each" if _is_several(effect.card) else ""
        price = measured(effect.less, "points", lambda n: teller.say("discount", hint, n=n), teller)
        return teller.say("do.play-less", card=card, at=at, discount=price)
    hint = "as-yours" if effect.as_yours else "free" if effect.free else ""
    return teller.say("do.play", hint, card=card, at=at)


@told.register
def _search(effect: v.Search, teller: Teller) -> str:
    cards = effect.cards
    if cards.pile == "used":
        teller.aside("shuffle")
    elif cards.traits == (v.Like(v.THIS),):
        return teller.say("do.search-copy")
    return teller.say("do.search", cards.pile, noun=noun(cards, teller))


@told.register
def _reveal_destiny(effect: v.RevealDestiny, teller: Teller) -> str:
    if effect.best_of > 1:
        teller.aside("best-of")
    hint = "best-of" if effect.best_of > 1 else "bottom" if effect.bottom else effect.whose
    destiny = teller.say("destiny", "for-battle" if effect.for_battle else "")
    return teller.say("do.reveal-destiny", hint, destiny=destiny, n=effect.best_of)


@told.register
def _cancel(_: v.Cancel, teller: Teller) -> str:
    return teller.say("do.cancel", teller.occasion.kind if teller.occasion else "")
