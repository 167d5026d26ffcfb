"""Resources and influence, and how much of them there is room for."""

from insuto.core import Refusal, Rule
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    EDUCATION,
    FOOD,
    HEALTH,
    INFLUENCE,
    LUXURY,
    MEDIA,
    MIDDLE,
    RESOURCES,
    STATE,
    WORKING,
    added,
    lot,
)
from insuto.games.hegemony.state import State

LIMITED_PIECES = Rule("limited-pieces")
PUBLIC_STORAGE = Rule("public-storage")
CLASS_STORAGE = Rule("storage")
FREE_TRADE_ZONE = Rule("free-trade-zone")
KINDS_OF_INFLUENCE = Rule("kinds-of-influence")

INFLUENCE_TOKENS = 35
PUBLIC_ROOM = 6
STORAGE = {
    MIDDLE: dict.fromkeys(RESOURCES, 8),
    CAPITALIST: {FOOD: 8, LUXURY: 12, HEALTH: 12, EDUCATION: 12},
}
ZONE_STORAGE = {FOOD: 8, LUXURY: 12}


def held(state: State, seat: str, item: str) -> int:
    """Influence, or a resource in stock."""
    player = state.players[seat]
    return player.influence if item == INFLUENCE else player.stock.get(item, 0)


def limit(state: State, seat: str, resource: str) -> int:
    if seat == STATE:
        cards = (each.card for each in state.companies.values() if each.owner == STATE)
        return PUBLIC_ROOM + sum(card.output for card in cards if card.industry == resource)
    tiles = state.players[seat].storage_tiles.count(resource)
    return STORAGE[seat][resource] * (1 + tiles)


def room_objection(state: State, resource: str, amount: int) -> Refusal | None:
    room = limit(state, STATE, resource) - held(state, STATE, resource)
    return PUBLIC_STORAGE.refuse("no-room", item=resource, room=room) if amount > room else None


def shortage(state: State, seat: str, item: str, amount: int, rule: Rule) -> Refusal | None:
    if amount <= (has := held(state, seat, item)):
        return None
    if (seat, item) == (STATE, INFLUENCE):
        return KINDS_OF_INFLUENCE.refuse("too-little-personal-influence", needs=amount, has=has)
    return rule.refuse("too-few", seat=seat, needs=lot(amount, item), has=has)


def adjust(state: State, seat: str, item: str, change: int) -> None:
    """Change a player's influence or stock, with no regard to limits."""
    player = state.players[seat]
    if item == INFLUENCE:
        state.update(seat, influence=player.influence + change)
    else:
        state.update(seat, stock=added(player.stock, item, change))


def spend(state: State, seat: str, item: str, amount: int, rule: Rule) -> None:
    if amount:
        adjust(state, seat, item, -amount)
        state.tell(rule, "spent", seat=seat, items=lot(amount, item), left=held(state, seat, item))


def spare_influence(state: State) -> int:
    return INFLUENCE_TOKENS - sum(
        sum((player.influence, *(place.get(MEDIA, 0) for place in (player.stock, player.benefits))))
        + player.benefits.get(INFLUENCE, 0)
        for player in state.players.values()
    )


def gain(state: State, seat: str, item: str, amount: int, rule: Rule) -> None:
    """Take influence, or put a resource into stock. Only the State has media influence."""
    if item == MEDIA and seat != STATE:
        item = INFLUENCE
    if item in (MEDIA, INFLUENCE) and amount > (spare := spare_influence(state)):
        state.tell(LIMITED_PIECES, "supply-short", item=INFLUENCE, left=spare)
        amount = spare
    if amount:
        adjust(state, seat, item, amount)
        state.tell(
            rule, "gained", seat=seat, items=lot(amount, item), total=held(state, seat, item)
        )


def discard_excess(state: State, seat: str, *, into_zone: bool = False) -> None:
    for resource, amount in state.players[seat].stock.items():
        most = limit(state, seat, resource)
        if excess := max(amount - most, 0):
            adjust(state, seat, resource, -excess)
            if into_zone and resource in ZONE_STORAGE:
                put_in_zone(state, resource, excess)
            else:
                rule = PUBLIC_STORAGE if seat == STATE else CLASS_STORAGE
                state.tell(rule, "excess-lost", seat=seat, items=lot(excess, resource), most=most)


def put_in_zone(state: State, resource: str, amount: int) -> None:
    zone = state.players[CAPITALIST].zone
    kept = min(amount, ZONE_STORAGE[resource] - zone.get(resource, 0))
    state.update(CAPITALIST, zone=added(zone, resource, kept))
    state.tell(FREE_TRADE_ZONE, "zone-filled", items=lot(amount, resource), kept=kept)


def receive(state: State, seat: str, item: str, amount: int, rule: Rule) -> None:
    """Take what was bought or given. Workers' classes keep it for their own use."""
    if item in RESOURCES and seat in (WORKING, MIDDLE):
        state.update(seat, goods=(goods := added(state.players[seat].goods, item, amount)))
        state.tell(rule, "gained", seat=seat, items=lot(amount, item), total=goods[item])
    else:
        gain(state, seat, item, amount, rule)
        discard_excess(state, seat)
