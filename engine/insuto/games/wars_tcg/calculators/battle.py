"""A battle between any cards, step by step."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle, takewhile
from random import Random

from insuto.core import BadPosition, Calculator, Choice, Event, Field, Inputs, Line
from insuto.games.wars_tcg import bot
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.calculators.setting import PLACES, WITH_DESTINY
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS
from insuto.games.wars_tcg.game import Game
from insuto.games.wars_tcg.position import Position
from insuto.games.wars_tcg.practice import PRACTICE_CARDS
from insuto.games.wars_tcg.rules.abilities import Use
from insuto.games.wars_tcg.rules.actions import Action
from insuto.games.wars_tcg.rules.attacking import ATTACK_COST
from insuto.games.wars_tcg.rules.damage import MeetCasualties
from insuto.games.wars_tcg.rules.decisions import PASS
from insuto.games.wars_tcg.rules.decks import MOST_COPIES
from insuto.games.wars_tcg.rules.destiny import TurnUpDestiny
from insuto.games.wars_tcg.rules.energy import LoseEnergy
from insuto.games.wars_tcg.rules.pending import Respond
from insuto.games.wars_tcg.rules.piles import TurnUp, located
from insuto.games.wars_tcg.rules.text.choosing import PickCard
from insuto.games.wars_tcg.rules.text.flow import NO, YES, Accept
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.state import HAND, NORTH, SEATS, SOUTH, Decks, State, opponent

_NO_CARD = "no_card"
_POOLS = {"practice_cards": PRACTICE_CARDS, "real_cards": REAL_CARDS}
_GROUNDS = {"at_a_site": "unit", "at_a_sector": "ship"}
_USUAL = {
    SOUTH: ("sergeant", "trooper", "flagship"),
    NORTH: ("brute", "hatchling", "dart"),
}
_WITH_ENERGY, _WITH_CARDS = "with_energy", "with_cards"
_NO_WARD, _WITH_HAND = "no_ward", "with_hand"
_REVEALS = ("destiny", "shot")
_FIRING_MONEY = 7
_HAND = ("dart",) * 8 + ("countermand",) * 3
"""Ships, pairs and the highest destiny: whatever a weapon may ask for from a hand."""
_UNTOLD = (
    *("attacked", "paid", "passed", "may-answer", "offer-declined", "energy-lost", "chosen"),
    *("top-known", "destiny-revealed", "put", "put-unseen"),
    *("card-seen", "card-revealed", "cards-revealed"),
)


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
        form += _side(seat, cards, usual, inputs, _POOLS[pool])
    form += (Field(f"{s}_destiny", "top_card", tuple(WITH_DESTINY), 3, {"seat": s}) for s in SEATS)
    armed = (s for s in SEATS if any(weapon for _, weapon in _forces(s, inputs)))
    form += (Field(f"{s}_shot", "shot", tuple(WITH_DESTINY), 3, {"seat": s}) for s in armed)
    exposed = (s for s in SEATS if any(_takes_cards(e.effects) for e in _acts(opponent(s), inputs)))
    form += (
        Field(f"{s}_ward", "ward", (_NO_WARD, _WITH_HAND), _NO_WARD, {"seat": s}) for s in exposed
    )
    return [*form, Field("cover", "cover", (_WITH_ENERGY, _WITH_CARDS), _WITH_ENERGY)]


def _side(
    seat: str, cards: list[str], usual: list[str], inputs: Inputs, pool: Mapping[str, Card]
) -> Iterator[Field]:
    """Each card brings up a menu for the next, up to as many as a deck may have of one title."""
    for n in range(MOST_COPIES):
        menu = [_NO_CARD] * bool(n) + cards
        default = usual[n] if n < len(usual) else _NO_CARD
        yield Field(f"{seat}{n}", f"{seat}_card", menu, default, {"n": n + 1})
        if (card := inputs.get(f"{seat}{n}", default)) not in cards:
            return
        bearer = pool[str(card)]
        weapons = [e.id for e in pool.values() if e.is_a("weapon") and bearer.is_a(e.subtype)]
        if weapons:
            yield Field(f"{seat}{n}_weapon", "weapon", [_NO_CARD, *sorted(weapons)], _NO_CARD)


def _forces(seat: str, inputs: Inputs) -> list[tuple[str, str]]:
    """Each card, and its weapon if it has one."""
    keys = (f"{seat}{n}" for n in range(MOST_COPIES))
    pairs = ((inputs.get(key, _NO_CARD), inputs.get(f"{key}_weapon", _NO_CARD)) for key in keys)
    return [(str(card), str(arm) * (arm != _NO_CARD)) for card, arm in pairs if card != _NO_CARD]


def _table(place: str, inputs: Inputs) -> Game:
    """Each side has what its weapons cost, and its unseen cards are those that it is to reveal."""
    sides: dict[str, dict[str, list[str]]] = {}
    active, hand = {SOUTH: ATTACK_COST, NORTH: 0}, {}
    for seat in SEATS:
        cards = [card for card, _ in _forces(seat, inputs)]
        sides[seat] = {place: cards}
        for at, (card, weapon) in enumerate(_forces(seat, inputs)):
            if weapon:
                sides[seat][f"{seat} {card} #{cards[: at + 1].count(card)}"] = [weapon]
                active[seat] += _FIRING_MONEY
        if _wards(seat, inputs) or any(_takes_cards(act.cost) for act in _acts(seat, inputs)):
            hand[seat] = _HAND
    state = Position(
        phase="battle", active=active, hand=hand, south=sides[SOUTH], north=sides[NORTH]
    ).state()
    decks = []
    for seat in SEATS:
        wanted = cycle(WITH_DESTINY[int(inputs.get(f"{seat}_{use}", 0))] for use in _REVEALS)
        decks.append(tuple(card or next(wanted) for card in located(state, seat)))
    return Game(RULESET, Decks(*decks), replace(state, options=Decks(*decks)))


def _acts(seat: str, inputs: Inputs) -> list[v.Act]:
    return [act for _, weapon in _forces(seat, inputs) if weapon for act in CARDS[weapon].acts]


def _takes_cards(effects: v.Effects) -> bool:
    return any(isinstance(each, v.One) and each.is_from_hand for each in v.parts_of(effects))


def _wards(seat: str, inputs: Inputs) -> bool:
    """Whether it gives up cards from hand to stop an enemy weapon, where that is allowed."""
    return inputs.get(f"{seat}_ward") == _WITH_HAND


def _fight(inputs: Inputs) -> list[Line | Event]:
    place = PLACES[_GROUNDS[str(inputs["ground"])]]
    try:
        game = _table(place, inputs)
    except BadPosition:
        return [Line("unique-twice")]
    game.attack(place)
    rng = Random(0)
    while (game.state.battle or game.state.pending) and not game.outcome:
        game.choose(_answer(game, inputs, rng))

    events = takewhile(lambda each: each.kind != "battle-over", game.story())
    told = [each for each in events if isinstance(each, Event) and each.kind not in _UNTOLD]
    return [*told, *(line for seat in SEATS for line in _toll(game, seat))]


def _toll(game: Game, seat: str) -> Iterator[Line]:
    held = game.start.piles[seat][HAND]
    if spent := Counter(held) - Counter(game.state.piles[seat][HAND]):
        yield Line("hand-spent", {"seat": seat, "count": spent.total()})
    own = (piece for piece in game.start.pieces.values() if piece.owner == seat)
    gone = tuple(piece.card for piece in own if piece.id not in game.state.pieces)
    lost = game.told("energy-lost", "seat").count(seat)
    yield Line("toll", {"seat": seat, "energy": lost, "cards": gone})


def _answer(game: Game, inputs: Inputs, rng: Random) -> Choice:
    """Every weapon fires, and other offers are turned down. The bot picks among cards."""
    state, options = game.state, game.options
    decision = state.decision
    is_shot = bool(state.scopes) and state.scope.this.face.is_a("weapon")
    cards = [each for each in options if each in state.pieces]
    match decision:
        case TurnUp(seat=seat):
            use = "shot" if is_shot else "destiny" if isinstance(decision, TurnUpDestiny) else ""
            card = WITH_DESTINY[int(inputs.get(f"{seat}_{use}", 0))] if use else None
            return card if card in options else options[0]
        case Respond():
            uses = (each for each in options if each != PASS)
            shots = [e for e in uses if _is_shot(state, decision.action(str(e)))]
            return shots[0] if shots else PASS
        case MeetCasualties() if not (inputs["cover"] == _WITH_CARDS and cards):
            return next(each for each in options if each not in cards)
        case LoseEnergy():
            return options[0]
        case PickCard(picking=picking) if picking.one.is_from_hand:
            return options[0]
        case Accept(seat=seat, effect=effect) if is_shot and _takes_cards(effect.offer):
            return YES if _wards(seat, inputs) and YES in options else NO
        case Accept() if not is_shot:
            return NO
    return bot.choose(state.view(game.actor), cards or options, rng)


def _is_shot(state: State, action: Action) -> bool:
    if not isinstance(action, Use) or not state.pieces[action.source].face.is_a("weapon"):
        return False
    return action.act(state).when != "any" and not action.any_objection(state)


BATTLE = Calculator(_form, _fight)
