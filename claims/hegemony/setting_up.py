"""Setting up, and games with nobody playing the State."""

MINIMUM_WAGE = {"A": "L3", "B": "L2", "C": "L1"}


def legitimacy_needs_a_state_player(move):
    if move.prompt == "turn" and "state" not in move.after.seats:
        table = move.after
        benefits = any(player.benefits for player in table.players.values())
        yield not (table.legitimacy or table.tokens or table.events or table.agenda or benefits)


def pieces_run_out(move):
    for added in move.told("cubes-added"):
        yield added.total <= 25
    for arrival in move.told("worker-arrived"):
        yield move.after.players[arrival.seat].reserve >= 0
    if move.told("gained"):
        players = move.after.players.values()
        yield sum(each.influence + each.stock.get("media", 0) for each in players) <= 35


def an_unplayed_state_never_chooses(move):
    if "state" not in move.before.seats:
        yield move.actor != "state"


def unplayed_wages_are_the_minimum(move):
    if "state" not in move.after.seats and (move.told("policy-changed") or move.told("produced")):
        for company in move.after.companies.values():
            if company.owner == "state":
                yield company.wage == MINIMUM_WAGE[move.after.policies["labor"]]


def rows_open_and_close_whole(move):
    if "state" not in move.before.seats:
        for kind in ("company-opened", "company-closed"):
            if changed := move.told(kind):
                yield len(changed) in (3, 6)
