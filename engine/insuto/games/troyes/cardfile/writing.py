"""Writes cards out as a card file."""

from collections.abc import Iterator

from insuto.core import Words
from insuto.games.troyes.cardfile.keys import FILL, FORMS, VERSION
from insuto.games.troyes.cardfile.reading import HEADERS
from insuto.games.troyes.cardfile.values import as_toml
from insuto.games.troyes.practice import PRACTICE


def starter(words: Words) -> str:
    """The practice set, for an owner to type over."""
    return "\n".join(_lines(words)) + "\n"


def _lines(words: Words) -> Iterator[str]:
    yield from (f"# {line}" for line in words.say("files.cards.starter").splitlines())
    yield from (f"version = {VERSION}", f"{FILL} = true")
    for section, cards in PRACTICE.by_kind().items():
        for card in cards:
            yield from ("", HEADERS[section])
            if card is not PRACTICE.marauding:
                yield f"name = {as_toml(words.name(card.id))}"
            for key, value in FORMS[section].entry(card).items():
                yield f"{key} = {as_toml(value)}"
