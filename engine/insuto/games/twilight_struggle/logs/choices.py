"""The answers to the engine's pending decision that a log's next lines suggest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from insuto.core import Choice, Decision
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.logs.tally import Tally
from insuto.games.twilight_struggle.rules.card_play import UseCard
from insuto.games.twilight_struggle.rules.cards.special.contests import RollOffDice
from insuto.games.twilight_struggle.rules.cards.special.coups import BackDown
from insuto.games.twilight_struggle.rules.coup import Coup
from insuto.games.twilight_struggle.rules.dice import Contest, Roll
from insuto.games.twilight_struggle.rules.effects.picks import Match, PickCountry
from insuto.games.twilight_struggle.rules.headline import ChooseHeadline
from insuto.games.twilight_struggle.rules.influence import DONE
from insuto.games.twilight_struggle.rules.rounds import PASS, ChooseCard
from insuto.games.twilight_struggle.rules.setup import PlaceFreePoint
from insuto.games.twilight_struggle.state import State

UNLOGGED = ("option", "defcon", "region", "use-card")
"""The prompts whose answers a log may show only by what comes of them."""


class Suggestion(NamedTuple):
    choice: Choice
    line: Line | None = None
    """The line that states it. A guess has none, and stands only if the log then bears it out."""


def suggestions(state: State, tally: Tally) -> list[Suggestion]:
    """What the log states comes first, so that its failure is the one reported."""
    if (decision := state.decision) is None:
        return []
    well_formed = decision.choices(state)
    stated = [each for each in _stated(state, decision, tally) if each.choice in well_formed]
    guesses = (
        Suggestion(choice)
        for choice in _guesses(state, decision)
        if all(choice != each.choice for each in stated)
    )
    return [*stated, *guesses]


def _stated(state: State, decision: Decision[State, Any], tally: Tally) -> Iterator[Suggestion]:
    match decision:
        case ChooseCard():
            if isinstance(header := tally.next_header, lines.Round):
                yield Suggestion(header.card or PASS, header)
        case ChooseHeadline(side):
            yield from _headlines(side, tally)
        case BackDown():
            yield from _backing_down(tally)
        case PlaceFreePoint():
            yield from _starting_points(state, decision, tally)[:1]
        case Roll():
            yield from _dice(state, decision, tally)[:1]
        case _:
            # A coup's heading is ticked off only with its target.
            heading = lines.Operation if isinstance(decision, Coup) else None
            if action := _next_action(tally, past=heading):
                yield from (Suggestion(each, action) for each in _meanings(action, decision))


def _dice(state: State, roll: Roll, tally: Tally) -> list[Suggestion]:
    if isinstance(roll, Contest):
        side, rolls = roll.values(state)["side"], tally.run_of(lines.RealignmentRoll)
        return [Suggestion(each.die, each) for each in rolls if each.side == side]
    line = _next_action(tally, past=lines.War)
    return [Suggestion(line.die, line)] if isinstance(line, lines.Roll) else []


def _next_action(tally: Tally, past: type[Line] | None) -> lines.Action | None:
    actions = tally.all(lines.Action)
    line = next(actions, None)
    return next(actions, None) if type(line) is past else line


def _meanings(line: lines.Action, decision: Decision[State, Any]) -> Iterator[Choice]:
    match line:
        case lines.Influence(country=country) if decision.prompt in ("place", "pick-country"):
            yield country
        case lines.Target(country) if decision.prompt in ("realign", "coup"):
            yield country
        case lines.War(country) if decision.prompt == "war":
            yield country
        case lines.Operation(operation):
            yield operation
        case lines.Happens() if isinstance(decision, UseCard):
            yield "event_first" if decision.is_enemy_card else "event"
        case lines.Happens(card) if decision.prompt == "from-discards":
            yield card
        case lines.Chooses(option=option):
            yield option
        case lines.CardMove(card=card):
            yield card
            yield "return_it" if isinstance(line, lines.Returns) else "play_it"


def _headlines(side: str, tally: Tally) -> Iterator[Suggestion]:
    """A log that stops before a side's own line still has its card in the header."""
    shown = list(tally.all(lines.Headlines))
    if own := [line for line in shown if line.side == side]:
        yield Suggestion(own[0].card, own[0])
    elif shown and isinstance(header := tally.header, lines.HeadlinePhase):
        yield from (Suggestion(card, header) for card in header.cards if card != shown[0].card)


def _backing_down(tally: Tally) -> Iterator[Suggestion]:
    for line in tally.all(lines.BacksDown):
        earlier = (each for each in tally.all(lines.Action) if each.number < line.number)
        if all(isinstance(each, lines.Operation) for each in earlier):
            yield Suggestion(line.country, line)
        return


def _starting_points(state: State, decision: PlaceFreePoint, tally: Tally) -> list[Suggestion]:
    """The log does not say which points are the handicap's: they cannot open up a country."""
    placed = [line for line in tally.run_of(lines.Influence) if line.side == decision.side]
    unopened = [line for line in placed if not state.influence[line.side][line.country]]
    pressing = unopened if len(unopened) >= decision.left else []

    def rank(line: lines.Influence) -> tuple[bool, bool]:
        return decision.objection(state, line.country) is not None, line not in pressing

    return [Suggestion(line.country, line) for line in sorted(placed, key=rank)]


def _guesses(state: State, decision: Decision[State, Any]) -> Iterator[Choice]:
    if decision.prompt in UNLOGGED or isinstance(decision, RollOffDice):
        yield from decision.options(state)
    for stop in (DONE, PASS):
        if stop in decision.choices(state):
            yield stop
    if isinstance(decision, PickCountry) and isinstance(decision.effect, Match):
        # Such a pick may change nothing, and then it leaves no line.
        yield from decision.options(state)
