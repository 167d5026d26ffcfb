"""One player's final score."""

from dataclasses import replace

from insuto.core import Calculator, Field, Inputs, Line, Value
from insuto.games.troyes.calculators.setting import YOU, practice_with, total
from insuto.games.troyes.game import Game
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.card_limits import AMOUNTS
from insuto.games.troyes.rules.cathedral import LEVELS
from insuto.games.troyes.rules.scoring import (
    CATHEDRAL_PENALTY,
    CHARACTERS,
    OPEN_EVENTS,
    TRADESMEN_SCORE,
)
from insuto.games.troyes.rules.seating import TABLE_SIZES

_NOT_DEALT = "not_dealt"


def _score_form(inputs: Inputs) -> list[Field]:
    form = [
        Field("vp", "vp_in_play", range(201), 20),
        Field("events", "open_events", range(9), 1),
        Field("spaces", "vp_spaces", range(121), 5),
        Field("levels", "levels_built", range(LEVELS + 1), LEVELS - 1),
    ]
    for name, character in CHARACTERS.items():
        top = max(character.thresholds)
        values: dict[str, Value] = {"character": name, "what": character.counts, "top": top}
        usual = {"thibaut": 12, "henry": 1}.get(name, _NOT_DEALT)
        form.append(Field(name, "character", (_NOT_DEALT, *range(top + 1)), usual, values))
    return form


def _score(inputs: Inputs) -> list[Line]:
    # No one card may be worth all that the form allows.
    spaces, most = int(inputs["spaces"]), max(AMOUNTS)
    cards = [
        replace(card, vp_spaces=(min(spaces - placed, most), 0))
        for card, placed in zip(PRACTICE.activities, range(0, spaces, most), strict=False)
    ]
    game = Game.at(
        players=2,
        cards=practice_with(*cards),
        round=TABLE_SIZES[2].rounds,
        phase="round-end",
        vp={YOU: int(inputs["vp"])},
        events={card.id: [YOU] for card in PRACTICE.events[: int(inputs["events"])]},
        activities={card.id: [YOU] for card in cards},
        cathedral={1: [YOU] * int(inputs["levels"])},
    )
    told = [each for each in game.opening if each.values.get("seat") == YOU]
    lines = [Line("in-play", {"vp": inputs["vp"]})]
    for rule in (OPEN_EVENTS, TRADESMEN_SCORE, CATHEDRAL_PENALTY):
        under_it = [each for each in told if each.rule == rule.id]
        change = total(under_it, "vp-gained", "amount") - total(under_it, "vp-lost", "amount")
        lines.append(Line(rule.id, {"vp": change}))
    lines += (Line("floored", each.values) for each in told if each.kind == "vp-floored")
    # The characters' counts are taken as given, since no one position need hold them all.
    dealt = {name: int(inputs[name]) for name in CHARACTERS if inputs[name] != _NOT_DEALT}
    scores = {name: CHARACTERS[name].vp(count) for name, count in dealt.items()}
    lines += (Line("character", {"character": name, "vp": vp}) for name, vp in scores.items())
    return [*lines, Line("total", {"vp": (game.vp(YOU) or 0) + sum(scores.values())})]


FINAL_SCORE = Calculator(_score_form, _score)
