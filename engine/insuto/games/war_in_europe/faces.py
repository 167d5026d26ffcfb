"""The countries and the practice units, as the site shows them."""

from collections.abc import Iterator

from insuto.core import CardFace, Link, Words, label
from insuto.games.war_in_europe.powers import ALLIES, AXIS, COUNTRIES, SOVIETS
from insuto.games.war_in_europe.practice import ARRIVALS, DEPLOYMENT, FORCES

MAJOR_POWERS = {"germany": AXIS, "britain": ALLIES, "ussr": SOVIETS}
NAMED_IN = {
    "germany": ("declaring-on-powers",),
    "britain": ("declaring-on-powers", "exile"),
    "ussr": ("declaring-on-powers", "soviet-states"),
    "finland": ("conquest",),
    "france": ("declaring-on-powers", "underlined-units", "exile"),
    "free_france": ("changing-sides",),
    "italy": ("declaring-on-powers", "changing-sides"),
    "poland": ("underlined-units", "exile"),
    "romania": ("conquest", "losing-a-minor"),
    "united_states": ("declaring-on-powers",),
    "vichy_france": ("losing-a-minor",),
}
"""The rules that single a country out."""
_FOR_ANY_MINOR = ("declaring-on-minors", "taking-charge", "start-time")


def _country(country: str, words: Words) -> CardFace:
    side = MAJOR_POWERS.get(country)
    nation = side or country
    facts = {
        "named_in": [Link(f"rule:{rule}") for rule in NAMED_IN.get(country, ())],
        "general": [] if side else [Link(f"rule:{rule}") for rule in _FOR_ANY_MINOR],
        "units": [Link(f"card:{unit}") for unit, each in FORCES.items() if each.nation == nation],
    }
    return CardFace(
        country,
        words.say(f"faces.powers.{country}") if side else label(words, country),
        type_line=[words.say("faces.leads", side=side) if side else words.say("faces.minor")],
        facts={words.say(f"faces.{key}"): links for key, links in facts.items()},
        css_class=f"we-card we-{nation}",
    )


def _units(words: Words) -> Iterator[CardFace]:
    arrivals = {unit: turn for turn, units in ARRIVALS.items() for unit in units}
    for unit, force in FORCES.items():
        if unit in arrivals:
            start = words.say("faces.arrives", turn=arrivals[unit])
        else:
            start = DEPLOYMENT.get(unit) or words.say("faces.made-of", parts=force.parts)
        nation, line = label(words, force.nation), "underlined" if force.underlined else "plain"
        tags = {"rule:underlined-units": force.underlined, "rule:airborne-drop": force.airborne}
        yield CardFace(
            unit,
            label(words, unit),
            type_line=[words.say("faces.unit"), nation],
            figures={words.say("faces.allowance"): force.allowance},
            facts={words.say("faces.starts"): [start]},
            tags=[Link(rule) for rule, applies in tags.items() if applies],
            facets={"nation": {force.nation: nation}, "line": {line: words.say(f"faces.{line}")}},
            css_class=f"we-card we-{force.nation}",
        )


FACES = {
    "countries": lambda words: [_country(each, words) for each in (*MAJOR_POWERS, *COUNTRIES)],
    "practice-units": _units,
}
