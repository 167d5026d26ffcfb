"""The real cards, as far as they are known, and the practice cards, as the site shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from insuto.core import CardFace, Link, Words, verbatim
from insuto.games.troyes.card_text import effect_text, timing
from insuto.games.troyes.cards import Activity, Delayed, EventCard, Immediate, Intervene, Levy
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.real_cards import REAL_ACTIVITIES, REAL_EVENTS
from insuto.games.troyes.rules.scoring import CHARACTER_VP, CHARACTERS

_REPORTED_ACTIVITIES = {
    "archer": ("red", 1),
    "mercenary": ("red", 2),
    "templar": ("white", 2),
    "diplomat": (None, 1),
    "confession": (None, 2),
    "hunting": (None, 2),
    "captain": (None, 3),
    "pilgrimage": (None, 3),
}
"""The colour and the round of those that only players' reports tell of."""
_INFERRED_ROUNDS = ("miller", "sculptor", "priest")
_REPORTED_EVENTS = ("drought", "heresy", "succession_conflict")
_EFFECT_RULES: dict[type, str] = {Intervene: "intervening", Levy: "levies"}


def _say(words: Words, key: str) -> str:
    return words.say(f"faces.{key}")


def _activity(card: str, name: str, colour: str | None, round_: int, words: Words) -> CardFace:
    colours = {colour: words.name(colour)} if colour else {}
    kind = words.say("faces.coloured", colour=colour) if colour else _say(words, "activity")
    return CardFace(
        card,
        name,
        type_line=[kind],
        figures={words.say("finder.filters.round"): round_},
        facets={"colour": colours, "round": {str(round_): str(round_)}},
        css_class=f"tr-{colour or 'neutral'}",
    )


def _with_effect(face: CardFace, effect: Immediate | Delayed, words: Words) -> CardFace:
    when = timing(effect)
    tags = [Link(f"rule:{when}-cards", _say(words, when)), *face.tags]
    if rule := _EFFECT_RULES.get(type(effect)):
        tags.append(Link(f"rule:{rule}"))
    return replace(face, tags=tags, facets={**face.facets, "timing": {when: _say(words, when)}})


def _real_activities(words: Words) -> Iterator[CardFace]:
    for name, card in REAL_ACTIVITIES.items():
        face = _activity(name, words.name(name), card.colour, card.round, words)
        doubts = [_say(words, "round_inferred")] if name in _INFERRED_ROUNDS else []
        yield _with_effect(replace(face, tags=doubts), card.effect, words)
    for name, (colour, round_) in _REPORTED_ACTIVITIES.items():
        face = _activity(name, _say(words, f"reported.{name}"), colour, round_, words)
        yield replace(face, tags=[_say(words, "partly_known")])


def _real_events(words: Words) -> Iterator[CardFace]:
    kind = [_say(words, "event")]
    for name, card in REAL_EVENTS.items():
        yield CardFace(name, words.name(name), kind, {_say(words, "black_dice"): card.black_dice})
    for name in _REPORTED_EVENTS:
        yield CardFace(name, _say(words, f"reported.{name}"), kind, tags=[_say(words, "name_only")])


def _characters(words: Words) -> Iterator[CardFace]:
    unsure = Link("rule:character-ladders", _say(words, "unsure"))
    for name, card in CHARACTERS.items():
        rungs = zip(card.thresholds, CHARACTER_VP, strict=True)
        ladder = [words.say("faces.rung", least=least, vp=vp) for least, vp in rungs]
        yield CardFace(
            name,
            words.name(name),
            [_say(words, "character")],
            text=words.say("faces.counts", what=card.counts),
            facts={_say(words, "scores"): ladder},
            tags=[Link("rule:characters-score"), unsure],
        )


def _practice_activity(card: Activity, words: Words) -> CardFace:
    face = _activity(card.id, words.name(card.id), card.colour, card.round, words)
    figures = {
        "hiring_cost": str(card.hiring_cost),
        "dice": _dice("any_colour" if card.any_dice else card.colour, card.divisor, words),
        "vp_spaces": _ranked(card.vp_spaces),
    }
    return replace(
        _with_effect(face, card.effect, words),
        type_line=[*face.type_line, _say(words, "practice")],
        figures={**face.figures, **{_say(words, key): each for key, each in figures.items()}},
        text=effect_text(card, words),
    )


def _practice_event(card: EventCard, words: Words) -> CardFace:
    figures = {
        "banners": str(card.banners),
        "fought_with": _dice(card.fought_with, card.divisor, words),
        "rewards": _ranked((card.first_vp, card.second_vp)),
    }
    brings = [words.say("faces.coloured_event", colour=card.brings)] if card.brings else []
    if card.deck:
        type_line = [words.say("faces.coloured_event", colour=card.deck), _say(words, "practice")]
    else:
        type_line = [_say(words, "on_the_board"), _say(words, "practice_numbers")]
    return CardFace(
        card.id,
        words.name(card.id),
        type_line,
        {_say(words, key): each for key, each in figures.items()},
        text=words.say("faces.misfortune", effect=verbatim(effect_text(card, words))),
        facts={_say(words, "brings"): brings},
        tags=[Link("rule:fighting-events" if card.deck else "rule:marauding")],
        facets={
            "colour": {card.deck: words.name(card.deck)} if card.deck else {},
            "banners": {str(card.banners): str(card.banners)},
        },
        css_class=f"tr-{card.deck or 'neutral'}",
    )


def _dice(colour: str, divisor: int, words: Words) -> str:
    return words.say("faces.divided", colour=colour, divisor=divisor)


def _ranked(vp: Sequence[int]) -> str:
    return "\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}".join(map(str, vp))


FACES = {
    "activities": _real_activities,
    "events": _real_events,
    "characters": _characters,
    "practice-activities": lambda words: [
        _practice_activity(c, words) for c in PRACTICE.activities
    ],
    "practice-events": lambda words: [
        _practice_event(card, words) for card in (PRACTICE.marauding, *PRACTICE.events)
    ],
}
