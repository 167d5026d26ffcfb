def everyone_starts_alike(move):
    if move.told("goods-given"):
        yield len({(p.deniers, p.influence, p.vp) for p in move.after.players.values()}) == 1


def secrets_last_until_the_end(move):
    if (move.told("character-dealt") or move.told("round-ends")) and not move.after.outcome:
        for seat in move.after.seats:
            for other, seen in move.after.view(seat).players.items():
                if other != seat:
                    yield seen.vp is None and not any(seen.characters)


def any_empty_space_will_do(move):
    if move.told("citizen-placed"):
        yield set(move.options) == {
            f"space:{building}:{number}"
            for building, spaces in move.before.buildings.items()
            for number, citizen in enumerate(spaces, 1)
            if citizen is None
        }


def nobody_is_pushed_out_in_set_up(move):
    if move.told("citizen-placed"):
        for building, spaces in move.before.buildings.items():
            for was, now in zip(spaces, move.after.buildings[building], strict=True):
                yield was in (None, now)


def with_two_the_neutrals_come_first(move):
    if move.told("citizen-placed"):
        neutrals = sum(spaces.count("neutral") for spaces in move.before.buildings.values())
        yield neutrals == (6 if len(move.before.seats) == 2 else 0)


def neutrals_fill_every_space(move):
    if move.told("neutrals-placed"):
        yield all(None not in spaces for spaces in move.after.buildings.values())
