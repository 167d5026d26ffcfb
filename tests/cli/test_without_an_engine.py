"""An author's first steps: a plain rulebook, then figures, then someone else's library."""

import json

import pytest
from playwright.sync_api import expect
from tests.support.projects import edit
from tests.support.sites import build_site, run, serving
from tests.support.widgets import press, settle, show_code

from insuto.pages.importing import import_rulebook

RULEBOOK = """\
Koi-Koi
=======

See [scoring](#scoring--yaku) and the [questions](faq.md). ![The table](table.svg)

## Setup
Deal 8 cards to each player.

## Scoring & yaku
With 11 chaff, score 2 points.
"""
SCORES = """\
HANDS = {"long": 11}
same = int

def chaff(cards):
    return cards - 9
"""
PAGE = "docs/en/koi-koi/rules.md"
CHESS = """\
# Chess {#chess}

## The first move {#first-move .rule}

White may open with e4. A board has [64]{SQUARE_NAMES} squares.

@example opening
"""
OPENING = """\
>>> import chess
>>> board = chess.Board()
>>> board.push_san("e4").uci()
'e2e4'
"""


def check(project, *flags, passes):
    done = run(project, "insuto", "check", *flags)
    assert done.returncode == (0 if passes else 1), done.stdout + done.stderr
    return done.stdout


def unchecked(project):
    return json.loads(run(project, "insuto", "coverage", "--json").stdout)["koi-koi"]["unchecked"]


@pytest.fixture
def project(tmp_path):
    (tmp_path / "koikoi.md").write_text(RULEBOOK)
    (tmp_path / "faq.md").write_text("# Questions\n\nSee [the setup](koikoi.md#setup).\n")
    (tmp_path / "table.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    assert run(tmp_path, "insuto", "new", "site", "--from", "koikoi.md").returncode == 0
    assert (tmp_path / "koikoi.md").read_text() == RULEBOOK
    return tmp_path / "site"


def test_a_plain_rulebook_builds_at_once_and_says_what_is_not_checked(project):
    site = build_site(project, project / "out") / "en/koi-koi"
    rules = (site / "rules/index.html").read_text("utf-8")
    assert 'href="#scoring-yaku"' in rules
    assert 'id="scoring-yaku"' in rules
    assert 'href="../rules/#setup"' in (site / "faq/index.html").read_text("utf-8")
    assert ">1.1</span> Setup" in rules
    assert (site / "table.svg").is_file()
    assert rules.count("Not checked") == 2
    assert "Deal 8 cards" in (site / "print/index.html").read_text("utf-8")
    assert 'data-offer="Its pages and search will work' in rules


def test_a_figure_is_bound_to_a_value_and_fails_when_the_value_changes(project):
    before = unchecked(project)
    (project / "figures.toml").write_text("HAND_SIZE = 8\n")
    edit(project / PAGE, "Deal 8", "Deal [8]{HAND_SIZE}")
    assert "can go" in check(project, "--locked", passes=False)
    check(project, passes=True)
    assert unchecked(project) == before - 2

    edit(project / "figures.toml", "8", "7")
    assert "the text says 8, figures.toml says 7" in check(project, passes=False)


def test_what_has_left_the_list_cannot_return(project):
    (project / "figures.toml").write_text("HAND_SIZE = 8\n")
    edit(project / PAGE, "Deal 8", "Deal [8]{HAND_SIZE}")
    check(project, passes=True)
    edit(project / PAGE, "[8]{HAND_SIZE}", "8")
    assert "with this value: `HAND_SIZE`" in check(project, passes=False)


def test_a_new_figure_fails_though_an_old_one_is_let_off(project):
    edit(project / PAGE, "each player.", "each player. Turn up 8 cards.")
    assert "`8 cards` is a bare figure" in check(project, passes=False)


def test_what_is_let_off_stays_so_below_a_snippet(project):
    (project / "welcome.md").write_text("Welcome.\n\n" * 10)
    edit(project / PAGE, "## Setup", '--8<-- "welcome.md"\n\n## Setup')
    check(project, "--locked", passes=True)


def test_a_binding_calls_a_function_of_a_plain_module(project):
    (project / "scores.py").write_text(SCORES)
    edit(project / "mkdocs.yml", "figures.toml", "scores")
    edit(project / PAGE, "score 2", "score [2]{chaff(11)}")
    edit(project / PAGE, "With 11", "With [11]{same(HANDS.long)}")
    check(project, passes=True)
    edit(project / "scores.py", "- 9", "- 10")
    assert "the text says 2, scores.py says 1" in check(project, passes=False)
    edit(project / PAGE, "chaff(11)", "chaff(11) + 1")
    assert "must be a call with plain values" in check(project, passes=False)


def test_a_japanese_rulebook_keeps_its_links(tmp_path):
    text = (
        "# こいこい\r\n\r\n[得点](#得点)を見てください。\r\n\r\n## 得点\r\n五光は１０点です。\r\n"
    )
    (tmp_path / "こいこい.md").write_bytes(text.encode("utf-8-sig"))
    assert run(tmp_path, "insuto", "new", "site", "--from", "こいこい.md").returncode == 0
    site = build_site(tmp_path / "site", tmp_path / "out")
    page = (site / "ja/game/rules/index.html").read_text("utf-8")
    assert 'href="#section-1" data-cites="1.1">得点</a>' in page


def test_headings_and_lists_are_read_as_an_ime_types_them():
    typed = (
        "＃丼\n##　遊び方\n１．振る\n２．払う\n■役\n・ピンゾロ\n・シゴロ\n※例外\n##終了\n#1 wins"
    )
    assert import_rulebook(f"{typed}\n```\n##x\n```\n", "").text.split("\n\n") == [
        "# 丼 {#section-0}",
        "## 遊び方 {#section-1 .rule}",
        "[１．]{-}振る",
        "[２．]{-}払う",
        "## 役 {#section-2 .rule}",
        "- ピンゾロ\n- シゴロ",
        "※例外",
        "## 終了 {#section-3 .rule}",
        "&#35;1 wins",
        "```text not-run\n##x\n```\n",
    ]


@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\xff"])
def test_a_file_that_is_no_rulebook_makes_no_project(tmp_path, content):
    if content is not None:
        (tmp_path / "rules.md").write_bytes(content)
    done = run(tmp_path, "insuto", "new", "site", "--from", "rules.md")
    assert (done.returncode, "rules.md" in done.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def library_rulebook(root, example):
    files = {
        "mkdocs.yml": "site_name: Chess\ntheme: {name: material}\nmarkdown_extensions: [insuto]\n"
        "plugins:\n  - insuto: {languages: [en], games: {chess: chess}}\n",
        "docs/en/index.md": "# Games {#games}\n\n@games\n",
        "docs/en/chess/index.md": CHESS,
        "examples/chess/opening.pycon": example,
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return build_site(root, root / "out")


def test_a_library_draws_its_own_diagram_and_runs_in_the_browser(tmp_path, open_page):
    with serving(library_rulebook(tmp_path, OPENING)) as url:
        page = open_page(f"{url}en/chess/", width=360, own_runtime=True)
        example = page.locator("#example-opening")
        show_code(example)
        expect(example.locator(".insuto-story svg")).to_be_visible()
        press(example, "run")
        settle(page)
        expect(example).to_have_attribute("data-result", "passed")
        expect(example.locator(".insuto-story svg use")).to_have_count(32)


def test_a_library_with_compiled_code_has_no_run_button(tmp_path):
    site = library_rulebook(tmp_path, f"{OPENING}>>> import yaml\n")
    page = (site / "en/chess/index.html").read_text("utf-8")
    assert "push_san" in page
    assert "insuto-run" not in page
