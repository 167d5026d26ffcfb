"""The project as git has it at some revision. Its engine is not run: the records speak for it."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from insuto.core import BadInput
from insuto.pages.faults import Topic, Unreadable, short
from insuto.pages.page import Page
from insuto.pages.pages import Pages
from insuto.pages.project import CONFIG_NAMES, Project
from insuto.verify.editions.edition import Edition, edition_of
from insuto.verify.game import Game
from insuto.verify.records.store import Entry, Record, read_record


def find_commit(project: Project, revision: str) -> str:
    is_shallow = _git(project.root, "rev-parse", "--is-shallow-repository") == "true"
    try:
        name = f"{revision}^{{commit}}"
        return _git(project.root, "rev-parse", "--verify", "--end-of-options", name)
    except BadInput:
        mend = "this clone is shallow, so try `git fetch --unshallow --tags`"
        mend = mend if is_shallow else "name a tag, a branch or a commit"
        raise BadInput(f"git has no revision `{revision}`; {mend}") from None


def editions_at(project: Project, commit: str, games: Sequence[Game]) -> dict[str, Edition]:
    """By game. One that had no pages then had no rules."""
    with _checked_out(project, commit) as past:
        pages = Pages(past)

        def entries(versions: Sequence[Page]) -> dict[str, Entry]:
            return (read_record(past.translations / f"{versions[0].name}.json") or Record()).parts

        for page in (each for game in games for each in pages.of_game(game.id)):
            for fault in (each for each in page.faults if each.topic == Topic.UNREADABLE):
                raise Unreadable(fault.path, fault.line, fault.message)
        return {game.id: edition_of(pages, game, entries) for game in games}


@contextmanager
def _checked_out(project: Project, commit: str) -> Iterator[Project]:
    """In a folder and an index of its own, so that the author's checkout is left alone."""
    names = _git(project.root, "ls-tree", "--name-only", commit, "--", *CONFIG_NAMES).split()
    if not names:
        missing = f"{short(project.config)} is not in the commit {commit[:7]}"
        raise BadInput(f"{missing}; name a revision that has the project in this folder")
    repository = _git(project.root, "rev-parse", "--absolute-git-dir")
    tree = _git(project.root, "rev-parse", f"{commit}:./")
    import_path = sys.path[:]
    with TemporaryDirectory(prefix="insuto-") as folder:
        root = Path(folder).resolve()
        apart = {"GIT_DIR": repository, "GIT_WORK_TREE": ".", "GIT_INDEX_FILE": f"{root}/.index"}
        _git(root, "read-tree", tree, **apart)
        _git(root, "checkout-index", "--all", **apart)
        try:
            yield Project.load(root / min(names, key=CONFIG_NAMES.index))
        except Unreadable as error:
            raise BadInput(str(error).replace(f"{root.as_posix()}/", f"{commit[:7]}:")) from None
        finally:
            sys.path[:] = import_path


def _git(folder: Path, *arguments: str, **environment: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=os.environ | environment, capture_output=True
        )
    except OSError:
        raise BadInput("earlier revisions are read with git; install it") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise BadInput(f"git cannot read the project's history: {said}")
    return os.fsdecode(done.stdout).strip()
