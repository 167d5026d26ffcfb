import pytest
from tests.conftest import ROOT
from tests.support.projects import game_of

from insuto.browser.trying import example_line
from insuto.core import BaseState, Table
from insuto.core.address import read, write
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


@pytest.mark.parametrize("name", Project.find(ROOT).games)
def test_an_examples_link_is_short_and_tells_the_same_story(name):
    game = game_of(ROOT, name)
    ruleset, editor = game.box.ruleset, game.box.editor
    for example in game.examples:
        for table in game.run(example).trace.all(Table)[:1]:
            address = write(ruleset, example_line(game.box, table))
            assert len(address) < 2000, example
            start = read(ruleset, address, type(editor.plain)).start
            is_state = isinstance(start, BaseState)
            again = Table(ruleset, position=start) if is_state else editor.table(start)
            again.choose(*(move.choice for move in table.moves))
            assert again.moves == table.moves, example
            assert again.opening == (table.opening if table.position else ()), example
