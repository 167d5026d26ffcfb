"""Deck lists, as people type them and as DragnCards exports them."""

from importlib.resources import files
from os import PathLike

from insuto.core import FileFormat
from insuto.games.wars_tcg.decklist.checking import DeckList, parse
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.state import SEATS

__all__ = ["DECK_LIST", "read_deck"]

DECK_LIST: FileFormat[DeckList] = FileFormat(
    parse,
    summarise=lambda deck: deck.summary,
    suffix=".txt",
    most_bytes=100_000,
    starter=lambda words: (files(RULESET.package) / "data" / "sample-deck.txt").read_text("utf-8"),
    options=SEATS,
    as_option=lambda deck: deck.cards,
    older_encodings=("cp932", "cp1252", "euc_jp"),
)


def read_deck(path: str | PathLike[str], language: str = "en") -> tuple[str, ...]:
    """The legal deck in a file, for `Game.new(south=...)`.

    Raises `insuto.core.BadFile`, which prints every mistake with its line, in `language`.
    """
    return DECK_LIST.open(path, RULESET.words(language)).cards
