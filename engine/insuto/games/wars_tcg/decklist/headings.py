"""The words that head a list's sections and columns."""

import re

from insuto.games.wars_tcg.cards import CARD_TYPES, FACTIONS, INDEPENDENT
from insuto.games.wars_tcg.decklist.titles import exactly

_QUANTITY = "qty|quantity|count|copies|amount|枚数|数量"
_ENGLISH = (
    f"{'|'.join((*CARD_TYPES, *FACTIONS, INDEPENDENT))}|{_QUANTITY}"
    "|unit|site|sector|fighter|capital|used|lost|starting|start|card|deck|list|decklist|main|reserve"
    "|maindeck|mainboard|other|total|x|in|and|name|title|type|number|sep|wars|tcg|ccg"
)
_JAPANESE = (
    "ロケーション|サイト|セクター|ユニット|キャラクター|ノーボット|ビークル|宇宙船|武器|アセット"
    "|オーダー|インタラプト|メイン|デッキ|リスト|カード|初期|開始|合計|計|枚|名前|名"
)
_HEADING_WORD = re.compile(rf"(?<![a-z])(?:{_ENGLISH})s?(?![a-z])|{_JAPANESE}|[\W\d_]")
_SIDEBOARD = "sideboard|maybeboard|sidedeck|サイドボード|サイドデッキ"
_OUTSIDE = (
    f"(?:{_SIDEBOARD}|side|sb|maybe|considering|wishlist|cut|spare|notin(?:the)?deck"
    "|サイド|(?:入れ替え|採用)?候補|予備|不採用)s?(?:cards?|カード)?枚?"
)


def is_heading(text: str) -> bool:
    """Such as "Unit (26)", "60 cards", a date or a rule of dashes."""
    return not (_HEADING_WORD.sub("", text.casefold()) or exactly(text))


def is_outside(text: str) -> bool:
    """Whether it is a name for cards that are not in the deck."""
    return _says(_OUTSIDE, text)


def opens_outside(text: str) -> bool:
    return _says(f"{_OUTSIDE}|(?:{_SIDEBOARD}).*", text)


def opens_deck(text: str) -> bool:
    return _says(
        "(?:main|mainboard|(?:main)?deck(?:list)?|メイン|(?:メイン)?デッキ)(?:cards|枚)?", text
    )


def heads_counts(text: str) -> bool:
    return _says(f"(?:{_QUANTITY})(?:indeck|枚)?", text)


def heads_titles(text: str) -> bool:
    return _says("(?:card|(?:card)?(?:name|title))s?|カード名?|名前|名称", text)


def heads_figures(text: str) -> bool:
    return _says(".*(?:cost|destiny|power|tactics|defense|price|コスト|運命数|戦闘力)", text)


def _says(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, re.sub(r"[\W\d_]", "", text.casefold())))
