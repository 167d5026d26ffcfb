"""`insuto GAME KIND FILE`: a command for each kind of file that a game reads."""

import sys
from pathlib import Path
from typing import Any

import click

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.language import language_option, words_of
from insuto.core import BadFile, Box, FileFormat, UnreadableFile, Words

STANDARD_STREAM = "-"
_EXIT_CODES = (
    "The exit code is 1 if FILE has mistakes, which are all listed, and 2 if it cannot be read. "
    "A FILE of - is standard input."
)


def game_commands(box: Box[Any]) -> click.Group:
    game = box.ruleset.id
    title = words_of(box).name(game)
    summary = f"Check files for {title}." if box.files else f"{title} adds no commands."
    return click.Group(game, [_command(box, name) for name in box.files], help=summary)


def _command(box: Box[Any], name: str) -> click.Command:
    kind = box.files[name]
    purpose = words_of(box).say(f"files.{name}.help")

    @click.command(name, help=f"{purpose}\n\n{_EXIT_CODES}")
    @click.argument("file", type=click.Path(allow_dash=True, readable=False))
    @language_option("The language to answer in.")
    def command(file: str, language: str | None, new: bool = False) -> None:
        words = words_of(box, language)
        if new and kind.starter:
            _start(file, kind.starter(words))
        else:
            _check(kind, file, words)

    if kind.starter:
        about = "Write FILE as a starting point. With a FILE of -, print it."
        command.params.append(click.Option(["--new"], is_flag=True, help=about))
    return command


def _check(kind: FileFormat[Any], file: str, words: Words) -> None:
    try:
        if file == STANDARD_STREAM:
            content = kind.read(sys.stdin.buffer.read(kind.most_bytes + 1), file, words)
        else:
            content = kind.open(file, words)
    except UnreadableFile as error:
        raise BadUsage(str(error)) from None
    except BadFile as error:
        raise WrongContent(str(error)) from None
    for remark in kind.summarise(content):
        click.echo(remark.cite(file, words))


def _start(file: str, text: str) -> None:
    if file == STANDARD_STREAM:
        click.echo(text.encode(), nl=False)
        return
    try:
        with Path(file).open("x", encoding="utf-8") as new:
            new.write(text)
    except FileExistsError:
        raise BadUsage(f"{file}: a file is already there; choose another name") from None
    except OSError as error:
        raise BadUsage(f"{file}: cannot be written: {error.strerror}") from None
    click.echo(f"Wrote {file}")
