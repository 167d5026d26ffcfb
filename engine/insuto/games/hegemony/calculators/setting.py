"""What the calculators share: parts of their forms, and of the positions that they play."""

from insuto.core import Event, Field, Inputs
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import LETTERS, POLICIES, SCORED_POLICIES, SECTIONS, section_id
from insuto.games.hegemony.rules.setup import STARTING_POLICIES

VARDIS = range(10_000)
LOANS = range(6)
MATCHES = range(len(SCORED_POLICIES) + 1)


def policy_field(policy: str) -> Field:
    at = POLICIES.index(policy)
    _, usual = SECTIONS[STARTING_POLICIES[at]]
    return Field(policy, "policy", LETTERS, usual, {"policy": policy, "number": at + 1})


def sections_given(inputs: Inputs) -> str:
    return " ".join(section_id(each, str(inputs[each])) for each in POLICIES if each in inputs)


def sections_matching(letters: str, matches: int) -> str:
    """Scored policies of which just so many stand in the sections with these letters."""
    return " ".join(
        section_id(policy, wanted if at < matches else LETTERS[LETTERS.index(wanted) - 1])
        for at, (policy, wanted) in enumerate(zip(SCORED_POLICIES, letters, strict=True))
    )


def events(game: Game, *kinds: str) -> list[Event]:
    return [each for each in game.story() if isinstance(each, Event) and each.kind in kinds]
