"""A small rulebook project that passes its check, for tests to copy and to break."""

import shutil
import sys
from pathlib import Path

import pytest

SUPPORT = Path(__file__).parent


def copy_rulebook(root):
    """Write the project to `root`, with its own copy of the engine as the package `ferry`."""
    shutil.copytree(SUPPORT / "rulebook", root)
    shutil.copytree(SUPPORT / "ferry", root / "ferry", ignore=shutil.ignore_patterns("__pycache__"))
    for module in (root / "ferry").rglob("*.py"):
        module.write_text(module.read_text("utf-8").replace("tests.support.", ""), "utf-8")
    return root


def forget_ferry():
    """Have the next check import the engine afresh."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "ferry"]:
        del sys.modules[name]


def edit(path, old, new):
    """Replace text that must be there."""
    text = path.read_text("utf-8")
    assert old in text, f"{old!r} is not in {path}"
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def rulebook(tmp_path, monkeypatch):
    """The root of a fresh copy of the project, which is also the working directory."""
    root = copy_rulebook(tmp_path.resolve() / "rulebook")
    monkeypatch.chdir(root)
    monkeypatch.syspath_prepend(root)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    forget_ferry()
    yield root
    forget_ferry()
