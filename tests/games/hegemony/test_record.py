"""A record stored when version 1 was released. Never write it again: it must go on opening."""

from pathlib import Path
from random import Random

from insuto.core import load
from insuto.core.playout import play_out
from insuto.games.hegemony.box import BOX

STORED = (Path(__file__).parent / "records/version-1.json").read_text("utf-8")


def test_it_opens_half_way_through_a_row_of_public_companies_and_plays_on():
    """That release staffed each company as it opened, so the choices no longer lead here."""
    opened = load(BOX.ruleset, STORED)
    table = opened.table
    assert opened.divergence.kind == "different-result"

    table.choose("staff:public_hospital:middle")
    staffed = [each.id for each in table.state.companies.values() if each.workers]
    assert staffed[-2:] == ["public_hospital", "regional_tv_station"]
    assert play_out(table.state, Random(0), {})[1].outcome
