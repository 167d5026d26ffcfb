import pytest
from click.testing import CliRunner

from insuto.cli import main


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, **how: CliRunner().invoke(
        main, ["troyes", "cards", *arguments], **how
    )


def test_a_starting_file_is_sound_and_replaces_nothing(cards, tmp_path):
    assert cards("--new", "mine.toml", "--lang", "ja").exit_code == 0
    written = (tmp_path / "mine.toml").read_text("utf-8")
    assert 'name = "織工"' in written
    checked = cards("mine.toml")
    assert checked.exit_code == 0
    assert "mine.toml: Activity cards: 0 of your own, and 27 from" in checked.stdout

    again = cards("--new", "mine.toml")
    assert (again.exit_code, "already there" in again.stderr) == (2, True)
    assert (tmp_path / "mine.toml").read_text("utf-8") == written


def test_mistakes_are_listed_by_line_in_the_language_asked_for(cards):
    text = cards("--new", "-").stdout.replace("round = 1", "round = 4", 2)
    lines = [n for n, line in enumerate(text.splitlines(), 1) if line == "round = 4"]
    result = cards("-", "--lang", "ja", input=text)
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        f"-:{line}: round に 4 は指定できません。1から3までの数にしてください。" for line in lines
    ]


@pytest.mark.parametrize("file", ["absent.toml", ".", "newer.toml"])
def test_what_cannot_be_read_is_bad_usage(cards, tmp_path, file):
    (tmp_path / "newer.toml").write_text("version = 2")
    result = cards(file)
    assert (result.exit_code, result.stderr.partition(":")[0]) == (2, file)


def test_the_help_lists_only_games_that_add_commands():
    listed = CliRunner().invoke(main, ["--help"]).stdout
    assert ("troyes" in listed, "twilight-struggle" in listed) == (True, False)
    assert "No such command" in CliRunner().invoke(main, ["troys"]).stderr
