"""Set a position, play a card, assert. Ask for the fixture `duel`; `test_samples.py` shows how.

    t = duel(south={"crater": ["Grav Operator"]}, hand=["Junshi"], destiny=[4])

**The position** takes the arguments of `Game.at` (see `Position`), with real titles and practice
ids mixed freely. Blank practice cards make good bystanders: `trooper` 2/1/2, `sergeant` 4/3/4,
`brute` 3/2/3, `hatchling` 1/1/1, `sentinel` 5/1/6, `crawler` 3/1/4; ships `interceptor` 2/1/3 and
`ark` 5/3/6; sites `spaceport`, `ice_plain`, `crater` and the sector `callisto_orbit`, all of one
region and adjacent in the order named in `row`; `observatory` and `io_orbit` elsewhere. A real
location is South's unless written `"north Luna/Military Outpost"`. Besides:

- It is South's Deploy phase, just beginning, unless `phase` or `to_play` is given.
- A pile that names no seat is that of the player whose turn it is. `active` is 10 each unless
  given.
- `destiny=[4, 0]` or `destiny={"north": [2]}` puts inert cards with those numbers on top of the
  reserve. Any other unknown card turns out to be an inert one with destiny 0.
- Support costs are waived, unless `support` is given: `support={"south": {"shi": 2}}` then adds
  icons, at no location, to those that the locations give. `support={}` adds none.

**A verb** (`play`, `use`, `drain`, `attack`, `move`) is done by whoever has the card, at their
next chance: the other player passes meanwhile. What follows its first argument are **answers**,
given in the order asked, whoever is asked: the target or place first, then choices for the cost,
then those for the effect. An answer is a card's name (`"north trooper"`, `"trooper #2"`), `True`
or `False` for "you may" and "unless", a number, a seat, a pile, `"done"` to stop picking, or a
word of an option such as `"pay"`, `"lose"`, `"dismiss"`, `"add"`, `"subtract"`. Energy is lost
from the reserve, the order of cards is left as it falls, and a sole option is taken, unless an
answer says otherwise. A question with no answer, or an answer with no question, fails the test and
says what was asked. The action then takes effect, unless `wait=True` leaves it pending for an
answer.

**A battle** stops at its first pause. `until("power_step")` goes on to the pause before that step,
`finish()` to the end of the battle, `until("move")` to a phase, and `end_turn()` to the start of
the next turn; each takes answers too. Battle destiny is revealed whenever it may be. Attrition
damages the first card that it can and casualties come from the reserve, unless an answer names a
card.

**To assert**, use any reading of `Game` (`figures`, `where`, `cards`, `hand`, `lost`, `pile`,
`piles`, `energy`, `stacked`, `damaged`, `is_immune`, `icons`, `support`, `generation`,
`battle_destiny`, `casualties`, `told`), or `power`, `attrition`, `paid`, `energy_lost`,
`is_inverted`, `in_play`, `is_spent` and `can` below. An illegal verb raises `IllegalMove`.
"""

from copy import copy
from dataclasses import replace

from insuto.core import CHANCE, BadInput, IllegalMove, compound, look_up
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.calculators.setting import WITH_DESTINY
from insuto.games.wars_tcg.cards import FACTIONS
from insuto.games.wars_tcg.catalogue import card_called
from insuto.games.wars_tcg.naming import find
from insuto.games.wars_tcg.position import Position
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.battle import BATTLE_STEPS, OfferDestiny
from insuto.games.wars_tcg.rules.damage import MeetAttrition, MeetCasualties
from insuto.games.wars_tcg.rules.energy import LoseEnergy
from insuto.games.wars_tcg.rules.pending import Aim, Offer, PickAbility, Respond
from insuto.games.wars_tcg.rules.text.choosing import PickCard
from insuto.games.wars_tcg.rules.turn import ActivateEnergy, BeginPhase, rest_of_turn
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.state import SEATS, Lasting, Piece, Scope, opponent
from insuto.games.wars_tcg.vocabulary import ALL, Changes

FILLER = "field_camp"
_INERT = {str(number): card for number, card in WITH_DESTINY.items()} | {"7": "countermand"}
"""The only real card with destiny 7 acts on being revealed."""


def _icons(seat, what, counts):
    scope = Scope(seat, Piece("", FILLER, seat))
    return [Lasting(Changes(what, n, None, faction=f), scope, "ever") for f, n in counts.items()]


def _state(destiny, support, parts):
    position = Position(**{"active": dict.fromkeys(SEATS, 10)} | parts)
    state = position.state()
    tops = destiny if isinstance(destiny, dict) else {position.to_play: destiny}
    piles, decks, lasting = state.piles, {}, []
    for seat in SEATS:
        top = [look_up("destiny", str(number), _INERT) for number in tops.get(seat, ())]
        reserve = piles[seat]["reserve"]
        assert not any(reserve[: len(top)]), "give `destiny` or name the reserve's top, not both"
        piles = piles.put(seat, piles[seat].put("reserve", (*top, *reserve[len(top) :])))
        cards = [card for pile in piles[seat].values() for card in pile]
        cards += (each.card for each in state.pieces.values() if each.owner == seat)
        decks[seat] = tuple(card or FILLER for card in cards)
        if support is None:
            lasting += _icons(seat, "support_cost", dict.fromkeys(FACTIONS, -9))
        else:
            lasting += _icons(seat, "support", support.get(seat, {}))
    if position.phase != "activate":
        work = (BeginPhase(position.phase), *rest_of_turn(position.phase))
        state = replace(state, stack=tuple(reversed(work)))
    options = replace(state.options, **decks)
    return replace(state, options=options, piles=piles, lasting=tuple(lasting))


class Duel(Game):
    def __init__(self, *, destiny=(), support=None, **position):
        state = _state(destiny, support, position)
        super().__init__(RULESET, state.options, state)

    def play(self, card, *answers, by=None, wait=False):
        card = card_called(card).id
        holders = [s for s in (self.to_play, opponent(self.to_play)) if card in self._held(s)]
        assert holders, f"nobody holds {card}"
        self._act(by or holders[0], compound("playing", card), answers, wait)

    def use(self, piece, *answers, ability=1, by=None, wait=False):
        """`ability` counts the activated abilities on the side that is up, as printed."""
        piece = self._piece(piece, by)
        self._act(by or piece.owner, compound("using", piece.id), answers, wait, ability)

    def drain(self, place, *answers, wait=False):
        self._act(self.to_play, compound("draining", self._piece(place).id), answers, wait)

    def attack(self, place, *answers, wait=False):
        self._act(self.to_play, compound("attacking", self._piece(place).id), answers, wait)

    def move(self, piece, *answers):
        """The first answer is where to. Any more are whom Transport takes along, then "done"."""
        piece = self._piece(piece, self.to_play)
        self._act(self.to_play, compound("moving", piece.id), answers, False)

    def draw(self):
        self._act(self.to_play, "drawing:active", (), False)

    def answer(self, *answers):
        """Let all that is pending take effect, or answer what the phase began by asking."""
        self._run(answers, lambda: not self.state.pending)

    def until(self, moment, *answers):
        if moment in BATTLE_STEPS:
            self._run(answers, lambda: not self.state.pending and self.step in (moment, None))
        else:
            turn = self.turn
            self._run(answers, lambda: self.turn > turn or (self.phase == moment and not self.step))
        assert moment in (self.step, self.phase), f"{moment} never came"

    def finish(self, *answers):
        self._run(answers, lambda: not (self.state.pending or self.step))

    def end_turn(self, *answers):
        turn = self.turn
        self._run(answers, lambda: self.turn > turn)

    def can(self, verb, *arguments, **more):
        """Whether `t.can("play", "Junshi", "beacon")` would be legal. Nothing changes."""
        trial = copy(self)
        trial.moves, trial.refusals = list(self.moves), []
        try:
            getattr(trial, verb)(*arguments, **more)
        except (IllegalMove, NotAnOption):
            return False
        except Unanswered:
            pass
        return True

    def is_spent(self, piece, ability=1, *, other_side=False):
        """Whether it is for its dots that an ability would be refused, whatever else it lacks."""
        piece = self._piece(piece)
        piece = replace(piece, inverted=piece.inverted != other_side)
        state = replace(self.state, pieces=self.state.pieces.put(piece.id, piece))
        refusal = Use(piece.owner, piece.id, number=ability - 1).objection(state)
        return refusal is not None and refusal.kind == "dots-spent"

    def power(self, seat):
        """The total that the latest power step compared."""
        return self._amounts("power", seat, "total")[-1]

    def attrition(self, seat):
        """All that a player has had to meet."""
        return sum(self._amounts("attrition", seat))

    def paid(self, seat):
        return sum(self._amounts("paid", seat))

    def energy_lost(self, seat):
        """Cards lost as energy, from the piles or in their place from hand."""
        return sum(len(self._amounts(k, seat, "card")) for k in ("energy-lost", "lost-from-hand"))

    def is_inverted(self, piece):
        return self._piece(piece).inverted

    def in_play(self, piece):
        return find(self.state.pieces, piece, self.to_play) is not None

    def _amounts(self, kind, seat, name="amount"):
        events = (each.values for each in self.story() if each.kind == kind)
        return [each[name] for each in events if each["seat"] == seat]

    def _held(self, seat):
        return self.state.piles[seat]["hand"]

    def _act(self, seat, choice, answers, wait, ability=1):
        with self.all_or_nothing():
            self._run((), lambda: isinstance(self.state.decision, Offer))
            self._reach(seat, choice)
            depth = len(self.state.pending)
            action = self.state.decision.action(choice)
            if len(variants := list(action.variants(self.state))) > 1:
                PickAbility(seat, action).check(self.state, variants[ability - 1])
            self.choose(choice)
            if isinstance(self.state.decision, PickAbility):
                self.choose(variants[ability - 1])
            self._run(answers, lambda: wait or len(self.state.pending) <= depth)

    def _reach(self, seat, choice):
        """The other player passes, so long as the moment does not."""
        decision = self.state.decision
        if decision.seat != seat and isinstance(decision, Respond):
            if decision.others or not (self.step or self.state.pending):
                self.choose("pass")
            else:
                self._ask_again(seat)
        elif decision.seat != seat:
            self._ask_again(seat)
        if choice not in self.state.decision.choices(self.state):
            raise NotAnOption(f"{seat} cannot be {choice} now")

    def _ask_again(self, seat):
        """Give a player one more chance now, which spares a test the order of passing."""
        decision = self.state.decision
        moment = getattr(decision, "moment", compound("as_begins", self.phase))
        state = replace(self.state, stack=(*self.state.stack, Respond(seat, moment, ())))
        if isinstance(decision, Respond):
            state = replace(state, stack=(*state.stack[:-2], state.stack[-1]))
        if self.moves:
            self.moves[-1] = replace(self.moves[-1], state=state)
        else:
            self.start = state

    def _run(self, answers, is_done):
        answers, seen = list(answers), len(self.moves) - 1
        while decision := self.state.decision:
            for move in self.moves[max(seen, 0) :]:
                self._drop_needless(answers, move.events)
            seen = len(self.moves)
            if isinstance(decision, Offer | ActivateEnergy) and is_done():
                break
            self.choose(self._choice(decision, answers))
        assert not answers, f"nothing asked for {answers}"

    def _drop_needless(self, answers, events):
        """The engine does not ask when only one card suits."""
        for event in events:
            is_picked = event.kind == "only-choice" and answers
            if is_picked and _names(str(answers[0]), event.values["piece"]):
                answers.pop(0)

    def _choice(self, decision, answers):
        options = self.options
        if self.actor == CHANCE:
            return options[0]
        if isinstance(decision, Offer):
            return decision.way_out
        if isinstance(decision, ActivateEnergy):
            return options[-1]
        is_routine = isinstance(
            decision, LoseEnergy | MeetCasualties | MeetAttrition | OfferDestiny
        )
        pool = options if is_routine else decision.choices(self.state)
        if answers and (found := self._match(answers[0], pool, options)) is not None:
            answers.pop(0)
            return found
        if is_routine:
            return next(
                (each for each in ("reserve", "used", "active") if each in options), options[0]
            )
        is_order = isinstance(decision, PickCard) and decision.picking.one.count == ALL
        if (is_order and not decision.picking.one.up_to) or (
            len(options) == 1 and not (answers and isinstance(decision, Aim))
        ):
            return options[0]
        if (
            not answers
            and isinstance(decision, Aim)
            and decision.action.source not in self.state.pieces
        ):
            spots = [each for each in options if each not in self.state.pieces]
            if spots:
                return spots[-1]
        asked = f"{RULESET.words('en').prompt(self.state)} Options: {options}"
        raise (
            NotAnOption(f"{answers[0]!r} is no answer to: {asked}")
            if answers
            else Unanswered(asked)
        )

    def _match(self, answer, pool, options):
        if isinstance(answer, bool):
            answer = "yes" if answer else "no"
        if isinstance(answer, int) or answer in pool:
            return answer if answer in pool else None
        found = [each for each in pool if isinstance(each, str) and _names(answer, each)]
        return next((each for each in found if each in options), next(iter(found), None))


class Unanswered(AssertionError):
    """A player was asked something that the test has not answered."""


class NotAnOption(AssertionError):
    """The test's answer is not among those on offer."""


def _names(answer, choice):
    """Whether a test's word for a card or an option stands for this choice."""
    if choice.startswith("to_"):
        return answer in choice.replace(":", "_").split("_")
    owner, _, rest = answer.partition(" ")
    owner, name = (owner, rest) if owner in SEATS and rest else ("", answer)
    name, _, number = name.partition(" #")
    try:
        card = card_called(name).id
    except BadInput:
        return False
    if choice in (card, f"from_hand:{card}"):
        return True
    copied = f"copy:{number}:{card}" if number not in ("", "1") else card
    seats = [owner] if owner else SEATS
    return choice in (f"place:{copied}", *(f"piece:{seat}:{copied}" for seat in seats))
