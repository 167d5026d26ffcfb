"""Games saved by the first release, in which real cards had no text."""

from pathlib import Path
from random import Random

import pytest

from insuto.core import load, save
from insuto.games.wars_tcg.ruleset import RULESET

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize("name", ["figures-only", "mid-shot"])
def test_it_opens_with_its_moves_and_goes_on_without_real_text(name):
    opened = load(RULESET, (RECORDS / f"{name}-v1.json").read_text("utf-8"))
    table, rng = opened.table, Random(0)
    assert opened.divergence is None
    assert table.moves
    assert table.state.battle
    while decision := table.state.decision:
        table.choose(decision.pick(table.state, rng))
    assert not {"triggered", "offer-taken", "offer-declined"} & {e.kind for e in table.story()}
    assert load(RULESET, save(table)).table.settings.figures_only
