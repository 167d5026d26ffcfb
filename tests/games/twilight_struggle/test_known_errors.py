"""Errors that have really been published about this game, and a broken engine, are all caught.

Each is written into a small project made of some sections of the real pages of common mistakes.
"""

import re
import shutil
from pathlib import Path

import pytest
from tests.support.projects import edit, game_of
from tests.support.sites import run

import insuto

ROOT = Path(__file__).parents[3]
EN, JA = (f"docs/{language}/twilight-struggle/mistakes.md" for language in ("en", "ja"))
EXAMPLES = "examples/twilight-struggle/mistakes"
SECTIONS = {
    "cards",
    "iraq",
    "man-in-space",
    "longer-turns",
    "event-before",
    "domination-needs",
    "equal-lead",
    "printed-ops",
    "coup-needs-influence",
}
CONFIG = """\
site_name: Excerpt
theme: material
plugins:
  - insuto:
      games: {twilight-struggle: "excerpt:BOX"}
"""
ENGINE = """\
from dataclasses import replace
from insuto.games.twilight_struggle import box

BOX = replace(box.BOX, ruleset=replace(box.BOX.ruleset), cards={{}})
for rule in BOX.ruleset.rules.keys() - {rules!r}:
    del BOX.ruleset.rules[rule]
"""
"""The real engine, listing only the rules that the excerpt uses: the rest have no sections."""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


@pytest.fixture(scope="module")
def excerpt(tmp_path_factory):
    root = tmp_path_factory.mktemp("excerpt")
    for page in (EN, JA):
        real = [path.read_text("utf-8") for path in sorted((ROOT / page).with_suffix("").iterdir())]
        sections = [each for text in real for each in re.split(r"^(?=#)", text, flags=re.M)[1:]]
        kept = [each for each in sections if re.search(r"\{#(.*)}", each)[1] in SECTIONS]
        text = re.sub(r"\[([^]]*)]\(rule:[^)]*\)", r"\1", "".join(kept))
        write(root / page, text)
        for name in re.findall(r"^@example (\S+)", text, re.M):
            example = f"{EXAMPLES}/{name}.pycon"
            write(root / example, (ROOT / example).read_text("utf-8"))

    write(root / "mkdocs.yml", "site_name: Excerpt\ntheme: material\nplugins: [insuto]")
    game = game_of(root, "twilight-struggle")
    used = {rule: shown[0] for rule in game.box.ruleset.rules if (shown := game.exercised_by(rule))}
    rules = (f"## Rule {{#{r} .rule}}\n\n[Example](example:{e})\n\n" for r, e in used.items())
    index = "# Rules {#rules}\n\n" + "".join(rules)
    for page in (EN, JA):
        write((root / page).with_name("index.md"), index)
        write((root / page).parents[1] / "index.md", "# Home {#home}\n")
    write(root / "excerpt.py", ENGINE.format(rules=set(used)))
    write(root / "mkdocs.yml", CONFIG)
    return root


@pytest.fixture
def project(excerpt, tmp_path):
    return shutil.copytree(excerpt, tmp_path / "project")


def place(project, path, text):
    """`path:line` of the first line that holds the text."""
    lines = (project / path).read_text("utf-8").splitlines()
    return f"{path}:{next(n for n, line in enumerate(lines, 1) if text in line)}"


@pytest.mark.parametrize(
    ("page", "right", "wrong", "target", "message"),
    [
        (JA, "1", "3", "USSR_OPENING.fixed.iraq", "the text says 3, the engine says 1"),
        (EN, "3", "4", "MAN_IN_SPACE.highest_roll", "the text says 4, the engine says 3"),
        (JA, "7回", "6回", "MID_WAR.action_rounds", "the text says 6, the engine says 7"),
        (EN, "2 Ops", "3 Ops", "CARDS.indo_pakistani_war.ops", "says 3, the engine says 2"),
        (JA, "以上", "を超えた", "CONTROL_TEST", 'says "more than", the engine says "at least"'),
        (EN, "at least", "more than", "CONTROL_TEST", '"more than", the engine says "at least"'),
        (EN, "3", "5", ":level-reached.vp", "the text says 5, the example says 3"),
    ],
    ids=["iraq", "space", "rounds", "ops", "control-ja", "control-en", "caption"],
)
def test_a_wrong_figure_or_comparison(project, page, right, wrong, target, message):
    binding = f"[{wrong}]{{{target}}}"
    edit(project / page, f"[{right}]{{{target}}}", binding)
    done = run(project, "insuto", "check")
    assert done.returncode == 1
    assert re.search(rf"^{place(project, page, binding)}: .*{message}$", done.stdout, re.M)


@pytest.mark.parametrize(
    ("name", "edits", "statement", "message"),
    [
        (
            # As if the event always followed the Ops: 1 + 3 - 2.
            "event-first",
            ("us=3, ussr=1", "us=2, ussr=1"),
            'game.influence("france")',
            "expected Influence(us=2, ussr=1), got Influence(us=3, ussr=1)",
        ),
        (
            # As if battlegrounds alone made Domination: 5 + 2 - 3.
            "domination",
            ("\n-2", "\n-4"),
            "game.vp",
            "expected -4, got -2",
        ),
    ],
    ids=["event-timing", "domination"],
)
def test_an_example_that_follows_a_wrong_rule(project, name, edits, statement, message):
    example = f"{EXAMPLES}/mistake-{name}.pycon"
    edit(project / example, *edits)
    done = run(project, "insuto", "check")
    assert done.returncode == 1
    assert f"{place(project, example, statement)}: `{statement}`: {message}\n" in done.stdout


COUP = f"{EXAMPLES}/mistake-coup-target.pycon"
COMMANDS = pytest.mark.parametrize(
    "command",
    [
        ("insuto", "check"),
        ("pytest", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"),
        ("mkdocs", "build", "--strict"),
    ],
    ids=lambda command: command[0],
)


def assert_coup_fails(project, command, message):
    done = run(project, *command)
    statement = 'game.influence("jordan")'
    assert done.returncode == 1
    fault = f"{place(project, COUP, statement)}: `{statement}`: {message}"
    assert fault in done.stdout + done.stderr


@COMMANDS
def test_the_excerpt_passes_as_it_stands(project, command):
    done = run(project, *command)
    assert done.returncode == 0, done.stdout + done.stderr


@COMMANDS
def test_a_changed_result(project, command):
    edit(project / COUP, "us=1, ussr=0", "us=2, ussr=0")
    message = "expected Influence(us=2, ussr=0), got Influence(us=1, ussr=0)"
    assert_coup_fails(project, command, message)


@COMMANDS
def test_a_changed_coup_formula(project, command):
    # A package in the working directory comes before the installed one.
    no_tests = shutil.ignore_patterns("template")
    engine = shutil.copytree(Path(insuto.__file__).parent, project / "insuto", ignore=no_tests)
    coup = engine / "games/twilight_struggle/rules/coup.py"
    edit(coup, "COUP_DEFENCE * target.stability", "target.stability")
    message = "expected Influence(us=1, ussr=0), got Influence(us=3, ussr=0)"
    assert_coup_fails(project, command, message)
