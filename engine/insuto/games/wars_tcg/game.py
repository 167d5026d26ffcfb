"""A game of WARS, in the players' own verbs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from insuto.core import BadInput, Ruling, compound, look_up, written_as
from insuto.games.wars_tcg.catalogue import CARDS, card_called
from insuto.games.wars_tcg.position import Position
from insuto.games.wars_tcg.practice import PRACTICE_DECKS
from insuto.games.wars_tcg.readings import Readings
from insuto.games.wars_tcg.rules.battle import REVEAL, OfferDestiny
from insuto.games.wars_tcg.rules.decisions import DONE, PASS
from insuto.games.wars_tcg.rules.decks import deck_faults, deck_warnings
from insuto.games.wars_tcg.rules.destiny import TurnUpDestiny
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES
from insuto.games.wars_tcg.rules.moving import TakeAlong
from insuto.games.wars_tcg.rules.pending import Aim, PickAbility, Respond
from insuto.games.wars_tcg.rules.piles import TurnUp
from insuto.games.wars_tcg.rules.text.flow import NO, YES
from insuto.games.wars_tcg.rules.turn import TakeAction
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.state import ACTIVE, NORTH, SOUTH, Decks, opponent

Deck = Iterable[str] | Mapping[str, int]


class Game(Readings):
    """Each verb is for whoever must decide, and either happens whole or changes nothing.

    >>> game = Game.at(phase="control", south={"crater": ["trooper"]})
    >>> game.drain("crater")
    >>> game.lose("reserve", "reserve")
    >>> game.energy("north")
    57

    A practice card goes by its id and a real card by its title. In play, `"trooper #2"` is a second
    copy and `"north trooper"` names the owner. A face-down card that the example has no need to
    name turns out to be the first unseen one in its deck's list.
    """

    @classmethod
    def new(cls, south: Deck = PRACTICE_DECKS[SOUTH], north: Deck = PRACTICE_DECKS[NORTH]) -> Self:
        return cls(RULESET, Decks(*(tuple(_copies(each).elements()) for each in (south, north))))

    @classmethod
    @written_as(Position)
    def at(cls, position: Position) -> Self:
        """A game taken up at a hand-written position."""
        state = position.state()
        return cls(RULESET, state.options, state)

    @classmethod
    def check(cls, deck: Deck, *, warnings: bool = False) -> list[str]:
        """The ids of the rules that a deck breaks, or else of those that it can never meet."""
        ruling = Ruling((deck_warnings if warnings else deck_faults)(_copies(deck)))
        return [each.rule for each in ruling.refusals]

    def go_first(self, seat: str) -> None:
        self.choose(seat)

    def start_at(self, *, south: str, north: str) -> None:
        """Each player picks a starting location."""
        picks = {SOUTH: south, NORTH: north}
        first = self.to_play
        self.choose(*(card_called(picks[seat]).id for seat in (first, opponent(first))))

    def deal(self, *cards: str) -> None:
        """The opening hands, South's first."""
        with self.all_or_nothing():
            self.choose(*(card_called(card).id for card in cards))
            while isinstance(self.state.decision, TurnUp):
                self._turn_up()

    def activate(self, energy: int | None = None) -> None:
        """As much as possible, unless told."""
        self.choose(self.options[-1] if energy is None else energy)

    def drain(self, place: str) -> None:
        self.choose(compound("draining", self._piece(place).id))

    def play(self, card: str, on: str = "", *, left_of: str = "", right_of: str = "") -> None:
        """`on` is a card to be at, aboard, beneath or aimed at. A site goes on the right of its
        region's run, unless told."""
        with self.all_or_nothing():
            self.choose(compound("playing", card_called(card).id))
            if on:
                self.choose(self._piece(on).id)
            elif beside := left_of or right_of:
                self.choose(compound("left_of" if left_of else "right_of", self._piece(beside).id))
            elif card_called(card).is_a("location") and isinstance(self.state.decision, Aim):
                self.choose([each for each in self.options if each not in self.state.row][-1])

    def use(self, piece: str, on: str = "", *, ability: int = 1) -> None:
        """Use a card's activated ability. The number matters only if several could be used."""
        with self.all_or_nothing():
            self.choose(compound("using", self._piece(piece).id))
            if isinstance(decision := self.state.decision, PickAbility):
                self.choose(decision.choices(self.state)[ability - 1])
            if on:
                self.choose(self._piece(on).id)

    def accept(self, answer: bool = True) -> None:
        """Take up what a card's text offers, or turn it down."""
        self.choose(YES if answer else NO)
        self._turn_up_all()

    def pick(self, *cards: str) -> None:
        """Pick cards for an effect, in play or out of it."""
        with self.all_or_nothing():
            for name in cards:
                self._turn_up_all()
                ways = (card := card_called(name).id, compound("from_hand", card))
                found = next((each for each in ways if each in self.options), None)
                self.choose(found or self._piece(name).id)

    def fire(self, weapon: str, at: str, *, destiny: int | str | None = None) -> None:
        with self.all_or_nothing():
            target = self._piece(at, opponent(self._piece(weapon).owner))
            self.use(weapon, target.id)
            if destiny is not None:
                self.reveal(destiny)

    def attack(self, place: str) -> None:
        self.choose(compound("attacking", self._piece(place).id))

    def reveal(self, destiny: int | str | None = None) -> None:
        """Reveal destiny: a card, or any with this number. None if the card is known."""
        with self.all_or_nothing():
            if isinstance(self.state.decision, OfferDestiny):
                self.choose(REVEAL)
            if destiny is None:
                return
            if not isinstance(self.state.decision, TurnUpDestiny):
                raise BadInput("no unknown card is being revealed for destiny")
            if isinstance(destiny, str):
                self.choose(card_called(destiny).id)
            else:
                cards = {CARDS[str(card)].destiny: card for card in reversed(self.options)}
                self.choose(look_up("unseen card with destiny", destiny, cards))

    def damage(self, *pieces: str) -> None:
        """Damage one's own cards, to meet attrition or casualties."""
        self.choose(*(self._piece(piece).id for piece in pieces))

    def lose(self, *sources: str) -> None:
        """Lose a card from each: `"reserve"`, `"active"`, `"used"`, or a card in hand."""
        with self.all_or_nothing():
            for each in sources:
                self.choose(
                    each if each in ENERGY_PILES else compound("from_hand", card_called(each).id)
                )
                self._turn_up()

    def move(self, piece: str, to: str, *, taking: Sequence[str] = ()) -> None:
        with self.all_or_nothing():
            self.choose(compound("moving", self._piece(piece).id), self._piece(to).id)
            for friend in taking:
                if not isinstance(self.state.decision, TakeAlong):
                    raise BadInput(f"{piece} can take nobody more along")
                self.choose(self._piece(friend).id)
            if isinstance(self.state.decision, TakeAlong):
                self.choose(DONE)

    def draw(self, *cards: str | int) -> None:
        """Draw these cards, or so many."""
        with self.all_or_nothing():
            for card in cards:
                for _ in range(card if isinstance(card, int) else 1):
                    self.choose(compound("drawing", ACTIVE))
                    if isinstance(card, str):
                        self.choose(card_called(card).id)
                    self._turn_up()

    def decline(self) -> None:
        """Let a chance go by: to answer, to use a card in a battle, or to reveal battle destiny."""
        self.choose(PASS)

    def carry_on(self) -> None:
        """Both players let every chance to use a card go by, until something else is asked."""
        while isinstance(self.state.decision, Respond):
            self.choose(PASS)

    def end_phase(self) -> None:
        """On to the next phase in which anything can be done."""
        self.choose(DONE)

    def end_turn(self) -> None:
        with self.all_or_nothing():
            self.end_phase()
            while isinstance(self.state.decision, TakeAction):
                self.end_phase()

    def _turn_up_all(self) -> None:
        while type(self.state.decision) is TurnUp:
            self._turn_up()

    def _turn_up(self) -> None:
        if isinstance(self.state.decision, TurnUp):
            self.choose(self.options[0])


def _copies(deck: Deck) -> Counter[str]:
    copies: Counter[str] = Counter()
    for name, count in Counter(deck).items():
        copies[card_called(name).id] += count
    return copies
