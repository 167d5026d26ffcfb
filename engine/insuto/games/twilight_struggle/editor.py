"""What a reader may change in a position."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from insuto.core import Dial, Editor, compound, dial, slots
from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD, REGIONS, WORLD, listed
from insuto.games.twilight_struggle.game import Game
from insuto.games.twilight_struggle.position import PHASES, Position, lasting_effects
from insuto.games.twilight_struggle.rules.defcon import NUCLEAR_WAR_LEVEL, PEACE
from insuto.games.twilight_struggle.rules.military import MOST_MILITARY_OPS
from insuto.games.twilight_struggle.rules.rounds import MOST_ROUNDS
from insuto.games.twilight_struggle.rules.space import SPACE_TRACK
from insuto.games.twilight_struggle.rules.turn import LAST_TURN, EndTurn
from insuto.games.twilight_struggle.rules.victory import WINNING_LEAD
from insuto.games.twilight_struggle.sides import SIDES, US, USSR
from insuto.games.twilight_struggle.state import State

_POINTS = range(16)
_DEALT = [card for card in CARDS if card != CHINA_CARD]


def describe(state: State) -> Position:
    """A card that is being played goes back to the hand."""
    in_play = {effect.play.card: effect.play.side for effect in state.in_play}
    # To say that such an event has happened would put its effect back in play.
    expired = [c for c in state.removed if c not in in_play and any(lasting_effects(c))]
    gone = {c: CARDS[c].side or state.phasing for c in state.removed if c not in expired}
    hands = {side: state.hands[side] + state.sealed[side] for side in SIDES}
    for card in state.on_table:
        if card not in in_play and card != CHINA_CARD:
            side = next((s for s in state.headlines if state.headlines[s] == card), state.phasing)
            hands[side] += (card,)
    pairs = {c: (state.influence[US][c], state.influence[USSR][c]) for c in listed(WORLD)}
    is_open = not state.options.unknown_hands and None not in hands[US] + hands[USSR]
    phase = "turn-end" if state.stack == (EndTurn(),) else "action"
    position = Position(
        turn=state.turn,
        phase=phase if state.action_round else "headline",  # type: ignore[arg-type]
        action_round=state.action_round or 1,
        to_play=state.phasing,
        influence={country: pair for country, pair in pairs.items() if any(pair)},
        vp=state.vp,
        defcon=state.defcon,
        military_ops={side: ops for side, ops in state.military_ops.items() if ops},
        space={side: box for side, box in state.space.items() if box},
        draw_pile=tuple(sorted(state.unseen)) if is_open else None,
        discards=(*state.discards, *expired),
        happened=gone | in_play or (),
        china_card=state.china_card.holder,
        china_card_face_up=state.china_card.face_up,
        optional_cards=state.options.optional_cards,
    )
    return replace(position, hands={s: hands[s] for s in SIDES if hands[s] != position.hand(s)})


def panels(at: Position) -> Mapping[str, Iterable[Dial[Position]]]:
    return {
        "round": _round(at),
        "tracks": _tracks(at),
        "hands": map(_drawing, _hands(at)),
        "happened": map(_drawing, _happened(at)),
        "discards": slots(at, "discards", choices=_DEALT),
        **{region: _influence(at, region) for region in REGIONS},
    }


def _round(at: Position) -> Iterator[Dial[Position]]:
    yield dial(at, "turn", choices=range(1, LAST_TURN + 1))
    yield dial(at, "phase", choices={f"{phase}-phase": phase for phase in PHASES})
    yield dial(at, "action_round", choices=range(1, MOST_ROUNDS + 1))
    yield dial(at, "to_play", choices=SIDES)


def _tracks(at: Position) -> Iterator[Dial[Position]]:
    yield dial(at, "defcon", choices=range(PEACE, NUCLEAR_WAR_LEVEL, -1))
    yield dial(at, "vp", choices=range(1 - WINNING_LEAD, WINNING_LEAD))
    for track, last in (("military_ops", MOST_MILITARY_OPS), ("space", len(SPACE_TRACK))):
        yield from (dial(at, track, side, choices=range(last + 1), default=0) for side in SIDES)


def _hands(at: Position) -> Iterator[Dial[Position]]:
    yield dial(at, "china_card", choices=SIDES)
    yield dial(at, "china_card_face_up", choices={"face_up": True, "face_down": False})
    cards = {"any-card": None} | {card: card for card in _DEALT}
    for side in SIDES:
        yield from slots(at, "hands", side, choices=cards, default=replace(at, hands={}).hand(side))


def _happened(at: Position) -> Iterator[Dial[Position]]:
    """Each event with its player, which matters only if it is neutral."""
    plays = {
        card if CARDS[card].side else compound("played", side, card): (card, side)
        for card in _DEALT
        if CARDS[card].starred or any(lasting_effects(card))
        for side in SIDES
        if CARDS[card].side in (side, None)
    }
    players = at.happened if isinstance(at.happened, Mapping) else {}
    pairs = [(card, CARDS[card].side or players.get(card, at.to_play)) for card in at.happened]
    for each in slots(replace(at, happened=pairs), "happened", choices=plays):  # type: ignore[arg-type]
        yield each.then(lambda new: replace(new, happened=dict(new.happened)))  # type: ignore[arg-type]


def _drawing(each: Dial[Position]) -> Dial[Position]:
    """A card that is put in a hand, or out of the game, comes out of its pile."""

    def draw(at: Position) -> Position:
        taken = {card for hand in at.hands.values() for card in hand}
        taken |= {card for card in at.happened if CARDS[card].starred}
        taken |= {card for card in at.happened if any(e.keeps_card for e in lasting_effects(card))}
        pile = at.draw_pile and tuple(card for card in at.draw_pile if card not in taken)
        return replace(at, draw_pile=pile, discards=tuple(c for c in at.discards if c not in taken))

    return each.then(draw)


def _influence(at: Position, region: str) -> Iterator[Dial[Position]]:
    for country in listed(region):
        us, ussr = at.influence.get(country, (0, 0))
        menus = {
            US: {points: (points, ussr) for points in (*_POINTS, us)},
            USSR: {points: (us, points) for points in (*_POINTS, ussr)},
        }
        for side, menu in menus.items():
            each = dial(at, "influence", country, choices=menu, default=(0, 0))
            yield replace(each, about=(country, side))


EDITOR = Editor(Game, describe(Position(set_up=True).state()), describe, panels)
