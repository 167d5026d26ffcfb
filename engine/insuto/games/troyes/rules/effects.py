"""What one use of an immediate activity card does."""

from insuto.core import Frozen, Rule, Step, at_least, unconfirmed
from insuto.games.troyes.cards import Activity, Harvest, Intervene, Levy, Tally, Trade
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.rules.dice import Roll
from insuto.games.troyes.rules.fighting import place_cubes
from insuto.games.troyes.rules.goods import gain, pay
from insuto.games.troyes.rules.seating import PlayerDecision
from insuto.games.troyes.rules.tallies import tally
from insuto.games.troyes.state import State

IMMEDIATE_CARDS = Rule("immediate-cards")
INTERVENING = unconfirmed("intervening")
LEVIES = unconfirmed("levies")

CUBES_PER_USE = 1
AIM_TEST = at_least


def price_per_use(card: Activity) -> Goods:
    return card.effect.pay if isinstance(card.effect, Trade | Intervene) else Goods()


class UseCard(Step[State], Frozen):
    seat: str
    card: str
    uses: int

    def run(self, state: State) -> None:
        seat, card, uses = self.seat, state.cards.activity(self.card), self.uses
        pay(state, seat, price_per_use(card).times(uses), IMMEDIATE_CARDS)
        match card.effect:
            case Trade(gain=goods):
                gain(state, seat, goods.times(uses), IMMEDIATE_CARDS)
            case Harvest(gain=goods, per=[what]):
                harvest(state, seat, goods.times(uses), what)
            case Harvest() as effect:
                state.then(*[ChooseTally(seat, effect)] * uses)
            case Intervene(least_roll=int(least)):
                state.then(*[Aim(seat, least)] * uses)
            case Intervene():
                state.then(*[ChooseEvent(seat)] * uses)
            case Levy() as effect:
                levy(state, seat, effect, uses)


def harvest(state: State, seat: str, goods: Goods, what: Tally) -> None:
    count = tally(state, seat, what)
    state.tell(IMMEDIATE_CARDS, "counted", seat=seat, what=what, count=count)
    gain(state, seat, goods.times(count), IMMEDIATE_CARDS)


def levy(state: State, seat: str, effect: Levy, uses: int) -> None:
    for other in state.seats:
        if other != seat:
            owed = effect.deniers * uses * tally(state, other, effect.building)
            gain(state, seat, pay(state, other, Goods(deniers=owed), LEVIES), LEVIES)


class ChooseTally(PlayerDecision[Tally]):
    prompt = "tally"
    effect: Harvest

    def choices(self, state: State) -> tuple[Tally, ...]:
        return self.effect.per

    def resolve(self, state: State, choice: Tally) -> None:
        harvest(state, self.seat, self.effect.gain, choice)


class Aim(Roll):
    seat: str
    least: int

    def resolve(self, state: State, choice: int) -> None:
        if AIM_TEST(choice, self.least):
            state.tell(INTERVENING, "aim-true", die=choice, least=self.least)
            state.then(ChooseEvent(self.seat))
        else:
            state.tell(INTERVENING, "aim-wide", die=choice, least=self.least)


class ChooseEvent(PlayerDecision[str]):
    prompt = "event"

    def choices(self, state: State) -> tuple[str, ...]:
        return tuple(threat.card for threat in state.row)

    def resolve(self, state: State, choice: str) -> None:
        state.tell(INTERVENING, "intervenes", seat=self.seat, card=choice)
        place_cubes(state, self.seat, choice, CUBES_PER_USE)
