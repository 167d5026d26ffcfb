"""A battle between any cards, step by step."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from insuto.core import BadPosition, Calculator, Event, Field, Line
from insuto.games.wars_tcg import bot
from insuto.games.wars_tcg.calculators.setting import PLACES, WITH_DESTINY, Inputs
from insuto.games.wars_tcg.catalogue import REAL_CARDS
from insuto.games.wars_tcg.game import Game
from insuto.games.wars_tcg.practice import PRACTICE_CARDS
from insuto.games.wars_tcg.rules.battle import ATTACK_COST, REVEAL
from insuto.games.wars_tcg.rules.damage import MeetCasualties
from insuto.games.wars_tcg.rules.decisions import PASS
from insuto.games.wars_tcg.rules.decks import MOST_COPIES
from insuto.games.wars_tcg.state import NORTH, RESERVE, SEATS, SOUTH

_NO_CARD = "no_card"
_POOLS = {"practice_cards": PRACTICE_CARDS, "real_cards": REAL_CARDS}
_GROUNDS = {"at_a_site": "unit", "at_a_sector": "ship"}
_USUAL = {
    SOUTH: ("sergeant", "trooper", "flagship"),
    NORTH: ("brute", "hatchling", "dart"),
}
_WITH_ENERGY, _WITH_CARDS = "with_energy", "with_cards"
_RESERVE = 50
"""More than any casualties that so few cards can cause."""
_UNTOLD = ("attacked", "paid", "passed", "top-known", "destiny-revealed", "energy-lost")


def _form(inputs: Inputs) -> list[Field]:
    form = [
        Field("pool", "pool", tuple(_POOLS), "practice_cards"),
        Field("ground", "ground", tuple(_GROUNDS), "at_a_site"),
    ]
    pool, ground = (str(inputs.get(each.id, each.default)) for each in form)
    cards = [card.id for card in _POOLS[pool].values() if card.is_a(_GROUNDS[ground])]
    cards.sort(key=lambda card: card.casefold() if pool == "real_cards" else "")
    for at, seat in enumerate(SEATS):
        usual = [card for card in _USUAL[seat] if card in cards] or [cards[at]]
        form += _side(seat, cards, usual, inputs)
    form += (Field(f"{s}_destiny", "top_card", tuple(WITH_DESTINY), 3, {"seat": s}) for s in SEATS)
    return [*form, Field("cover", "cover", (_WITH_ENERGY, _WITH_CARDS), _WITH_ENERGY)]


def _side(seat: str, cards: list[str], usual: list[str], inputs: Inputs) -> Iterator[Field]:
    """Each card brings up a menu for the next, up to as many as a deck may have of one title."""
    for n in range(MOST_COPIES):
        menu = [_NO_CARD] * bool(n) + cards
        default = usual[n] if n < len(usual) else _NO_CARD
        yield Field(f"{seat}{n}", f"{seat}_card", menu, default, {"n": n + 1})
        if inputs.get(f"{seat}{n}", default) == _NO_CARD:
            return


def _fight(inputs: Inputs) -> list[Line | Event]:
    place = PLACES[_GROUNDS[str(inputs["ground"])]]
    chosen = {s: [inputs.get(f"{s}{n}", _NO_CARD) for n in range(MOST_COPIES)] for s in SEATS}
    sides = {seat: {place: [c for c in cards if c != _NO_CARD]} for seat, cards in chosen.items()}
    tops = {seat: [WITH_DESTINY[int(inputs[f"{seat}_destiny"])], _RESERVE] for seat in SEATS}
    try:
        game = Game.at(phase="battle", active=ATTACK_COST, reserve=tops, **sides)
    except BadPosition:
        return [Line("unique-twice")]
    energy = {seat: game.energy(seat) for seat in SEATS}
    game.attack(place)
    _play_out(game, prefers_cards=inputs["cover"] == _WITH_CARDS)

    events = takewhile(lambda each: each.kind != "battle-over", game.story())
    told = [each for each in events if isinstance(each, Event) and each.kind not in _UNTOLD]
    tolls = []
    for seat in SEATS:
        own = (piece for piece in game.start.pieces.values() if piece.owner == seat)
        gone = tuple(piece.card for piece in own if piece.id not in game.state.pieces)
        lost = energy[seat] - game.energy(seat)
        tolls.append(Line("toll", {"seat": seat, "energy": lost, "cards": gone}))
    return [*told, *tolls]


def _play_out(game: Game, *, prefers_cards: bool) -> None:
    """Nobody uses an ability. Which cards are damaged is left to the bot."""
    rng = Random(0)
    while (state := game.state).battle and (decision := state.decision):
        cards = [each for each in game.options if each in state.pieces]
        if isinstance(decision, MeetCasualties) and not (prefers_cards and cards):
            game.lose(RESERVE)
        elif cards:
            game.choose(bot.choose(state.view(game.actor), cards, rng))
        else:
            game.choose(REVEAL if REVEAL in game.options else PASS)


BATTLE = Calculator(_form, _fight)
