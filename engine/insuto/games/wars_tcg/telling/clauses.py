"""Effects in words."""

from functools import singledispatchmethod
from itertools import pairwise

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.telling.amounts import Amounts

_WHOLE_SENTENCES = (v.If, v.May, v.Shoot, v.EachPlayer, v.Lasts, v.Opponent, v.Search)
"""Effects that run on neither from the clause before them, nor into the one after."""
_DEEDS = (v.OnCards, v.ByAmount)
"""Effects that are a verb and its object, and no more."""
_LONGEST_RUN = 2
_SHOT = v.Noted("shot")


def _name(part: v.Part) -> str:
    return type(part).__name__.lower()


class Clauses(Amounts):
    action = "play"
    """The kind of action that is being answered."""

    def abilities(self, abilities: v.Abilities) -> str:
        raise NotImplementedError

    def effects(self, effects: v.Effects) -> str:
        previous, *rest = v.listed(effects)
        text, run = self.effect(previous), 1
        for each in rest:
            is_apart = isinstance(previous, _WHOLE_SENTENCES) or isinstance(each, _WHOLE_SENTENCES)
            run = 1 if is_apart or run == _LONGEST_RUN else run + 1
            said = self.effect(each)
            if isinstance(previous, v.Opponent) and isinstance(each, _DEEDS):
                said = self.say("back-to-you", clause=said)
            text = (self.then if run == 1 else self.chained)(text, said)
            previous = each
        return text

    def chained(self, first: str, second: str) -> str:
        return self.say("chain", first=self.inflect("linking", first), second=second)

    @singledispatchmethod
    def effect(self, effect: v.Effect) -> str:
        return self.say(f"do.{_name(effect)}")

    @effect.register
    def _cancel(self, _: v.Cancel) -> str:
        return self.say("do.cancel", action=self.say(f"action.{self.action}"))

    @effect.register
    def _by_amount(self, effect: v.ByAmount) -> str:
        key, amount = _name(effect), effect.amount
        match effect:
            case v.Note(v.UpTo()):
                return self.say("do.name")
            case v.Note():
                return self.say("do.note", amount=self.amount(amount))
            case v.Adjust(int(by)):
                return self.say("do.adjust-up" if by > 0 else "do.adjust-down", n=abs(by))
            case v.Lose(source="reserve"):
                key = "lose-reserve"
            case v.Draw(pile=pile):
                key, self.was_just_shown = f"draw-{pile}", False
        said = self.scaled(1, amount, lambda n: self.say(f"do.{key}", n=n))
        is_rationed = isinstance(amount, v.UpTo) and amount.each_battle
        return self.then(said, self.say("each-battle")) if is_rationed else said

    @effect.register
    def _on_cards(self, effect: v.OnCards) -> str:
        card = effect.card
        said = self._deed(effect, self.noun(card))
        count = card.count if isinstance(card, v.One | v.Top) else 1
        if isinstance(effect, v.Choose):
            self.are_many_chosen, self.mentioned[v.CHOSEN] = count != 1, self.source(card)
        if isinstance(effect, v.Reveal | v.Look):
            self.was_just_shown = True
            self.mentioned[v.SHOWN] = v.Cards(whose=self.source(card).whose, pile="shown")
            self.are_many_shown = count != 1 or isinstance(card, v.Cards)
        return said if isinstance(count, int) or count == v.X else self.glossed(said, count)

    def _deed(self, effect: v.OnCards, card: str) -> str:
        match effect:
            case v.Put(which, to):
                is_ordered = isinstance(which, v.One) and which.count == v.ALL
                card = self.say("in-any-order" if is_ordered else "object", noun=card)
                source = self.source(which)
                owner = self.say("owner.you" if source.whose == v.YOU else "owner.unknown")
                key = "put.back" if to == "hand" and not source.pile else f"put.{to}"
                return self.say(key, card=card, owner=owner)
            case v.Stack(to=to, face_up=face_up):
                key = "do.stack-up" if face_up else "do.stack-down"
                return self.say(key, card=card, to=self.noun(to))
            case v.Move(to=to) | v.Give(to=to):
                return self.say(f"do.{_name(effect)}", card=card, to=self.noun(to))
            case v.Play():
                return self._play(effect, card)
        return self.say(f"do.{_name(effect)}", card=card)

    def _play(self, effect: v.Play, card: str) -> str:
        at = self.at(effect.at, "on")
        if effect.as_yours or effect.free or not effect.less:
            how = "as-yours" if effect.as_yours else "free" if effect.free else "plain"
            return self.say(f"play.{how}", card=card, at=at)
        discount = self.scaled(1, effect.less, lambda n: self.say("play.discount", n=n))
        return self.say("play.less", card=card, at=at, discount=discount)

    @effect.register
    def _search(self, effect: v.Search) -> str:
        cards = effect.cards
        return self.say(
            f"do.search-{cards.pile}", card=self.some(v.Cards(cards.kind, v.ANYONE, cards.traits))
        )

    @effect.register
    def _reveal_destiny(self, effect: v.RevealDestiny) -> str:
        purpose = self.say("destiny.for-battle" if effect.for_battle else "destiny.plain")
        if effect.best_of > 1:
            return self.say("destiny.best-of", n=effect.best_of, destiny=purpose)
        return self.say(
            "destiny.bottom" if effect.bottom else f"destiny.{effect.whose}", destiny=purpose
        )

    @effect.register
    def _shoot(self, effect: v.Shoot) -> str:
        reveal = self.effect(v.RevealDestiny(best_of=effect.best_of))
        total = self.amount(_SHOT)
        if effect.bonus:
            total = self.say("amount.with-bonus", first=total, second=self.amount(effect.bonus))
        return self.then(reveal, self.say("do.shoot", total=total, hit=self._dependent(effect.hit)))

    @effect.register
    def _hamper(self, effect: v.Hamper) -> str:
        return self.effect(v.Lasts(v.Status(v.IT, effect.status)))

    @effect.register
    def _lasts(self, effect: v.Lasts) -> str:
        said = self.abilities(effect.abilities)
        is_trigger = isinstance(effect.abilities, v.When)
        return said if is_trigger else self.say(f"until.{effect.until}", clause=said)

    @effect.register
    def _if(self, effect: v.If) -> str:
        condition = self.condition(effect.condition)
        key = "if-brief" if isinstance(effect.then, v.Activate) else "if"
        said = self.say(key, condition=condition, clause=self._dependent(effect.then))
        return self._or_else(said, effect.otherwise, "otherwise")

    def _dependent(self, effects: v.Effects) -> str:
        """What hangs on a condition is kept in one sentence, as far as it can be."""
        text = self.effect(v.listed(effects)[0])
        for previous, each in pairwise(v.listed(effects)):
            key = "chain-back" if isinstance(previous, v.Opponent) else "chain"
            text = self.say(key, first=self.inflect("linking", text), second=self.effect(each))
        return text

    def _or_else(self, said: str, effects: v.Effects, key: str) -> str:
        return self.then(said, self.say(key, clause=self._dependent(effects))) if effects else said

    @effect.register
    def _may(self, effect: v.May) -> str:
        price, *gains = *v.listed(effect.offer), *v.listed(effect.then)
        if effect.otherwise and not effect.then:
            return self._unless(effect)
        is_simple = len(gains) == 1 and isinstance(gains[0], (*_DEEDS, v.Search, v.Instead))
        is_yours = effect.by == v.YOU and not effect.otherwise
        if isinstance(price, v.Pay | v.Lose) and is_simple and is_yours:
            means = self.inflect("means", self.effect(price))
            said = self.say("may.at-a-price", price=means, clause=self.effect(gains[0]))
            return self._rationed(effect, said)
        offer = self.inflect("plain", self._offer(effect))
        key = "may.with-sequel" if effect.then and effect.by == v.YOU else f"may.{effect.by}"
        said = self._rationed(effect, self.say(key, clause=offer))
        return self._or_else(self._or_else(said, effect.then, "if-so"), effect.otherwise, "if-not")

    def _offer(self, effect: v.May) -> str:
        offer = self._dependent(effect.offer)
        return offer if effect.by == v.YOU else self.inflect("theirs", offer)

    def _rationed(self, effect: v.May, said: str) -> str:
        return self.say("once-a-turn", clause=said) if effect.once_a_turn else said

    def _unless(self, effect: v.May) -> str:
        """In one sentence, so that a condition before it plainly governs the whole."""
        offer = self.inflect("plain" if effect.by == v.YOU else "third", self._offer(effect))
        return self.say(
            "unless",
            who=self.say(f"who.{effect.by}"),
            offer=self.inflect("unless", offer),
            clause=self._dependent(effect.otherwise),
        )

    @effect.register
    def _either(self, effect: v.Either) -> str:
        first, second = self.effects(effect.first), self.effects(effect.second)
        if isinstance(effect.first, tuple):
            return self.then(
                self.then(self.say("do.pick-mode"), self.say("mode.first", clause=first)),
                self.say("mode.second", clause=second),
            )
        return self.say("either", first=first, second=second)

    @effect.register
    def _wrapped(
        self, effect: v.ForEach | v.Opponent | v.EachPlayer | v.Instead | v.Afterwards
    ) -> str:
        if isinstance(effect, v.ForEach):
            cards, self.mentioned[v.IT] = self.bare(effect.cards), self.source(effect.cards)
            return self.say("do.foreach", cards=cards, clause=self.effects(effect.effects))
        said = self.effects(effect.effects)
        if isinstance(effect, v.Opponent):
            said = self.inflect("theirs", self.inflect("third", said))
        return self.say(f"do.{_name(effect)}", clause=said)
