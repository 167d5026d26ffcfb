"""Reads a binding's words from left to right, so that none of them goes unread."""

import re
from dataclasses import dataclass

from insuto.pages.faults import brief


class Unconfirmable(Exception):
    """Brackets that say what cannot be checked. The message says how to mend them."""


@dataclass
class Cursor:
    text: str
    at: int = 0

    @property
    def is_at_end(self) -> bool:
        return self.at == len(self.text)

    @property
    def rest(self) -> str:
        return brief(self.text[self.at :], 30)

    def peek(self, *patterns: re.Pattern[str]) -> str:
        """The longest text that any of them matches here."""
        found = (match[0] for each in patterns if (match := each.match(self.text, self.at)))
        return max(found, key=len, default="")

    def take(self, *patterns: re.Pattern[str]) -> str:
        return self.skip(self.peek(*patterns))

    def skip(self, words: str) -> str:
        """Move past words that come next, and past the space after them."""
        self.at += len(words)
        self.at += self.text.startswith(" ", self.at)
        return words
