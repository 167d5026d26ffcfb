import pytest
from tests.conftest import ROOT
from tests.support.projects import game_of

from insuto.core import Table
from insuto.pages.project import Project


@pytest.mark.parametrize("name", Project.find(ROOT).games)
def test_no_move_of_an_example_loses_or_doubles_a_piece(name):
    game = game_of(ROOT, name)
    found = {
        (example, defect)
        for example in game.examples
        for table in game.run(example).trace.all(Table)
        for move in table.moves
        for defect in table.ruleset.defects(move.state)
    }
    assert found == set()
