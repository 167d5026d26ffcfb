"""The opening turn that the tutorial follows, so that each lesson can take it up part-way."""

from insuto.core import BadInput, Choice, apply, begin, did_you_mean
from insuto.games.twilight_struggle.game import Game
from insuto.games.twilight_struggle.ruleset import RULESET
from insuto.games.twilight_struggle.state import Options

__all__ = ["LINE", "USSR_HAND", "US_HAND", "opening"]

US_HAND = (
    "marshall_plan",
    "duck_and_cover",
    "east_european_unrest",
    "olympic_games",
    "fidel",
    "comecon",
    "nasser",
    "asia_scoring",
)
USSR_HAND = (
    "romanian_abdication",
    "nuclear_test_ban",
    "indo_pakistani_war",
    "arab_israeli_war",
    "us_japan_mutual_defense_pact",
    "containment",
    "suez_crisis",
    "decolonization",
)

LINE: dict[str, tuple[Choice, ...]] = {
    "deal": tuple(card for pair in zip(USSR_HAND, US_HAND, strict=True) for card in pair),
    "ussr-set-up": (*["poland"] * 4, "east_germany", "yugoslavia"),
    "us-set-up": (*["west_germany"] * 4, *["italy"] * 3),
    "headlines": ("romanian_abdication", "marshall_plan"),
    "marshall-plan": (
        *("canada", "spain_portugal", "greece", "turkey"),
        *("france", "west_germany", "italy"),
    ),
    "ussr-1": ("nuclear_test_ban", "place", "iraq", "iraq", "turkey", "afghanistan"),
    "us-1": ("duck_and_cover", "place", "iraq", "iran"),
    "ussr-2": ("indo_pakistani_war", "coup", "iran", 6),
    "us-2": ("east_european_unrest", "coup", "afghanistan", 4),
    # In a realignment the Soviet die comes first.
    "ussr-3": ("arab_israeli_war", "realign", "iraq", 2, 4, "iraq", 3, 2),
    "us-3": ("olympic_games", "realign", "iran", 3, 5, "iraq", 3, 5),
    "ussr-4": ("us_japan_mutual_defense_pact", "place", "iraq", "iran", "pakistan", "pakistan"),
    "us-4": ("fidel", "event_first", "place", "cuba"),
    "ussr-5": ("containment", "space", 3),
    "us-5": ("comecon", "space", 2),
    "ussr-6": ("the_china_card", "place", *["afghanistan"] * 4),
    "us-6": ("asia_scoring", "event"),
}
"""Each moment of the turn, with the choices that lead on to the next."""


def opening(moment: str) -> Game:
    """The tutorial's game as it stands at a moment of `LINE`, with no past to narrate.

    >>> opening("us-2").influence("iran")
    Influence(us=0, ussr=2)
    """
    if moment not in LINE:
        raise BadInput(f"the tutorial has no moment {moment!r}{did_you_mean(moment, LINE)}")
    state, _ = begin(RULESET.set_up(Options()))
    for earlier, choices in LINE.items():
        if earlier == moment:
            break
        for choice in choices:
            state, _ = apply(state, choice)
    return Game(RULESET, state.options, state)
