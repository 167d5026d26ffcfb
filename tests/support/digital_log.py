"""Writes a game of Twilight Struggle as the digital edition would, to be read back in tests.

The game is played with real hands, so the reader has to get by without much that the writer knew.
"""

from dataclasses import replace

from insuto.core import apply, begin
from insuto.games.twilight_struggle import Game
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.driver import replay_from
from insuto.games.twilight_struggle.logs.entries import parse
from insuto.games.twilight_struggle.logs.expectations import expectations
from insuto.games.twilight_struggle.logs.forms import Move
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.state import Options

HEADER = "SETUP: : Red will play as USSR.\nBlue will play as USA.\nScenario: Standard"
HEADINGS = {
    "place": "Place Influence",
    "realign": "Realignment",
    "coup": "Coup",
    "space": "Space Race",
}
CRISIS_ENDS = "Cuban Missile Crisis* is no longer in play."
NAME = RULESET.words("en").name


def replay(text, **position):
    """Lines are parted by `|` as well as by line breaks."""
    log = parse("\n".join([HEADER, text.replace("|", "\n")]))
    return replay_from(Game.at(**position).state, log)


def end(text, **position):
    result = replay(text, **position)
    assert result.mismatch is None
    return result.passages[-1].state


def objection(text, **position):
    mismatch = replay(text, **position).mismatch
    return mismatch.kind, mismatch.rule


def random_log(rng):
    """A log, and the state in which its game ends. Play is random, but avoids ending the game."""
    options = Options(optional_cards=rng.random() < 0.7, handicap=rng.randrange(4))
    state, _ = begin(RULESET.set_up(options))
    written = []
    while state.decision:
        if state.decision.prompt == "headline" and not any(map(_is_header, written)):
            written.append(lines.HeadlinePhase(1))
        move = _cautious_move(state, rng)
        written += _lines(move, rng)
        state = move.after
    settings = [f"Handicap influence: US +{options.handicap}"]
    settings += ["Optional Cards Added"] * options.optional_cards
    return "\n".join([HEADER, *settings, *map(_text, _merged(written))]), state


def _is_header(line):
    return isinstance(line, lines.Header)


def _cautious_move(state, rng):
    def danger(move):
        after = move.after
        held = [card for hand in after.hands.values() for card in hand if "scoring" in card]
        return bool(after.outcome), after.defcon == 2 and rng.random() < 0.8, len(held)

    decision = state.decision
    tries = 1 if decision.prompt == "turn-up" else 8 if decision.prompt == "card" else 2
    choices = [decision.pick(state, rng) for _ in range(tries)]
    if decision.prompt == "card":
        choices += [card for card in decision.options(state) if "scoring" in card]
    return min((Move(state, each, *apply(state, each), ()) for each in choices), key=danger)


def _lines(move, rng):
    board = {side: dict(influence) for side, influence in move.before.influence.items()}
    for expectation in expectations(move):
        line = expectation.forms[0]
        if isinstance(line, lines.Influence | lines.BacksDown):
            board[line.side][line.country] = line.total
            line = replace(
                line, enemy_total=board["us" if line.side == "ussr" else "ussr"][line.country]
            )
        if not (expectation.optional and rng.random() < 0.5):
            yield line
    for event in move.events:
        if event.kind in ("cards-shown", "cards-seen") and move.decision.prompt != "turn-up":
            side = "ussr" if event.rule == "cia-created" else "us"
            yield from (lines.Reveals(side, card) for card in event.values["cards"])


def _merged(written):
    merged = []
    for line in written:
        match merged[-1:], line:
            case [lines.Influence(side, country, change)], lines.Influence() if (
                side,
                country,
                change > 0,
            ) == (line.side, line.country, line.change > 0):
                merged[-1] = replace(line, change=change + line.change)
            case _:
                merged.append(line)
    return merged


def _text(line):
    if line == lines.Wins(lines.NOBODY):
        return "The game is a draw"
    values = vars(line)
    words = {key: NAME(values[key]) for key in ("card", "country", "option") if values.get(key)}
    words |= {key: values[key].upper() for key in ("side", "winner") if key in values}
    if "score" in values:
        leader = "US" if line.score > 0 else "USSR"
        words["score"] = f"{leader} {abs(line.score)}" if line.score else "even"
    if "total" in values:
        totals = line.total, line.enemy_total
        words["totals"] = "[{}][{}]".format(*(totals if line.side == "us" else totals[::-1]))
    if "modifier" in values:
        words["modifier"] = f" ({line.modifier:+})" if line.modifier else ""
    if values.get("option") == "take_part":
        words["option"] = "to participate in the Olympics"
    words["heading"] = HEADINGS.get(values.get("operation"))
    kind = (type(line).__name__, values.get("verdict") or values.get("direction"))
    return FORMS[" ".join(filter(None, kind))].format(**{**values, "card": "", **words})


FORMS = {
    "HeadlinePhase": "\nTurn {turn}, Headline Phase: :",
    "Round": "\nTurn {turn}, {side} AR{round}: {card}:",
    "Headlines": "{side} Headlines {card}",
    "Happens": "Event: {card}",
    "Operation": "{heading} ({ops} Ops):",
    "DeclinedCoup": "Coup ({ops} Ops):",
    "Influence": "{side} {change:+} in {country} {totals}",
    "BacksDown": "{side} {change:+} in {country} {totals}\n" + CRISIS_ENDS,
    "Target": "Target: {country}",
    "War": "War in {country}",
    "CoupRoll success": "SUCCESS: {die} [ + {ops}{modifier} - {times}x{stability} = {margin} ]",
    "CoupRoll failure": "FAILURE: {die} [ + {ops}{modifier} - {times}x{stability} = {margin} ]",
    "RealignmentRoll": "{side} rolls {die}{modifier} = {sum}",
    "WarRoll success": "VICTORY: {die}{modifier} >= {needed}",
    "WarRoll failure": "DEFEAT: {die}{modifier} < {needed}",
    "SpaceRoll success": "Die roll: {die} -- Success! (Needed {needed} or less)",
    "SpaceRoll failure": "Die roll: {die} -- Failed! (Needed {needed} or less)",
    "TrapRoll success": "Trap Roll: {die} <= {needed} -- Trap Escaped",
    "TrapRoll failure": "Trap Roll: {die} > {needed} -- Trap Remains in Effect",
    "Reveals": "{side} reveals {card}",
    "Discards": "{side} discards {card}",
    "Plays": "{side} plays {card}",
    "Returns": "US returns {card} to USSR",
    "Chooses": "{side} chooses {option}",
    "Score": "{side} gains {vp} VP. Score is {score}.",
    "NoScore": "No VP awarded. Score is {score}.",
    "Defcon rise": "DEFCON improves to {defcon}",
    "Defcon fall": "DEFCON degrades to {defcon}",
    "MilitaryOps": "{side} Military Ops to {military_ops}",
    "Advances": "{side} advances to {box} in the Space Race.",
    "Reshuffle": "*RESHUFFLE*",
    "Wins": "{winner} wins by the rules",
}

OPENING = """\
SETUP: : Red will play as USSR.
Blue will play as USA.
Handicap influence: US +1
Scenario: Standard
Time per Player: 30 Minutes
USSR +3 in Hungary [0][3]
USSR +3 in Poland [0][3]
US +3 in France [3][0]
US +4 in Greece [4][0]
US +1 in Israel [2][0]

Turn 1, Headline Phase: Fidel* & Duck and Cover: USSR Headlines Fidel*
US Headlines Duck and Cover
Event: Duck and Cover
DEFCON degrades to 4
US gains 1 VP. Score is US 1.

Event: Fidel*
USSR +3 in Cuba [0][3]

Turn 1, USSR AR1: Suez Crisis*: Coup (3 Ops):
Target: Panama
SUCCESS: 4 [ + 3 - 2x2 = 3 ]
US -1 in Panama [0][0]
USSR +2 in Panama [0][2]
USSR Military Ops to 3
DEFCON degrades to 3

Turn 1, US AR1: Korean War*: Place Influence (2 Ops):
US +2 in Taiwan [2][0]

Event: Korean War*
War in South Korea
VICTORY: 6 >= 4
US -1 in South Korea [0][0]
USSR +1 in South Korea [0][1]
USSR gains 2 VP. Score is USSR 1.
USSR Military Ops to 5

Turn 1, USSR AR2: Marshall Plan*: Space Race (4 Ops):
Die roll: 2 -- Success! (Needed 3 or less)
USSR advances to 1 in the Space Race.
USSR gains 2 VP. Score is USSR 3.

Turn 1, US AR2: Truman Doctrine*: Realignment (1 Ops):
Target: Cuba
USSR rolls 2 (+1) = 3
US rolls 4 (+1) = 5
USSR -2 in Cuba [0][1]

Turn 1, USSR AR3: Vietnam Revolts*: Event: Vietnam Revolts*
USSR +2 in Vietnam [0][2]
Vietnam Revolts* is now in play.

Turn 1, US AR3: Mideast Scoring: Event: Mideast Scoring
No VP awarded. Score is USSR 3.

Turn 1, USSR AR4: Nasser*: Event: Nasser*
USSR +2 in Egypt [0][2]
"""
"""The first rounds of an invented game, worked out from the rules."""
