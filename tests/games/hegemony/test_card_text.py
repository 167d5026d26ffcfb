from dataclasses import fields, replace

import pytest

from insuto.core.words import MissingMessage
from insuto.games.hegemony.card_text import card_text, effect_text, event_text
from insuto.games.hegemony.rules.actions import CARD_ACTIONS
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.legitimacy import Reward
from insuto.games.hegemony.rules.tallies import Amount
from insuto.games.hegemony.ruleset import RULESET

EN, JA = RULESET.words("en"), RULESET.words("ja")
EFFECTS = [
    *((seat, card.tasks) for seat, deck in CARD_ACTIONS.items() for card in deck.values()),
    *(("state", event.tasks) for event in EVENTS.values()),
]


@pytest.mark.parametrize(
    ("seat", "card", "english", "japanese"),
    [
        (
            "working",
            "fake_news",
            "Draw 6 cubes from the bag. You may return up to 4 of them to the supply. "
            "The rest go back into the bag.",
            "袋から投票キューブを6個引きます。そのうち4個までを選んで、サプライに戻せます。"
            "残りは袋に戻します。",
        ),
        (
            "working",
            "affordable_housing",
            "Pay the Capitalist Class 20 vardis and gain 5 VP. "
            "Or pay the Middle Class 10 vardis and gain 3 VP.",
            "資本家階級に20ヴァルディスを払い、勝利点を5点得ます。"
            "または、中産階級に10ヴァルディスを払い、勝利点を3点得ます。",
        ),
        (
            "middle",
            "import_subsidy",
            "Buy food or luxury from the foreign market, and pay no tariff. "
            "For every 4 bought, the State gains 1 legitimacy with the Middle Class.",
            "海外市場から、食料か贅沢品を関税なしで買います。"
            "4個買うごとに、国家は中産階級に対する正当性を1得ます。",
        ),
        (
            "state",
            "agenda_setting",
            "Gain 1 personal influence for each policy that matches the agenda.",
            "政治アジェンダと一致している政策ひとつにつき、個人影響力1個を得ます。",
        ),
    ],
)
def test_a_card_is_told_in_whole_sentences(seat, card, english, japanese):
    assert (card_text(seat, card, EN), card_text(seat, card, JA)) == (english, japanese)


def test_a_payment_to_several_classes_is_said_to_be_for_each():
    assert "15 vardis each" in card_text("state", "employment_support_scheme", EN)


def test_rewards_that_differ_are_told_class_by_class():
    assert event_text("pension_reform", JA) == (
        "労働者階級か中産階級を選び、その人口×5ヴァルディスを提供します。"
        "労働者階級を選んだときは、15ヴァルディス提供するごとに、勝利点を2点得ます。"
        "中産階級を選んだときは、20ヴァルディス提供するごとに、その階級の正当性トークンを1個得ます。"
    )


def altered(thing):
    """Copies of a task, an amount or a reward, each with one figure or switch changed."""
    for field in fields(thing):
        match value := getattr(thing, field.name):
            case bool():
                others = [not value]
            case int():
                others = [value + 1]
            case Amount() | Reward():
                others = altered(value)
            case _:
                others = []
        yield from (replace(thing, **{field.name: other}) for other in others)


@pytest.mark.parametrize("words", [EN, JA], ids=["en", "ja"])
def test_no_effect_can_change_while_its_text_stays_the_same(words):
    def told(seat, tasks):
        try:
            return effect_text(seat, tasks, words)
        except MissingMessage:
            return None

    changes = [
        (effect_text(seat, tasks, words), seat, (*tasks[:at], other, *tasks[at + 1 :]))
        for seat, tasks in EFFECTS
        for at, task in enumerate(tasks)
        for other in altered(task)
    ]
    assert len(changes) > len(EFFECTS)
    assert [tasks for text, seat, tasks in changes if told(seat, tasks) == text] == []
