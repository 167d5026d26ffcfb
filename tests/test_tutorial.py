"""The manual's tutorial, followed with the very blocks that it shows."""

import re

from tests.conftest import ROOT
from tests.support.projects import edit
from tests.support.sites import build_site, run


def blocks(language):
    """By the id of the step that shows them. A step's heading is one outside any block."""
    text = (ROOT / "docs" / language / "manual/tutorial.md").read_text("utf-8")
    steps = {}
    for name, block in re.findall(r"(?m)^## .*\{#(.*)\}$|^```.*\n((?s:.*?))^```$", text):
        if name:
            shown = steps[name] = []
        else:
            shown.append(block)
    return steps


def step(name):
    return blocks("en")[name]


def start(folder, commands):
    """Run the `insuto new` among some commands, and give the project that it makes."""
    [words] = (line.split() for line in commands.splitlines() if line.startswith("insuto new"))
    assert run(folder, *words).returncode == 0
    return folder / words[2]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def check(project, passes):
    done = run(project, "insuto", "check")
    assert done.returncode == (0 if passes else 1), done.stdout + done.stderr
    return done.stdout


def listed(unchecked):
    return set(re.findall(r"\.md#(\S+)", unchecked.read_text("utf-8")))


def test_both_languages_show_the_same_blocks():
    assert blocks("en") == blocks("ja")


def test_a_plain_rulebook_gains_figures_then_a_module_then_a_library(tmp_path):
    rulebook, commands = step("plain")
    write(tmp_path / "pig.md", rulebook)
    project = start(tmp_path, commands)
    page, settings = project / "docs/en/pig/rules.md", project / "mkdocs.yml"
    figures, unchecked = project / "figures.toml", project / "unchecked/pig.txt"
    check(project, passes=True)
    assert listed(unchecked) == {"your-turn", "going-bust", "winning"}

    values, *sentences, fault = step("figures")
    write(figures, values)
    for bound in sentences:
        edit(page, re.sub(r"\[(\d+)\]\{\w+\}", r"\1", bound), bound)
    check(project, passes=True)
    assert listed(unchecked) == {"your-turn"}
    edit(figures, "100", "50")
    assert check(project, passes=False).startswith(fault)

    module, games, example, lines = step("module")
    figures.unlink()
    write(project / "pig.py", module)
    edit(settings, re.search(r" +games:\n.*\n", settings.read_text("utf-8"))[0], games)
    write(project / "examples/pig/stop-in-time.pycon", example)
    edit(page, "## Going bust", f"{lines}\n## Going bust")
    check(project, passes=True)
    assert not unchecked.exists()

    with_chess, chess, opening = step("library")
    edit(settings, games, with_chess)
    write(project / "docs/en/chess/index.md", chess)
    write(project / "examples/chess/opening.pycon", opening)
    site = build_site(project, project / "site") / "en"
    built = [(site / name / "index.html").read_text("utf-8") for name in ("pig/rules", "chess")]
    assert all("insuto-run" in each and "Not checked" not in each for each in built)
    assert "white-pawn" in built[1]


def test_an_engine_has_a_rule_changed_and_another_added(tmp_path):
    commands, longer, faults, rule, logic, *words, example, english, japanese, finish = step(
        "start"
    )
    project = start(tmp_path, commands)
    engine, examples = project / "sunbeam/rules.py", project / "examples/sunbeam"
    pages = [project / "docs" / language / "sunbeam/rules.md" for language in ("en", "ja")]

    edit(engine, "NAPS_TO_WIN = 3\n", longer)
    assert check(project, passes=False).startswith(f"{faults}examples/sunbeam/last-nap.pycon:")
    for page in pages:
        edit(page, "[3", "[4")
    edit(examples / "last-nap.pycon", "naps=2", "naps=3")
    check(project, passes=True)

    edit(engine, longer, longer + rule)
    edit(engine, "".join(logic.splitlines(keepends=True)[:-3]), logic)
    asked = check(project, passes=False)
    assert "there is no message `events.lay-in`" in asked
    assert "the rule `lie-in` has no section" in asked
    for language, message in zip(("en", "ja"), words, strict=True):
        file = project / "sunbeam/words" / language / "sunbeam.toml"
        edit(file, "[events]\n", f"[events]\n{message}")
    (examples / "lie-in.pycon").write_text(example, "utf-8")
    for page, section in zip(pages, (english, japanese), strict=True):
        page.write_text(f"{page.read_text('utf-8')}\n{section}", "utf-8")
    check(project, passes=True)

    edit(pages[0], "Lay the cushions", "Set the cushions")
    check(project, passes=False)
    for command in finish.splitlines():
        assert run(project, *command.split()).returncode == 0
