"""Games saved by the first release, at points where a rule has since been corrected."""

from pathlib import Path
from random import Random

import pytest

from insuto.core.playout import play_out
from insuto.core.record import load
from insuto.games.twilight_struggle.ruleset import RULESET

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    ("name", "why", "prompt", "discards"),
    [("empty-pile", "different-result", "card", 24), ("short-peek", "refused", "peeked", 83)],
)
def test_it_resumes_where_it_was_saved(name, why, prompt, discards):
    opened = load(RULESET, (RECORDS / f"{name}-v1.json").read_text("utf-8"))
    state = opened.table.state
    assert opened.divergence.kind == why
    assert (state.decision.prompt, len(state.discards)) == (prompt, discards)
    assert play_out(state, Random(1))[1].outcome
