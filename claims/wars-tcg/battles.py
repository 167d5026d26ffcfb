"""Battles."""

from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.catalogue import CARDS
from insuto.games.wars_tcg.rules.attacking import ATTACK_COST
from insuto.games.wars_tcg.rules.text.in_force import change_to, entries, has_status
from insuto.games.wars_tcg.rules.text.meaning import includes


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


def _is_named(state, pieces, lines):
    """Whether any of these lines of text speaks of any of them, whatever its conditions."""
    return any(includes(e.ability.card, state, e.scope, each) for e in lines for each in pieces)


def _statuses(state, *names):
    return [each for name in names for each in entries(state, v.Status, name)]


def _is_plain(move):
    """A battle goes on and no card takes effect, so the table before the move is what counts."""
    begun = move.told("played") + move.told("used") + move.told("used-on")
    return move.before.battle and not (begun or move.before.pending or move.before.scopes)


def _is_granted(move):
    """Whether the attack is the effect of a card."""
    cards = (each.card for each in (*move.before.pending, *move.told("played")) if each.card)
    text = v.parts_of(tuple(CARDS[card].text for card in cards))
    return any(isinstance(each, v.Attack) for each in text)


def attacks_need_both_sides(move):
    for attack in move.told("attacked"):
        yield all(_at(move.before, attack.place, seat) for seat in move.before.seats)


def nobody_has_to_attack(move):
    if move.told("attacked") and not _is_granted(move):
        yield "done" in move.options


def only_the_attacker_pays(move):
    for attack in move.told("attacked"):
        if not (_is_granted(move) or move.told("triggered")):
            yield all(paid.seat == attack.seat for paid in move.told("paid"))
            if not entries(move.before, v.Costs, "attack"):
                yield [paid.amount for paid in move.told("paid")] == [ATTACK_COST]


def one_attack_at_each_location(move):
    for attack in move.told("attacked"):
        if not _is_granted(move):
            yield (attack.seat, f"attacking:{attack.place}") not in move.before.this_turn


def a_tie_is_a_miss(move):
    for shot in move.told("hit") + move.told("struck") + move.told("missed"):
        if shot.destiny + shot.bonus == shot.defense:
            yield shot in move.told("missed")


def _text_changes_tactics(state, seat):
    lines = [e for e in entries(state, v.Gets) if e.ability.tactics or e.ability.piloting]
    lines += _statuses(state, "tactless", "switched")
    to_the_total = change_to(state, "total_tactics", seat, state.battle.place)
    return to_the_total or _is_named(state, _in_battle(state, seat), lines)


def tactics_come_from_all_but_passengers(move):
    for count in move.told("enough-tactics") + move.told("too-few-tactics"):
        if _is_plain(move) and not _text_changes_tactics(move.before, count.seat):
            cards = _at(move.before, move.before.battle.place, count.seat)
            aboard = [each for ship in cards for each in _at(move.before, ship.id, count.seat)]
            piloting = sum(passenger.face.piloting for passenger in aboard)
            yield count.tactics == sum(piece.face.tactics for piece in cards) + piloting


def attrition_is_met_while_it_can_be(move):
    for ignored in move.told("attrition-ignored"):
        if move.prompt == "attrition" and move.actor == ignored.seat:
            state = move.before
            shields = _statuses(state, "immune", "undamageable")
            for piece in _in_battle(state, ignored.seat):
                if not (piece.damaged or piece.id == move.choice):
                    yield _is_named(state, [piece], shields) or _is_under_its_captain(state, piece)


def energy_never_meets_attrition(move):
    if move.prompt == "attrition":
        yield set(move.options) <= {piece.id for piece in _in_battle(move.before, move.actor)}


def attrition_spares_the_immune(move):
    if move.prompt == "attrition":
        for piece in _in_battle(move.before, move.actor):
            if has_status(move.before, piece, "immune"):
                yield piece.id not in move.options


def _text_lowers_power(state, seat):
    lines = [e for e in entries(state, v.Gets) if e.ability.power < 0]
    lines += _statuses(state, "powerless")
    to_the_total = change_to(state, "total_power", seat, state.battle.place)
    return to_the_total < 0 or _is_named(state, _in_battle(state, seat), lines)


def damaged_cards_add_their_power(move):
    for power in move.told("power"):
        if _is_plain(move) and not _text_lowers_power(move.before, power.seat):
            cards = _at(move.before, move.before.battle.place, power.seat)
            if any(piece.damaged for piece in cards):
                yield power.power >= sum(piece.face.power for piece in cards)


def a_tie_has_no_casualties(move):
    if totals := [power.total for power in move.told("power")]:
        yield (totals[0] == totals[1]) == (not move.told("battle-won"))


def no_damage_outlasts_a_battle(move):
    if move.told("battle-over"):
        yield not any(piece.damaged for piece in move.after.pieces.values())


def every_damaged_card_is_destroyed(move):
    if move.told("battle-over") and move.before.battle:
        saved = {
            it.piece for kind in ("repaired", "moved", "taken-along") for it in move.told(kind)
        }
        for piece in (each for seat in move.before.seats for each in _in_battle(move.before, seat)):
            if piece.damaged and saved.isdisjoint((piece.id, piece.on)):
                yield piece.id not in move.after.pieces
