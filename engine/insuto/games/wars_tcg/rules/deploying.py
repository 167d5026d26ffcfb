"""Where units, ships, weapons and assets may be played."""

from insuto.core import Refusal, Rule, at_most, unconfirmed
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.rules.in_play import FORCES, beneath, enter
from insuto.games.wars_tcg.rules.locations import has_foothold
from insuto.games.wars_tcg.state import Piece, State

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


def load(state: State, ship: Piece) -> int:
    return sum(each.face.size for each in beneath(state, ship.id) if each.face.is_a("unit"))


def boarding_objection(state: State, seat: str, unit: Card, ship: Piece) -> Refusal | None:
    if ship.owner != seat:
        return CAPACITY.refuse("not-yours", piece=ship.id)
    taken, capacity = load(state, ship), ship.face.capacity
    if not CAPACITY_TEST(taken + unit.size, capacity):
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
    wanted = card.subtype.split()
    fits = host.face.labels.issuperset(wanted)
    is_stacked = host.face.encampment and host.on
    if not fits:
        bearer = f"bearer_{card.subtype.replace(' ', '_')}"
        return rule_for(card).refuse("wrong-bearer", source=card.id, target=host.id, bearer=bearer)
    if is_stacked:
        return rule_for(card).refuse("encamped", target=host.id)
    if host.owner != seat:
        return rule_for(card).refuse("not-yours", piece=host.id)
    if card.is_a("weapon") and any(each.face.is_a("weapon") for each in beneath(state, host.id)):
        return ONE_WEAPON.refuse("already-armed", piece=host.id)
    return None


def deploy(state: State, seat: str, card: Card, host: str) -> None:
    if not host:
        state.tell(ASSETS, "set-on-side", piece=enter(state, seat, card.id).id)
    elif not card.is_a(*FORCES):
        piece = enter(state, seat, card.id, host)
        state.tell(rule_for(card), "set-beneath", piece=piece.id, host=host)
    elif host in state.row:
        if not has_foothold(state, seat, host):
            state.tell(SCOUTING, "scouted", card=card.id, place=host)
        piece = enter(state, seat, card.id, host)
        state.tell(rule_for(card), "deployed", piece=piece.id, place=host)
    else:
        piece = enter(state, seat, card.id, host)
        state.tell(DEPLOYING_UNITS, "deployed-aboard", piece=piece.id, ship=host)
        tell_load(state, piece, state.pieces[host])
