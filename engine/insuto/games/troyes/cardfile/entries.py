"""One section of a card file, checked and made into a card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from insuto.core import Remark, compound, quoted, verbatim
from insuto.games.troyes.cardfile.keys import ACTIVITY, EVENT, FORMS, MARAUDING, Form, Key
from insuto.games.troyes.cardfile.names import by_name, name_mistake
from insuto.games.troyes.cardfile.statements import GARBLED, Section
from insuto.games.troyes.cardfile.values import checked, fold, listed, nearest, unknown_key
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.card_limits import EVENT_COPIES
from insuto.games.troyes.rules.real_cards import REAL_ACTIVITIES, REAL_EVENTS
from insuto.games.troyes.rules.setup import PRACTICE_CARDS

_REAL: dict[str, Mapping[str, object]] = {"activity": REAL_ACTIVITIES, "event": REAL_EVENTS}


@dataclass(frozen=True)
class Entry:
    section: Section
    values: Mapping[str, Any]
    """Those typed, over what is known of a real card of that name."""
    real: str | None

    @property
    def name(self) -> str:
        name = self.section.values.get("name")
        return name.strip() if isinstance(name, str) else ""

    @property
    def copies(self) -> int:
        copies = self.values.get("copies", 1)
        return copies if isinstance(copies, int) else EVENT_COPIES[-1]

    def cards(self) -> list[Any]:
        """Only for an entry with no mistake."""
        form = FORMS[self.section.name]
        if form is MARAUDING:
            return [form.build(self.values, id=PRACTICE.marauding.id, deck=None)]
        card = form.build(self.values, id=self.real or verbatim(self.name))
        # A practice card that is copied out unchanged is still one, and keeps its label.
        practice = by_name(PRACTICE_CARDS).get(fold(self.name))
        if practice and replace(card, id=practice) == PRACTICE_CARDS[practice]:
            card = PRACTICE_CARDS[practice]
        others = range(2, self.copies + 1)
        return [card, *(replace(card, id=compound("copy", n, card.id)) for n in others)]


def read_entry(section: Section, mistakes: list[Remark]) -> Entry:
    form, real_cards = FORMS[section.name], _REAL.get(section.name, {})
    name = section.values.get("name")
    real = by_name(real_cards).get(fold(name)) if isinstance(name, str) else None
    known = form.entry(real_cards[real]) if real else {}

    keys = _own_keys(form)
    values = checked(section, keys, mistakes)
    if values.get("effect", known.get("effect")) != known.get("effect"):
        known = {key: value for key, value in known.items() if key in form.keys}
    values = known | values
    if effect := form.effects.get(values.get("effect", "")):
        keys |= effect.keys
        values |= checked(section, effect.keys, mistakes)

    entry = Entry(section, values, real)
    stray = list(_stray_keys(entry, form, keys))
    # A misspelt key is one mistake, not a missing key besides.
    meant = {nearest(key, keys) for key in section.values.keys() - keys.keys() - {"name"}}
    mistakes += (*stray, *_omissions(entry, form, keys, meant), *_contradictions(entry))
    if form is not MARAUDING and name not in (None, GARBLED):
        mistakes += filter(None, [name_mistake(name, section.lines["name"])])
    return entry


def _own_keys(form: Form) -> dict[str, Key]:
    keys = dict(form.keys)
    if form.effects:
        keys["effect"] = Key("effect", tuple(form.effects), needed=form is ACTIVITY)
    if form is EVENT:
        keys["copies"] = Key("copies", EVENT_COPIES)
    return keys


def _stray_keys(entry: Entry, form: Form, keys: Mapping[str, Key]) -> Iterator[Remark]:
    section, effect = entry.section, entry.values.get("effect")
    known = list(keys) if form is MARAUDING else ["name", *keys]
    in_doubt = effect is GARBLED or (effect is None and form is ACTIVITY)
    for key in section.values:
        takers = [f'"{name}"' for name, each in form.effects.items() if key in each.keys]
        if key in known or (takers and in_doubt):
            continue
        if takers:
            values = {"key": verbatim(key), "effects": listed(takers)}
            yield Remark("other-effects-key", values, section.lines[key])
        else:
            yield unknown_key(section, key, known)


def _omissions(
    entry: Entry, form: Form, keys: Mapping[str, Key], meant: set[str | None]
) -> Iterator[Remark]:
    section, values = entry.section, entry.values
    needed = [name for name, key in keys.items() if key.needed]
    needed += ["brings"] if values.get("deck") == "red" else []
    missing = [name for name in needed if name not in values and name not in meant]
    if form is not MARAUDING and "name" not in section.values:
        missing.insert(0, "name")
    real_names = by_name(REAL_ACTIVITIES) if form is ACTIVITY and not entry.real else {}
    if "effect" in missing and (near := nearest(entry.name, real_names)):
        told = {"name": quoted(entry.name), "nearest": real_names[near], "keys": listed(missing)}
        yield Remark("misspelt-name", told, section.lines["name"])
    elif missing:
        yield Remark("missing-keys", {"keys": listed(missing)}, section.line)
    effect = form.effects.get(values.get("effect", ""))
    if effect and effect.one_of and not any(values.get(k) or k in meant for k in effect.one_of):
        line = section.lines.get("effect", section.line)
        yield Remark("idle-effect", {"keys": listed(effect.one_of)}, line)


def _contradictions(entry: Entry) -> Iterator[Remark]:
    values, lines = entry.values, entry.section.lines
    if "brings" in values and values.get("deck") in ("white", "yellow"):
        yield Remark("only-red-brings", line=lines["brings"])
    first, second = values.get("first_vp"), values.get("second_vp")
    if isinstance(first, int) and isinstance(second, int) and second > first:
        yield Remark("rewards-swapped", line=lines["second_vp"])
