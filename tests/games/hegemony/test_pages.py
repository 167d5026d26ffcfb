"""A reader who meets a disputed rule away from its own section is still warned."""

import re
from pathlib import Path

from insuto.core import Standing
from insuto.games.hegemony.box import BOX

PAGES = Path(__file__).parents[3] / "docs/en/hegemony"
MARK = re.compile(r"^@(doubt|unconfirmed)|†", re.MULTILINE)
ONLY_POINT_TO_ONE = {"index.md", "rules/round.md"}


def test_a_page_that_cites_a_disputed_rule_carries_a_mark():
    disputed = {
        rule.id for rule in BOX.ruleset.rules.values() if rule.standing == Standing.UNCONFIRMED
    }
    unmarked = set()
    for page in PAGES.rglob("*.md"):
        text = page.read_text("utf-8")
        if disputed & set(re.findall(r"\(rule:([\w-]+)\)", text)) and not MARK.search(text):
            unmarked.add(page.relative_to(PAGES).as_posix())
    assert unmarked == ONLY_POINT_TO_ONE
