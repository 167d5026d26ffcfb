"""Effects one after another, and effects that are made of others, in words."""

from collections.abc import Iterator
from dataclasses import replace

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.amounts import measured
from insuto.games.wars_tcg.telling.conditions import main_condition
from insuto.games.wars_tcg.telling.effects import put, showing
from insuto.games.wars_tcg.telling.nouns import noun, source
from insuto.games.wars_tcg.telling.teller import Teller, name_of, told

DEEDS = (v.OnCards, v.ByAmount)
"""Effects that are a verb and its object, and no more."""
_WHOLE_SENTENCES = (v.If, v.May, v.Shoot, v.EachPlayer, v.Lasts, v.Opponent, v.Search)
"""Effects that run on neither from the clause before them, nor into the one after."""
_OTHER_SIDE: dict[v.Who, v.Who] = {v.YOU: v.OPPONENT, v.OPPONENT: v.YOU, v.ANYONE: v.ANYONE}


def sentences(effects: v.Effects, teller: Teller) -> str:
    """No more than two steps go to a sentence."""
    (previous, text), *rest = _steps(effects, teller)
    is_full = False
    for effect, said in rest:
        is_whole = isinstance(previous, _WHOLE_SENTENCES) or isinstance(effect, _WHOLE_SENTENCES)
        key = "then" if is_full or is_whole else "chain"
        hint = "you" if isinstance(previous, v.Opponent) and isinstance(effect, DEEDS) else ""
        text = teller.say(key, hint, first=text, second=said)
        previous, is_full = effect, key == "chain"
    return text


def clause(effects: v.Effects, teller: Teller) -> str:
    """All in one sentence, so that a condition before it plainly governs the whole."""
    return teller.joined("chain", (said for _, said in _steps(effects, teller)))


def _steps(effects: v.Effects, teller: Teller) -> Iterator[tuple[v.Effect, str]]:
    """Each effect in words, or several at once where a person would say them as one."""
    rest = list(v.listed(effects))
    while rest:
        effect = rest.pop(0)
        match effect, rest:
            case v.Reveal(card), [v.Put(v.SHOWN | v.One(v.SHOWN, v.ALL)) as sent, *rest]:
                shown = showing(card, teller)
                then = put(sent, teller.say("them", teller.shown), teller)
                yield effect, teller.say("do.reveal-and", card=shown, clause=then)
            case v.RevealDestiny(v.YOU, 1), [v.RevealDestiny(v.OPPONENT, 1), *rest]:
                teller.both_reveal = True
                yield effect, teller.say("do.both-reveal")
            case v.Opponent(v.Lose(1)), [v.Stack(v.Top("lost", 1, v.OPPONENT), to, False), *rest]:
                yield effect, teller.say("do.pilfer", n=1, to=to)
            case v.If(v.And(v.Compare(v.DESTINY))), [v.If(), *_]:
                yield effect, _outcomes([effect, *rest], teller)
                return
            case v.Reveal(v.Top(count=1)), [then] if such := _kind_of_shown(then):
                yield effect, teller.say("if-such", reveal=effect, noun=such, clause=then)
                return
            case v.Note(x), [v.Opponent(v.Pay(v.X) | v.Lose(v.X, "") as due)]:
                yield effect, _charged(x, due, teller)
                return
            case _:
                yield effect, told(effect, teller)


def _kind_of_shown(effect: v.Effect) -> v.Cards | None:
    """To pick a unit from a single revealed card is to ask whether that is one."""
    match effect.offer if isinstance(effect, v.May) else effect:
        case v.OnCards(v.One(v.Cards(kind, pile="shown"), 1)):
            return v.Cards(kind)
    return None


def _charged(x: v.Number, due: v.Effect, teller: Teller) -> str:
    """What you count, your opponent pays. The count stays outside their clause, as yours."""

    def build(n: str) -> str:
        return teller.say("do.opponent", clause=teller.say(f"do.{name_of(due)}", n=n))

    return measured(x, "energy", build, teller)


def _outcomes(effects: list[v.Effect], teller: Teller) -> str:
    """A table of what each range of destinies gives for the turn."""
    rows = []
    for effect in effects:
        match effect:
            case v.If(
                v.And(v.Compare(v.DESTINY, ">=", low), v.Compare(v.DESTINY, "<=", high)),
                v.Lasts(v.Ability() as ability, "turn"),
                (),
            ):
                rows.append(teller.say("outcome", low=low, high=high, clause=ability))
            case _:
                raise ValueError(f"{effect} cannot be told as a row of a table")
    return teller.say("outcomes", rows=teller.joined("then", rows))


@told.register
def _shoot(effect: v.Shoot, teller: Teller) -> str:
    reveal = v.RevealDestiny(best_of=effect.best_of)
    total = v.Sum(v.DESTINY, effect.bonus) if effect.bonus else v.DESTINY
    return teller.say("do.shoot", reveal=reveal, total=total, hit=clause(effect.hit, teller))


@told.register
def _if(effect: v.If, teller: Teller) -> str:
    if _only_spares_a_question(effect):
        return clause(effect.then, teller)
    condition = main_condition(effect.condition, teller)
    said = teller.say(
        "if", name_of(effect.then), condition=condition, clause=clause(effect.then, teller)
    )
    if effect.otherwise:
        return teller.say("otherwise", first=said, second=clause(effect.otherwise, teller))
    return said


def _only_spares_a_question(effect: v.If) -> bool:
    """As in "if there are ships, you may draw for each ship", which holds without its "if"."""
    match effect:
        case v.If(v.Some(cards, 1), v.May(v.ByAmount(v.Count(same)), (), ()), ()):
            return cards == same
        case v.If(v.Some(cards, 1), v.May(_, (), v.OnCards(same)), ()):
            return cards == same
    return False


@told.register
def _may(effect: v.May, teller: Teller) -> str:
    if effect.otherwise:
        return _unless(effect, teller)
    if effect.once_a_turn:
        teller.aside("once-a-turn")
    match *v.listed(effect.offer), *v.listed(effect.then):
        case v.Pay() | v.Lose() as price, gain if isinstance(gain, (*DEEDS, v.Search, v.Instead)):
            return teller.say(f"may-{effect.by}-at-a-price", price=price, clause=gain)
    said = teller.say(f"may-{effect.by}", clause=clause(effect.offer, teller))
    if effect.then:
        return teller.say("if-so", first=said, second=clause(effect.then, teller))
    return said


def _unless(effect: v.May, teller: Teller) -> str:
    offer, penalty, key = clause(effect.offer, teller), effect.otherwise, f"unless.{effect.by}"
    if effect.by == v.OPPONENT and isinstance(penalty, v.Opponent):
        penalty, key = penalty.effects, "unless.opponent-too"
    return teller.say(key, offer=offer, clause=clause(penalty, teller))


@told.register
def _either(effect: v.Either, teller: Teller) -> str:
    match effect.first, effect.second:
        case v.Pay(amount), v.Lose(same, "") if amount == same:
            return measured(amount, "energy", lambda n: teller.say("do.pay-or-lose", n=n), teller)
        case v.Adjust(int(up)), v.Adjust(down) if down == -up:
            return teller.say("do.adjust-either", n=up)
        case (v.Put(v.THIS, "used"), *used), (v.Put(v.THIS, "lost"), *lost):
            said = {"used": sentences(tuple(used), teller), "lost": sentences(tuple(lost), teller)}
            return teller.say("used-or-lost", **said)
    return teller.say(
        "either", first=clause(effect.first, teller), second=clause(effect.second, teller)
    )


@told.register
def _for_each(effect: v.ForEach, teller: Teller) -> str:
    each, teller.mentioned[v.IT] = noun(effect.cards, teller), source(effect.cards, teller)
    return teller.say("do.foreach", noun=each, clause=clause(effect.effects, teller))


@told.register
def _opponent(effect: v.Opponent, teller: Teller) -> str:
    _change_sides(teller)
    said = clause(effect.effects, teller)
    _change_sides(teller)
    return teller.say("do.opponent", clause=said)


def _change_sides(teller: Teller) -> None:
    for name, cards in teller.mentioned.items():
        teller.mentioned[name] = replace(cards, whose=_OTHER_SIDE[cards.whose])


@told.register
def _wrapped(effect: v.EachPlayer | v.Instead | v.Afterwards, teller: Teller) -> str:
    hint = teller.occasion.kind if teller.occasion else ""
    return teller.say(f"do.{name_of(effect)}", hint, clause=clause(effect.effects, teller))
