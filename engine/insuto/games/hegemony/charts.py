"""The table of policies."""

from collections.abc import Callable

from insuto.core import Chart, Row, Value, Words
from insuto.games.hegemony.pieces import (
    FISCAL,
    HEALTHCARE,
    IMMIGRATION,
    LABOR,
    LETTERS,
    POLICIES,
    SCHOOLING,
    TAXATION,
    TRADE,
)
from insuto.games.hegemony.rules import policies
from insuto.games.hegemony.rules.reforms import POLICY_RULES


def _say(words: Words, key: str, **values: Value) -> str:
    return words.say(f"charts.{key}", **values)


def section_figures(policy: str, letter: str) -> dict[str, Value]:
    welfare: dict[str, Value] = {
        "price": policies.WELFARE_PRICE[letter],
        "modifier": policies.WELFARE_MODIFIER[letter],
    }
    figures: dict[str, dict[str, Value]] = {
        FISCAL: {"open": policies.PUBLIC_COMPANIES[letter], "loans": policies.IMF_LOANS[letter]},
        LABOR: {"level": policies.MINIMUM_WAGES[letter]},
        TAXATION: {
            "base": policies.BASE_MULTIPLIER[letter],
            "weight": policies.WELFARE_WEIGHT[letter],
        },
        HEALTHCARE: welfare,
        SCHOOLING: welfare,
        TRADE: {**policies.TARIFFS[letter], "deals": policies.DEALS_DRAWN[letter]},
        IMMIGRATION: {"cards": policies.IMMIGRATION_CARDS[letter]},
    }
    return figures[policy]


def _policies(words: Words) -> Chart:
    rows = [
        Row(
            policy,
            (
                f"{number} {words.name(policy)}",
                *(_say(words, policy, **section_figures(policy, each)) for each in LETTERS),
            ),
            POLICY_RULES[policy].id,
        )
        for number, policy in enumerate(POLICIES, 1)
    ]
    return Chart([_say(words, "policy"), *LETTERS], rows)


CHARTS: dict[str, Callable[[Words], Chart]] = {"policies": _policies}
