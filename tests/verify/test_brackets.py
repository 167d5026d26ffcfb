"""A binding means all that its brackets say. What cannot be confirmed is refused."""

from fractions import Fraction
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from insuto.core import at_least, at_most, less_than, more_than, round_down, round_up
from insuto.pages.text import Binding
from insuto.verify.figures.bindings import BindingChecker
from insuto.verify.figures.language import OPERATORS, Language

NAMES = {
    "en": {"names.us": "the US", "names.uk": "UK", "names.iberia": "Spain/Portugal"},
    "ja": {"names.us": "アメリカ", "names.uk": "イギリス", "names.iberia": "スペイン／ポルトガル"},
}
TERMS = [SimpleNamespace(term=each) for each in ("DEFCON", "stability", "影響点", "半島")]
CONSTANTS = {}
DIE = range(1, 7)
HALF = Fraction(1, 2)


@cache
def checker(code):
    game = SimpleNamespace(
        has_engine=True,
        box=SimpleNamespace(ruleset=SimpleNamespace(constants=CONSTANTS)),
        languages={code: Language.load(code)},
        words={code: SimpleNamespace(messages=NAMES[code])},
        glossary=lambda code: dict(enumerate(TERMS)),
    )
    source = SimpleNamespace(is_read=lambda name: True, is_divisor=lambda name: False)
    return BindingChecker(game, code, source)


def agreeing(code, texts, value):
    CONSTANTS["X"] = value
    return [each for each in texts if not checker(code).disagreement(Binding(each, "X", 1))]


def cases(table):
    """Each row is a value, then English and Japanese wordings with `|` between them."""
    return [
        pytest.param(code, value, texts.split("|"), id=f"{code}-{texts[:12]}")
        for value, *wordings in table
        for code, texts in zip(("en", "ja"), wordings, strict=True)
    ]


COMPARISONS = [
    (
        at_least,
        "at least|or more|no fewer than|never less than|cannot be lower than|must not fall below"
        "|equals or exceeds|greater than or equal to|at or above|reaches|at least as many as|≥"
        "|doesn't fall short of|a minimum of|and up",
        "以上|少なくとも|に達したら|下回らない|下回ってはいけません|未満ではない|より少なくない"
        "|同じかそれより多い|以上でなければならない|最低でも|同点以上|を切らない|を満たす",
    ),
    (
        more_than,
        "more than|exceeds|must exceed|strictly greater than|more influence than|is not at most|>",
        "を超える|より多ければ|上回った|以下ではない|超えなければなりません|より大きい|超過する",
    ),
    (
        at_most,
        "at most|or fewer|up to|never more than|cannot exceed|can't exceed|may not be higher than"
        "|without exceeding|less than or equal to|no later than|not above|can never go over",
        "以下|まで|超えない|を超えてはならない|超えることはできません|上回らず|より多くない|最大で"
        "|同じかそれより少ない|超えません|多くても|超えていない",
    ),
    (
        less_than,
        "fewer than|under|falls short of|fails to reach|does not reach|not at least"
        "|does not meet or exceed|neither above nor equal to",
        "未満|に満たない|足りません|届かなかった|達しません|達していない|以上ではない|より少ない",
    ),
    (round_up, "rounded up|rounding fractions up", "切り上げ|端数は切り上げます"),
    (round_down, "round down|ignoring any fraction", "切り捨てて|小数点以下切り捨て"),
    (
        None,
        "more or less|far more than|just over|need not exceed|unless it exceeds|is exceeded by"
        "|equal to|not|or|not rounded up|rounded up or down|at least twice|above and below"
        "|equal to or not more than|almost reaches",
        "超えなくてもよい|超えなくてもいい|ほぼ以上|切り上げない|以上か以下|同じ|大幅に上回る"
        "|以下しかない|超えるまで|以上の半分",
    ),
]


@pytest.mark.parametrize(("code", "meant", "texts"), cases(COMPARISONS))
def test_a_comparison_agrees_with_one_operator_at_most(code, meant, texts):
    for operator in OPERATORS.values():
        assert agreeing(code, texts, operator) == (texts if operator is meant else [])


TRUE = [
    (
        3,
        "3|+3|three wooden crates|3 points of influence|a total of 3|exactly 3|all three"
        "|DEFCON 3|$3|×3|3rd"
        "|the third round|a third card|three-player|3 km/h|three ways|3 times the stability"
        "|3 face-down cards|3 six-sided dice",
        "３|三枚|3つ|3か国|3ドゥニエ|影響点3|第3ラウンド|3回目|3枚のカード|3倍|3分|3半島|プラス3"
        "|3つのさいころ",
    ),
    (-1, "−1|-1 VP|minus one|1", "−1|－１点|マイナス1|1"),
    (1, "a card|a single die|once|100%", "ひとつ|最初|1枚"),
    (0, "no cards|nothing|zero", "なし|ゼロ|〇"),
    (2, "twice the stability|both players|a pair", "倍|両方|ふたり"),
    (21, "twenty-one|twenty-first", "二十一|二一"),
    (24, "two dozen|2 dozen", "二十四個"),
    (25_000, "25,000|twenty-five thousand|25 thousand", "二万五千点|2万5千|2万5000点|2.5万"),
    (1_200_005, "one million two hundred thousand and five", "百二十万五|120万5"),
    (HALF, "half|a half|one half|half the cards|½|1/2|50%|0.5|1 in 2", "半分|半数|2分の1|5割|半減"),
    (Fraction(5, 2), "two and a half|2½|2 1/2|2.5 cards|250%", "2枚半|二倍半|2.5枚"),
    (1 / 3, "a third|one third|one in three|33%|0.33", "三分の一|3回に1回|33.3％"),
    (Fraction(2, 3), "two thirds|two-thirds|2 out of 3|67 per cent", "3分の2|3回中2回"),
    (
        DIE,
        "1–6|1-6|from 1 to 6|between one and six|1, 2, 3, 4, 5, or 6|1–3 or 4–6|six|d6|6–1",
        "1〜6|１～６|1から6まで|1以上6以下|1枚〜6枚|第1〜6ラウンド|6面",
    ),
    ((1, 6), "1 or 6|6 or 1|1 and 6|1/6", "1か6|1または6|1と6|1・6"),
    ((5, 3, 1), "5, 3 and 1 points|5/3/1|5-3-1", "5点、3点、1点"),
    (range(-1, 3), "−1 to +2|-1, 0, 1 or 2", "−1〜+2"),
    (
        ("us", "uk", "iberia"),
        "the US, the UK and Spain/Portugal|UK, Spain/Portugal, or the US|three countries",
        "アメリカ、イギリス、スペイン／ポルトガル|イギリスとアメリカとスペイン/ポルトガル|3か国",
    ),
]
FALSE = [
    (
        3,
        "−3|minus three|±3|3 million|3k|3 dozen|three hundred|3 and a half|3½|a third|300.5%|3²"
        "|3 tenths|fewer than 3|at least 3|3 or more|3+|≥3|up to three|3 more cards|about 3|~3"
        "|not 3|3 each|3 per turn|3 cards at most|3 or so|from 3|3 squared|all but three|3d6"
        "|3 cards maximally|3 pct|third last|3⬇",
        "−3|▲3|マイナス3|3万回|三千|3枚半|3割|3ダース|3以上|3枚まで|3未満|最大3枚|約3枚|3枚ずつ|3枚強"
        "|3枚程度|3ではない|3の倍数|3枚の半分|3枚の倍|各3枚|3分の1|3を超える|3から|3点減"
        "|3萬|3桁|3点ダウン|3枚禁止",
    ),
    (-1, "+1|plus one", "+1|＋１点"),
    (1, "a few|a handful|a million|a lot|a half|1%", "一万|半"),
    (0, "no more|no fewer than", "なしではない"),
    (2, "half|halved|more than twice", "半分|倍以上"),
    (10, "tens|ten or twenty", "十数枚|十余り"),
    (20, "twenty-first|twenty-odd", "二十万"),
    (HALF, "2|twice|2 in 1|1 or 2|1–2|more than half|−½", "1分の2|半分以上|過半数|2倍"),
    (DIE, "1 or 6|1 and 6|1, 6|1/6|1–5|0–6|up to 6|1–6 or more", "1か6|1と6|1、6|6まで|1〜6以外"),
    ((1, 6), "1–6|1 to 6|between 1 and 6", "1〜6|1から6"),
    ((5, 3, 1), "1, 3, 5|5 and 3|5–1", "1点、3点、5点"),
    ((-1, 1), "1 or 1|+1 or +1", "1か1"),
    (
        ("us", "uk"),
        "the US|the US and Spain/Portugal|the US, not the UK|the US, UK and UK|three",
        "アメリカ|アメリカとイギリス以外|アメリカ、イギリス、日本",
    ),
]


@pytest.mark.parametrize(("code", "value", "texts"), cases(TRUE))
def test_words_that_state_the_value_agree(code, value, texts):
    assert agreeing(code, texts, value) == texts


@pytest.mark.parametrize(("code", "value", "texts"), cases(FALSE))
def test_words_that_say_anything_else_do_not(code, value, texts):
    assert agreeing(code, texts, value) == []


PIECES = (
    "0 1 6 1.5 / - + % ½ , a half third twenty million and or not more 万 半 の 分 か ない 超え"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " "]), max_size=8).map("".join))
def test_no_words_agree_with_two_different_values(text):
    for code in NAMES:
        assert sum(len(agreeing(code, [text], each)) for each in (7, 8, at_most, less_than)) < 2
        assert not (agreeing(code, [text], DIE) and agreeing(code, [text], (1, 6)))
