"""Every card is told in each language from its definition."""

import re

import pytest

from insuto.games.wars_tcg.card_text import linked_text
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS, card_called
from insuto.games.wars_tcg.definitions import TEXT
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.telling import readings, tags, tell


def test_only_cards_with_nothing_but_keywords_have_no_definition():
    bare = [card for card in REAL_CARDS.values() if card.title not in TEXT]
    assert len(TEXT) + len(bare) == len(REAL_CARDS)
    assert len(bare) == 17
    assert all(c.encampment or c.transport or c.piloting or c.scouting or c.quickdraw for c in bare)


@pytest.mark.parametrize(("language", "ending"), [("en", r"[\w)”]\.$"), ("ja", "ま(す|せん)。$")])
def test_every_line_is_a_finished_sentence(language, ending):
    words = RULESET.words(language)
    for card in CARDS.values():
        said = tell(card, words)
        assert bool(said) == bool(card.text)
        assert not re.search(r"[~^#{}]|  |、、", said), said
        assert all(re.search(ending, line) for line in said.splitlines()), said
        assert all(readings(card, words))
        pieces = linked_text(card, words)
        assert "".join(getattr(each, "text", each) for each in pieces) == said
        links = (each.target for each in pieces if not isinstance(each, str))
        assert {each.removeprefix("rule:") for each in links} <= RULESET.rules.keys()


def test_a_card_reads_as_a_person_would_write_it():
    card = card_called("Zocho Interceptor")
    assert tell(card, RULESET.words("en")) == "This card has +1 power for each enemy ship here."
    assert tell(card, RULESET.words("ja")) == (
        "ここにいる相手の宇宙船1枚につき、このカードの戦闘力を＋1します。"
    )


@pytest.mark.parametrize(
    ("title", "english", "japanese"),
    [
        ("Syndicate Interference", "each unit of theirs there", "そこにいる自身のユニット1枚ごと"),
        ("Volt Scrounge", "Then you activate", "支払います。自分は、エネルギーを2まで起動"),
        ("Minefield", "destroy that unit", "そのユニットを破壊"),
        ("Anticipation", "Pick a Kizen. For", "Kizen1枚を対象に選びます。このターンの間"),
        ("Tamon", "here, unless you dismiss a fighter", "退場させないかぎり、"),
        (
            "Gongen T.S.V.",
            "by paying 2 energy, you may",
            "2支払うことで、そのユニットを破壊できます",
        ),
        ("Aris Thantos", "to the owner's lost pile", "1枚を持ち主のロストパイルに"),
        ("Shift in Tactics", "add the target's tactics to", "対象の戦術値のぶんだけ増やします"),
    ],
)
def test_it_is_plain_who_acts_on_what_and_on_which_condition(title, english, japanese):
    assert english in tell(card_called(title), RULESET.words("en"))
    assert japanese in tell(card_called(title), RULESET.words("ja"))


def test_a_card_is_tagged_by_what_it_does_and_not_by_what_it_costs():
    assert tags(card_called("Sniffed Out")) == ["destroy", "loss"]
    assert tags(card_called("Gishi Combat Tech")) == ["to_hand"]
