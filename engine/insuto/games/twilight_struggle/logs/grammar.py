"""Reads one line of a log."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from insuto.games.twilight_struggle.components import CARDS, COUNTRIES, REGIONS
from insuto.games.twilight_struggle.logs import lines
from insuto.games.twilight_struggle.logs.lines import Line
from insuto.games.twilight_struggle.logs.quirks import CRISIS
from insuto.games.twilight_struggle.sides import US, USSR, Side

LONGEST_LINE = 300
"""Far above any real line. It keeps the patterns' work small, whatever the input."""


class Unreadable(Exception):
    """A line in no known form, or one that names an unknown card or country."""

    def __init__(self, kind: str, may_be_cut: bool) -> None:
        self.kind, self.may_be_cut = kind, may_be_cut


def _bare(name: str) -> str:
    """Titles come with and without their stars and quotation marks."""
    return "".join(filter(str.isalnum, name.casefold()))


def _index(ids: Iterable[str], **aliases: str) -> dict[str, str]:
    return {_bare(name): each for name, each in (*((i, i) for i in ids), *aliases.items())}


_SIDES: dict[str, Side] = {"US": US, "USSR": USSR}
_CARDS = _index(CARDS, mideast_scoring="middle_east_scoring")
_COUNTRIES = _index(COUNTRIES, united_kingdom="uk")
_OPTIONS = _index(
    REGIONS,
    mideast="middle_east",
    to_participate_in_the_olympics="take_part",
    to_boycott_the_olympics="boycott",
)
_ENDINGS_ON_THE_TABLE = ("finalscoring", "victorypoint", "defcon", "europe", "wargames")
_OPERATIONS = {
    "Place Influence": "place",
    "Realignment": "realign",
    "Coup": "coup",
    "Space Race": "space",
}


def _look_up(known: dict[str, str], name: str, kind: str) -> str:
    if (key := _bare(name)) not in known:
        raise Unreadable(kind, may_be_cut=any(each.startswith(key) for each in known))
    return known[key]


def _card(title: str) -> str:
    return _look_up(_CARDS, title, "unknown-card")


def _country(name: str) -> str:
    return _look_up(_COUNTRIES, name, "unknown-country")


def _choice(side: Side, text: str) -> Line:
    """A choice that is garbled, or put in other words, is inferred like one that is not logged."""
    option = _OPTIONS.get(_bare(text))
    return lines.Chooses(side, option) if option else lines.Aside()


def _win(side: Side, text: str) -> Line:
    return lines.Wins(side, any(ending in _bare(text) for ending in _ENDINGS_ON_THE_TABLE))


def _leaves_play(title: str) -> Line:
    return lines.CrisisEnds() if _CARDS.get(_bare(title)) == CRISIS else lines.Aside()


def _score(text: str) -> int:
    side, _, lead = text.partition(" ")
    return 0 if side == "even" else int(lead) * (1 if _SIDES[side] == US else -1)


def _modifier(text: str) -> int:
    return sum(map(int, re.findall(r"[+-]\d+", text)))


def _influence(side: Side, change: int, country: str, us: int, ussr: int) -> Line:
    return lines.Influence(side, country, change, *((us, ussr) if side == US else (ussr, us)))


def _gain(side: Side, vp: int, score: int) -> Line:
    return lines.Score(side, vp, score) if vp else lines.NoScore(score)


_FIELDS: dict[str, tuple[str, Callable[[str], object]]] = {
    "side": ("USSR|US", _SIDES.get),
    "n": ("[+-]?[0-9]{1,3}", int),
    "card": (".+?", _card),
    "country": (".+?", _country),
    "score": ("even|(?:USSR|US) [0-9]{1,3}", _score),
    "modifier": (r"(?: ?\([+-][0-9]{1,3}\))*", _modifier),
    "operation": ("|".join(_OPERATIONS), _OPERATIONS.get),
    "text": (".*", str),
}
_FORMS: dict[str, Callable[..., Line]] = {
    "{side} {n} in {country} [{n}][{n}]": _influence,
    "Event: {card}": lines.Happens,
    "{operation} ({n} Ops):": lines.Operation,
    "Target: {country}": lines.Target,
    "War in {country}": lines.War,
    "SUCCESS: {n} [ + {n}{modifier} - {n}x{n} = {n} ]": partial(lines.CoupRoll, verdict="success"),
    "FAILURE: {n} [ + {n}{modifier} - {n}x{n} = {n} ]": partial(lines.CoupRoll, verdict="failure"),
    "{side} rolls {n}": lambda side, die: lines.RealignmentRoll(die, side, 0, die),
    "{side} rolls {n}{modifier} = {n}": lambda side, die, *a: lines.RealignmentRoll(die, side, *a),
    "VICTORY: {n}{modifier} >= {n}": partial(lines.WarRoll, verdict="success"),
    "DEFEAT: {n}{modifier} < {n}": partial(lines.WarRoll, verdict="failure"),
    "Die roll: {n} -- Success! (Needed {n} or less)": partial(lines.SpaceRoll, verdict="success"),
    "Die roll: {n} -- Failed! (Needed {n} or less)": partial(lines.SpaceRoll, verdict="failure"),
    "Trap Roll: {n} <= {n} -- Trap Escaped": partial(lines.TrapRoll, verdict="success"),
    "Trap Roll: {n} > {n} -- Trap Remains in Effect": partial(lines.TrapRoll, verdict="failure"),
    "{side} gains {n} VP. Score is {score}.": _gain,
    "No VP awarded. Score is {score}.": lines.NoScore,
    "DEFCON improves to {n}": lambda level: lines.Defcon(level, "rise"),
    "DEFCON degrades to {n}": lambda level: lines.Defcon(level, "fall"),
    "{side} Military Ops to {n}": lines.MilitaryOps,
    "{side} advances to {n} in the Space Race.": lines.Advances,
    "{side} Headlines {card}": lines.Headlines,
    "{side} reveals {card} from hand": lines.Takes,
    "{side} reveals {card}": lines.Reveals,
    "{side} discards {card}": lines.Discards,
    "{side} plays {card}": lines.Plays,
    "US returns {card} to USSR": lambda card: lines.Returns(US, card),
    "{side} chooses {text}": _choice,
    "{side} wins by {text}": _win,
    "{text} is now in play.": lambda title: lines.Aside(),
    "{text} is no longer in play.": _leaves_play,
    "*RESHUFFLE*": lines.Reshuffle,
}
_FIELD = re.compile(r"\{(\w+)\}")


def _pattern(form: str) -> re.Pattern[str]:
    parts = _FIELD.split(form)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (f"({_FIELDS[name][0]})" for name in parts[1::2])
    return re.compile("".join(parts))


_PATTERNS = {form: _pattern(form) for form in _FORMS}
_ROUND = re.compile(r"Turn ([0-9]{1,2}), (USSR|US) AR([0-9])(?::|$)(.*)")
_HEADLINE_PHASE = re.compile(r"Turn ([0-9]{1,2}), Headline Phase(?::|$)(.*)")
_CLEANUP = re.compile(r"(?:(Turn [0-9]{1,2}, Cleanup)(?::|$)|:)[ :]*(.*)")
_DRAW = re.compile(
    r"(?i)^(?:draw|tie)|\b(?:(?:a|game|is|are|in|result:?) (?:drawn?|tied?)|no winner)\b"
    r"|^(?:nobody |no one |none |neither \w+ )?wins\b"
)
"""Its wording is not known, so any likely one will do."""
_REMARK = re.compile(r"(?:(?:USSR|US) |[^*]+\* )[A-Za-z][^0-9]*|.* wins by .*")
"""A sentence with no figure about a side or a starred card, or a win by a player's name."""
_OPENINGS = {
    *(_bare(form.split()[0]) for form in _FORMS if not form.startswith("{")),
    *map(_bare, ("Turn", *_SIDES, *_OPERATIONS)),
    *_CARDS,
}


def read_line(text: str, number: int) -> list[Line]:
    """What a line says: a header shares its line with the entry's first detail."""
    if len(text) > LONGEST_LINE:
        raise Unreadable("unreadable", may_be_cut=False)
    return [replace(line, number=number) for line in _parts(text)]


def _parts(text: str) -> Iterator[Line]:
    if match := _ROUND.fullmatch(text):
        turn, side, number, rest = match.groups()
        cards, text = _titles(rest)
        yield lines.Round(int(turn), _SIDES[side], int(number), next(iter(cards), None))
    elif match := _HEADLINE_PHASE.fullmatch(text):
        turn, rest = match.groups()
        cards, text = _titles(rest)
        yield lines.HeadlinePhase(int(turn), cards)
    elif match := _CLEANUP.fullmatch(text):
        title, text = match.groups()
        yield lines.Cleanup(itemised=bool(title))
    if text := text.strip():
        yield _known_form(text) or _other_wording(text)


def _titles(text: str) -> tuple[tuple[str, ...], str]:
    """A header's cards, and its detail. With no card, the colon after it may be missing too."""
    titles, colon, detail = text.partition(":")
    try:
        return tuple(map(_card, filter(str.strip, titles.split("&")))), detail
    except Unreadable:
        if _known_form(text.strip()) or (not colon and _REMARK.fullmatch(text.strip())):
            return (), text
        raise


def _known_form(text: str) -> Line | None:
    for form, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(text):
            fields = zip(_FIELD.findall(form), match.groups(), strict=True)
            return _FORMS[form](*(_FIELDS[name][1](value) for name, value in fields))
    return None


def _other_wording(text: str) -> Line:
    if _DRAW.search(text):
        return lines.Wins(lines.NOBODY)
    if _REMARK.fullmatch(text):
        return lines.Aside()
    start = _bare(text)
    familiar = any(start.startswith(each) or each.startswith(start) for each in _OPENINGS)
    raise Unreadable("unreadable", may_be_cut=familiar)
