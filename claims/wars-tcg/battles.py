"""Battles."""

from insuto.games.wars_tcg.rules.attacking import ATTACK_COST
from insuto.games.wars_tcg.vocabulary import immune


def _at(state, place, seat):
    """A player's units and ships at a location, or aboard a ship."""
    there = (piece for piece in state.pieces.values() if (piece.on, piece.owner) == (place, seat))
    return [piece for piece in there if piece.face.is_a("unit", "ship")]


def _in_battle(state, seat):
    outer = _at(state, state.battle.place, seat)
    return outer + [passenger for ship in outer for passenger in _at(state, ship.id, seat)]


def _is_under_its_captain(state, piece):
    ship = piece if piece.face.is_a("ship") else state.pieces[piece.on]
    return any(each.card == ship.face.captain for each in _at(state, ship.id, piece.owner))


def attacks_need_both_sides(move):
    for attack in move.told("attacked"):
        yield all(_at(move.before, attack.place, seat) for seat in move.before.seats)


def nobody_has_to_attack(move):
    if move.told("attacked"):
        yield "done" in move.options


def only_the_attacker_pays(move):
    for attack in move.told("attacked"):
        yield [(paid.seat, paid.amount) for paid in move.told("paid")] == [
            (attack.seat, ATTACK_COST)
        ]


def one_attack_at_each_location(move):
    for attack in move.told("attacked"):
        yield (attack.seat, f"attacking:{attack.place}") not in move.before.this_turn


def a_tie_is_a_miss(move):
    for shot in move.told("hit") + move.told("missed"):
        if shot.destiny + shot.bonus == shot.defense:
            yield not move.told("hit")


def tactics_come_from_all_but_passengers(move):
    for count in move.told("enough-tactics") + move.told("too-few-tactics"):
        if battle := move.before.battle:
            cards = _at(move.before, battle.place, count.seat)
            aboard = [each for ship in cards for each in _at(move.before, ship.id, count.seat)]
            piloting = sum(passenger.face.piloting for passenger in aboard)
            yield count.tactics == sum(piece.face.tactics for piece in cards) + piloting


def attrition_is_met_while_it_can_be(move):
    for ignored in move.told("attrition-ignored"):
        if move.prompt == "attrition" and move.actor == ignored.seat:
            for piece in _in_battle(move.before, ignored.seat):
                if not (piece.damaged or piece.id == move.choice):
                    yield immune() in piece.face.text or _is_under_its_captain(move.before, piece)


def energy_never_meets_attrition(move):
    if move.prompt == "attrition":
        yield set(move.options) <= {piece.id for piece in _in_battle(move.before, move.actor)}


def attrition_spares_the_immune(move):
    if move.prompt == "attrition":
        for piece in _in_battle(move.before, move.actor):
            if immune() in piece.face.text:
                yield piece.id not in move.options


def damaged_cards_add_their_power(move):
    for power in move.told("power"):
        if move.before.battle and not move.told("inverted"):
            cards = _at(move.before, move.before.battle.place, power.seat)
            if any(piece.damaged for piece in cards):
                yield power.power >= sum(piece.face.power for piece in cards)


def a_tie_has_no_casualties(move):
    if totals := [power.total for power in move.told("power")]:
        yield (totals[0] == totals[1]) == (not move.told("battle-won"))


def no_damage_outlasts_a_battle(move):
    if move.told("battle-over"):
        yield not any(piece.damaged for piece in move.after.pieces.values())
        for piece in move.before.pieces.values():
            if piece.damaged and not move.told("repaired"):
                yield piece.id not in move.after.pieces
