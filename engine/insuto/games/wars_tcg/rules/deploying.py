"""Where units, ships, weapons and assets may be played."""

from dataclasses import replace

from insuto.core import Refusal, Rule, at_most, unconfirmed
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.in_play import (
    CARD_TEXT,
    FORCES,
    beneath,
    change,
    enter,
    is_in_play,
    whereabouts,
)
from insuto.games.wars_tcg.rules.locations import has_foothold, lay_out
from insuto.games.wars_tcg.rules.piles import put_on
from insuto.games.wars_tcg.rules.text.in_force import has_status, text_of
from insuto.games.wars_tcg.rules.text.meaning import includes
from insuto.games.wars_tcg.rules.text.running import announce
from insuto.games.wars_tcg.state import (
    LOST,
    Happening,
    Lasting,
    Pending,
    Picked,
    Piece,
    Scope,
    State,
)

DEPLOYING_UNITS = unconfirmed("deploying-units")
DEPLOYING_SHIPS = unconfirmed("deploying-ships")
CAPACITY = Rule("capacity")
SIZE = Rule("size")
SCOUTING = Rule("scouting")
ARMING = Rule("arming")
ONE_WEAPON = unconfirmed("one-weapon")
ASSETS = Rule("assets")

CAPACITY_TEST = at_most


def rule_for(card: Card) -> Rule:
    rules = {"ship": DEPLOYING_SHIPS, "weapon": ARMING, "asset": ASSETS}
    return rules.get(card.type, DEPLOYING_UNITS)


def needs_host(card: Card) -> bool:
    """An asset that names no kind of card goes on its player's side of the table."""
    return bool(card.subtype) or not card.is_a("asset")


def _size(state: State, unit: Piece) -> int:
    return 0 if has_status(state, unit, "weightless") else unit.face.size


def load(state: State, ship: Piece) -> int:
    return sum(_size(state, each) for each in beneath(state, ship.id) if each.face.is_a("unit"))


def most_weapons(state: State, bearer: Piece) -> int:
    return 1 + has_status(state, bearer, "two_weapons")


def placing(state: State, card: Card) -> v.Placed:
    return next((e for e in text_of(state, card) if isinstance(e, v.Placed)), v.Placed())


def boarding_objection(state: State, seat: str, unit: Card, ship: Piece) -> Refusal | None:
    if ship.owner != seat:
        return CAPACITY.refuse("not-yours", piece=ship.id)
    taken, capacity = load(state, ship), ship.face.capacity
    if not CAPACITY_TEST(taken + _size(state, Piece("", unit.id, seat, ship.id)), capacity):
        return CAPACITY.refuse(
            "no-room", ship=ship.id, size=unit.size, load=taken, capacity=capacity
        )
    return None


def tell_load(state: State, unit: Piece, ship: Piece) -> None:
    if unit.face.size > Card.size:
        state.tell(SIZE, "bulky", piece=unit.id, size=unit.face.size)
    taken = load(state, ship)
    state.tell(CAPACITY, "loaded", ship=ship.id, load=taken, capacity=ship.face.capacity)


def host_objection(state: State, seat: str, card: Card, host: Piece) -> Refusal | None:
    if not card.is_a(*FORCES):
        return _bearer_objection(state, seat, card, host)
    if card.is_a("unit") and host.face.is_a("ship"):
        return boarding_objection(state, seat, card, host)
    if host.id not in state.row or not host.face.is_a("site" if card.is_a("unit") else "sector"):
        kind = "not-for-units" if card.is_a("unit") else "not-for-ships"
        return rule_for(card).refuse(kind, source=card.id, target=host.id)
    if card.scouting or has_foothold(state, seat, host.id):
        return None
    return rule_for(card).refuse("no-foothold", place=host.id)


def _bearer_objection(state: State, seat: str, card: Card, host: Piece) -> Refusal | None:
    rule, own_text = rule_for(card), placing(state, card)
    scope = Scope(seat, Piece("", card.id, seat))
    if host.face.encampment and host.on and host.face.is_a(card.subtype):
        return rule.refuse("encamped", target=host.id)
    if not includes(v.Cards(card.subtype), state, scope, host):
        bearer = f"bearer_{card.subtype.replace(' ', '_')}"
        return rule.refuse("wrong-bearer", source=card.id, target=host.id, bearer=bearer)
    if host.owner != seat and not own_text.on_enemy:
        return rule.refuse("not-yours", piece=host.id)
    if own_text.only and not includes(own_text.only, state, scope, host):
        return CARD_TEXT.refuse("unsuitable", source=card.id, target=host.id)
    return _crowding(state, card, host)


def _crowding(state: State, card: Card, host: Piece) -> Refusal | None:
    there = beneath(state, host.id)
    if placing(state, card).one_each and any(each.card == card.id for each in there):
        return CARD_TEXT.refuse("one-each", card=card.id, piece=host.id)
    weapons = sum(each.face.is_a("weapon") for each in there)
    if card.is_a("weapon") and weapons >= most_weapons(state, host):
        return ONE_WEAPON.refuse("already-armed", piece=host.id)
    return None


def _is_shut_out(state: State, seat: str, card: Card, spot: str) -> bool:
    """Whether, while it was pending, its place has gone or filled, or its twin has arrived."""
    if card.mark == "unique" and is_in_play(state, card.id):
        return True
    if card.is_a("location") or not spot:
        return False
    if not (host := state.pieces.get(spot)):
        return True
    if card.is_a("unit") and host.face.is_a("ship"):
        return bool(boarding_objection(state, seat, card, host))
    return bool(_crowding(state, card, host))


def arrive(state: State, pending: Pending, spot: str) -> None:
    """A card that stays in play takes effect."""
    seat, card = pending.seat, CARDS[str(pending.card)]
    if _is_shut_out(state, seat, card, spot):
        put_on(state, pending.home, LOST, card.id)
        state.tell(CARD_TEXT, "shut-out", card=card.id)
        return
    piece = (lay_out if card.is_a("location") else _deploy)(state, seat, card, spot)
    if pending.home != seat:
        change(state, piece.id, captured=True)
        piece = state.pieces[piece.id]
    for each in pending.on_arrival:
        status = replace(each, card=Picked((piece,)))
        state.lasting = (*state.lasting, Lasting(status, Scope(seat, piece), "turn"))
    announce(state, Happening("enter", seat, whereabouts(state, piece), piece))


def _deploy(state: State, seat: str, card: Card, host: str) -> Piece:
    if card.scouting and host in state.row and not has_foothold(state, seat, host):
        state.tell(SCOUTING, "scouted", card=card.id, place=host)
    piece = enter(state, seat, card.id, host or None)
    if not host:
        state.tell(ASSETS, "set-on-side", piece=piece.id)
    elif not card.is_a(*FORCES):
        state.tell(rule_for(card), "set-beneath", piece=piece.id, host=host)
    elif host in state.row:
        state.tell(rule_for(card), "deployed", piece=piece.id, place=host)
    else:
        state.tell(DEPLOYING_UNITS, "deployed-aboard", piece=piece.id, ship=host)
        tell_load(state, piece, state.pieces[host])
    return piece
