import json

import pytest
from click.testing import CliRunner

from insuto.cli import main
from insuto.core import load
from insuto.core.discovery import open_box


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", *arguments])


def totals(*arguments):
    return json.loads(simulate("twilight-struggle", "--games", "3", "--json", *arguments).stdout)


def test_the_totals_are_those_of_the_records(tmp_path):
    tally = totals("--record", str(tmp_path / "games"))
    ruleset = open_box("twilight-struggle").ruleset
    tables = [load(ruleset, path.read_text()).table for path in (tmp_path / "games").iterdir()]
    assert tally.pop("seconds") > 0
    assert tally == {
        "games": 3,
        "finished": sum(table.outcome is not None for table in tables),
        "turns": sum(table.state.turn for table in tables),
        "decisions": sum(len(table.moves) for table in tables),
    }


def test_a_seed_plays_the_same_games():
    first, again, other = (totals("--seed", seed)["decisions"] for seed in "112")
    assert first == again != other


def test_a_projects_own_game_is_found(rulebook):
    assert simulate("ferry", "--games", "2").stdout.startswith("2 of 2 games finished")


def test_another_file_is_never_overwritten(tmp_path):
    (mine := tmp_path / "twilight-struggle-0-1.json").write_text("mine")
    result = simulate("twilight-struggle", "--games", "1", "--record", str(tmp_path))
    assert (result.exit_code, mine.read_text()) == (2, "mine")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["twilight"], "did you mean 'twilight-struggle'"),
        (["twilight-struggle", "--players", "3"], "is for 2 players"),
        (["troyes", "--players", "0"], "is for 2, 3 or 4 players, not 0"),
        (["hegemony", "--players", "0"], "is for 2, 3 or 4 players, not 0"),
        (["wars-tcg", "--players", "0"], "is for 2 players, not 0"),
        (["twilight-struggle", "--games", "0"], "--games"),
    ],
)
def test_bad_usage_is_exit_2(arguments, message):
    result = simulate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr
