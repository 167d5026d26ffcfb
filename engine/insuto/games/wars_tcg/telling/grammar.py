"""Fills in the messages under `text`, and inflects them by each language's own rewriting rules."""

import re
from functools import cache
from importlib.resources import files

from insuto.core import Words


@cache
def _rules(language: str) -> dict[str, list[tuple[re.Pattern[str], str]]]:
    file = files("insuto.games.wars_tcg") / "data" / f"grammar-{language}.txt"
    forms: dict[str, list[tuple[re.Pattern[str], str]]] = {}
    for line in file.read_text("utf-8").splitlines() if file.is_file() else ():
        if line.startswith("["):
            rules = forms.setdefault(line.strip("[]"), [])
        elif line.startswith("/"):
            _, pattern, replacement, _ = line.split("/")
            rules.append((re.compile(pattern), replacement))
    return forms


class Grammar:
    """A clause is passed about unfinished, with its last verb in the plain form."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def has(self, key: str) -> bool:
        return f"text.{key}" in self.words.messages

    def say(self, key: str, /, **parts: str | int) -> str:
        return str(self.words.messages[f"text.{key}"]).format_map(parts)

    def inflect(self, form: str, text: str) -> str:
        for pattern, replacement in _rules(self.words.language).get(form, ()):
            text = pattern.sub(replacement, text)
        return text

    def joined(self, key: str, parts: list[str]) -> str:
        text, *rest = parts
        for each in rest:
            text = self.say(key, first=text, second=each)
        return text

    def sentence(self, clause: str) -> str:
        return self.say("sentence", clause=self.inflect("final", clause))

    def then(self, clause: str, following: str) -> str:
        """Finish one sentence, and begin the next."""
        return self.sentence(clause) + self.words.say("card.between-sentences") + following

    def polish(self, text: str) -> str:
        """The last touches to a whole text."""
        text = self.inflect("polish", text)
        return re.sub(r"(^|\. |\([A-Z]\) )([a-z])", lambda found: found[1] + found[2].upper(), text)
