"""Short ways to start a battle and to read how it went."""

ORBIT = "callisto_orbit"


def battle(duel, ours, theirs, at="crater", *, south=None, north=None, **position):
    """Whoever is to play has attacked. `ours` are South's; `south` and `north` add others."""
    south, north = {at: ours} | (south or {}), {at: theirs} | (north or {})
    t = duel(phase="battle", south=south, north=north, **position)
    t.attack(at)
    return t


def armed(duel, weapon, theirs, **position):
    """The same, with South's lone Trooper bearing a weapon."""
    return battle(duel, ["trooper"], theirs, south={"trooper": [weapon]}, **position)


def attrition_on(seat, t):
    t.finish()
    return t.attrition(seat)


def power_of(seat, t):
    t.finish()
    return t.power(seat)


def shot(duel, weapon, ours, target, destiny, *answers, at="crater", **position):
    """The first of `ours` bears the weapon, and has fired it at North's only card."""
    t = battle(duel, ours, [target], at, south={ours[0]: [weapon]}, destiny=destiny, **position)
    t.use(weapon, f"north {target}", *answers)
    return t


def figures_of(duel, card, friends=(), at="crater", **position):
    return duel(south={at: [card, *friends]}, **position).figures(card)
