"""Insuto as a stranger gets it: a wheel, in an environment outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

from insuto.cli.wheel import files_of
from tests.conftest import ROOT
from tests.support.projects import edit


def run(*command, cwd, expect=0):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == expect, done.stdout + done.stderr
    return done.stdout


def environment(folder):
    """A new environment's Python. It borrows this one's libraries, so that nothing is fetched.

    A folder that a `.pth` file names has its own `.pth` files ignored, the checkout's among them.
    """
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"], "python")


def install(python, *what, cwd):
    offline = ("--no-index", "--no-deps", "--ignore-installed", "--no-compile")
    run(python, "-m", "pip", "install", *offline, *what, cwd=cwd)


def package(wheel):
    with ZipFile(wheel) as archive:
        names = (name for name in archive.namelist() if name.startswith("insuto/"))
        return {name.removeprefix("insuto/"): archive.read(name) for name in names}


def test_the_wheel_starts_a_project_that_builds_and_notices_a_changed_rule(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    assert package(wheel) == files_of(ROOT / "engine/insuto")

    python, project = environment(tmp_path / "author"), tmp_path / "project"
    install(python, wheel, cwd=tmp_path)
    assert str(tmp_path) in run(python, "-c", "import insuto; print(insuto)", cwd=tmp_path)
    run(python.with_name("insuto"), "new", project, cwd=tmp_path)
    assert package(project / "vendor" / wheel.name) == package(wheel)

    # From here on, as the project's workflow does it.
    python = environment(tmp_path / "runner")
    install(python, "-r", "requirements.txt", cwd=project)
    insuto = python.with_name("insuto")
    run(insuto, "check", "--locked", cwd=project)
    tested = run(python, "-m", "pytest", "-v", cwd=project)
    assert "first-nap.pycon::first-nap PASSED" in tested
    assert "test_every_offered_option_applies PASSED" in tested
    run(insuto, "build", cwd=project)
    assert "ひなたぼっこ" in (project / "site/ja/sunbeam/rules/index.html").read_text("utf-8")

    edit(project / "sunbeam/rules.py", "HOP = 2", "HOP = 2 + 1")
    faults = run(insuto, "check", cwd=project, expect=1)
    assert "[2]{HOP}: the text says 2, the engine says 3" in faults
    assert "examples/sunbeam/too-far.pycon:4: " in faults
