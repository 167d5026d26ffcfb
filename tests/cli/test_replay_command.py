import json

import pytest
from click.testing import CliRunner
from tests.support.digital_log import OPENING
from tests.support.ferry import Game

from insuto.cli import main
from insuto.core import save
from insuto.core.replay import MAX_INPUT_BYTES
from insuto.games import troyes
from insuto.games.troyes.box import BOX
from insuto.games.troyes.cardfile import CARD_FILE


@pytest.fixture
def replay(tmp_path):
    def run(content, *arguments):
        path = tmp_path / "game.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["replay", str(path), *arguments])

    return run


def test_a_log_is_narrated_with_its_lines_and_rules(replay):
    result = replay(OPENING)
    assert result.exit_code == 0
    assert "game.txt:21:\n  Round 1: the USSR plays Suez Crisis. [action-rounds]\n" in result.stdout
    assert result.stdout.endswith("The text stops before the game ends.\n")
    assert "パナマ" in replay(OPENING, "--lang", "ja").stdout


def test_a_wrong_consequence_is_given_with_its_line_and_rule(replay):
    result = replay(OPENING.replace("degrades to 3", "degrades to 2"))
    assert result.exit_code == 1
    assert result.stderr.split("game.txt")[1].splitlines() == [
        ":27: The log and the rules disagree on DEFCON: the log has 2, and the rules give 3. "
        "[battleground-coup]",
        "  > DEFCON degrades to 2",
        "  DEFCON moves from 4 to 3. [battleground-coup]",
    ]


def test_a_quoted_line_cannot_drive_the_terminal(replay):
    result = replay(OPENING.replace("Target: Cuba", "\x1b]0;title\x07"))
    assert result.exit_code == 1
    assert "> \ufffd]0;title\ufffd" in result.stderr


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "gbk"]
)
def test_the_encoding_changes_nothing(replay, encoding):
    text = OPENING.replace("Red", "表 太郎").replace("\n", "\r\n")
    assert replay(text.encode(encoding)).stdout == replay(OPENING).stdout


@pytest.mark.parametrize(("name", "encoding"), [("革職人", "cp932"), ("Mégissier", "cp1252")])
def test_a_record_in_an_older_encoding_is_refused_and_not_garbled(replay, name, encoding):
    text = CARD_FILE.starter(BOX.ruleset.words("en")).replace("Weaver", name)
    record = save(troyes.Game.new(cards=CARD_FILE.parse(text)))
    assert replay(record).exit_code == 0
    result = replay(record.encode(encoding))
    assert (result.exit_code, "save it as UTF-8" in result.stderr) == (2, True)


def test_a_long_run_of_line_ends_changes_nothing(replay):
    assert replay(OPENING + "\r" * 900_000).stdout == replay(OPENING).stdout


def test_a_log_can_be_piped_in():
    assert CliRunner().invoke(main, ["replay", "-"], input=OPENING).exit_code == 0


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "neither an Insuto record nor a log"),
        (b"\x89PNG\r\n\x1a\n\0\0", "save it as UTF-8"),
        ('{"format": "insuto-record", "ver', "not JSON"),
        (OPENING + "\n" * MAX_INPUT_BYTES, "over 1,000,000 bytes"),
    ],
    ids=["empty", "picture", "cut-record", "oversize"],
)
def test_what_is_no_log_is_bad_usage(replay, content, complaint):
    result = replay(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_a_file_that_cannot_be_read_is_bad_usage(tmp_path):
    for path in (tmp_path, tmp_path / "absent.txt"):
        result = CliRunner().invoke(main, ["replay", str(path)])
        assert result.exit_code == 2
        assert result.stderr.startswith(f"{path}: cannot be read")


def ferry_record():
    game = Game.new()
    game.load(3)
    game.sail()
    return json.loads(save(game))


def test_a_record_of_a_projects_own_game_is_narrated(rulebook, replay):
    result = replay(json.dumps(ferry_record()))
    assert result.exit_code == 0
    assert "[sailing]" in result.stdout


def test_a_record_that_diverges_says_why(rulebook, replay):
    result = replay(json.dumps({**ferry_record(), "choices": ["sail"]}))
    assert result.exit_code == 1
    assert "Move 1 of this record is not allowed" in result.stderr
    assert result.stderr.endswith("[empty-ferry]\n")


def test_a_record_with_a_damaged_state_is_narrated_and_not_called_sound(rulebook, replay):
    record = ferry_record()
    record["state"]["aboard"] = "lots"
    result = replay(json.dumps(record))
    assert result.exit_code == 1
    assert "[sailing]" in result.stdout
    assert "agrees" not in result.stdout
    assert "is damaged, so it has been rebuilt from the moves" in result.stderr


def test_a_record_of_an_unknown_game_is_bad_usage(replay):
    result = replay(json.dumps({**ferry_record(), "game": "chess"}))
    assert result.exit_code == 2
    assert "there is no game called 'chess'" in result.stderr


def test_a_game_that_cannot_be_imported_does_not_stop_the_others(replay, tmp_path, monkeypatch):
    installed = tmp_path / "broken-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[insuto.games]\nbroken = no_such_module:BOX\n")
    monkeypatch.syspath_prepend(tmp_path)
    runner = CliRunner()
    for result, code in [
        (replay(OPENING), 0),
        (runner.invoke(main, ["--help"]), 0),
        (runner.invoke(main, ["simulate", "broken"]), 2),
    ]:
        assert result.exit_code == code
        assert "`broken` cannot be loaded from no_such_module:BOX" in result.stderr
