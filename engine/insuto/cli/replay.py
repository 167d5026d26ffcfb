"""`insuto replay`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from insuto.browser.files import game_text
from insuto.browser.replay import Contents, Reel, is_record
from insuto.browser.story import Sentence
from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.games import known_games, open_game, working_boxes
from insuto.cli.language import DEFAULT_LANGUAGE, language_option, words_of
from insuto.core import BadInput, NotALog, Words
from insuto.core.record import game_of
from insuto.core.replay import MAX_INPUT_BYTES
from insuto.pages.project import Project
from insuto.pages.settings import NotAProject
from insuto.pages.words import INTERFACE, interface_words

LONGEST_QUOTATION = 200


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@language_option("The language to narrate in.")
def replay(file: Path, language: str | None) -> None:
    """Replay and narrate an Insuto record, or a log from a game's own digital edition.

    Each sentence ends with the id of its rule. The exit code is 1 if FILE disagrees with the
    rules, and 2 if it is neither a record nor a log. A FILE of - is standard input.
    """
    reel, words = _reel(file, _read(file), language)
    contents = reel.contents()
    # The verdicts are the ones that the replay page gives.
    page = _interface(words.language)
    for index, stop in enumerate(contents.stops):
        click.echo(f"{file}:{stop.line}:" if stop.line else f"{index + 1}.")
        click.echo("".join(f"  {_cited(sentence)}\n" for sentence in reel.story(index)))
    if complaint := "\n  ".join(_complaint(file, contents, page)):
        raise WrongContent(complaint)
    click.echo(page.say("script.agrees" if contents.over else "script.agrees-so-far"))


def _read(path: Path) -> str:
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        raise BadUsage(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > MAX_INPUT_BYTES:
        raise BadUsage(f"{path}: over {MAX_INPUT_BYTES:,} bytes, far more than any log or record")
    try:
        return game_text(data)
    except BadInput as error:
        raise BadUsage(f"{path}: {error}") from None


def _reel(path: Path, text: str, language: str | None) -> tuple[Reel, Words]:
    games = known_games()
    try:
        if is_record(text):
            box = open_game(game_of(text), games)
            words = words_of(box, language)
            return Reel(text, box, words), words
    except BadInput as error:
        raise BadUsage(f"{path}: {error}") from None
    for box in (each for each in working_boxes(games) if each.log_reader):
        words = words_of(box, language)
        with suppress(NotALog):
            return Reel(text, box, words), words
    raise BadUsage(
        f"{path}: this is neither an Insuto record nor a log of any of these games: "
        f"{', '.join(sorted(games))}. A log must be copied from its first line."
    )


def _interface(language: str) -> Words:
    """With a project's own messages, if this is run in one. English fills any gap."""
    try:
        own = interface_words(Project.find(Path()), language)
    except NotAProject:
        own = Words.load(language, INTERFACE)
    return Words(language, {**Words.load(DEFAULT_LANGUAGE, INTERFACE).messages, **own.messages})


def _complaint(path: Path, contents: Contents, page: Words) -> Iterator[str]:
    if mismatch := contents.mismatch:
        summary, *details = map(_cited, mismatch.reasons)
        yield f"{path}:{mismatch.line}: {summary}"
        yield f"> {_printable(mismatch.quotation)}"
        yield from details
    elif notice := contents.divergence:
        yield f"{path}: {page.say(f'script.diverged-{notice.kind}', move=notice.move)}"
        yield from map(_cited, notice.reasons)


def _cited(sentence: Sentence) -> str:
    return f"{sentence.text} [{sentence.rule}]"


def _printable(line: str) -> str:
    """A line from someone else's file must not be able to drive the terminal."""
    return "".join(c if c.isprintable() else "\ufffd" for c in line.strip()[:LONGEST_QUOTATION])
