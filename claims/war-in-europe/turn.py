"""The game-turn."""

PARTIES = ["axis", "allies", "soviets", "neutrals"]
OPENING = ["reinforcement", "replacement", "reorganization"]
AIR = ["commitment", "air_combat", "bombing", "interdiction"]
PHASE = ["declaration", *AIR, "action", "reaction", "conclusion"]


def _entered(move):
    """The step that the move has led to, if it is a new one."""
    begun = move.told("step-begins")
    return begun[-1] if begun and begun[-1].step == move.after.step else None


def _enemies(state):
    """Of the phasing party. The neutrals are the countries that have a keeper."""
    kept = {name for name, country in state.countries.items() if country.keeper}
    own = kept if state.phasing == "neutrals" else {state.phasing}
    return {camp for war in state.wars if own & set(war) for camp in war} - own


def the_opening_comes_once(move):
    for begun in move.told("step-begins"):
        if begun.step in OPENING and move.actor:
            earlier = OPENING[: OPENING.index(begun.step)]
            yield bool(move.told("turn-begins")) or move.before.step in earlier
            yield begun.camps == move.after.sides


def player_turns_keep_their_order(move):
    if move.told("player-turn-begins") and move.before.phasing and not move.told("turn-begins"):
        ended, begun = move.before.phasing, move.told("player-turn-begins")[0].party
        if "soviets" not in (ended, begun) or move.before.soviet_slot == "third":
            yield PARTIES.index(begun) > PARTIES.index(ended)


def segments_keep_their_order(move):
    if move.actor and move.before.step in PHASE and _entered(move) and move.after.step in PHASE:
        is_later = PHASE.index(move.after.step) > PHASE.index(move.before.step)
        yield is_later != bool(move.told("phase-begins"))


def the_second_phase_has_no_reaction(move):
    begun = move.told("step-begins")
    if begun and move.actor and move.before.step == "action" and move.before.place.phase == 2:
        yield begun[0].step == "conclusion"


def every_enemy_takes_part(move):
    if (step := _entered(move)) and step.step in (*AIR, "reaction"):
        yield _enemies(move.after) <= set(step.camps)


def no_enemy_no_air_war_or_reaction(move):
    if (step := _entered(move)) and step.step in ("commitment", "reaction"):
        yield bool(_enemies(move.after))
