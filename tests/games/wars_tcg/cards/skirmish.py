"""A battle that has just begun, for tests of what cards do in one."""

ORBIT = "callisto_orbit"


def attacked(duel, ours, theirs, place="crater", *, south=None, north=None, **position):
    """South's cards and North's at `place`, where whoever is to play has attacked."""
    south, north = {place: ours, **(south or {})}, {place: theirs, **(north or {})}
    t = duel(phase="battle", south=south, north=north, **position)
    t.attack(place)
    return t


def armed(duel, weapon, theirs, **position):
    """The same, with South's lone Trooper bearing a weapon."""
    return attacked(duel, ["trooper"], theirs, south={"trooper": [weapon]}, **position)
