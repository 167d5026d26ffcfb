def each_die_lays_a_cube_in_its_column(move):
    if move.choice == "cathedral":
        values = [die.value for die in move.before.decision.group.dice]
        for cube in move.told("cube-spent"):
            values = list(cube.values)
        yield [stone.column for stone in move.told("stone-laid")] == values


def a_full_column_takes_no_more(move):
    for stone in move.told("stone-laid"):
        yield len(move.after.cathedral[stone.column - 1]) <= 3


def every_stone_earns_at_once(move):
    if move.choice == "cathedral":
        for kind in ("vp-gained", "influence-gained"):
            gains = [each for each in move.told(kind) if each.rule == "cathedral-rewards"]
            yield [each.seat for each in gains] == [move.actor] * len(move.told("stone-laid"))
