"""Answers each kind of decision with the option that it rates highest."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from insuto.core import Choice
from insuto.games.wars_tcg.bot.actions import at_best, rate
from insuto.games.wars_tcg.bot.answers import answer_worth
from insuto.games.wars_tcg.bot.judgement import ground, promise
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.battle import REVEAL
from insuto.games.wars_tcg.rules.damage import Toll
from insuto.games.wars_tcg.rules.decisions import DONE
from insuto.games.wars_tcg.rules.energy import ENERGY_PILES, LoseEnergy, energy
from insuto.games.wars_tcg.rules.pending import Aim, Offer, PickAbility
from insuto.games.wars_tcg.rules.setup import PickLocation
from insuto.games.wars_tcg.rules.strength import figures
from insuto.games.wars_tcg.rules.text.choosing import TextDecision
from insuto.games.wars_tcg.rules.turn import ActivateEnergy
from insuto.games.wars_tcg.state import ACTIVE, RESERVE, USED, State

_PILE_PRICES = {USED: 1.0, RESERVE: 1.1, ACTIVE: 1.2}
"""The used pile is furthest from being spent."""
_LAST_GASP = 8
"""With no more energy than this, any card is worth less than energy."""


def choose(view: State, options: Sequence[Choice], rng: Random) -> Choice:
    return max(options, key=lambda each: (_rating(view, str(each)), rng.random()))


def _rating(state: State, choice: str) -> float:
    match decision := state.decision:
        case Offer():
            if choice == decision.way_out:
                return 0.01
            return max(
                at_best(state, each) for each in decision.action(choice).variants(state).values()
            )
        case PickAbility():
            return at_best(state, decision.action.variants(state)[choice])
        case TextDecision():
            return answer_worth(state, decision, choice)
        case Aim():
            return rate(state, replace(decision.action, target=choice))
        case ActivateEnergy():
            # The last card stays in the reserve, for destiny.
            is_all = int(choice) == len(state.piles[decision.seat][RESERVE])
            return int(choice) - 1.5 * (is_all and int(choice) > 1)
        case PickLocation():
            return ground(CARDS[choice])
        case Toll() if choice in state.pieces:
            piece = state.pieces[choice]
            covered = min(figures(state, piece).defense, decision.left(state))
            return -(piece.face.cost + 1.5) / max(covered, 1)
        case Toll() | LoseEnergy():
            return -_price_of_losing(state, decision.seat, choice)
    return choice in (REVEAL, DONE)


def _price_of_losing(state: State, seat: str, way: str) -> float:
    if way in ENERGY_PILES:
        return _PILE_PRICES[way] * (10 if energy(state, seat) <= _LAST_GASP else 1)
    return 0.1 + promise(state, seat, CARDS[way.removeprefix("from_hand:")])
