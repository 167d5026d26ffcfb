"""The card file, in which an owner of the game types their own cards."""

from os import PathLike

from insuto.core import FileFormat
from insuto.games.troyes.cardfile.names import words_in
from insuto.games.troyes.cardfile.piles import summarise
from insuto.games.troyes.cardfile.reading import parse
from insuto.games.troyes.cardfile.writing import starter
from insuto.games.troyes.cards import CardSet

__all__ = ["CARD_FILE", "read_cards"]

CARD_FILE = FileFormat(parse, summarise, ".toml", 100_000, starter, options=["cards"])


def read_cards(path: str | PathLike[str], language: str = "en") -> CardSet:
    """The cards in a file, for `Game.new(cards=...)`.

    Raises `insuto.core.BadFile`, which prints every mistake with its line, in `language`.
    """
    return CARD_FILE.open(path, words_in(language))
