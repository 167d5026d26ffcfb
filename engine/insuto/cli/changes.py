"""`insuto changes`."""

import json
import re
from collections.abc import Iterator, Sequence

import click

from insuto.cli.failure import BadUsage, WrongContent
from insuto.cli.reporting import project_of
from insuto.pages.faults import counted, short, suggest
from insuto.pages.pages import Pages
from insuto.pages.project import Project
from insuto.verify.editions.changes import Change, compare
from insuto.verify.editions.edition import Edition, present_edition, write_edition
from insuto.verify.editions.history import editions_at, find_commit
from insuto.verify.game import Game, load_game


@click.command()
@click.argument("revision", metavar="REV")
@click.argument("names", metavar="[GAME]...", nargs=-1)
@click.option("--save", metavar="NAME", help="Keep the rules as they were, for `@errata NAME`.")
@click.option("--json", "as_json", is_flag=True, help="Print the changes as JSON.")
def changes(revision: str, names: tuple[str, ...], save: str | None, as_json: bool) -> None:
    """List the rules that were added, removed, reworded or changed since a git revision."""
    project = project_of()
    pages = Pages(project)
    commit = find_commit(project, revision)
    games = [_game(name, pages) for name in names or project.games]
    present = {game.id: _present(game, pages) for game in games}
    past = editions_at(project, commit, games)
    if save is not None:
        _save(project, save, past, commit)
    found = {game: list(compare(past[game], present[game])) for game in past}
    unknown = {game: _unrecorded(past[game], present[game]) for game in past}
    if as_json:
        listed = {game: _as_json(found[game], unknown[game]) for game in past}
        click.echo(json.dumps({"commit": commit, "games": listed}, indent=2))
    else:
        for game in past:
            click.echo("\n".join(_in_words(game, revision, found[game], unknown[game])))


def _game(name: str, pages: Pages) -> Game:
    if name not in pages.project.games:
        raise BadUsage(f"the project has no game `{name}`{suggest(name, pages.project.games)}")
    if not isinstance(game := load_game(name, pages), Game):
        raise WrongContent("\n".join(map(str, game)))
    return game


def _present(game: Game, pages: Pages) -> Edition:
    """A page that cannot be read, or an example that fails, would make the list untrue."""
    edition = present_edition(pages, game)
    faults = {fault for page in game.pages for fault in page.faults}
    faults |= {fault for run in game.runs.values() for fault in run.faults}
    if faults:
        raise WrongContent("\n".join([*map(str, sorted(faults)), "Mend these first."]))
    return edition


def _save(project: Project, name: str, editions: dict[str, Edition], commit: str) -> None:
    if not re.fullmatch(r"\w[\w.-]{0,99}", name):
        raise BadUsage("name the edition with letters, digits, `.` and `-`, as in `--save 1.0`")
    paths = {game: project.editions / game / f"{name}.json" for game in editions}
    for path in (each for each in paths.values() if each.exists()):
        raise BadUsage(f"{short(path)} is there already; choose another name, or delete it")
    for game, path in paths.items():
        write_edition(path, editions[game], commit)
        advice = f"commit it, and add `@errata {name}` to a page of the game"
        click.echo(f"Wrote {short(path)}: {advice}.", err=True)


def _unrecorded(past: Edition, present: Edition) -> list[str]:
    """The rules whose examples cannot be compared."""
    return [
        name
        for name, rule in present.items()
        if rule.examples and any(not past[e].examples for e in (name, *rule.was) if e in past)
    ]


def _as_json(found: Sequence[Change], unknown: list[str]) -> dict[str, object]:
    listed = [
        vars(each) | {"wording": {code: text._asdict() for code, text in each.wording.items()}}
        for each in found
    ]
    return {"changes": listed, "unrecorded": unknown}


def _in_words(
    game: str, revision: str, found: Sequence[Change], unknown: list[str]
) -> Iterator[str]:
    yield f"{game}: {counted(len(found), 'change')} since {revision}"
    for change in found:
        why = [f"new value of {each}" for each in change.figures]
        why += [f"new outcome of {each}" for each in change.examples]
        if change.wording and change.kind in ("changed", "reworded"):
            why.append(f"new words in {', '.join(change.wording)}")
        yield f"  {change.kind:9}{change.rule}{': ' if why else ''}{'; '.join(why)}"
    if unknown:
        yield (
            f"  {revision} has no record of how the examples of {counted(len(unknown), 'rule')} "
            "played out, so only their words and figures are compared."
        )
