"""Compares two editions. A rule is known by its id, so moving or renaming it is no change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from unicodedata import normalize

from insuto.verify.editions.edition import CITED, Edition, RuleVersion

Kind = Literal["added", "removed", "changed", "reworded"]


class Wording(NamedTuple):
    """The sentences that only one of the editions has."""

    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Change:
    rule: str
    kind: Kind
    titles: dict[str, str]
    """By language."""
    wording: dict[str, Wording]
    """In each language where it differs."""
    figures: list[str] = field(default_factory=list)
    """The constants that have another value."""
    examples: list[str] = field(default_factory=list)
    """Those whose moves are the same, and whose outcome is not."""


def compare(old: Edition, new: Edition) -> Iterator[Change]:
    heirs = {was: name for name, rule in new.items() for was in rule.was if was not in new}
    left = dict(old)
    for name, rule in new.items():
        former = next((each for each in (name, *rule.was) if each in left), None)
        if former is None or heirs.get(former, former) != name:
            yield _whole(name, "added", rule)
        elif change := _change(name, left.pop(former), rule, heirs):
            yield change
    yield from (_whole(name, "removed", rule) for name, rule in left.items())


def _whole(name: str, kind: Kind, rule: RuleVersion) -> Change:
    wording = {
        code: Wording([], text[1:]) if kind == "added" else Wording(text[1:], [])
        for code, text in rule.text.items()
    }
    return Change(name, kind, _titles(rule), wording)


def _change(
    name: str, old: RuleVersion, new: RuleVersion, heirs: Mapping[str, str]
) -> Change | None:
    def bare(sentence: str) -> str:
        renamed = CITED.sub(lambda link: heirs.get(link[1], link[1]), sentence)
        return "".join(normalize("NFKC", renamed).split())

    def only_in(side: list[str], other: list[str]) -> list[str]:
        shared = set(map(bare, other))
        return [each for each in side if bare(each) not in shared]

    wording = {
        code: Wording(only_in(before, after), only_in(after, before))
        for code, after in new.text.items()
        if (before := old.text.get(code)) and bare("".join(before)) != bare("".join(after))
    }
    figures = [
        target
        for target, numbers in new.figures.items()
        if set(old.figures.get(target, numbers)).isdisjoint(numbers)
    ]
    examples = [
        example
        for example, digests in new.examples.items()
        if (was := old.examples.get(example, digests)) != digests
        and was.split()[:1] == digests.split()[:1]
    ]
    if not (wording or figures or examples):
        return None
    kind: Kind = "changed" if figures or examples else "reworded"
    return Change(name, kind, _titles(new), wording, figures, examples)


def _titles(rule: RuleVersion) -> dict[str, str]:
    return {code: text[0] for code, text in rule.text.items()}
